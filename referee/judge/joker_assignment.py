"""Finds the assignment of identical tiles with the fewest faults, as a constraint satisfaction problem.

Identical tiles cannot be told apart, and a set may have several readings, so a move can be explained in many ways.
Each variable (where the copies of a tile came from, how a set is read) has a few numbered values. An explanation of one
joker restricts the domains of some variables. An assignment takes one explanation for each joker such that no domain
is left empty. The search is backtracking with forward checking, taking the joker with the fewest explanations first.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from referee.judge.verdict import Fault, JokerMove
from referee.tiles import Tile

Domains = Mapping[Hashable, frozenset[int]]
"""The values left for some variables. A variable that is not named keeps them all."""


class Explanation(NamedTuple):
    """One way in which one joker got to where it is, with the rules that it would break."""

    move: JokerMove
    needs: Domains
    faults: tuple[Fault, ...] = ()
    replacements: frozenset[tuple[int, Tile]] = frozenset()
    """The tiles that replaced it, each with its set. One tile frees one joker."""


class Assignment(NamedTuple):
    explanations: tuple[Explanation, ...]
    domains: Domains

    @property
    def faults(self) -> list[Fault]:
        return [fault for explanation in self.explanations for fault in explanation.faults]


def intersection(restrictions: Iterable[Domains]) -> Domains | None:
    """All the restrictions at once, or None if they contradict each other."""
    result: dict[Hashable, frozenset[int]] = {}
    for domains in restrictions:
        for variable, allowed in domains.items():
            result[variable] = allowed = allowed & result.get(variable, allowed)
            if not allowed:
                return None
    return result


def find_assignment(choices: Sequence[Sequence[Explanation]], faults_allowed: int) -> Assignment | None:
    """An assignment with at most so many faults, taking for each joker its earliest explanation that fits."""
    return _extended(Assignment((), {}), list(choices), faults_allowed)


def _extended(assignment: Assignment, choices: list[Sequence[Explanation]], faults_allowed: int) -> Assignment | None:
    if not choices:
        return assignment
    used = {tile for explanation in assignment.explanations for tile in explanation.replacements}
    fitting = [
        [
            explanation
            for explanation in explanations
            if len(explanation.faults) <= faults_allowed
            and used.isdisjoint(explanation.replacements)
            and all(allowed & assignment.domains.get(key, allowed) for key, allowed in explanation.needs.items())
        ]
        for explanations in choices
    ]
    if not all(fitting) or sum(min(len(e.faults) for e in options) for options in fitting) > faults_allowed:
        return None
    first, *rest = sorted(fitting, key=len)
    for explanation in first:
        domains = intersection((assignment.domains, explanation.needs)) or {}
        longer = Assignment((*assignment.explanations, explanation), domains)
        if found := _extended(longer, list(rest), faults_allowed - len(explanation.faults)):
            return found
    return None
