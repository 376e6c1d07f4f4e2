"""The words for what `rescue` and `best` found, in whatever form it is shown."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby

from referee.service.solve import BestResult, RescueResult
from referee.solver.steps import Step, rebuild_steps
from referee.text.messages import Message, Plural
from referee.text.phrases import listed
from referee.tiles import Layout, Tile, Tiles, named

NOT_PROVED = Message("Not proved best: this is the best found in the time allowed.")


def rescue_headline(rescued: RescueResult) -> str:
    """Any tiles that are left over should follow it."""
    typed, found, _ = rescued
    if found.leftover:
        return Plural("{count} tile fits nowhere:", "{count} tiles fit nowhere:", len(found.leftover))
    return Message("The table is legal as it is.") if len(found.kept) == len(typed) else Message("Every tile fits.")


def into_the_pool(leftover: Tiles) -> str:
    return Message("Mix {tiles} into the pool.", tiles=named(leftover))


def play_headline(best: BestResult) -> tuple[str, str]:
    """How much is played; and for an initial meld, what it is worth."""
    play = best.play
    amount: str = Message("Goes out, playing every tile.")
    if not play.goes_out:
        amount = Plural(
            "Plays {played} of {count} tile.",
            "Plays {played} of {count} tiles.",
            len(best.rack),
            played=len(play.played),
        )
    meld = Message("The initial meld is worth {worth}; it needs {minimum}.", worth=play.points, minimum=best.minimum)
    return amount, meld if best.minimum else ""


def instructions(old: Layout, new: Layout) -> Iterator[tuple[str, Tiles]]:
    """What to do, each with the set that it makes. One that makes nothing has no tiles."""
    steps = rebuild_steps(old, new)
    untouched = sorted(step.base for step in steps if step.base and not step.additions and not step.removed)
    changed = [step for step in steps if step.base not in untouched]
    if untouched:
        yield Plural("Leave set {numbers}.", "Leave sets {numbers}.", len(untouched), numbers=_ranges(untouched)), ()
    for step in sorted(changed, key=lambda step: (step.base is None, step.base or 0)):
        yield _instruction(step), step.tiles


def no_play(best: BestResult) -> str:
    if not best.play.optimal:
        return Message("No play was found.")
    if best.minimum:
        return Message("This rack cannot reach the initial meld of {minimum}.", minimum=best.minimum)
    return Message("No tile can be played.")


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
