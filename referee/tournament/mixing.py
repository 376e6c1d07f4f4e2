"""Groups players so that they meet as evenly as possible, and take turns at the tables of three.

It minimises the sum of the squares of how often each pair has met. One more meeting adds 2m + 1 to that sum for a pair
who have met m times, so the best stage is the one whose pairs have the fewest past meetings. Turns at a table of three
are squared likewise, and break ties. Once second meetings are certain, a few more are accepted to keep the turns fair.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate, combinations, pairwise, permutations
from random import Random
from typing import NamedTuple, TypeVar

from referee.tournament.schedules import Groups, scheduled_stages

_MEETING = 10_000
"""The cost of each past meeting of a pair who sit together."""
_UNFAIR_THREE = 25_000
"""For someone at a table of three, the cost of each turn there that puts them more than two ahead of anyone."""
_FORBIDDEN = _MEETING**2
_SWAPS_WEIGHED = 20_000
"""A search's budget. It counts work and not time, so that every computer finds the same seating."""
_TABU_STEPS = (1, 3)

_Stage = list[list[int]]
_T = TypeVar("_T")


def mixed(
    players: Sequence[str], sizes: Sequence[int], history: Sequence[Groups], apart: Collection[str], random: Random
) -> Groups:
    """Groups of these sizes, after the stages in `history`. No two of those in `apart` are put together."""
    numbers = {name: number for number, name in enumerate(players)}
    costs = _costs_after(history, numbers, apart)
    scheduled = [
        _resized([[numbers[name] for name in group if name in numbers] for group in stage], sizes)
        for stage in (scheduled_stages(history[0]) if history else [])
    ]
    # A scheduled stage with no second meeting is kept as it is: any change would spoil the ones after it.
    if fresh := [stage for stage in scheduled if not costs.of_pairs(stage)]:
        best = min(fresh, key=costs.of)
    else:
        drawn = cut(random.sample(range(len(players)), len(players)), sizes)
        best = _tabu_search(min([drawn, *scheduled], key=costs.of), costs, random)
    if costs.of_pairs(best):
        fair = min(costs.threes) + 1
        threes = [turns + _UNFAIR_THREE * max(0, turns - fair) for turns in costs.threes]
        best = _tabu_search(best, costs._replace(threes=threes), random)
    return [[players[number] for number in group] for group in best]


def cut(players: Sequence[_T], sizes: Sequence[int]) -> list[list[_T]]:
    return [list(players[start:stop]) for start, stop in pairwise(accumulate(sizes, initial=0))]


class _Costs(NamedTuple):
    """What it would cost to seat each pair together, and each player at a table of three."""

    pairs: list[list[int]]
    threes: list[int]

    def of(self, stage: _Stage) -> int:
        return self.of_pairs(stage) + sum(self.threes[one] for group in stage if len(group) == 3 for one in group)

    def of_pairs(self, stage: _Stage) -> int:
        return sum(self.pairs[one][other] for group in stage for one, other in combinations(group, 2))

    def of_seat(self, player: int, group: list[int]) -> int:
        """The cost of a player's pairs with a group, and of its size."""
        return sum(map(self.pairs[player].__getitem__, group)) + (self.threes[player] if len(group) == 3 else 0)


def _costs_after(history: Sequence[Groups], numbers: dict[str, int], apart: Collection[str]) -> _Costs:
    costs = _Costs([[0] * len(numbers) for _ in numbers], [0] * len(numbers))
    meetings = Counter[tuple[int, int]]()
    for group in (group for stage in history for group in stage):
        still_here = [numbers[name] for name in group if name in numbers]
        meetings.update(permutations(still_here, 2))
        if len(group) == 3:
            for one in still_here:
                costs.threes[one] += 1
    for (one, other), times in meetings.items():
        costs.pairs[one][other] = times * _MEETING + times**2  # Of equal sums, the one that is spread more widely.
    for one, other in permutations((numbers[name] for name in apart), 2):
        costs.pairs[one][other] = _FORBIDDEN
    return costs


def _resized(stage: _Stage, sizes: Sequence[int]) -> _Stage:
    """A scheduled stage after people have come and gone. Whoever is left over fills the empty chairs."""
    groups = [*sorted(stage, key=len, reverse=True), *([] for _ in sizes)]
    kept = [group[:size] for group, size in zip(groups, sizes, strict=False)]
    left_over = sorted(set(range(sum(sizes))).difference(*kept))
    return [
        group + [left_over.pop() for _ in range(size - len(group))] for group, size in zip(kept, sizes, strict=True)
    ]


def _tabu_search(start: _Stage, costs: _Costs, random: Random) -> _Stage:
    """Each step takes a badly seated player, and makes their best swap with someone who has not just been moved."""
    stage, best = [list(group) for group in start], start
    cost = best_cost = costs.of(start)
    group_of = {player: group for group in stage for player in group}
    free_from = dict.fromkeys(group_of, 0)
    fairest = sorted(costs.threes)[: sum(len(group) for group in stage if len(group) == 3)]
    for step in range(_SWAPS_WEIGHED // len(group_of)):
        if best_cost == sum(fairest) or len(stage) == 1:
            break
        now = {player: costs.of_seat(player, group) for player, group in group_of.items()}
        (one,) = random.choices(list(now), weights=list(now.values()))
        home = group_of[one]
        swaps = [
            (costs.of_seat(one, away) + costs.of_seat(other, home) - 2 * costs.pairs[one][other] - now[other], other)
            for other, away in group_of.items()
            if away is not home and free_from[other] <= step
        ]
        if not swaps:
            continue
        least = min(swaps)[0]
        other = random.choice([other for change, other in swaps if change == least])
        away = group_of[other]
        home[home.index(one)], away[away.index(other)] = other, one
        group_of[one], group_of[other] = away, home
        free_from[one] = free_from[other] = step + 1 + random.randint(*_TABU_STEPS)
        cost += least - now[one]
        if cost < best_cost:
            best, best_cost = [list(group) for group in stage], cost
    return best
