"""Answers and rulebook entries."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.text import Text

from referee.errors import RefusedError
from referee.hints import Advice, Hint
from referee.judge import judge
from referee.rulebook.entry import Example
from referee.rulebook.loading import Topic
from referee.ruleset import Ruleset
from referee.service.ask import Answer, EntryInForce
from referee.text.phrases import listed
from referee.views.terminal.layout import BAD, BLANK, FAINT, GOOD, NOTE, Paragraph, TileRow, notes
from referee.views.terminal.verdict import RESCUE_COMMAND, verdict_view

if TYPE_CHECKING:
    from referee.service.conversation import Reply

UNKNOWN = "The rulebook does not cover that."
_BASES = {
    "classic": "the classic rules",
    "publisher": "the publisher's rulebook",
    "suggestion": "a suggestion, as no rulebook settles it",
}


def reply_view(reply: "Reply", advice: Advice) -> RenderableType:
    """What was said to one line of a conversation."""
    from referee.service.solve import BestResult, RescueResult
    from referee.views.terminal.solution import best_view, rescue_view

    result = reply.result
    if isinstance(result, Answer):
        return answer_view(result, advice(Hint.RESCUE))
    if isinstance(result, BestResult):
        return best_view(result)
    if isinstance(result, RescueResult):
        return rescue_view(result)
    return verdict_view(result, advice(Hint.RESCUE))


def answer_view(answer: Answer, rescue_hint: str = RESCUE_COMMAND) -> RenderableType:
    if answer.checked and answer.explained:
        ruling = answer.explained.ruling
        rule = Paragraph(ruling.ruling, (f" ({ruling.id})", FAINT))
        correction = [Paragraph(answer.correction, style="bold")] if answer.correction else []
        return Group(*correction, verdict_view(answer.checked, rescue_hint), BLANK, rule)
    if answer.explained:
        also: list[RenderableType] = [BLANK, Paragraph("Also:", style=FAINT)] if answer.alternatives else []
        return Group(*_ruling(answer.explained), *also, *_alternatives(answer), BLANK, *_basis(answer.explained))
    if answer.alternatives:
        return Group(
            Paragraph("I am not sure what you mean. Is it one of these?", style="bold"), *_alternatives(answer)
        )
    return Paragraph((UNKNOWN, "bold"), " Try other words, or browse it with: referee rules")


def _ruling(explained: EntryInForce) -> Iterator[RenderableType]:
    ruling = explained.ruling
    yield Paragraph(ruling.question, style="italic")
    yield Paragraph((ruling.verdict, "bold yellow"), " ", (ruling.ruling, "bold"))
    yield Paragraph(ruling.explanation)
    yield from notes(rule.message for rule in explained.departures)
    if explained.official:
        yield Paragraph(f"Officially: {explained.official.verdict} {explained.official.ruling}", style=NOTE)


def _alternatives(answer: Answer) -> Iterator[Paragraph]:
    told = set(answer.explained.departures if answer.explained else ())
    for other in answer.alternatives:
        ruling = other.ruling
        yield Paragraph((ruling.question, "italic"), (f" ({ruling.id})", FAINT), label="- ")
        yield Paragraph((ruling.verdict, "bold"), " ", ruling.ruling, label="  ")
        for departure in other.departures if other.official else ():
            if departure not in told:
                told.add(departure)
                yield Paragraph(departure.message, label="  ", style=NOTE)


def _basis(explained: EntryInForce) -> Iterator[Paragraph]:
    for ruling, editions in explained.editions.items():
        yield Paragraph(f"Under {listed(editions)}: {ruling}", style=FAINT)
    basis = "this table's rules" if explained.official else _BASES[explained.ruling.basis]
    yield Paragraph(f"Basis: {basis} ({explained.ruling.id})", style=FAINT)


def entry_view(explained: EntryInForce, rules: Ruleset) -> RenderableType:
    """A whole entry. Its examples are judged afresh, so that they never contradict the rules in force."""
    entry = explained.entry
    parts = [*_ruling(explained), BLANK, Paragraph(("House rules: ", "bold"), explained.ruling.house)]
    for example in entry.examples:
        parts += _example(example, rules)
    related = [Paragraph(f"Related: {', '.join(entry.related)}", style=FAINT)] if entry.related else []
    return Group(*parts, BLANK, *_basis(explained), *related)


def _example(example: Example, rules: Ruleset) -> list[RenderableType]:
    position = example.position()
    try:
        legal = judge(position, rules).legal
    except RefusedError:
        return []
    word = Text("Legal", style=GOOD) if legal else Text("Illegal", style=BAD)
    parts: list[RenderableType] = [BLANK, Paragraph(word, " opening" * example.opening, ": ", example.note)]
    rack = (position.rack,) if position.rack else ()
    for label, layout in (("before", position.before or ()), ("rack", rack), ("after", position.layout)):
        for at, tiles in enumerate(layout):
            shown = label if at == 0 and (position.before or label == "rack") else ""
            parts.append(TileRow(tiles, label=f"  {shown:<7}" if position.before or rack else "  "))
    return parts


def contents_view(topics: Iterable[Topic]) -> RenderableType:
    parts: list[RenderableType] = []
    for topic in topics:
        parts.append(Paragraph(topic.title, style="bold"))
        parts += [Paragraph((entry.id, NOTE), "  ", entry.question, label="  ") for entry in topic.entries]
        parts.append(BLANK)
    return Group(*parts, Paragraph("Read one with: referee rules ID", style=FAINT))
