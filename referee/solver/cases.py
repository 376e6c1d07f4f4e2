"""Divides the possible plays into ever narrower cases, until the sweep's answer to one satisfies the judge.

The sweep knows nothing of the joker rules, or of a meld that has been built upon. A case tells it what it can
understand (tiles that must be played, what some jokers stand for, sets that are fixed) and keeps the rest as claims.
Every legal play of a case belongs to one of its narrower cases, so nothing is lost on the way.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from referee.judge.readings import Reading
from referee.solver.deadline import OutOfTime
from referee.solver.joker_constraints import Claim, Fate, fates_of, together
from referee.solver.shapes import holds, melds, sets_with
from referee.solver.turn import Turn
from referee.tiles import NUMBERED, Tile, Tiles, all_tiles


class Case(NamedTuple):
    """Some of the plays open to a rack."""

    untold: tuple[int, ...] = ()
    """The sets of the table whose jokers have no fate yet."""
    freeing: bool = True
    """Whether those jokers may be freed."""
    fate: Fate = Fate()
    meld: tuple[Reading, ...] = ()
    """The initial meld that was laid before the table was used."""
    fixed: tuple[Reading, ...] = ()
    """Sets that the new table has."""
    company: frozenset[tuple[int, Tile]] = frozenset()
    """The tiles of fixed sets that came from the rack, each with the index of its set."""
    promised: Tiles = ()
    """Tiles that claims have needed to be played."""
    withheld: Tiles = ()
    """Tiles of which no copy is played, beyond those in the fixed sets."""

    def owed(self) -> Counter[Tile]:
        """What must be played. One tile may serve several ends, so the demands overlap and do not add up."""
        meld = all_tiles(reading.tiles for reading in self.meld)
        company = [tile for _, tile in self.company]
        return Counter(meld) | Counter(self.fate.replacements) | Counter(company) | Counter(self.promised)

    def pinned(self) -> Tiles:
        """What jokers outside the fixed sets must stand for."""
        faces = Counter(self.fate.faces) | _joker_faces(self.meld)
        return tuple(sorted((faces - _joker_faces(self.fixed)).elements()))

    def pool(self, turn: Turn) -> Counter[Tile]:
        """The tiles of the table and the rack that are in no fixed set."""
        return Counter(all_tiles((*turn.table, turn.rack))) - Counter(all_tiles(one.tiles for one in self.fixed))


def _joker_faces(sets: tuple[Reading, ...]) -> Counter[Tile]:
    return Counter(face for reading in sets for face in reading.jokers)


def narrower(case: Case, unmet: list[Claim], turn: Turn, out_of_time: OutOfTime) -> Iterator[Case]:
    """Divide a case whose best arrangement was illegal, starting with a claim that it failed to meet."""
    if turn.opening and not case.meld:
        found = melds(turn.rack, turn.rules.opening_points, turn.rules.one_after_13, out_of_time)
        return (case._replace(meld=meld) for meld in found)
    if case.untold:
        return _by_fate(case, turn)
    if claims := unmet or case.fate.claims:
        return _by_witness(case, claims[0], turn) if claims[0].face else _by_face(case, claims[0], turn)
    return _by_sensitive_tile(case, turn)


def _by_fate(case: Case, turn: Turn) -> Iterator[Case]:
    at, others = case.untold[0], case.untold[1:]
    home, elsewhere = turn.read(turn.table[at]), turn.table[:at] + turn.table[at + 1 :]
    for fate in fates_of(home, elsewhere, turn.rack, turn.rules, freeing=case.freeing):
        yield case._replace(untold=others, fate=together((case.fate, fate)))


def _by_face(case: Case, claim: Claim, turn: Turn) -> Iterator[Case]:
    """Settle what a freed joker stands for. Most faces fail at once, and so spare trying each of their sets."""
    others = _without(case.fate, claim)
    pool = case.pool(turn)
    for face in NUMBERED:
        homes = chain(case.fixed, sets_with(claim.tile, face, pool, turn.rules.one_after_13))
        if claim._replace(face=face).is_met(homes, Counter(turn.rack)):
            yield case._replace(fate=together((Fate((face,), claims=(claim._replace(face=face),)), others)))


def _by_witness(case: Case, claim: Claim, turn: Turn) -> Iterator[Case]:
    """Fix the set that meets a claim. It may be one that is fixed already."""
    case = case._replace(fate=_without(case.fate, claim))
    for at, reading in enumerate(case.fixed):
        if holds(reading, claim.tile, claim.face):
            yield from _witnessed(case, claim, at)
    for reading in sets_with(claim.tile, claim.face, case.pool(turn), turn.rules.one_after_13):
        yield from _witnessed(case._replace(fixed=(*case.fixed, reading)), claim, len(case.fixed))


def _witnessed(case: Case, claim: Claim, at: int) -> Iterator[Case]:
    for way in claim.ways(case.fixed[at].tiles):
        company = case.company | {(at, tile) for tile in way[: claim.company]}
        yield case._replace(company=company, promised=tuple((Counter(case.promised) | Counter(way)).elements()))


def _by_sensitive_tile(case: Case, turn: Turn) -> Iterator[Case]:
    """The last resort: fix the set of a tile that the verdict can turn on. With none left, the case is hopeless."""
    pool = case.pool(turn)
    for tile in case.withheld:
        del pool[tile]
    sensitive = turn.sensitive(tuple(reading.tiles for reading in case.fixed))
    if tile_in_doubt := next((tile for tile in sensitive if tile in pool), None):
        yield case._replace(withheld=(*case.withheld, tile_in_doubt))
        for reading in sets_with(tile_in_doubt, None, pool, turn.rules.one_after_13):
            yield case._replace(fixed=(*case.fixed, reading))


def _without(fate: Fate, claim: Claim) -> Fate:
    return fate._replace(claims=tuple(other for other in fate.claims if other is not claim))
