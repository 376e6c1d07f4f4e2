"""A verdict."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from referee.hints import Advice, Hint
from referee.judge import Fault, JudgedSet, Verdict
from referee.judge.verdict import JokerMove
from referee.service.check import CheckResult
from referee.text.messages import Message
from referee.text.phrases import count, listed, sentence
from referee.tiles import Tiles, named, short
from referee.views.terminal.layout import BAD, BLANK, FAINT, GOOD, Paragraph, TileRow, notes

RESCUE_COMMAND = "referee rescue, given the same tiles, finds the nearest legal table."


def verdict_view(checked: CheckResult, advice: Advice | str = RESCUE_COMMAND) -> RenderableType:
    verdict = checked.verdict
    parts: list[RenderableType] = [_headline(checked), BLANK, *set_rows(verdict.sets)]
    remarks = [*_joker_notes(verdict), *_what_happened(verdict)]
    closing = notes(
        [*(rule.message for rule in checked.departures), *(other.message for other in checked.dissents[:1])]
    )
    if sum(not judged.readings for judged in verdict.sets) > 1:
        way_out = advice if isinstance(advice, str) else advice(Hint.RESCUE)
        if way_out:
            closing.append(Paragraph(Message("Several sets are broken: {advice}", advice=way_out), style=FAINT))
    for section in (list(map(_fault, verdict.faults)), remarks, closing):
        parts += [BLANK, *section] if section else []
    return Group(*parts)


def set_rows(sets: Iterable[JudgedSet]) -> Iterator[TileRow]:
    for number, judged in enumerate(sets, start=1):
        remark = _description(judged) if judged.readings else Text("not valid", style=BAD)
        yield TileRow(judged.tiles, remark, label=f"{number:>2}  ")


def _headline(checked: CheckResult) -> Paragraph:
    verdict, minimum = checked.verdict, checked.rules.opening_points
    word = ("Legal.", GOOD) if verdict.legal else ("Illegal.", BAD)
    if verdict.points is None or not minimum:
        return Paragraph(word)
    worth = [judged.points for judged in verdict.sets if judged.points] if not checked.position.before else []
    total = f"{' + '.join(map(str, worth))} = " * (len(worth) > 1) + count(verdict.points, "point")
    return Paragraph(word, f" The initial meld is worth {total}; it needs {minimum}.")


def _description(judged: JudgedSet) -> str:
    jokers = list(dict.fromkeys(named(faces, "or") for faces in judged.jokers))
    stands = f", joker{'s' * (len(judged.jokers) > 1)} as {listed(jokers)}" if jokers else ""
    return f"{judged.kind}, {judged.points} points{stands}"


def _fault(fault: Fault) -> Paragraph:
    where = (f"set {fault.set}: ", "bold") if fault.set else ""
    repair = f"; {fault.repair}" if fault.repair else ""
    return Paragraph(where, fault.message, repair, (f" ({fault.rule})", FAINT), label="- ")


def _joker_notes(verdict: Verdict) -> Iterator[Paragraph]:
    for number, judged in enumerate(verdict.sets, start=1):
        if judged.tiles != judged.typed:
            yield Paragraph(f'Set {number} was typed "{short(judged.typed)}", and is shown as it counts.')


def _what_happened(verdict: Verdict) -> Iterator[RenderableType]:
    if verdict.played:
        yield TileRow(verdict.played, label="Played  ")
    for (source, target), moves in groupby(verdict.moved, key=lambda move: (move.source, move.target)):
        yield TileRow((move.tile for move in moves), f"from old set {source} to set {target}", label="Moved   ")
    for joker in verdict.jokers:
        yield Paragraph(_joker_move(joker))


def _joker_move(joker: JokerMove) -> str:
    was, now = _either(joker.was), _either(joker.now)
    if joker.set is None:
        return f"The joker that was {was} is no longer on the table."
    if not joker.now:
        return f"The joker that was {was} is in set {joker.set}, which is not valid."
    if not joker.freed:
        still = _either(tuple(tile for tile in joker.was if tile in joker.now))
        return f"The joker that was {was} still stands for {still}, in set {joker.set}."
    how = f"was replaced by {named(joker.replaced_by)}" if joker.replaced_by else "was freed by rearranging"
    return sentence(f"the joker that was {was} {how}, and is now {now} in set {joker.set}")


def _either(tiles: Tiles) -> str:
    return named(tiles, "or") if len(tiles) <= 3 else "one of several tiles"
