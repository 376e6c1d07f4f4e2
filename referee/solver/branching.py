"""The branching rules: how a subproblem is divided when the optimum of its relaxation is illegal.

The dynamic programme knows nothing of the joker rules, or of a meld that has been built upon. A subproblem gives it
what it can understand (tiles that must be played, what some jokers stand for, sets that are fixed), and the required
sets are checked afterwards. Every legal play of a subproblem is in one of its branches, so no play is lost.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from referee.judge.readings import Reading
from referee.solver.candidate_sets import holds, melds, sets_with
from referee.solver.deadline import OutOfTime
from referee.solver.joker_constraints import Constraints, RequiredSet, combined, joker_alternatives
from referee.solver.situation import Situation
from referee.tiles import NUMBERED, Tile, Tiles, all_tiles


class Subproblem(NamedTuple):
    """Some of the plays open to a rack."""

    undecided: tuple[int, ...] = ()
    """The sets of the table whose jokers have not been branched on yet."""
    freeing: bool = True
    """Whether those jokers may be freed."""
    constraints: Constraints = Constraints()
    meld: tuple[Reading, ...] = ()
    """The initial meld that was laid before the table was used."""
    fixed: tuple[Reading, ...] = ()
    """Sets that the new table has."""
    company: frozenset[tuple[int, Tile]] = frozenset()
    """The tiles of fixed sets that came from the rack, each with the index of its set."""
    needed: Tiles = ()
    """Tiles that must be played for the fixed sets to satisfy what was required of them."""
    withheld: Tiles = ()
    """Tiles of which no copy is played, beyond those in the fixed sets."""

    def must_play(self) -> Counter[Tile]:
        """What must be played. One tile may serve several ends, so the demands overlap and do not add up."""
        meld = all_tiles(reading.tiles for reading in self.meld)
        company = [tile for _, tile in self.company]
        return Counter(meld) | Counter(self.constraints.replacements) | Counter(company) | Counter(self.needed)

    def pinned(self) -> Tiles:
        """What jokers outside the fixed sets must stand for."""
        faces = Counter(self.constraints.faces) | _joker_faces(self.meld)
        return tuple(sorted((faces - _joker_faces(self.fixed)).elements()))

    def pool(self, situation: Situation) -> Counter[Tile]:
        """The tiles of the table and the rack that are in no fixed set."""
        fixed = all_tiles(reading.tiles for reading in self.fixed)
        return Counter(all_tiles((*situation.table, situation.rack))) - Counter(fixed)


def _joker_faces(sets: tuple[Reading, ...]) -> Counter[Tile]:
    return Counter(face for reading in sets for face in reading.jokers)


def branches(
    subproblem: Subproblem, unmet: list[RequiredSet], situation: Situation, out_of_time: OutOfTime
) -> Iterator[Subproblem]:
    """Divide a subproblem whose best arrangement was illegal, starting with a required set that it lacked."""
    if situation.opening and not subproblem.meld:
        found = melds(situation.rack, situation.rules.opening_points, situation.rules.one_after_13, out_of_time)
        return (subproblem._replace(meld=meld) for meld in found)
    if subproblem.undecided:
        return _by_joker_alternative(subproblem, situation)
    if required_sets := unmet or subproblem.constraints.required_sets:
        if required_sets[0].face is None:
            return _by_face(subproblem, required_sets[0], situation)
        return _by_satisfying_set(subproblem, required_sets[0], situation)
    return _by_deciding_tile(subproblem, situation)


def _by_joker_alternative(subproblem: Subproblem, situation: Situation) -> Iterator[Subproblem]:
    at, others = subproblem.undecided[0], subproblem.undecided[1:]
    home, elsewhere = situation.read(situation.table[at]), situation.table[:at] + situation.table[at + 1 :]
    for constraints in joker_alternatives(home, elsewhere, situation.rack, situation.rules, freeing=subproblem.freeing):
        yield subproblem._replace(undecided=others, constraints=combined((subproblem.constraints, constraints)))


def _by_face(subproblem: Subproblem, required: RequiredSet, situation: Situation) -> Iterator[Subproblem]:
    """Settle what a freed joker stands for. Most faces fail at once, and so spare trying each of their sets."""
    others = _without(subproblem.constraints, required)
    pool = subproblem.pool(situation)
    for face in NUMBERED:
        homes = chain(subproblem.fixed, sets_with(required.tile, face, pool, situation.rules.one_after_13))
        settled = required._replace(face=face)
        if settled.is_met(homes, Counter(situation.rack)):
            yield subproblem._replace(constraints=combined((Constraints((face,), required_sets=(settled,)), others)))


def _by_satisfying_set(subproblem: Subproblem, required: RequiredSet, situation: Situation) -> Iterator[Subproblem]:
    """Fix the set that meets a requirement. It may be one that is fixed already."""
    subproblem = subproblem._replace(constraints=_without(subproblem.constraints, required))
    for at, reading in enumerate(subproblem.fixed):
        if holds(reading, required.tile, required.face):
            yield from _satisfied_by(subproblem, required, at)
    for reading in sets_with(required.tile, required.face, subproblem.pool(situation), situation.rules.one_after_13):
        with_it = subproblem._replace(fixed=(*subproblem.fixed, reading))
        yield from _satisfied_by(with_it, required, len(subproblem.fixed))


def _satisfied_by(subproblem: Subproblem, required: RequiredSet, at: int) -> Iterator[Subproblem]:
    for inside, elsewhere in required.ways(subproblem.fixed[at].tiles):
        company = subproblem.company | {(at, tile) for tile in inside}
        needed = Counter(subproblem.needed) | Counter(inside + elsewhere)
        yield subproblem._replace(company=company, needed=tuple(needed.elements()))


def _by_deciding_tile(subproblem: Subproblem, situation: Situation) -> Iterator[Subproblem]:
    """The last resort: fix the set of a tile that the verdict can turn on. With none left, it is infeasible."""
    pool = subproblem.pool(situation)
    for tile in subproblem.withheld:
        del pool[tile]
    deciding_tiles = situation.deciding_tiles(tuple(reading.tiles for reading in subproblem.fixed))
    if chosen := next((tile for tile in deciding_tiles if tile in pool), None):
        yield subproblem._replace(withheld=(*subproblem.withheld, chosen))
        for reading in sets_with(chosen, None, pool, situation.rules.one_after_13):
            yield subproblem._replace(fixed=(*subproblem.fixed, reading))


def _without(constraints: Constraints, required: RequiredSet) -> Constraints:
    others = tuple(other for other in constraints.required_sets if other is not required)
    return constraints._replace(required_sets=others)
