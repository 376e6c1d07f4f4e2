"""The search at the heart of the solver: depth first over the numbers 1 to 13, remembering its dead ends.

All that the lower numbers pass on to the higher is each colour's open runs, the jokers left and the points still
needed, so very many partial tables share one state. A keepable set is kept or opened at its lowest number; keeping it
takes its tiles out of the lanes.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from referee.judge.readings import Reading, last_place, number_at
from referee.solver.assembly import Column
from referee.solver.bounds import Known, Lane, outlook_of, starting_lanes
from referee.solver.deadline import OutOfTime, TimeUpError
from referee.solver.groups import group_count
from referee.solver.runs import NO_RUNS, Move, Runs
from referee.solver.stock import TILE_COST, Arrangement, Stock
from referee.tiles import COLOURS, HIGHEST, JOKER, Colour

_HOPES = (0, 2 * TILE_COST - 1)
"""The budgets for leaving out no tile, and one. They are tried first, since they are often met and soon refuted."""

_MOST_DEAD_ENDS = 25_000
"""Beyond this many they are forgotten, which costs time and bounds memory."""


_State = tuple[int, tuple[Lane, ...], tuple[Runs, ...], int, int]
"""The place, each colour's lane and open runs, the jokers left and the points still needed. Plain, for speed."""


class _Keepable(NamedTuple):
    at: int
    taken: list[tuple[Colour, tuple[bool, ...]]]
    """For each of its colours, the cells that it takes a tile from, counting from its lowest number."""
    jokers: int


class Sweep:
    """Arranges one stock. What it learns from one question speeds up the next."""

    def __init__(self, stock: Stock, out_of_time: OutOfTime, known: Known | None = None) -> None:
        """Sweeps that are given the same `known` share the lanes that their stocks have in common."""
        self._stock, self._out_of_time = stock, out_of_time
        self._last_place = last_place(stock.one_after_13)
        self._optional_jokers = stock.optional.count(JOKER)
        jokers = stock.required.count(JOKER) + self._optional_jokers
        self._starts = [
            (1, lanes, (NO_RUNS,) * len(COLOURS), jokers, stock.points)
            for lanes in product(*starting_lanes(stock, known))
        ]
        self._keepable: dict[int, list[_Keepable]] = {}
        for at, reading in enumerate(stock.keepable):
            self._keepable.setdefault(reading.faces[0].number, []).append(_keepable(at, reading))
        self._dead_ends: dict[_State, tuple[int, int]] = {}

    def find(self, budget: int, opens: int = 0) -> Arrangement | None:
        """Some arrangement that costs at most `budget`, and opens at most so many of the keepable sets."""
        for start in self._starts:
            if found := self._from(start, budget, opens):
                return found
        return None

    def ever_cheaper(self, budget: int) -> Iterator[Arrangement]:
        """Arrangements within the budget, each cheaper than the one before. The last is the cheapest there is."""
        hopes = (self.find(hope) for hope in _HOPES if hope < budget)
        if found := next(filter(None, hopes), None):
            yield found
            budget = found.cost - 1
        while budget >= 0 and (found := self.find(budget)):
            yield found
            budget = found.cost - 1

    def _from(self, state: _State, budget: int, opens: int) -> Arrangement | None:
        place, _, _, jokers, points = state
        if place > self._last_place:
            cost = jokers * self._stock.prices.of(JOKER)
            done = not points and jokers <= self._optional_jokers and cost <= budget
            return Arrangement((), (), cost) if done else None
        failed = self._dead_ends.get(state)
        if failed and budget <= failed[0] and opens <= failed[1]:
            return None
        if self._out_of_time():
            raise TimeUpError
        keepable = self._keepable.get(place)
        found = self._keeping(state, keepable, budget, opens) if keepable else self._laying(state, budget, opens)
        if found is None:
            if len(self._dead_ends) >= _MOST_DEAD_ENDS:
                self._dead_ends.clear()
            self._dead_ends[state] = (budget, opens)
        return found

    def _keeping(self, state: _State, undecided: list[_Keepable], budget: int, opens: int) -> Arrangement | None:
        """Keep or open each set that starts at this number, and go on."""
        if not undecided:
            return self._laying(state, budget, opens)
        first, *others = undecided
        if (rest := _after_keeping(state, first, budget)) and (found := self._keeping(rest, others, budget, opens)):
            return Arrangement((first.at, *found.kept), found.columns, found.cost)
        return self._keeping(state, others, budget, opens - 1) if opens else None

    def _laying(self, state: _State, budget: int, opens: int) -> Arrangement | None:
        """Lay the tiles of this number, and go on."""
        place, lanes, _, jokers, points = state
        k, b, o, r = lanes
        rests = (k.rest, b.rest, o.rest, r.rest)
        for spent in range(jokers + 1):
            for moves, group_jokers in _columns(state, spent, budget):
                mk, mb, mo, mr = moves
                cost = (mk.unplayed + mb.unplayed + mo.unplayed + mr.unplayed) * k.cell.price
                needed = points and max(0, points - (_laid(lanes, moves) + spent) * number_at(place))
                after = (place + 1, rests, (mk.after, mb.after, mo.after, mr.after), jokers - spent, needed)
                if found := self._from(after, budget - cost, opens):
                    return Arrangement(found.kept, (Column(moves, group_jokers), *found.columns), found.cost + cost)
        return None


