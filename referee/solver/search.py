"""Finds the best legal play, by branch and bound over cases. The judge alone says what is legal."""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from referee.judge.readings import Reading
from referee.solver.bounds import Known
from referee.solver.cases import Case, narrower
from referee.solver.deadline import OutOfTime, TimeUpError
from referee.solver.joker_constraints import Claim
from referee.solver.stock import Arrangement, Stock
from referee.solver.sweep import Sweep
from referee.solver.turn import Turn
from referee.tiles import JOKER, Layout, Tiles, all_tiles

_MOST_SWEEPS_SHARED = 150
"""After this many, what they have learnt is forgotten, which bounds memory."""


class _Doubt(NamedTuple):
    """A case whose best arrangement was illegal. The cheapest sorts first, and among those the newest."""

    cost: int
    age: int
    cases: Iterator[Case]


class Search:
    """The search for one turn's best play. It can be cut short at any moment and still hold a legal answer."""

    def __init__(self, turn: Turn, out_of_time: OutOfTime) -> None:
        self._turn, self._out_of_time = turn, out_of_time
        self.best: Layout | None = None
        """The table after the best play so far."""
        self._budget = turn.prices.total(turn.rack) - 1
        """What a play may leave on the rack, if it is to beat the best so far."""
        self._known: Known = {}
        self._solved: dict[Stock, Arrangement | None] = {}

    def run(self) -> None:
        """Improve on `best` until nothing can beat it, or `TimeUpError` is raised."""
        turn = self._turn
        if turn.opening:
            meld = Stock((), turn.rack, turn.rules.one_after_13, turn.prices, turn.rules.opening_points)
            self._play_beside(turn.table, meld)
            more_is_allowed = bool(self.best and turn.table and turn.rules.opening_then_table)
        else:
            guarded = turn.guarded
            loose = all_tiles(tiles for at, tiles in enumerate(turn.table) if at not in guarded)
            stock = Stock(loose, turn.rack, turn.rules.one_after_13, turn.prices)
            self._play_beside(tuple(turn.table[at] for at in guarded), stock)
            more_is_allowed = bool(guarded)
        if more_is_allowed:
            if turn.guarded:  # These plays are few and often the best, so there is a good answer early.
                self._case_by_case(Case(turn.guarded, freeing=False))
            self._case_by_case(Case(turn.guarded))

    def _play_beside(self, untouched: Layout, stock: Stock) -> None:
        """Find the best play that leaves alone every set that the rules protect, which is always legal."""
        found = None
        try:
            for found in Sweep(stock, self._out_of_time).ever_cheaper(self._budget):
                self._budget = found.cost - 1
        finally:
            self.best = found and (*untouched, *(reading.tiles for reading in found.built()))

    def _case_by_case(self, widest: Case) -> None:
        """Divide the most promising doubt, until none could beat the best play."""
        ages = count(0, -1)
        doubts = [_Doubt(0, next(ages), iter([widest]))]
        while doubts and doubts[0].cost <= self._budget:
            if self._out_of_time():
                raise TimeUpError
            if (case := next(doubts[0].cases, None)) is None:
                heappop(doubts)
            elif found := self._cheapest(case, doubts[0].cost):
                layout, unmet = self._tried(case, found)
                if layout:
                    self.best, self._budget = layout, found.cost - 1
                else:
                    heappush(
                        doubts, _Doubt(found.cost, next(ages), narrower(case, unmet, self._turn, self._out_of_time))
                    )

    def _cheapest(self, case: Case, floor: int) -> Arrangement | None:
        """A case's best arrangement, legal or not, if it beats the best play. It cannot cost less than `floor`."""
        if (stock := _stock(case, self._turn)) is None:
            return None
        withheld = self._turn.prices.total(tile for tile in case.pool(self._turn).elements() if tile in case.withheld)
        if stock not in self._solved:
            if len(self._solved) >= _MOST_SWEEPS_SHARED:
                self._known, self._solved = {}, {}
            self._solved[stock] = None
            for cheaper in Sweep(stock, self._out_of_time, self._known).ever_cheaper(self._budget - withheld):
                self._solved[stock] = cheaper
                if cheaper.cost + withheld <= floor:
                    break
        found = self._solved[stock]
        return found._replace(cost=found.cost + withheld) if found and found.cost + withheld <= self._budget else None

    def _tried(self, case: Case, found: Arrangement) -> tuple[Layout | None, list[Claim]]:
        """A legal table made of the arrangement, or else the claims that it fails to meet."""
        failures = []
        for built in _with_jokers(found.built(), case.pinned()):
            sets = (*case.fixed, *built)
            layout = tuple(reading.tiles for reading in sets)
            played = self._turn.played(layout)
            unmet = [claim for claim in case.fate.claims if not claim.is_met(sets, played)]
            if not unmet and self._turn.verdict(layout).legal:
                return layout, []
            failures.append(unmet)
        return None, min(failures, key=len)


def _stock(case: Case, turn: Turn) -> Stock | None:
    """What is left to arrange in a case, with pinned jokers as the tiles they stand for. None if it asks too much."""
    spare = Counter(turn.rack)
    spare.subtract(case.owed())
    pool, pinned = case.pool(turn), case.pinned()
    pool[JOKER] -= len(pinned)
    if min(*spare.values(), pool[JOKER]) < 0:
        return None
    optional = spare & pool
    required = pool - optional
    if any(required[tile] for tile in case.withheld) or (pinned and JOKER in case.withheld):
        return None
    allowed = sorted(tile for tile in optional.elements() if tile not in case.withheld)
    return Stock(tuple(sorted((*required.elements(), *pinned))), tuple(allowed), turn.rules.one_after_13, turn.prices)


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
