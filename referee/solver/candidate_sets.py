"""Lists the sets, and the initial melds, that some tiles can make."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Literal

from referee.judge.readings import LONGEST_UNSPLIT, Reading, plain_sets
from referee.solver.deadline import OutOfTime, TimeUpError
from referee.tiles import JOKER, Tile, Tiles

_PlainSet = tuple[Literal["run", "group"], Tiles]


def sets_with(tile: Tile, face: Tile | None, pool: Counter[Tile], one_after_13: bool) -> Iterator[Reading]:
    """The sets from the pool in which the tile stands for `face`, or for anything, the shortest first."""
    for plain_set in _shortest_first(one_after_13):
        if face is None or face in plain_set[1]:
            yield from (reading for reading in _fillings(plain_set, pool) if holds(reading, tile, face))


def holds(reading: Reading, tile: Tile, face: Tile | None) -> bool:
    """Whether a set has the tile in it, standing for `face` if that is given."""
    return tile in reading.tiles and (face is None or (tile, face) in zip(reading.tiles, reading.faces, strict=True))


def melds(rack: Tiles, points: int, one_after_13: bool, out_of_time: OutOfTime) -> Iterator[tuple[Reading, ...]]:
    """Ways to reach the points with sets from the rack, such that every initial meld contains one of them."""
    held = Counter(rack)
    short = (plain_set for plain_set in _shortest_first(one_after_13) if len(plain_set[1]) <= LONGEST_UNSPLIT)
    sets = sorted(
        (reading for plain_set in short for reading in _fillings(plain_set, held)), key=lambda one: -one.points
    )

    def extended(start: int, left: Counter[Tile], needed: int) -> Iterator[tuple[Reading, ...]]:
        if needed <= 0:
            yield ()
            return
        for at, reading in enumerate(sets[start:], start):
            if out_of_time():
                raise TimeUpError
            if (tiles := Counter(reading.tiles)) <= left:
                yield from ((reading, *rest) for rest in extended(at, left - tiles, needed - reading.points))

    return extended(0, held, points)


@cache
def _shortest_first(one_after_13: bool) -> list[_PlainSet]:
    """Every valid set without jokers, the shortest first."""
    return sorted(plain_sets(one_after_13), key=lambda plain_set: len(plain_set[1]))


def _fillings(plain_set: _PlainSet, pool: Counter[Tile]) -> Iterator[Reading]:
    """Each way to make this set from the pool, with jokers for the tiles that it lacks and perhaps for others."""
    kind, faces = plain_set
    present = [at for at, face in enumerate(faces) if face in pool]
    for extra in range(pool[JOKER] - (len(faces) - len(present)) + 1):
        for wild in combinations(present, extra):
            tiles = tuple(face if at in present and at not in wild else JOKER for at, face in enumerate(faces))
            if tiles[0] == JOKER or tiles.count(tiles[0]) <= pool[tiles[0]]:  # A run of 14 has two 1s.
                yield Reading(kind, tiles, faces)
