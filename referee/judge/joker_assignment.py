"""Finds the assignment of identical tiles with the fewest faults, as a constraint satisfaction problem.

Identical tiles cannot be told apart, and a set may have several readings, so a move can be explained in many ways.
Each variable (where the copies of a tile came from, how a set is read, what replaced a joker) has a few values. Each
joker rule offers alternative explanations, which restrict the domains of some variables. An assignment takes one of
each such that no domain is left empty. The search is backtracking with forward checking.
"""

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from referee.judge.verdict import Fault
from referee.tiles import Tile

Domains = Mapping[Hashable, frozenset[Hashable]]
"""The values left for some variables. A variable that is not named keeps them all."""

Replacement = frozenset[tuple[int, Tile]]
"""The tiles that took a joker's place, each with the set that it ended in. Empty if none did."""


class Explanation(NamedTuple):
    """One way in which a move stands with one rule: what must have happened, and the faults if it did."""

    needs: Domains
    faults: tuple[Fault, ...] = ()
    replacement: Replacement = frozenset()
    """No two explanations may share one of these tiles: one tile frees one joker."""


Alternatives = Sequence[Explanation]
"""Possible explanations, in order of their number of faults. An assignment takes one, and prefers the earlier."""


class Assignment(NamedTuple):
    explanations: tuple[Explanation, ...]
    domains: Domains


def intersection(restrictions: Iterable[Domains]) -> Domains | None:
    """All the restrictions at once, or None if they contradict each other."""
    result: dict[Hashable, frozenset[Hashable]] = {}
    for domains in restrictions:
        for variable, allowed in domains.items():
            result[variable] = allowed = allowed & result.get(variable, allowed)
            if not allowed:
                return None
    return result


def find_assignment(choices: Sequence[Alternatives], faults_allowed: int) -> Assignment | None:
    """An assignment with at most so many faults."""
    return _extended(Assignment((), {}), choices, faults_allowed)


def _extended(assignment: Assignment, choices: Sequence[Alternatives], faults_allowed: int) -> Assignment | None:
    """Every explanation in `choices` fits the assignment so far. The choice with the fewest is made first."""
    spare = faults_allowed - sum(len(alternatives[0].faults) for alternatives in choices)
    if spare < 0:
        return None
    if not choices:
        return assignment
    first, *rest = sorted((_affordable(alternatives, spare) for alternatives in choices), key=len)
    for explanation in first:
        domains = intersection((assignment.domains, explanation.needs)) or {}
        narrowed = {variable: domains[variable] for variable in explanation.needs}
        fitting = _forward_checked(rest, narrowed, explanation.replacement)
        longer = Assignment((*assignment.explanations, explanation), domains)
        if fitting is not None and (found := _extended(longer, fitting, faults_allowed - len(explanation.faults))):
            return found
    return None


def _affordable(alternatives: Alternatives, spare: int) -> Alternatives:
    most = len(alternatives[0].faults) + spare
    return alternatives[: bisect_right(alternatives, most, key=lambda explanation: len(explanation.faults))]


def _forward_checked(
    choices: Sequence[Alternatives], narrowed: Domains, used: Replacement
) -> list[Alternatives] | None:
    """The explanations that fit what has just been settled, or None if some choice has run out of them."""
    fitting = []
    for alternatives in choices:
        left = alternatives
        if used:
            left = [one for one in left if used.isdisjoint(one.replacement)]
        for variable, values in narrowed.items():
            left = [one for one in left if not values.isdisjoint(one.needs.get(variable, values))]
        if not left:
            return None
        fitting.append(left)
    return fitting
