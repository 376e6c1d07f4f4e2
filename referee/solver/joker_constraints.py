"""The joker rules, turned round: what must be true of the new table for a table joker to have stayed or been freed.

This mirrors the judge's joker modules. It may ask for less than they do, which only costs time, but never for more.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from referee.judge.readings import SMALLEST_SET, Reading
from referee.judge.table_joker import could_be
from referee.judge.verdict import JudgedSet
from referee.ruleset import Ruleset
from referee.solver.candidate_sets import holds
from referee.solver.multisets import without
from referee.tiles import JOKER, Layout, Tile, Tiles


class FromRack(NamedTuple):
    """Tiles that must have been played."""

    inside: Tiles = ()
    """Those that lie in the required set itself."""
    elsewhere: Tiles = ()


class RequiredSet(NamedTuple):
    """A sort of set that the new table must have, in which `tile` stands for `face`."""

    tile: Tile
    face: Tile | None
    """None for a freed joker whose new face is still open."""
    ways: Callable[[Tiles], Iterable[FromRack]]
    """For each way in which a set is of the right sort, the tiles that must have been played from the rack."""

    def is_met(self, sets: Iterable[Reading], played: Counter[Tile]) -> bool:
        candidates = (reading.tiles for reading in sets if holds(reading, self.tile, self.face))
        ways = (way for tiles in candidates for way in self.ways(tiles))
        return any(Counter(inside + elsewhere) <= played for inside, elsewhere in ways)


class Constraints(NamedTuple):
    """What follows for the new table from one way in which some jokers stay or are freed."""

    faces: Tiles = ()
    """What they stand for afterwards, as far as that is settled."""
    replacements: Tiles = ()
    """The tiles that the rack gives for them."""
    required_sets: tuple[RequiredSet, ...] = ()


def combined(several: Iterable[Constraints]) -> Constraints:
    return Constraints(*(sum(parts, ()) for parts in zip(*several, strict=True)))


def joker_alternatives(
    home: JudgedSet, others: Layout, rack: Tiles, rules: Ruleset, *, freeing: bool
) -> Iterator[Constraints]:
    """Every way in which the jokers of one set of the table can stay or be freed, staying first."""
    for reading in home.readings:
        jokers = [_Joker(home, nth, face, others, rack, rules) for nth, face in enumerate(reading.jokers)]
        yield from map(combined, product(*([*one.stays(), *(one.is_freed() if freeing else ())] for one in jokers)))


def _required_set(tile: Tile, face: Tile, test: Callable[[Tiles], bool]) -> RequiredSet:
    """A required set that asks nothing of the rack."""
    return RequiredSet(tile, face, lambda tiles: [FromRack()] if test(tiles) else [])


class _Joker:
    """One table joker, taken to have stood for `face`."""

    def __init__(self, home: JudgedSet, nth: int, face: Tile, others: Layout, rack: Tiles, rules: Ruleset) -> None:
        self.home, self.face, self.others, self.rack, self.rules = home, face, others, rack, rules
        self.mates = frozenset(home.typed) - {JOKER}
        self.was = frozenset(could_be(home, nth))
        self.rack_tiles_wanted = max(rules.joker_reuse_tiles, SMALLEST_SET - 1 if rules.joker_new_set else 0)

    def stays(self) -> Iterator[Constraints]:
        """It keeps its face, and either it has a set-mate beside it or no such tile has joined any of them.

        In a locked set it must have all its mates beside it.
        """
        if self.rules.joker_locks_set:
            yield Constraints((self.face,), required_sets=(_required_set(JOKER, self.face, self.mates.issubset),))
            return
        yield Constraints((self.face,), required_sets=(_required_set(JOKER, self.face, self._has_a_mate),))
        unreplaced = tuple(_required_set(mate, mate, self.was.isdisjoint) for mate in sorted(self.mates))
        yield Constraints((self.face,), required_sets=unreplaced)

    def _has_a_mate(self, tiles: Tiles) -> bool:
        return not self.mates.isdisjoint(tiles) or min(tiles.count(JOKER), self.home.typed.count(JOKER)) > 1

    def is_freed(self) -> Iterator[Constraints]:
        """It is replaced, if the rules ask for that, and finds company from the rack."""
        if len(self.rack) < self.rack_tiles_wanted:
            return
        needs_swap = self.rules.joker_retrieval != "free"
        if not needs_swap:
            yield self._replayed(self._unreplaced(), replaced=False)
        group_of_three = self.home.kind == "group" and len(self.home.typed) == 3 and len(self.mates) == 2
        faces = sorted(self.was) if needs_swap and group_of_three and self.rules.joker_both_colours else [self.face]
        for replacements in product(*map(self._replacements, faces)):
            yield self._replayed(combined(replacements), replaced=True)

    def _unreplaced(self) -> Constraints:
        """Without a replacement, a locked set stays together, and the joker can only move within it."""
        if not self.rules.joker_locks_set or not self.mates:
            return Constraints()
        mate = min(self.mates)
        return Constraints(required_sets=(_required_set(mate, mate, (self.mates | {JOKER}).issubset),))

    def _replacements(self, face: Tile) -> Iterator[Constraints]:
        if face in self.rack:
            yield Constraints(replacements=(face,))
        sources = [tiles for tiles in self.others if face in tiles]
        if sources and self.rules.joker_retrieval != "rack-swap":
            moved = _required_set(face, face, lambda tiles: any(self._has_moved(face, old, tiles) for old in sources))
            yield Constraints(required_sets=(moved,))

    def _has_moved(self, face: Tile, source: Tiles, target: Tiles) -> bool:
        """Whether a table tile has left its own set-mates or joined the joker's."""
        if JOKER not in source and sorted(source) == sorted(target):
            return False
        return (set(source) - {face, JOKER}).isdisjoint(target) or not self.mates.isdisjoint(target)

    def _replayed(self, constraints: Constraints, *, replaced: bool) -> Constraints:
        def ways(tiles: Tiles) -> Iterator[FromRack]:
            for company in self._companies(tiles, replaced=replaced):
                yield FromRack(company, constraints.replacements)  # A replacement is no company: that takes two copies.

        if not self.rack_tiles_wanted:
            return constraints
        return constraints._replace(required_sets=(*constraints.required_sets, RequiredSet(JOKER, None, ways)))

    def _companies(self, tiles: Tiles, *, replaced: bool) -> Iterable[Tiles]:
        """Each choice of rack tiles in a set that lets the freed joker be played there."""
        if self.rules.joker_new_set:
            others = without(tiles, [JOKER])
            return [others] if len(others) >= self.rack_tiles_wanted and not without(others, self.rack) else []
        barred = () if replaced or self.mates.isdisjoint(tiles) else self.was
        numbered = sorted(set(tiles).intersection(self.rack).difference(barred, [JOKER]))
        jokers = [JOKER] * min(tiles.count(JOKER) - 1, self.rack.count(JOKER))
        return combinations(numbered + jokers, self.rack_tiles_wanted)
