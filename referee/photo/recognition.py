"""Turns a candidate upright, and reads its number and colour."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from referee.photo import outputs
from referee.photo.finding import Candidate
from referee.photo.networks import run_classifier, sigmoid, softmax
from referee.photo.poses import TILE_HEIGHT, Floats, Pose, rectangle, similarity, transformed
from referee.photo.pyramid import Pyramid
from referee.tiles import COLOURS, JOKER, Tile

_ANGLES = [turn * math.pi / 4 for turn in range(8)]
_BEAM_WIDTHS = (3, 2)
"""How many of a candidate's poses are corrected and looked at again, in each round."""


@dataclass(frozen=True, eq=False)
class Sighting:
    tile: Tile
    pose: Pose
    drop: float
    """How far below the numeral the middle of the tile is."""
    presence: float
    """The probability that there is a tile here."""
    certainty: float
    """The probability that it is this one, if so."""

    @cached_property
    def numeral(self) -> tuple[float, float]:
        """The pixel in the middle of the numeral."""
        return float(self.pose[0, 2]), float(self.pose[1, 2])

    @property
    def body(self) -> Pose:
        """The pose, with its origin in the middle of the tile."""
        return self.pose @ similarity(0, self.drop)

    @property
    def corners(self) -> Floats:
        return transformed(self.body, rectangle(1, TILE_HEIGHT))


def recognise(pyramid: Pyramid, candidates: Sequence[Candidate]) -> list[Sighting]:
    """A sighting for each candidate, however unlikely."""
    return refine(pyramid, [[similarity(x, y, size, angle) for angle in _ANGLES] for _, x, y, size in candidates])


def refine(pyramid: Pyramid, guesses: Sequence[Sequence[Pose]]) -> list[Sighting]:
    """A beam search for each tile's pose, from as many guesses for each. The classifier says how to correct a guess."""
    if not guesses:
        return []
    poses = np.array(guesses)
    rows = _classified(pyramid, poses)
    each = np.arange(len(poses))[:, None]
    for width in _BEAM_WIDTHS:
        best = np.argsort(-rows[..., outputs.UPRIGHT], axis=1)[:, :width]
        poses = _corrected(poses[each, best], rows[each, best])
        rows = _classified(pyramid, poses)
    return [_sighting(*beam) for beam in zip(_corrected(poses, rows), rows, strict=True)]


def _classified(pyramid: Pyramid, poses: Floats) -> Floats:
    return run_classifier(pyramid.crops(list(poses.reshape(-1, 3, 3)))).reshape(*poses.shape[:2], -1)


def _corrected(poses: Floats, rows: Floats) -> Floats:
    corrections = np.zeros_like(poses) + np.eye(3)
    corrections[..., :2, :] += rows[..., outputs.CORRECTION].reshape(*poses.shape[:2], 2, 3)
    return poses @ corrections


def _sighting(poses: Floats, rows: Floats) -> Sighting:
    """The poses vote, so that a 6 which might be an upside-down 9 comes out uncertain."""
    votes = softmax(rows[:, outputs.UPRIGHT])
    numbers, colours = votes @ softmax(rows[:, outputs.NUMBER]), votes @ softmax(rows[:, outputs.COLOUR])
    best, number = votes.argmax(), int(numbers.argmax())
    if number == JOKER.number:
        tile, certainty = JOKER, numbers.max()
    else:
        tile, certainty = Tile(COLOURS[colours.argmax()], number), numbers.max() * colours.max()
    presence = sigmoid(rows[best, outputs.UPRIGHT])
    return Sighting(tile, poses[best], float(rows[best, outputs.DROP]), float(presence), float(certainty))
