"""Finds the best legal play, by best-first branch and bound. The judge alone says what is legal.

The relaxation lets jokers go anywhere. The dynamic programme solves it, and its cost is the lower bound of a node.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from referee.judge.readings import Reading
from referee.solver.bounds import SuffixCache
from referee.solver.branching import Subproblem, branches
from referee.solver.deadline import OutOfTime, TimeUpError
from referee.solver.dynamic_programme import DynamicProgramme
from referee.solver.joker_constraints import RequiredSet
from referee.solver.problem import Arrangement, Problem
from referee.solver.situation import Situation
from referee.tiles import JOKER, Layout, Tiles, all_tiles

_MOST_PROBLEMS_CACHED = 150
"""After this many, their answers and lower bounds are forgotten, which bounds memory."""


class _Node(NamedTuple):
    """A subproblem whose relaxation had an illegal optimum. The lowest bound sorts first, then the newest."""

    cost: int
    age: int
    children: Iterator[Subproblem]


class BranchAndBound:
    """The search for one turn's best play. It can be cut short at any moment and still hold a legal answer."""

    def __init__(self, situation: Situation, out_of_time: OutOfTime) -> None:
        self._situation, self._out_of_time = situation, out_of_time
        self.best: Layout | None = None
        """The table after the best play so far."""
        self._budget = situation.prices.total(situation.rack) - 1
        """What a play may leave on the rack, if it is to beat the best so far."""
        self._shared: SuffixCache = {}
        self._solved: dict[Problem, Arrangement | None] = {}

    def run(self) -> None:
        """Improve on `best` until nothing can beat it, or `TimeUpError` is raised."""
        situation = self._situation
        if situation.opening:
            meld = situation.problem((), situation.rack, situation.rules.opening_points)
            self._play_beside(situation.table, meld)
            more_is_allowed = bool(self.best and situation.table and situation.rules.opening_then_table)
        else:
            joker_sets = situation.joker_sets
            loose = all_tiles(tiles for at, tiles in enumerate(situation.table) if at not in joker_sets)
            problem = situation.problem(loose, situation.rack)
            self._play_beside(tuple(situation.table[at] for at in joker_sets), problem)
            more_is_allowed = bool(joker_sets)
        if more_is_allowed:
            if situation.joker_sets:  # These plays are few and often the best, so there is a good answer early.
                self._search_from(Subproblem(situation.joker_sets, freeing=False))
            self._search_from(Subproblem(situation.joker_sets))

    def _play_beside(self, untouched: Layout, problem: Problem) -> None:
        """Find the best play that leaves alone every set that the rules protect, which is always legal."""
        found = None
        try:
            for found in DynamicProgramme(problem, self._out_of_time).improving(self._budget):
                self._budget = found.cost - 1
        finally:
            self.best = found and (*untouched, *(reading.tiles for reading in found.built()))

    def _search_from(self, root: Subproblem) -> None:
        """Expand the node with the lowest bound, until none could beat the best play."""
        ages = count(0, -1)
        queue = [_Node(0, next(ages), iter([root]))]
        while queue and queue[0].cost <= self._budget:
            if self._out_of_time():
                raise TimeUpError
            if (subproblem := next(queue[0].children, None)) is None:
                heappop(queue)
            elif found := self._solve_relaxation(subproblem, queue[0].cost):
                layout, unmet = self._judged(subproblem, found)
                if layout:
                    self.best, self._budget = layout, found.cost - 1
                else:
                    children = branches(subproblem, unmet, self._situation, self._out_of_time)
                    heappush(queue, _Node(found.cost, next(ages), children))

    def _solve_relaxation(self, subproblem: Subproblem, lower_bound: int) -> Arrangement | None:
        """The best arrangement, legal or not, if it beats the best play. It cannot cost less than `lower_bound`."""
        if (problem := _problem(subproblem, self._situation)) is None:
            return None
        pool = subproblem.pool(self._situation)
        withheld = self._situation.prices.total(tile for tile in pool.elements() if tile in subproblem.withheld)
        if problem not in self._solved:
            if len(self._solved) >= _MOST_PROBLEMS_CACHED:
                self._shared, self._solved = {}, {}
            self._solved[problem] = None
            programme = DynamicProgramme(problem, self._out_of_time, self._shared)
            for cheaper in programme.improving(self._budget - withheld):
                self._solved[problem] = cheaper
                if cheaper.cost + withheld <= lower_bound:
                    break
        found = self._solved[problem]
        return found._replace(cost=found.cost + withheld) if found and found.cost + withheld <= self._budget else None

    def _judged(self, subproblem: Subproblem, found: Arrangement) -> tuple[Layout | None, list[RequiredSet]]:
        """A legal table made of the arrangement, or else the required sets that it lacks."""
        failures = []
        for built in _with_jokers(found.built(), subproblem.pinned()):
            sets = (*subproblem.fixed, *built)
            layout = tuple(reading.tiles for reading in sets)
            played = self._situation.played(layout)
            unmet = [required for required in subproblem.constraints.required_sets if not required.is_met(sets, played)]
            if not unmet and self._situation.allows(layout):
                return layout, []
            failures.append(unmet)
        return None, min(failures, key=len)


def _problem(subproblem: Subproblem, situation: Situation) -> Problem | None:
    """What is left to arrange, with pinned jokers as the tiles that they stand for. None if it is infeasible."""
    spare = Counter(situation.rack)
    spare.subtract(subproblem.must_play())
    pool, pinned = subproblem.pool(situation), subproblem.pinned()
    pool[JOKER] -= len(pinned)
    if min(*spare.values(), pool[JOKER]) < 0:
        return None
    optional = spare & pool
    required = pool - optional
    if any(required[tile] for tile in subproblem.withheld) or (pinned and JOKER in subproblem.withheld):
        return None
    allowed = sorted(tile for tile in optional.elements() if tile not in subproblem.withheld)
    return situation.problem(tuple(sorted((*required.elements(), *pinned))), tuple(allowed))


def _with_jokers(sets: tuple[Reading, ...], faces: Tiles) -> Iterator[tuple[Reading, ...]]:
    """Each way to put a joker in the place of one copy of each face."""
    if not faces:
        yield sets
        return
    for at, (kind, tiles, shown) in enumerate(sets):
        if faces[0] in tiles:
            place = tiles.index(faces[0])
            changed = Reading(kind, (*tiles[:place], JOKER, *tiles[place + 1 :]), shown)
            yield from _with_jokers((*sets[:at], changed, *sets[at + 1 :]), faces[1:])
