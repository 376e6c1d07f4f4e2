"""Where the tiles lie: in sets on a table, loose, or on a rack. Lengths are in tile widths."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from referee.photo.poses import Floats, rectangle, similarity, transformed
from training.photo.box import Box
from training.photo.chance import Chance


class Place(NamedTuple):
    """The middle of a tile, and how it is turned."""

    x: float
    y: float
    angle: float


class Arrangement(NamedTuple):
    rows: list[list[Place]]
    face_down: list[Place]
    racks: list[Floats]
    """The outline of each rack, or of each of its steps."""


class _Table:
    """Keeps things from being laid on each other."""

    def __init__(self, box: Box) -> None:
        self._height = box.height
        self._taken: list[tuple[Place, float, float]] = []

    def claim(self, place: Place, width: float = 0.98, margin: float = 0) -> bool:
        """Take the room for something so many tiles wide, if it is free."""
        width, height = width + 2 * margin, 0.98 * self._height + margin / 2
        wanted = (place[:2], (width, height), math.degrees(place.angle))
        for other, *size in self._taken:
            near = math.dist(place[:2], other[:2]) < (width + size[0]) / 2 + height
            if near and cv2.rotatedRectangleIntersection(wanted, (other[:2], size, math.degrees(other.angle)))[0]:
                return False
        self._taken.append((place, width, height))
        return True


def sets_on_a_table(chance: Chance, box: Box, reach: tuple[float, float], most: int) -> Arrangement:
    """Up to `most` tiles in rows, which may nearly touch, beside the face-down pool and the back of a rack."""
    table = _Table(box)
    racks, pool = [], []
    if chance.happens(0.25):
        rack = _anywhere(chance, reach)._replace(y=chance.choice([-1, 1]) * reach[1], angle=chance.gauss(0, 0.2))
        table.claim(rack, width=11)
        racks.append(transformed(similarity(rack.x, rack.y, angle=rack.angle), rectangle(11, box.height)))
    if chance.happens(0.3):
        heap, spread = _anywhere(chance, reach), min(reach) / 4
        tries = (Place(chance.gauss(heap.x, spread), chance.gauss(heap.y, spread), chance.angle()) for _ in range(40))
        pool = [place for place in tries if table.claim(place)]
    facing, untidiness = chance.choice([0, np.pi / 2]), chance.choice([0.03, 0.15, 0.4, 3])
    margin = chance.uniform(0.16, 0.6)
    rows: list[list[Place]] = []
    for _ in range(6 * most):
        length = chance.choice([3, 3, 3, 3, 4, 4, 4, 5, 6, 8])
        angle = chance.gauss(facing, untidiness) + chance.choice([0, 0, np.pi])
        middle = _anywhere(chance, reach)._replace(angle=angle)
        pitch = chance.uniform(1.005, 1.07)
        if sum(map(len, rows)) + length <= most and table.claim(middle, length * pitch, margin):
            rows.append(_row(chance, middle, length, pitch))
    return Arrangement(rows, pool, racks)


def loose_tiles(chance: Chance, box: Box, reach: tuple[float, float], most: int) -> Arrangement:
    table = _Table(box)
    places = [place for _ in range(2 * most) if table.claim(place := _anywhere(chance, reach))]
    face_down = len(places) // 10
    return Arrangement([[place] for place in places[face_down:][:most]], places[:face_down], [])


def tiles_on_a_rack(chance: Chance, box: Box, reach: tuple[float, float], most: int) -> Arrangement:
    """Steps from back to front. Each may hide the feet of the tiles behind it, and a little of their numerals."""
    lowest = box.numeral_level + 0.3 * box.numeral_height
    step = chance.uniform(lowest, box.height) if chance.happens(0.55) else box.height * chance.uniform(1, 1.25)
    steps, fullness = chance.randint(2, 4), chance.uniform(0.6, 1.15)
    rows: list[list[Place]] = []
    ledges = []
    for level in (np.arange(steps) - (steps - 1) / 2) * step:
        ledges.append(transformed(similarity(0, level + 0.3), rectangle(2 * reach[0] + 1, step)))
        rows.append([])
        x = chance.random() - reach[0]
        while x < reach[0] and sum(map(len, rows)) < most:
            if chance.happens(fullness):
                rows[-1].append(Place(x, level, chance.gauss(0, 0.012) + (np.pi if chance.happens(0.02) else 0)))
            else:
                rows.append([])
            x += chance.uniform(1, 1.06)
    return Arrangement([row for row in rows if row], [], ledges if chance.happens(0.8) else [])


def _anywhere(chance: Chance, reach: tuple[float, float]) -> Place:
    return Place(chance.uniform(-reach[0], reach[0]), chance.uniform(-reach[1], reach[1]), chance.angle())


def _row(chance: Chance, middle: Place, length: int, pitch: float) -> list[Place]:
    raggedness = chance.uniform(0, 0.12)
    offsets = [((at - (length - 1) / 2) * pitch, chance.uniform(-raggedness, raggedness)) for at in range(length)]
    return [
        Place(x, y, middle.angle + chance.gauss(0, 0.012) + (np.pi if chance.happens(0.06) else 0))
        for x, y in transformed(similarity(middle.x, middle.y, angle=middle.angle), np.array(offsets))
    ]