def _columns(state: _State, spent: int, budget: int) -> Iterator[tuple[tuple[Move, ...], int]]:
    """Each choice of a move per colour that uses exactly `spent` jokers, makes whole groups and may fit the budget.

    Nearly all the time goes here, so the four colours are written out.
    """
    place, (k, b, o, r), (runs_k, runs_b, runs_o, runs_r), jokers, _ = state
    left = jokers - spent
    if not (
        (blacks := k.options(runs_k, spent, left))
        and (slack := budget - blacks[0][0]) >= 0
        and (blues := b.options(runs_b, spent, left))
        and (slack := slack - blues[0][0]) >= 0
        and (oranges := o.options(runs_o, spent, left))
        and slack >= oranges[0][0]
        and (reds := r.options(runs_r, spent, left))
    ):
        return
    up_to_orange = budget - reds[0][0]
    up_to_blue = up_to_orange - oranges[0][0]
    for floor_k, wild_k, grouped_k, black in blacks:
        for floor_b, wild_b, grouped_b, blue in blues:
            if floor_k + floor_b > up_to_blue:
                break
            if wild_k + wild_b > spent:
                continue
            for floor_o, wild_o, grouped_o, orange in oranges:
                floor, spare = floor_k + floor_b + floor_o, spent - wild_k - wild_b - wild_o
                if floor > up_to_orange:
                    break
                if spare < 0:
                    continue
                for floor_r, wild_r, grouped_r, red in reds:
                    if floor + floor_r > budget:
                        break
                    in_groups = spare - wild_r
                    if in_groups < 0 or (in_groups and place > HIGHEST):
                        continue
                    if group_count((grouped_k, grouped_b, grouped_o, grouped_r), in_groups) is not None:
                        yield (black, blue, orange, red), in_groups


def _laid(lanes: tuple[Lane, ...], moves: tuple[Move, ...]) -> int:
    return sum(lane.cell.held - move.unplayed for lane, move in zip(lanes, moves, strict=True))


def _keepable(at: int, reading: Reading) -> _Keepable:
    if reading.kind == "run":
        taken = [(reading.faces[0].colour, tuple(tile != JOKER for tile in reading.tiles))]
    else:
        taken = [(tile.colour, (True,)) for tile in reading.tiles if tile != JOKER]
    return _Keepable(at, taken, reading.tiles.count(JOKER))


def _after_keeping(state: _State, keepable: _Keepable, budget: int) -> _State | None:
    """The state without a set's tiles, or None if they cannot be spared."""
    place, lanes, runs, jokers, points = state
    jokers -= keepable.jokers
    if jokers < 0:
        return None
    left = list(lanes)
    for colour, cells in keepable.taken:
        lane = lanes[colour].without(cells)
        if lane is None or lane.floor(outlook_of(runs[colour], jokers)) > budget:
            return None
        left[colour] = lane
    return (place, tuple(left), runs, jokers, points)
