"""A whole entry of the rulebook, and the list of them all."""

from collections.abc import Iterable

from rich.console import Group, RenderableType

from referee.rulebook.entry import Example
from referee.rulebook.loading import Topic
from referee.ruleset import Ruleset
from referee.service.entries import EntryInForce
from referee.text.messages import Joined, Message, worded
from referee.views.entry import basis_lines, judged_example
from referee.views.terminal.layout import BAD, BLANK, FAINT, GOOD, NOTE, Paragraph, TileRow, notes


def entry_view(explained: EntryInForce, rules: Ruleset) -> RenderableType:
    """A whole entry. Its examples are judged afresh, so that they never contradict the rules in force."""
    entry, ruling, official = explained.entry, explained.ruling, explained.official
    parts: list[RenderableType] = [
        Paragraph(ruling.question, style="italic"),
        Paragraph((ruling.verdict, "bold yellow"), " ", (ruling.ruling, "bold")),
        Paragraph(ruling.explanation),
        *notes(rule.message for rule in explained.departures),
    ]
    if official:
        parts += notes([Message("Officially: {rule}", rule=Joined(" ", [official.verdict, official.ruling]))])
    parts += [BLANK, Paragraph((Message("House rules:"), "bold"), " ", ruling.house)]
    for example in entry.examples:
        parts += _example(example, rules)
    parts += [BLANK, *_basis(explained)]
    if entry.related:
        parts.append(Paragraph(Message("Related: {ids}", ids=Joined(", ", entry.related)), style=FAINT))
    return Group(*parts)


def reasons_view(explained: EntryInForce) -> RenderableType:
    """The reasons behind a ruling, for somebody who asks why."""
    ruling = explained.ruling
    return Group(Paragraph(ruling.headline, style="bold"), Paragraph(ruling.explanation), BLANK, *_basis(explained))


def _basis(explained: EntryInForce) -> list[Paragraph]:
    return [Paragraph(line, style=FAINT) for line in basis_lines(explained)]


def _example(example: Example, rules: Ruleset) -> list[RenderableType]:
    judged = judged_example(example, rules)
    if judged is None:
        return []
    parts: list[RenderableType] = [BLANK, Paragraph((judged.label, GOOD if judged.legal else BAD), " ", example.note)]
    width = max(len(worded(name)) + 1 for name, _ in judged.rows) if len(judged.rows) > 1 else 0
    for name, layout in judged.rows:
        for at, tiles in enumerate(layout):
            parts.append(TileRow(tiles, label="  " + (worded(name) if at == 0 else "").ljust(width)))
    return parts


def contents_view(topics: Iterable[Topic], how_to_read_one: str) -> RenderableType:
    parts: list[RenderableType] = []
    for topic in topics:
        parts.append(Paragraph(topic.title, style="bold"))
        parts += [Paragraph((entry.id, NOTE), "  ", entry.question, label="  ") for entry in topic.entries]
        parts.append(BLANK)
    return Group(*parts, Paragraph(how_to_read_one, style=FAINT))
