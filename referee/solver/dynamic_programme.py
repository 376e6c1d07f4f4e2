"""Arranges tiles into sets: a dynamic programme over the numbers 1 to 13, run top-down with a memo of dead ends.

All that the lower numbers pass on to the higher is each colour's open runs, the jokers left and the points still
needed, so very many partial tables share one state. Lower bounds, one for each colour, order the choices and prune
them. A keepable set is kept or broken up at its lowest number; keeping it takes its tiles out of the state.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from referee.judge.readings import Reading, last_place, number_at
from referee.solver.assembly import Column
from referee.solver.bounds import ColourSuffix, SuffixCache, colour_state, starting_suffixes
from referee.solver.deadline import OutOfTime, TimeUpError
from referee.solver.groups import group_count
from referee.solver.problem import TILE_COST, Arrangement, Problem
from referee.solver.runs import NO_RUNS, Choice, OpenRuns
from referee.tiles import COLOURS, HIGHEST, JOKER, Colour

_SMALL_BUDGETS = (0, 2 * TILE_COST - 1)
"""The budgets for leaving out no tile, and one. They are tried first, since they are often met and soon refuted."""

_MOST_DEAD_ENDS = 25_000
"""Beyond this many they are forgotten, which costs time and bounds memory."""


_State = tuple[int, tuple[ColourSuffix, ...], tuple[OpenRuns, ...], int, int]
"""The place, each colour's tiles and open runs, the jokers left and the points still needed. Plain, for speed."""


class _Keepable(NamedTuple):
    at: int
    taken: list[tuple[Colour, tuple[bool, ...]]]
    """For each of its colours, the numbers that it takes a tile from, counting from its lowest number."""
    jokers: int


class DynamicProgramme:
    """Solves one problem. What it learns from one question speeds up the next."""

    def __init__(self, problem: Problem, out_of_time: OutOfTime, shared: SuffixCache | None = None) -> None:
        """Programmes that are given the same cache share the lower bounds that their problems have in common."""
        self._problem, self._out_of_time = problem, out_of_time
        self._last_place = last_place(problem.one_after_13)
        self._optional_jokers = problem.optional.count(JOKER)
        jokers = problem.required.count(JOKER) + self._optional_jokers
        self._starts = [
            (1, suffixes, (NO_RUNS,) * len(COLOURS), jokers, problem.points)
            for suffixes in product(*starting_suffixes(problem, shared))
        ]
        self._keepable: dict[int, list[_Keepable]] = {}
        for at, reading in enumerate(problem.keepable):
            self._keepable.setdefault(reading.faces[0].number, []).append(_keepable(at, reading))
        self._dead_ends: dict[_State, tuple[int, int]] = {}

    def find(self, budget: int, may_break: int = 0) -> Arrangement | None:
        """Some arrangement that costs at most `budget`, and breaks up at most so many of the keepable sets."""
        for start in self._starts:
            if found := self._from(start, budget, may_break):
                return found
        return None

    def improving(self, budget: int) -> Iterator[Arrangement]:
        """Arrangements within the budget, each cheaper than the one before. The last is the cheapest there is."""
        attempts = (self.find(small) for small in _SMALL_BUDGETS if small < budget)
        if found := next(filter(None, attempts), None):
            yield found
            budget = found.cost - 1
        while budget >= 0 and (found := self.find(budget)):
            yield found
            budget = found.cost - 1

    def _from(self, state: _State, budget: int, may_break: int) -> Arrangement | None:
        place, _, _, jokers, points = state
        if place > self._last_place:
            cost = jokers * self._problem.prices.of(JOKER)
            done = not points and jokers <= self._optional_jokers and cost <= budget
            return Arrangement((), (), cost) if done else None
        failed = self._dead_ends.get(state)
        if failed and budget <= failed[0] and may_break <= failed[1]:
            return None
        if self._out_of_time():
            raise TimeUpError
        keepable = self._keepable.get(place)
        found = (
            self._keeping(state, keepable, budget, may_break) if keepable else self._laying(state, budget, may_break)
        )
        if found is None:
            if len(self._dead_ends) >= _MOST_DEAD_ENDS:
                self._dead_ends.clear()
            self._dead_ends[state] = (budget, may_break)
        return found

    def _keeping(self, state: _State, undecided: list[_Keepable], budget: int, may_break: int) -> Arrangement | None:
        """Keep or break up each set that starts at this number, and go on."""
        if not undecided:
            return self._laying(state, budget, may_break)
        first, *others = undecided
        if (rest := _after_keeping(state, first, budget)) and (found := self._keeping(rest, others, budget, may_break)):
            return Arrangement((first.at, *found.kept), found.columns, found.cost)
        return self._keeping(state, others, budget, may_break - 1) if may_break else None

    def _laying(self, state: _State, budget: int, may_break: int) -> Arrangement | None:
        """Lay the tiles of this number, and go on."""
        place, suffixes, _, jokers, points = state
        k, b, o, r = suffixes
        rests = (k.rest, b.rest, o.rest, r.rest)
        for spent in range(jokers + 1):
            for choices, group_jokers in _columns(state, spent, budget):
                black, blue, orange, red = choices
                cost = (black.unplayed + blue.unplayed + orange.unplayed + red.unplayed) * k.supply.price
                needed = points and max(0, points - (_laid(suffixes, choices) + spent) * number_at(place))
                after = (place + 1, rests, (black.after, blue.after, orange.after, red.after), jokers - spent, needed)
                if found := self._from(after, budget - cost, may_break):
                    return Arrangement(found.kept, (Column(choices, group_jokers), *found.columns), found.cost + cost)
        return None


