"""What `rescue` and `best` found, as steps that a person can follow."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby

from rich.console import Group, RenderableType

from referee.service.rules_in_force import NonClassicRule
from referee.service.solve import BestResult, RescueResult
from referee.solver.steps import Step, rebuild_steps
from referee.text.messages import Message, Plural
from referee.text.phrases import listed
from referee.tiles import Layout, Tile, named
from referee.views.terminal.layout import BAD, BLANK, FAINT, GOOD, NOTE, Paragraph, TileRow, notes
from referee.views.terminal.verdict import aligned

NOT_PROVED = Message("Not proved best: this is the best found in the time allowed.")


def rescue_view(rescued: RescueResult) -> RenderableType:
    typed, found, departures = rescued
    if found.leftover:
        nowhere = Plural("{count} tile fits nowhere:", "{count} tiles fit nowhere:", len(found.leftover))
        head = Paragraph((nowhere, BAD), " ", named(found.leftover), ".")
    elif len(found.kept) == len(typed):
        head = Paragraph(Message("The table is legal as it is."), style=GOOD)
    else:
        head = Paragraph(Message("Every tile fits."), style=GOOD)
    parts = [head, *_as_read(typed), *_steps(typed, found.sets)]
    if found.leftover:
        mix = Message("Mix {tiles} into the pool.", tiles=named(found.leftover))
        parts.append(Paragraph(mix, (" (cannot-restore)", FAINT), label="- "))
    return Group(*parts, *_closing(found.optimal, departures))


def best_view(best: BestResult) -> RenderableType:
    play = best.play
    closing = _closing(play.optimal, best.departures)
    if not play.played:
        return Group(Paragraph(_no_play(best), style=BAD), *closing)
    play_label, keep_label = aligned(Message("Play"), Message("Keep"))
    rows = [TileRow(play.played, label=play_label)]
    if kept := Counter(best.rack) - Counter(play.played):
        rows.append(TileRow(sorted(kept.elements()), label=keep_label))
    return Group(_play_headline(best), *rows, *_as_read(best.table), *_steps(best.table, play.sets), *closing)


def _no_play(best: BestResult) -> str:
    if not best.play.optimal:
        return Message("No play was found.")
    if best.minimum:
        return Message("This rack cannot reach the initial meld of {minimum}.", minimum=best.minimum)
    return Message("No tile can be played.")


def _play_headline(best: BestResult) -> Paragraph:
    play = best.play
    amount: str = Message("Goes out, playing every tile.")
    if not play.goes_out:
        amount = Plural(
            "Plays {played} of {count} tile.",
            "Plays {played} of {count} tiles.",
            len(best.rack),
            played=len(play.played),
        )
    if not best.minimum:
        return Paragraph((amount, GOOD))
    meld = Message("The initial meld is worth {worth}; it needs {minimum}.", worth=play.points, minimum=best.minimum)
    return Paragraph((amount, GOOD), " ", meld)


def _as_read(layout: Layout) -> Iterator[RenderableType]:
    if layout:
        yield from (BLANK, Paragraph(Message("The table as typed:"), style="bold"))
        yield from (TileRow(tiles, label=f"{number:>2}  ") for number, tiles in enumerate(layout, start=1))


def _steps(old: Layout, new: Layout) -> Iterator[RenderableType]:
    steps = rebuild_steps(old, new)
    untouched = sorted(step.base for step in steps if step.base and not step.additions and not step.removed)
    changed = [step for step in steps if step.base not in untouched]
    yield from (BLANK, Paragraph(Message("To do:"), style="bold"))
    if untouched:
        leave = Plural("Leave set {numbers}.", "Leave sets {numbers}.", len(untouched), numbers=_ranges(untouched))
        yield Paragraph(leave, label="- ")
    for step in sorted(changed, key=lambda step: (step.base is None, step.base or 0)):
        yield Paragraph(_instruction(step), label="- ")
        yield TileRow(step.tiles, label="  ")


def _instruction(step: Step) -> str:
    if not step.additions:
        return Message("Set {number} stays, without {tiles}.", number=step.base, tiles=named(step.removed))
    by_source = groupby(sorted(step.additions, key=lambda addition: addition[1] or 0), key=lambda addition: addition[1])
    taken = reduce(
        lambda first, second: Message("{first}, and {second}", first=first, second=second),
        (_taken([tile for tile, _ in additions], source) for source, additions in by_source),
    )
    if step.base is None:
        return Message("Make a new set of {tiles}.", tiles=taken)
    return Message("Move {tiles} to set {number}.", tiles=taken, number=step.base)


def _taken(tiles: Sequence[Tile], source: int | None) -> Message:
    if source is None:
        return Message("{tiles} from the rack", tiles=named(tiles))
    return Message("{tiles} from set {number}", tiles=named(tiles), number=source)


def _ranges(numbers: list[int]) -> str:
    """`1 to 9, 11 and 12`."""
    parts: list[object] = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        parts += [Message("{first} to {last}", first=run[0], last=run[-1])] if len(run) > 2 else run
    return listed(parts)


def _closing(optimal: bool, departures: Sequence[NonClassicRule]) -> list[RenderableType]:
    lines = [
        *notes(rule.message for rule in departures),
        *([] if optimal else [Paragraph(NOT_PROVED, style=f"bold {NOTE}")]),
    ]
    return [BLANK, *lines] if lines else []
