"""What one colour can do with its tiles of one number, given the runs that it has open."""

from functools import cache
from typing import NamedTuple

OpenRuns = tuple[int, int, int]
"""How many open runs are one tile long, two long, and long enough to end. Nothing else about them matters."""

NO_RUNS: OpenRuns = (0, 0, 0)


def dominates(runs: OpenRuns, others: OpenRuns) -> bool:
    """Whether these runs can take whatever tiles the others can, and are in no more need of them."""
    return runs[0] <= others[0] and sum(runs[:2]) <= sum(others[:2]) and sum(runs) >= sum(others)


class Choice(NamedTuple):
    after: OpenRuns
    """Every run in it has just been given a tile or a joker."""
    jokers: int
    """How many of those were jokers."""
    grouped: int
    """The tiles handed to this number's groups."""
    unplayed: int


@cache
def choices(runs: OpenRuns, required: int, held: int, jokers: int) -> tuple[Choice, ...]:
    """The choices worth trying with `held` copies of a tile and up to so many jokers, the cheapest first.

    Three kinds are left out, since another choice always does as well: starting a run while ending one, leaving out
    a tile that could lengthen a run, and putting a joker in a run while the tile that it stands for joins a group.
    """
    ones, twos, long = runs
    found = []
    for wild in range(jokers + 1):
        for in_runs in range(held + 1):
            spare = in_runs + wild - ones - twos
            if spare < 0:
                continue
            after = (max(0, spare - long), ones, twos + min(spare, long))
            for grouped in range(1 if wild else held - in_runs + 1):
                unplayed = held - in_runs - grouped
                if unplayed <= (held - required if spare >= long else 0):
                    found.append(Choice(after, wild, grouped, unplayed))
    return tuple(sorted(found, key=lambda choice: (choice.unplayed, choice.jokers, choice.after[0], choice.grouped)))
