"""Makes the same play while disturbing fewer of the table's sets.

Tidiness is no part of what is proved, so its search is rationed: the more sets are still disturbed, the more it gets.
"""

from collections.abc import Iterator
from contextlib import suppress

from referee.solver.bags import without
from referee.solver.deadline import Ration, TimeUpError
from referee.solver.stock import Stock
from referee.solver.sweep import Sweep
from referee.solver.turn import Turn
from referee.tiles import HIGHEST, JOKER, Layout, all_tiles

_FIRST_STEPS = 1_000


def tidier(layout: Layout, turn: Turn) -> Iterator[Layout]:
    """Tables with the same tiles as `layout`, for the judge to choose from. The last is `layout` itself."""
    if not turn.opening or turn.rules.opening_then_table:
        attempts = (_around(fixed, layout, turn) for fixed in _anchors(layout, turn))
        yield from filter(None, attempts)
    yield layout


def _anchors(layout: Layout, turn: Turn) -> Iterator[Layout]:
    """Sets to hold still: the table's sets with jokers, else none, else ever more of those that make the play legal."""
    if with_jokers := tuple(tiles for tiles in turn.table if JOKER in tiles):
        yield with_jokers
    yield ()
    yield tuple(tiles for tiles in layout if JOKER in tiles)
    sensitive = set(turn.sensitive(layout))
    yield tuple(tiles for tiles in layout if not sensitive.isdisjoint(tiles))


def _around(fixed: Layout, layout: Layout, turn: Turn) -> Layout | None:
    """The fixed sets, with the layout's other tiles in as many of the table's own sets as are soon found."""
    others, rest = without(turn.table, fixed), without(layout, fixed)
    # Sets that the layout already keeps stay out of the search, which makes it smaller.
    intact = without(others, without(others, [tiles for tiles in rest if JOKER not in tiles]))
    others = without(others, intact)
    loose = without(all_tiles(without(layout, intact)), all_tiles(fixed))
    keepable = tuple(turn.read(tiles).readings[0] for tiles in others)
    ration = Ration(_FIRST_STEPS)
    sweep = Sweep(Stock(loose, (), turn.rules.one_after_13, keepable=keepable), ration.is_spent)
    found, opened = None, len(others) + 1
    with suppress(TimeUpError):
        while opened and (better := sweep.find(0, opens=opened - 1)):
            found, opened = better, len(others) - len(better.kept)
            ration.steps = HIGHEST + opened**2  # One pass over the numbers, and room to go wrong.
    return found and (
        *fixed,
        *intact,
        *(others[at] for at in found.kept),
        *(reading.tiles for reading in found.built()),
    )
