"""What `rescue` and `best` found, as steps that a person can follow."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType

from referee.service.rules_in_force import NonClassicRule
from referee.service.solve import BestResult, RescueResult
from referee.text.messages import Message
from referee.tiles import Layout, named
from referee.views.solution import NOT_PROVED, instructions, into_the_pool, no_play, play_headline, rescue_headline
from referee.views.terminal.layout import BAD, BLANK, FAINT, GOOD, NOTE, Paragraph, TileRow, notes
from referee.views.terminal.verdict import aligned


def rescue_view(rescued: RescueResult) -> RenderableType:
    typed, found, departures = rescued
    head = Paragraph(rescue_headline(rescued), style=GOOD)
    if found.leftover:
        head = Paragraph((rescue_headline(rescued), BAD), " ", named(found.leftover), ".")
    parts = [head, *_as_read(typed), *_steps(typed, found.sets)]
    if found.leftover:
        parts.append(Paragraph(into_the_pool(found.leftover), (" (cannot-restore)", FAINT), label="- "))
    return Group(*parts, *_closing(found.optimal, departures))


def best_view(best: BestResult) -> RenderableType:
    play = best.play
    closing = _closing(play.optimal, best.departures)
    if not play.played:
        return Group(Paragraph(no_play(best), style=BAD), *closing)
    play_label, keep_label = aligned(
        Message("Play", "label: tiles to play"), Message("Keep", "label: tiles that stay on the rack")
    )
    rows = [TileRow(play.played, label=play_label)]
    if kept := Counter(best.rack) - Counter(play.played):
        rows.append(TileRow(sorted(kept.elements()), label=keep_label))
    amount, meld = play_headline(best)
    head = Paragraph((amount, GOOD), " ", meld) if meld else Paragraph((amount, GOOD))
    return Group(head, *rows, *_as_read(best.table), *_steps(best.table, play.sets), *closing)


def _as_read(layout: Layout) -> Iterator[RenderableType]:
    if layout:
        yield from (BLANK, Paragraph(Message("The table as typed:"), style="bold"))
        yield from (TileRow(tiles, label=f"{number:>2}  ") for number, tiles in enumerate(layout, start=1))


def _steps(old: Layout, new: Layout) -> Iterator[RenderableType]:
    yield from (BLANK, Paragraph(Message("To do:"), style="bold"))
    for instruction, tiles in instructions(old, new):
        yield Paragraph(instruction, label="- ")
        if tiles:
            yield TileRow(tiles, label="  ")


def _closing(optimal: bool, departures: Sequence[NonClassicRule]) -> list[RenderableType]:
    lines = [
        *notes(rule.message for rule in departures),
        *([] if optimal else [Paragraph(NOT_PROVED, style=f"bold {NOTE}")]),
    ]
    return [BLANK, *lines] if lines else []
