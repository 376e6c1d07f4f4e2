"""A verdict."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from referee.hints import Advice, Hint
from referee.judge import Fault, JudgedSet, Verdict
from referee.service.check import CheckResult
from referee.text.messages import Joined, Message, worded
from referee.views.terminal.layout import BAD, BLANK, FAINT, GOOD, NOTE, Paragraph, TileRow, notes
from referee.views.verdict import joker_move, order_notes, routes, set_description, verdict_headline


def verdict_view(checked: CheckResult, advice: Advice) -> RenderableType:
    verdict = checked.verdict
    parts: list[RenderableType] = [_headline(checked), BLANK, *set_rows(verdict.sets)]
    remarks = [*map(Paragraph, order_notes(verdict)), *_what_happened(verdict)]
    closing = notes(
        [*(rule.message for rule in checked.departures), *(other.message for other in checked.other_editions[:1])]
    )
    several_broken = sum(not judged.readings for judged in verdict.sets) > 1
    if several_broken and not checked.with_commas and (way_out := advice(Hint.RESCUE)):
        closing.append(Paragraph(Message("Several sets are broken: {advice}", advice=way_out), style=FAINT))
    for section in (list(map(_fault, verdict.faults)), remarks, closing):
        parts += [BLANK, *section] if section else []
    return Group(*parts)


def set_rows(sets: Iterable[JudgedSet]) -> Iterator[TileRow]:
    for number, judged in enumerate(sets, start=1):
        remark = set_description(judged) if judged.readings else Text(worded(Message("not valid")), style=BAD)
        yield TileRow(judged.tiles, remark, label=f"{number:>2}  ")


def _headline(checked: CheckResult) -> Paragraph:
    word, detail = verdict_headline(checked)
    style = f"bold {NOTE}" if checked.with_commas else GOOD if checked.verdict.legal else BAD
    return Paragraph((word, style), " ", detail) if detail else Paragraph((word, style))


def _fault(fault: Fault) -> Paragraph:
    where: list[str | tuple[str, str]] = (
        [(Message("set {number}:", number=fault.set), "bold"), " "] if fault.set else []
    )
    said = Joined("; ", filter(None, (fault.message, fault.repair)))
    return Paragraph(*where, said, (f" ({fault.rule})", FAINT), label="- ")


def _what_happened(verdict: Verdict) -> Iterator[RenderableType]:
    played, moved = aligned(
        Message("Played", "label: tiles from the rack"), Message("Moved", "label: tiles of the table")
    )
    if verdict.played:
        yield TileRow(verdict.played, label=played)
    for tiles, route in routes(verdict):
        yield TileRow(tiles, route, label=moved)
    for joker in verdict.jokers:
        yield Paragraph(joker_move(joker))


def aligned(*labels: str) -> list[str]:
    """Labels for rows of tiles, worded and then padded to one width."""
    words = list(map(worded, labels))
    return [word.ljust(max(map(len, words)) + 2) for word in words]