def _columns(state: _State, spent: int, budget: int) -> Iterator[tuple[tuple[Choice, ...], int]]:
    """Each way to choose for all four colours that uses `spent` jokers, makes whole groups and may fit the budget.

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
    for bound_k, jokers_k, grouped_k, black in blacks:
        for bound_b, jokers_b, grouped_b, blue in blues:
            if bound_k + bound_b > up_to_blue:
                break
            if jokers_k + jokers_b > spent:
                continue
            for bound_o, jokers_o, grouped_o, orange in oranges:
                lower_bound, spare = bound_k + bound_b + bound_o, spent - jokers_k - jokers_b - jokers_o
                if lower_bound > up_to_orange:
                    break
                if spare < 0:
                    continue
                for bound_r, jokers_r, grouped_r, red in reds:
                    if lower_bound + bound_r > budget:
                        break
                    in_groups = spare - jokers_r
                    if in_groups < 0 or (in_groups and place > HIGHEST):
                        continue
                    if group_count((grouped_k, grouped_b, grouped_o, grouped_r), in_groups) is not None:
                        yield (black, blue, orange, red), in_groups


def _laid(suffixes: tuple[ColourSuffix, ...], choices: tuple[Choice, ...]) -> int:
    return sum(suffix.supply.held - choice.unplayed for suffix, choice in zip(suffixes, choices, strict=True))


def _keepable(at: int, reading: Reading) -> _Keepable:
    if reading.kind == "run":
        taken = [(reading.faces[0].colour, tuple(tile != JOKER for tile in reading.tiles))]
    else:
        taken = [(tile.colour, (True,)) for tile in reading.tiles if tile != JOKER]
    return _Keepable(at, taken, reading.tiles.count(JOKER))


def _after_keeping(state: _State, keepable: _Keepable, budget: int) -> _State | None:
    """The state without a set's tiles, or None if they cannot be spared."""
    place, suffixes, runs, jokers, points = state
    jokers -= keepable.jokers
    if jokers < 0:
        return None
    left = list(suffixes)
    for colour, supplies in keepable.taken:
        suffix = suffixes[colour].without(supplies)
        if suffix is None or suffix.lower_bound(colour_state(runs[colour], jokers)) > budget:
            return None
        left[colour] = suffix
    return (place, tuple(left), runs, jokers, points)
