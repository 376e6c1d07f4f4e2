"""What `rescue` and `best` found, as steps that a person can follow."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import Group, RenderableType

from referee.service.rules_in_force import NonClassicRule
from referee.service.solve import BestResult, RescueResult
from referee.solver.steps import Step, rebuild_steps
from referee.text.phrases import count, listed, sentence
from referee.tiles import Layout, named
from referee.views.terminal.layout import BAD, BLANK, FAINT, GOOD, NOTE, Paragraph, TileRow, notes

NOT_PROVED = "Not proved best: this is the best found in the time allowed."


def rescue_view(rescued: RescueResult) -> RenderableType:
    typed, found, departures = rescued
    if found.leftover:
        fit = "fits" if len(found.leftover) == 1 else "fit"
        head = Paragraph((f"{count(len(found.leftover), 'tile')} {fit} nowhere:", BAD), f" {named(found.leftover)}.")
    elif len(found.kept) == len(typed):
        head = Paragraph("The table is legal as it is.", style=GOOD)
    else:
        head = Paragraph("Every tile fits.", style=GOOD)
    parts = [head, *_as_read(typed), *_steps(typed, found.sets)]
    if found.leftover:
        parts.append(Paragraph(f"Mix {named(found.leftover)} into the pool.", (" (cannot-restore)", FAINT), label="- "))
    return Group(*parts, *_closing(found.optimal, departures))


def best_view(best: BestResult) -> RenderableType:
    rack, table, play, minimum, departures = best
    closing = _closing(play.optimal, departures)
    if not play.played:
        proved = f"This rack cannot reach the initial meld of {minimum}." if minimum else "No tile can be played."
        return Group(Paragraph(proved if play.optimal else "No play was found.", style=BAD), *closing)
    kept = sorted((Counter(rack) - Counter(play.played)).elements())
    amount = f"Plays {len(play.played)} of {count(len(rack), 'tile')}." if kept else "Goes out, playing every tile."
    meld = f" The initial meld is worth {play.points}; it needs {minimum}." if minimum else ""
    return Group(
        Paragraph((amount, GOOD), meld),
        TileRow(play.played, label="Play  "),
        *([TileRow(kept, label="Keep  ")] if kept else []),
        *_as_read(table),
        *_steps(table, play.sets),
        *closing,
    )


def _as_read(layout: Layout) -> Iterator[RenderableType]:
    if layout:
        yield from (BLANK, Paragraph("The table as typed:", style="bold"))
        yield from (TileRow(tiles, label=f"{number:>2}  ") for number, tiles in enumerate(layout, start=1))


def _steps(old: Layout, new: Layout) -> Iterator[RenderableType]:
    steps = rebuild_steps(old, new)
    untouched = sorted(step.base for step in steps if step.base and not step.additions and not step.removed)
    changed = [step for step in steps if step.base not in untouched]
    yield from (BLANK, Paragraph("To do:", style="bold"))
    if untouched:
        yield Paragraph(f"Leave set{'s' * (len(untouched) > 1)} {_ranges(untouched)}.", label="- ")
    for step in sorted(changed, key=lambda step: (step.base is None, step.base or 0)):
        yield Paragraph(_instruction(step), label="- ")
        yield TileRow(step.tiles, label="  ")


def _instruction(step: Step) -> str:
    by_source = groupby(sorted(step.additions, key=lambda addition: addition[1] or 0), key=lambda addition: addition[1])
    sources = [
        f"{named(tile for tile, _ in tiles)} from {f'set {source}' if source else 'the rack'}"
        for source, tiles in by_source
    ]
    taken = ", and ".join(sources)
    if step.base is None:
        return sentence(f"make a new set of {taken}")
    if sources:
        return sentence(f"move {taken} to set {step.base}")
    return sentence(f"set {step.base} stays, without {named(step.removed)}")


def _ranges(numbers: list[int]) -> str:
    """`1 to 9, 11 and 12`."""
    parts: list[object] = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listed(parts)


def _closing(optimal: bool, departures: Sequence[NonClassicRule]) -> list[RenderableType]:
    lines = [
        *notes(rule.message for rule in departures),
        *([] if optimal else [Paragraph(NOT_PROVED, style=f"bold {NOTE}")]),
    ]
    return [BLANK, *lines] if lines else []
