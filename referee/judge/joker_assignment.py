"""Finds the most innocent account of a move.

Identical tiles cannot be told apart, and a set may have several readings, so one move has many accounts. Each
thing that is unknown (where the copies of a tile came from, how a set is read) has a few numbered possibilities.
An explanation of one joker narrows some of the unknowns, and an account takes one explanation for each joker
such that every unknown keeps a possibility.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from referee.judge.verdict import Fault, JokerMove
from referee.tiles import Tile

Narrowing = Mapping[Hashable, frozenset[int]]
"""The possibilities left for some unknowns. An unknown that is not named keeps them all."""


class Explanation(NamedTuple):
    """One way in which one joker got to where it is, with the rules that it would break."""

    story: JokerMove
    needs: Narrowing
    faults: tuple[Fault, ...] = ()
    spends: frozenset[tuple[int, Tile]] = frozenset()
    """The tiles that replaced it, each with its set. One tile frees one joker."""


class Account(NamedTuple):
    explanations: tuple[Explanation, ...]
    narrowing: Narrowing

    @property
    def faults(self) -> list[Fault]:
        return [fault for explanation in self.explanations for fault in explanation.faults]


def combined(narrowings: Iterable[Narrowing]) -> Narrowing | None:
    """All the narrowings at once, or None if they contradict each other."""
    result: dict[Hashable, frozenset[int]] = {}
    for narrowing in narrowings:
        for unknown, allowed in narrowing.items():
            result[unknown] = allowed = allowed & result.get(unknown, allowed)
            if not allowed:
                return None
    return result


def best_account(choices: Sequence[Sequence[Explanation]], faults_allowed: int) -> Account | None:
    """An account with at most so many faults, taking for each joker its earliest explanation that fits."""
    return _extended(Account((), {}), list(choices), faults_allowed)


def _extended(account: Account, choices: list[Sequence[Explanation]], faults_allowed: int) -> Account | None:
    if not choices:
        return account
    spent = {tile for explanation in account.explanations for tile in explanation.spends}
    fitting = [
        [
            explanation
            for explanation in explanations
            if len(explanation.faults) <= faults_allowed
            and spent.isdisjoint(explanation.spends)
            and all(allowed & account.narrowing.get(key, allowed) for key, allowed in explanation.needs.items())
        ]
        for explanations in choices
    ]
    if not all(fitting) or sum(min(len(e.faults) for e in options) for options in fitting) > faults_allowed:
        return None
    first, *rest = sorted(fitting, key=len)
    for explanation in first:
        narrowing = combined((account.narrowing, explanation.needs)) or {}
        longer = Account((*account.explanations, explanation), narrowing)
        if found := _extended(longer, list(rest), faults_allowed - len(explanation.faults)):
            return found
    return None
