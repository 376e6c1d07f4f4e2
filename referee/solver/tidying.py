"""Makes the same play while disturbing fewer of the table's sets.

Tidiness is no part of what is proved, so its search has a limit of steps, which is higher while more sets are
still disturbed.
"""

from collections.abc import Iterator
from contextlib import suppress

from referee.solver.deadline import StepLimit, TimeUpError
from referee.solver.dynamic_programme import DynamicProgramme
from referee.solver.multisets import without
from referee.solver.problem import Problem
from referee.solver.situation import Situation
from referee.tiles import HIGHEST, JOKER, Layout, all_tiles

_FIRST_STEPS = 1_000


def tidier(layout: Layout, situation: Situation) -> Iterator[Layout]:
    """Tables with the same tiles as `layout`, for the judge to choose from. The last is `layout` itself."""
    if not situation.opening or situation.rules.opening_then_table:
        attempts = (_around(fixed, layout, situation) for fixed in _sets_to_fix(layout, situation))
        yield from filter(None, attempts)
    yield layout


def _sets_to_fix(layout: Layout, situation: Situation) -> Iterator[Layout]:
    """Sets to hold still: the table's sets with jokers, else none, else ever more of those that make the play legal."""
    if with_jokers := tuple(tiles for tiles in situation.table if JOKER in tiles):
        yield with_jokers
    yield ()
    yield tuple(tiles for tiles in layout if JOKER in tiles)
    deciding_tiles = set(situation.deciding_tiles(layout))
    yield tuple(tiles for tiles in layout if not deciding_tiles.isdisjoint(tiles))


def _around(fixed: Layout, layout: Layout, situation: Situation) -> Layout | None:
    """The fixed sets, with the layout's other tiles in as many of the table's own sets as are soon found."""
    others, rest = without(situation.table, fixed), without(layout, fixed)
    # Sets that the layout already keeps stay out of the search, which makes it smaller.
    intact = without(others, without(others, [tiles for tiles in rest if JOKER not in tiles]))
    others = without(others, intact)
    loose = without(all_tiles(without(layout, intact)), all_tiles(fixed))
    keepable = tuple(situation.read(tiles).readings[0] for tiles in others)
    limit = StepLimit(_FIRST_STEPS)
    programme = DynamicProgramme(Problem(loose, (), situation.rules.one_after_13, keepable=keepable), limit.is_reached)
    found, broken = None, len(others) + 1
    with suppress(TimeUpError):
        while broken and (better := programme.find(0, may_break=broken - 1)):
            found, broken = better, len(others) - len(better.kept)
            limit.steps = HIGHEST + broken**2  # One pass over the numbers, and room to go wrong.
    return found and (
        *fixed,
        *intact,
        *(others[at] for at in found.kept),
        *(reading.tiles for reading in found.built()),
    )
