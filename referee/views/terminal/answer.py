"""An answer, short enough to read aloud; and a reply in a conversation."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType

from referee.hints import Advice, Hint
from referee.service.ask import Answer
from referee.service.cases import Case
from referee.service.entries import EntryInForce
from referee.text.cleaning import printable
from referee.text.language import language, speaking
from referee.text.messages import Joined, Message, worded
from referee.views.headline import headline
from referee.views.terminal.layout import BAD, BLANK, FAINT, GOOD, NOTE, Paragraph, TileRow, notes

if TYPE_CHECKING:
    from referee.service.conversation import Reply, Result


def answer_view(answer: Answer, advice: Advice) -> RenderableType:
    parts = list(_answer(answer, advice))
    for further in answer.further:
        parts += [BLANK, *_answer(further, advice)]
    return Group(*parts)


def reply_view(reply: "Reply", advice: Advice) -> RenderableType:
    """What was said to one line of a conversation."""
    with speaking(reply.language or language()):
        note = notes([printable(worded(reply.note))] if reply.note else [])
        return Group(*note) if reply.result is None else Group(*note, _result_view(reply.result, advice))


def _result_view(result: "Result", advice: Advice) -> RenderableType:
    # Imported here so that a single question does not wait for the judge and the solver.
    from referee.service.solve import BestResult, RescueResult
    from referee.views.terminal.entry import reasons_view
    from referee.views.terminal.solution import best_view, rescue_view
    from referee.views.terminal.verdict import verdict_view

    if isinstance(result, Answer):
        return answer_view(result, advice)
    if isinstance(result, EntryInForce):
        return reasons_view(result)
    if isinstance(result, BestResult):
        return best_view(result)
    if isinstance(result, RescueResult):
        return rescue_view(result)
    return verdict_view(result, advice)


def _answer(answer: Answer, advice: Advice) -> Iterator[RenderableType]:
    allowed = answer.case.finding.allowed if answer.case else None
    yield Paragraph(printable(worded(headline(answer))), style={True: GOOD, False: BAD, None: "bold"}[allowed])
    if answer.case:
        yield from _case(answer.case, answer.explained)
    elif answer.explained:
        yield from _entry(answer.explained, answer.also)
    else:
        yield from _choices(answer.alternatives)
    if answer.tiles_seen:
        yield from _advised(advice(Hint.TYPE_THE_CASE))
    if answer.explained:
        yield from _advised(advice(Hint.READ_ENTRY, id=answer.explained.entry.id))
    elif answer.status == "unknown" and not (answer.tiles_seen or answer.foreign):
        yield from _advised(advice(Hint.BROWSE_RULES))


def _case(case: Case, explained: EntryInForce | None) -> Iterator[RenderableType]:
    finding = case.finding
    width = max((len(worded(row.label)) + 2 for row in finding.rows), default=0)
    for row in finding.rows:
        for at, tiles in enumerate(row.sets):
            yield TileRow(tiles, label=(worded(row.label) if at == 0 else "").ljust(width))
    if not finding.rows:
        yield Paragraph(printable(worded(Message("Read as: {reading}", reading=finding.read_as))))
    if finding.assumed:
        yield Paragraph(Message("Assumed: {facts}.", facts=Joined("; ", finding.assumed)))
    if finding.needs and explained:
        yield Paragraph(Message("The rule: {rule}", rule=explained.ruling.headline))
    yield from notes(rule.message for rule in case.departures)
    if case.other_edition:
        yield from notes([case.other_edition.message])


def _entry(explained: EntryInForce, also: tuple[EntryInForce, ...]) -> Iterator[RenderableType]:
    for other in also:
        yield Paragraph(Message("Also: {rule}", rule=other.ruling.headline))
    departures = [*explained.departures, *(rule for other in also if other.official for rule in other.departures)]
    yield from notes(rule.message for rule in dict.fromkeys(departures))
    if explained.official:
        yield Paragraph(Message("Officially: {rule}", rule=explained.official.headline), style=NOTE)


def _choices(choices: tuple[EntryInForce, ...]) -> Iterator[RenderableType]:
    for number, choice in enumerate(choices, start=1):
        yield Paragraph(choice.ruling.headline, (f" ({choice.entry.id})", FAINT), label=f"{number}. ")
    departures = (rule for choice in choices if choice.official for rule in choice.departures)
    yield from notes(rule.message for rule in dict.fromkeys(departures))


def _advised(words: str) -> list[Paragraph]:
    return [Paragraph(words, style=FAINT)] if words else []
