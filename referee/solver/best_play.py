"""The best play of a rack: could I have gone out, or opened?"""

from typing import NamedTuple

from referee.errors import RefusedError
from referee.judge import Verdict
from referee.judge.box import box_faults
from referee.judge.table import require_legal
from referee.ruleset import Ruleset
from referee.solver.branch_and_bound import BranchAndBound
from referee.solver.deadline import OutOfTime, TimeUpError, never
from referee.solver.situation import Situation
from referee.solver.tidying import tidier
from referee.text.messages import Joined, Template
from referee.tiles import Layout, Tiles, all_tiles

_ILLEGAL_TABLE = Template("The table is not legal itself: {reasons}. Correct it and try again.")
_BEYOND_THE_BOX = Template("The rack and the table cannot both be right: {reasons}. Correct them and try again.")


class Play(NamedTuple):
    played: Tiles
    """Empty if nothing can be played."""
    sets: Layout
    """The whole table afterwards, the untouched sets first."""
    points: int | None
    """What the initial meld is worth, if this is one."""
    goes_out: bool
    optimal: bool


def best(rack: Tiles, table: Layout, rules: Ruleset, *, opening: bool = False, out_of_time: OutOfTime = never) -> Play:
    """The legal play that sheds the most tiles and, among those, the most points.

    Raises `RefusedError` if the table is illegal, or the box could not hold both it and the rack.
    """
    require_legal(table, rules, _ILLEGAL_TABLE)
    if faults := box_faults(all_tiles((*table, rack)), rules):
        reasons = Joined("; ", (fault.message for fault in faults[:10]))
        raise RefusedError(_BEYOND_THE_BOX(reasons=reasons))
    situation = Situation(rack, table, rules, opening and rules.opening_points > 0)
    search, optimal = BranchAndBound(situation, out_of_time), True
    try:
        search.run()
    except TimeUpError:
        optimal = False
    layout = search.best
    if layout and (verdict := _first_legal(layout, situation)):
        played = verdict.played or ()
        return Play(played, tuple(one.typed for one in verdict.sets), verdict.points, len(played) == len(rack), optimal)
    return Play((), tuple(situation.read(tiles).tiles for tiles in table), None, False, optimal and not layout)


def _first_legal(layout: Layout, situation: Situation) -> Verdict | None:
    """The verdict on the tidiest form of a play that the judge accepts."""
    verdicts = (situation.verdict(_untouched_first(tidy, situation)) for tidy in tidier(layout, situation))
    return next((verdict for verdict in verdicts if verdict.legal), None)


def _untouched_first(layout: Layout, situation: Situation) -> Layout:
    """The layout with the sets that the table already had at its head, in the table's order and as they lay."""
    changed, untouched = list(layout), []
    for tiles in situation.table:
        judged = situation.read(tiles)
        spellings = (tiles, *(reading.tiles for reading in judged.readings))
        if twin := next((spelling for spelling in spellings if spelling in changed), None):
            changed.remove(twin)
            untouched.append(judged.tiles)
    return (*untouched, *changed)
