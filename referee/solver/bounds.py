"""Lower bounds for the dynamic programme: the least that one colour must leave out, from some number upwards.

The bound is the optimum of a relaxation. It takes the colour alone, supposing that it gets all the jokers, and all the
help with groups that the other colours could give.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import repeat
from typing import NamedTuple

from referee.solver.groups import Tally, shortfalls
from referee.solver.problem import Problem
from referee.solver.runs import Choice, OpenRuns, choices, dominates
from referee.tiles import COLOURS, HIGHEST, NUMBERS, Tiles

IMPOSSIBLE = 10**9


class Supply(NamedTuple):
    """The copies of one tile."""

    required: int
    held: int
    price: int
    shortfall: tuple[int, ...]
    """The jokers that it takes to put 0, 1, 2... of them in groups."""


Option = tuple[int, int, int, Choice]
"""A choice's lower bound, jokers and grouped tiles, and the choice. A plain tuple, for the innermost loop."""


class ColourState:
    """The open runs, and the jokers left. There is one object for each, as hashing by identity is much the quickest."""

    __slots__ = ("jokers", "runs")

    def __init__(self, runs: OpenRuns, jokers: int) -> None:
        self.runs, self.jokers = runs, jokers


colour_state = cache(ColourState)


class ColourSuffix:
    """One colour's tiles from some number upwards, as a linked list. Lists with one tail share its memoised bounds."""

    __slots__ = ("_lower_bounds", "_options", "_without", "rest", "supply")

    def __init__(self, supply: Supply, rest: "ColourSuffix | None") -> None:
        """The end of the list has no `rest`, and stands as its own."""
        self.supply, self.rest = supply, rest or self
        self._lower_bounds: dict[ColourState, int] = {}
        self._options: dict[tuple[OpenRuns, int, int], list[Option]] = {}
        self._without: dict[tuple[bool, ...], ColourSuffix | None] = {}

    def without(self, taken: tuple[bool, ...]) -> "ColourSuffix | None":
        """The suffix with a tile taken from some of its first numbers, or None if it lacks one."""
        if not taken:
            return self
        if taken not in self._without:
            required, held, price, shortfall = self.supply
            rest = self.rest.without(taken[1:]) if taken[0] <= held else None
            supply = Supply(max(0, required - taken[0]), held - taken[0], price, shortfall)
            self._without[taken] = rest and ColourSuffix(supply, rest)
        return self._without[taken]

    def lower_bound(self, state: ColourState) -> int:
        """No arrangement leaves out less of these tiles, if it is entered with these runs and jokers."""
        least = self._lower_bounds.get(state)
        if least is not None:
            return least
        rest = self.rest
        if rest is self:
            return IMPOSSIBLE if any(state.runs[:2]) else 0
        required, held, price, shortfall = self.supply
        least = IMPOSSIBLE
        for unplayed, after in _outcomes(state, required, held, shortfall):
            cost = unplayed * price
            if cost >= least:
                break
            later = rest._lower_bounds.get(after)  # Looking first saves a call in the hottest loop.
            cost += rest.lower_bound(after) if later is None else later
            if cost < least:
                least = cost
        self._lower_bounds[state] = least
        return least

    def options(self, runs: OpenRuns, spent: int, left: int) -> list[Option]:
        """The choices at the first number if it takes `spent` jokers and leaves `left`, cheapest first."""
        found = self._options.get((runs, spent, left))
        if found is None:
            required, held, price, shortfall = self.supply
            found = self._options[runs, spent, left] = []
            rest = self.rest
            for after, unplayed, jokers, grouped, choice in _unpacked_choices(
                runs, required, held, shortfall, spent, left
            ):
                lower_bound = rest._lower_bounds.get(after)
                if (lower_bound := rest.lower_bound(after) if lower_bound is None else lower_bound) < IMPOSSIBLE:
                    found.append((lower_bound + unplayed * price, jokers, grouped, choice))
            found.sort()
        return found


@cache
def _affordable(runs: OpenRuns, required: int, held: int, shortfall: tuple[int, ...], jokers: int) -> list[Choice]:
    return [
        choice
        for choice in choices(runs, required, held, jokers)
        if choice.grouped < len(shortfall) and choice.jokers + shortfall[choice.grouped] <= jokers
    ]


@cache
def _unpacked_choices(
    runs: OpenRuns, required: int, held: int, shortfall: tuple[int, ...], spent: int, left: int
) -> list[tuple[ColourState, int, int, int, Choice]]:
    """Each affordable choice, with what `ColourSuffix.options` wants of it unpacked."""
    return [
        (colour_state(choice.after, left), choice.unplayed, choice.jokers, choice.grouped, choice)
        for choice in _affordable(runs, required, held, shortfall, spent)
    ]


@cache
def _outcomes(
    state: ColourState, required: int, held: int, shortfall: tuple[int, ...]
) -> list[tuple[int, ColourState]]:
    """The tiles unplayed and the state after each choice that no other dominates, fewest unplayed first."""
    runs, jokers = state.runs, state.jokers
    found = dict.fromkeys(
        (choice.unplayed, choice.after, jokers - choice.jokers - shortfall[choice.grouped])
        for choice in _affordable(runs, required, held, shortfall, jokers)
    )
    return [
        (unplayed, colour_state(after, left))
        for unplayed, after, left in found
        if sum(fewer <= unplayed and more >= left and dominates(other, after) for fewer, other, more in found) == 1
    ]


SuffixCache = dict[tuple[Supply, ColourSuffix], ColourSuffix]
"""The suffixes made so far, by their first supply and their tail."""

_END = ColourSuffix(Supply(0, 0, 0, (0,)), None)


def starting_suffixes(problem: Problem, shared: SuffixCache | None) -> list[list[ColourSuffix]]:
    """Each colour's tiles from 1 up. Under `one-after-13` it has one list for each way to hold back 1s for the end."""
    required = _tallies(problem.required)
    held = _tallies(problem.required + problem.optional) if problem.optional else required
    columns = [_supplies(required[number], held[number], problem.prices.of_number(number)) for number in NUMBERS]
    rows = zip(*columns, strict=True)
    return [
        [_linked(supplies, shared) for supplies in (_wrapped(row) if problem.one_after_13 else [row])] for row in rows
    ]


def _tallies(tiles: Tiles) -> list[Tally]:
    """The copies of each colour, by number."""
    copies = [[0] * (HIGHEST + 1) for _ in range(len(COLOURS) + 1)]
    for colour, number in tiles:
        copies[colour][number] += 1
    return list(zip(*copies[:-1], strict=True))


@lru_cache(maxsize=4096)
def _supplies(required: Tally, held: Tally, price: int) -> list[Supply]:
    return list(map(Supply, required, held, repeat(price), shortfalls(held)))


def _wrapped(supplies: tuple[Supply, ...]) -> Iterator[tuple[Supply, ...]]:
    required, held, price, shortfall = supplies[0]
    for late in range(held + 1):
        yield (
            Supply(max(0, required - late), held - late, price, shortfall),
            *supplies[1:],
            Supply(late, late, price, (0,)),
        )


def _linked(supplies: tuple[Supply, ...], shared: SuffixCache | None) -> ColourSuffix:
    suffix = _END
    for supply in reversed(supplies):
        suffix = (
            ColourSuffix(supply, suffix)
            if shared is None
            else shared.setdefault((supply, suffix), ColourSuffix(supply, suffix))
        )
    return suffix
