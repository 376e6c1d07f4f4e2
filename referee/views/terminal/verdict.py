"""A verdict."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from referee.hints import Advice, Hint
from referee.judge import Fault, JudgedSet, Verdict
from referee.judge.verdict import JokerMove
from referee.service.check import CheckResult
from referee.text.messages import Joined, Message, Plural, worded
from referee.text.phrases import listed
from referee.tiles import Tiles, named, short
from referee.views.terminal.layout import BAD, BLANK, FAINT, GOOD, NOTE, Paragraph, TileRow, notes


def verdict_view(checked: CheckResult, advice: Advice) -> RenderableType:
    verdict = checked.verdict
    parts: list[RenderableType] = [_headline(checked), BLANK, *set_rows(verdict.sets)]
    remarks = [*_order_notes(verdict), *_what_happened(verdict)]
    closing = notes(
        [*(rule.message for rule in checked.departures), *(other.message for other in checked.dissents[:1])]
    )
    several_broken = sum(not judged.readings for judged in verdict.sets) > 1
    if several_broken and not checked.with_commas and (way_out := advice(Hint.RESCUE)):
        closing.append(Paragraph(Message("Several sets are broken: {advice}", advice=way_out), style=FAINT))
    for section in (list(map(_fault, verdict.faults)), remarks, closing):
        parts += [BLANK, *section] if section else []
    return Group(*parts)


def set_rows(sets: Iterable[JudgedSet]) -> Iterator[TileRow]:
    for number, judged in enumerate(sets, start=1):
        remark = _description(judged) if judged.readings else Text(worded(Message("not valid")), style=BAD)
        yield TileRow(judged.tiles, remark, label=f"{number:>2}  ")


def _headline(checked: CheckResult) -> Paragraph:
    verdict, minimum = checked.verdict, checked.rules.opening_points
    if checked.with_commas:
        return _commas_headline(legal=checked.with_commas.legal)
    word = (Message("Legal."), GOOD) if verdict.legal else (Message("Illegal."), BAD)
    if verdict.points is None or not minimum:
        return Paragraph(word)
    total: str = Plural("{count} point", "{count} points", verdict.points)
    worth = [judged.points for judged in verdict.sets if judged.points]
    if len(worth) > 1 and not checked.position.before:
        total = Joined(" = ", [Joined(" + ", worth), total])
    meld = Message("The initial meld is worth {worth}; it needs {minimum}.", worth=total, minimum=minimum)
    return Paragraph(word, " ", meld)


def _commas_headline(*, legal: bool) -> Paragraph:
    missing = (Message("Missing commas between the sets."), f"bold {NOTE}")
    if legal:
        return Paragraph(missing, " ", Message("With them this is legal; as typed it is illegal."))
    return Paragraph(missing, " ", Message("Even with them this is illegal."))


def _description(judged: JudgedSet) -> str:
    if judged.kind == "run":
        worth = Message("run, {points} points", points=judged.points)
    else:
        worth = Message("group, {points} points", points=judged.points)
    if not judged.jokers:
        return worth
    faces = listed(dict.fromkeys(named(faces, "or") for faces in judged.jokers))
    return Joined(", ", [worth, Plural("joker as {tiles}", "jokers as {tiles}", len(judged.jokers), tiles=faces)])


def _fault(fault: Fault) -> Paragraph:
    where: list[str | tuple[str, str]] = (
        [(Message("set {number}:", number=fault.set), "bold"), " "] if fault.set else []
    )
    said = Joined("; ", filter(None, (fault.message, fault.repair)))
    return Paragraph(*where, said, (f" ({fault.rule})", FAINT), label="- ")


def _order_notes(verdict: Verdict) -> Iterator[Paragraph]:
    for number, judged in enumerate(verdict.sets, start=1):
        if judged.tiles != judged.typed:
            typed = short(judged.typed)
            yield Paragraph(
                Message('Set {number} was typed "{typed}", and is shown as it counts.', number=number, typed=typed)
            )


def _what_happened(verdict: Verdict) -> Iterator[RenderableType]:
    played, moved = aligned(Message("Played"), Message("Moved"))
    if verdict.played:
        yield TileRow(verdict.played, label=played)
    for (source, target), moves in groupby(verdict.moved, key=lambda move: (move.source, move.target)):
        route = Message("from old set {source} to set {target}", source=source, target=target)
        yield TileRow((move.tile for move in moves), route, label=moved)
    for joker in verdict.jokers:
        yield Paragraph(_joker_move(joker))


def aligned(*labels: str) -> list[str]:
    """Labels for rows of tiles, worded and then padded to one width."""
    words = list(map(worded, labels))
    return [word.ljust(max(map(len, words)) + 2) for word in words]


def _joker_move(joker: JokerMove) -> str:
    facts = {"was": _either(joker.was), "now": _either(joker.now), "set": joker.set}
    if joker.set is None:
        return Message("The joker that was {was} is no longer on the table.", **facts)
    if not joker.now:
        return Message("The joker that was {was} is in set {set}, which is not valid.", **facts)
    if not joker.freed:
        still = _either(tuple(tile for tile in joker.was if tile in joker.now))
        return Message("The joker that was {was} still stands for {still}, in set {set}.", still=still, **facts)
    if not joker.replaced_by:
        return Message("The joker that was {was} was freed by rearranging, and is now {now} in set {set}.", **facts)
    tiles = named(joker.replaced_by)
    return Message(
        "The joker that was {was} was replaced by {tiles}, and is now {now} in set {set}.", tiles=tiles, **facts
    )


def _either(tiles: Tiles) -> str:
    return named(tiles, "or") if len(tiles) <= 3 else Message("one of several tiles")
