"""Turns a candidate upright, and reads its number and colour."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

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
_HOPELESS = -3.5
"""Log-odds of being an upright tile, below which a pose is given up."""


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


class _Beam(NamedTuple):
    """The poses that are still in the running for one tile, and the classifier's row for each."""

    poses: Floats
    rows: Floats

    def corrected(self) -> Floats:
        corrections = np.zeros_like(self.poses) + np.eye(3)
        corrections[:, :2] += self.rows[:, outputs.CORRECTION].reshape(-1, 2, 3)
        return self.poses @ corrections

    def narrowed(self, width: int) -> "_Beam":
        log_odds = self.rows[:, outputs.UPRIGHT]
        best = np.argsort(-log_odds)[:width]
        best = best[log_odds[best] > _HOPELESS]
        return _Beam(self.poses[best], self.rows[best])


def recognise(pyramid: Pyramid, candidates: Sequence[Candidate]) -> list[Sighting]:
    return refine(pyramid, [[similarity(x, y, size, angle) for angle in _ANGLES] for _, x, y, size in candidates])


def refine(pyramid: Pyramid, guesses: Sequence[Sequence[Pose]]) -> list[Sighting]:
    """A beam search for each tile's pose, from some guesses at it. There is no sighting where all are hopeless."""
    beams = _classified(pyramid, [np.array(poses) for poses in guesses])
    for width in _BEAM_WIDTHS:
        narrowed = (beam.narrowed(width) for beam in beams)
        beams = _classified(pyramid, [beam.corrected() for beam in narrowed if len(beam.poses)])
    return [_sighting(beam.corrected(), beam.rows) for beam in beams]


def _classified(pyramid: Pyramid, groups: list[Floats]) -> list[_Beam]:
    """The network is quicker on all the groups of poses at once."""
    if not groups:
        return []
    rows = run_classifier(pyramid.crops(list(np.concatenate(groups))))
    ends = np.cumsum([len(poses) for poses in groups])
    return list(map(_Beam, groups, np.split(rows, ends[:-1])))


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
