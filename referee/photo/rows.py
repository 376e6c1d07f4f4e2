"""Links tiles into rows, by where they lie and never by what they show: a referee must see real mistakes."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from referee.judge.readings import SMALLEST_SET
from referee.photo.poses import Pose, size_of

# A pitch is the distance between the middles of two tiles side by side, in tile widths: 1 if they touch.
_WIDEST_PITCH = 1.42
_NARROW_GAP = 0.15
"""A pitch that exceeds the usual one by this much may part two sets."""
_ROOM_FOR_A_TILE = (1.9, 2.25)
_NEARLY_JOINED = 1.6
_MOST_OFFSET = 0.6
_MOST_SLOPE = 0.5


class Row(NamedTuple):
    members: list[int]
    """Indices of poses, from left to right as most of the tiles stand."""
    doubtful: bool
    """Whether it may go on, or be two."""


class _Link(NamedTuple):
    """Two tiles side by side. Each end is a tile's index, and whether it is that tile's right side."""

    pitch: float
    offset: float
    ends: tuple[tuple[int, bool], tuple[int, bool]]

    @property
    def tiles(self) -> frozenset[int]:
        return frozenset(index for index, _ in self.ends)


def link_rows(bodies: Sequence[Pose]) -> list[Row]:
    """Rows from the top of the picture down. Each pose has its origin in the middle of its tile."""
    links = _nearest_links(bodies)
    pitches = {link.tiles: link.pitch for link in links if link.pitch < _WIDEST_PITCH}
    narrow = {pair for pair, pitch in pitches.items() if pitch > median(pitches.values()) + _NARROW_GAP}
    unsure = {index for pair in narrow for index in pair}
    for link in links:
        if _WIDEST_PITCH <= link.pitch < _NEARLY_JOINED or _ROOM_FOR_A_TILE[0] < link.pitch:
            unsure |= link.tiles
    chains = _chains(len(bodies), list(pitches))
    rows = [_left_to_right(part, bodies) for chain in chains for part in _parted(chain, narrow, pitches)]
    return [Row(row, not unsure.isdisjoint(row)) for row in _in_reading_order(rows, bodies)]


def _nearest_links(bodies: Sequence[Pose]) -> list[_Link]:
    """A greedy matching: each side of a tile is linked to the nearest side that faces it."""
    links: list[_Link] = []
    taken: set[tuple[int, bool]] = set()
    for link in sorted(_possible_links(bodies), key=lambda link: link.pitch + link.offset):
        if taken.isdisjoint(link.ends):
            links.append(link)
            taken.update(link.ends)
    return links


def _possible_links(bodies: Sequence[Pose]) -> Iterator[_Link]:
    middles = [body[:2, 2].tolist() for body in bodies]
    reaches = [3 * size_of(body) for body in bodies]
    for one, other in combinations(range(len(bodies)), 2):
        if math.dist(middles[one], middles[other]) < reaches[one]:
            there, back = np.linalg.solve(bodies[one], bodies[other]), np.linalg.solve(bodies[other], bodies[one])
            pitch, offset = (abs(there[:2, 2]) + abs(back[:2, 2])) / 2
            parallel = abs(there[1, 0]) < _MOST_SLOPE * abs(there[0, 0])
            if parallel and 0.6 < pitch < _ROOM_FOR_A_TILE[1] and offset < _MOST_OFFSET:
                yield _Link(pitch, offset, ((one, there[0, 2] > 0), (other, back[0, 2] > 0)))


def _chains(count: int, pairs: list[frozenset[int]]) -> Iterator[list[int]]:
    """The paths of a graph in which no tile has more than two neighbours."""
    neighbours = [[other for pair in pairs if index in pair for other in pair - {index}] for index in range(count)]
    left = set(range(count))
    for start in sorted(left, key=lambda index: len(neighbours[index])):
        chain, onward = [], [start]
        while onward := [index for index in onward if index in left]:
            chain.append(onward[0])
            left.remove(onward[0])
            onward = neighbours[onward[0]]
        if chain:
            yield chain


def _parted(chain: list[int], narrow: set[frozenset[int]], pitches: dict[frozenset[int], float]) -> list[list[int]]:
    """Cut at the widest of the narrow gaps that leaves enough tiles for a set on both sides, and so on."""
    gaps = [
        (pitches[frozenset(pair)], at)
        for at, pair in enumerate(pairwise(chain), start=1)
        if frozenset(pair) in narrow and SMALLEST_SET <= at <= len(chain) - SMALLEST_SET
    ]
    if not gaps:
        return [chain]
    _, cut = max(gaps)
    return [*_parted(chain[:cut], narrow, pitches), *_parted(chain[cut:], narrow, pitches)]


def _left_to_right(row: list[int], bodies: Sequence[Pose]) -> list[int]:
    along = bodies[row[-1]][:2, 2] - bodies[row[0]][:2, 2]
    return row if sum(along @ bodies[index][:2, 0] for index in row) >= 0 else row[::-1]


def _in_reading_order(rows: list[list[int]], bodies: Sequence[Pose]) -> list[list[int]]:
    """Rows whose middles are within a tile's width of one height make a line, which is read from the left."""
    middles = {row[0]: np.mean([bodies[index][:2, 2] for index in row], axis=0) for row in rows}
    lines: list[list[list[int]]] = []
    for row in sorted(rows, key=lambda row: middles[row[0]][1]):
        if lines and middles[row[0]][1] - middles[lines[-1][0][0]][1] < 0.7 * size_of(bodies[row[0]]):
            lines[-1].append(row)
        else:
            lines.append([row])
    return [row for line in lines for row in sorted(line, key=lambda row: middles[row[0]][0])]
