"""The joker rules of a move. Jokers cannot be told apart, so each way to match old places with new is tried."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import count, groupby, permutations
from typing import NamedTuple

from referee.judge.change import TableChange
from referee.judge.joker_assignment import Alternatives, Assignment, Domains, find_assignment
from referee.judge.joker_freeing import Freeing
from referee.judge.joker_locks import OldPlace, lock_explanations, old_place
from referee.judge.joker_replay import Replay
from referee.judge.origins import Origins
from referee.judge.table_joker import Place, Route, TableJoker, could_be
from referee.judge.verdict import Fault, JokerMove, JudgedSet
from referee.ruleset import Ruleset
from referee.tiles import JOKER

_ORDER_OF_FAULTS = (
    "joker-set-changes",
    "joker-retrieval",
    "joker-group-colour",
    "joker-reuse",
    "joker-new-set",
    "joker-before-opening",
)


class JokerRuling(NamedTuple):
    faults: list[Fault]
    moves: list[JokerMove]
    domains: Domains
    """What the ruling supposes of identical tiles."""


def explain_jokers(change: TableChange, origins: Origins, rules: Ruleset, *, unopened: bool) -> JokerRuling:
    """The explanation of the table's jokers that breaks the fewest rules and, among those, frees few jokers."""
    matchings = sorted(_matchings(change, origins, rules, unopened=unopened), key=_Matching.surely_freed)
    # This ends: every choice has an explanation that admits its faults, and fits any other.
    attempts = ((matching, find_assignment(matching.choices, faults)) for faults in count() for matching in matchings)
    return next(matching.ruling(assignment) for matching, assignment in attempts if assignment)


def jokers_are_legal(change: TableChange, rules: Ruleset) -> bool:
    """Whether a player who may use the table broke no joker rule."""
    matchings = _matchings(change, Origins(change), rules, unopened=False)
    return any(find_assignment(matching.choices, faults_allowed=0) for matching in matchings)


class _Routed(NamedTuple):
    """One joker on one route, with the choices that belong to it."""

    joker: TableJoker
    route: Route | None
    """None if it is no longer on the table."""
    freeing: Alternatives
    replay: Sequence[Alternatives] = ()
    old_place: OldPlace | None = None
    """Only if its set is locked."""

    def move(self, domains: Domains) -> JokerMove:
        if self.route is None:
            return JokerMove(self.joker.was, (), None, freed=True)
        outcome = self.joker.outcome_in(domains)
        replaced_by = tuple(sorted(tile for _, tile in outcome or ()))
        return JokerMove(self.joker.was, self.route.now, self.route.set, outcome is not None, replaced_by)


class _Matching(NamedTuple):
    """A new place for each joker, and the choices that are left to make."""

    jokers: list[_Routed]
    choices: list[Alternatives]

    def surely_freed(self) -> int:
        return sum(one.joker.outcome_in(one.freeing[0].needs) is not None for one in self.jokers)

    def ruling(self, assignment: Assignment) -> JokerRuling:
        faults = [fault for explanation in assignment.explanations for fault in explanation.faults]
        faults.sort(key=lambda fault: (fault.set or 0, _ORDER_OF_FAULTS.index(fault.rule)))
        moves = sorted((one.move(assignment.domains) for one in self.jokers), key=lambda move: move.was)
        return JokerRuling(faults, moves, assignment.domains)


def _matchings(change: TableChange, origins: Origins, rules: Ruleset, *, unopened: bool) -> Iterator[_Matching]:
    jokers = [TableJoker(start, change) for start in _places(change.before)]
    freeings = {joker: Freeing(joker, change, origins, rules) for joker in jokers}

    @cache
    def routed(joker: TableJoker, route: Route | None) -> _Routed:
        freeing = freeings[joker].explanations(route, unopened=unopened)
        if unopened or route is None or not route.now:  # The move is illegal, and more faults would be noise.
            return _Routed(joker, route, freeing)
        outcomes = dict.fromkeys(joker.outcome_in(explanation.needs) for explanation in freeing)
        replay = list(Replay(joker, route, outcomes, change, origins).choices(rules))
        locked = old_place(joker, route.set, outcomes) if rules.joker_locks_set else None
        return _Routed(joker, route, freeing, replay, locked)

    for routes in _routes(jokers, change.after):
        matched = list(map(routed, jokers, routes))
        choices = [alternatives for one in matched for alternatives in (one.freeing, *one.replay)]
        yield _Matching(matched, [*choices, *_locks(matched, change, origins)])


def _places(sets: Mapping[int, JudgedSet]) -> list[Place]:
    return [Place(number, nth) for number, judged in sets.items() for nth in range(judged.typed.count(JOKER))]


def _routes(jokers: Sequence[TableJoker], after: Mapping[int, JudgedSet]) -> Iterator[list[Route | None]]:
    """Each way to send the jokers to new places. One leaves the table only if there are too few."""
    faces = {place: could_be(after[place.set], place.nth) for place in _places(after)}

    def route(joker: TableJoker, ends: Mapping[TableJoker, Place | None]) -> Route | None:
        if (end := ends[joker]) is None:
            return None
        homes = [other.start.set for other, place in ends.items() if place and place.set == end.set]
        with_joker_mate = homes.count(joker.start.set) > 1
        return Route(end.set, end.nth, faces[end], with_joker_mate, table_jokers=len(homes))

    missing = [None] * (len(jokers) - len(faces))
    for order in dict.fromkeys(permutations([*faces, *missing], len(jokers))):
        ends = dict(zip(jokers, order, strict=True))
        yield [route(joker, ends) for joker in jokers]


def _locks(jokers: Sequence[_Routed], change: TableChange, origins: Origins) -> Iterator[Alternatives]:
    for source, held in groupby(jokers, key=lambda one: one.joker.start.set):
        places = [one.old_place for one in held]
        if all(places):
            yield list(lock_explanations(source, list(filter(None, places)), change, origins))
