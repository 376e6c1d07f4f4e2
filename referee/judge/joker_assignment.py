"""Finds the assignment of identical tiles with the fewest faults, as a constraint satisfaction problem.

Identical tiles cannot be told apart, and a set may have several readings, so a move can be explained in many ways.
Each variable (where the copies of a tile came from, how a set is read, what replaced a joker) has a few values. Each
joker rule offers alternative explanations, which restrict the domains of some variables. An assignment takes one of
each such that no domain is left empty. The search is backtracking with forward checking.
"""

from collections import Counter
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


_Choices = Mapping[int, Alternatives]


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
    if _fewest_faults(choices) > faults_allowed:
        return None
    return _Search(choices).extended(Assignment((), {}), dict(enumerate(choices)), faults_allowed)


class _Search:
    """Takes first the choice with the fewest explanations for each dead end that it has caused (dom/wdeg)."""

    def __init__(self, choices: Sequence[Alternatives]) -> None:
        self._variables = [{variable for one in alternatives for variable in one.needs} for alternatives in choices]
        self._dead_ends: Counter[int] = Counter()

    def extended(self, assignment: Assignment, choices: _Choices, faults_allowed: int) -> Assignment | None:
        """Every explanation in `choices` fits the assignment so far."""
        spare = faults_allowed - _fewest_faults(choices.values())
        if spare < 0:
            return None
        if not choices:
            return assignment
        order = sorted(choices, key=lambda at: len(choices[at]) / (1 + self._dead_ends[at]))
        rest = {at: _affordable(choices[at], spare) for at in order}
        first = order[0]
        for explanation in rest.pop(first):
            domains = intersection((assignment.domains, explanation.needs)) or {}
            fitting = self._forward_checked(rest, explanation, domains)
            if fitting is None:
                self._dead_ends[first] += 1
                continue
            longer = Assignment((*assignment.explanations, explanation), domains)
            if found := self.extended(longer, fitting, faults_allowed - len(explanation.faults)):
                return found
        return None

    def _forward_checked(self, choices: _Choices, latest: Explanation, domains: Domains) -> _Choices | None:
        """The explanations that still fit once the latest is taken, or None if some choice runs out of them."""
        fitting = {}
        for at, left in choices.items():
            if latest.replacement:
                left = [one for one in left if latest.replacement.isdisjoint(one.replacement)]
            for variable in self._variables[at].intersection(latest.needs):
                values = domains[variable]
                left = [one for one in left if not values.isdisjoint(one.needs.get(variable, values))]
            if not left:
                self._dead_ends[at] += 1
                return None
            fitting[at] = left
        return fitting


def _fewest_faults(choices: Iterable[Alternatives]) -> int:
    """A lower bound on the faults of an assignment."""
    return sum(len(alternatives[0].faults) for alternatives in choices)


def _affordable(alternatives: Alternatives, spare: int) -> Alternatives:
    most = len(alternatives[0].faults) + spare
    if len(alternatives[-1].faults) <= most:
        return alternatives
    return [explanation for explanation in alternatives if len(explanation.faults) <= most]
