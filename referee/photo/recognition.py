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
_CLEAR_PRESENCE = 0.95
_WORTH_ANOTHER_LOOK = 0.6
_OTHER_SCALES = (0.7, 1.45)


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
    heat: float
    """How much the place looked like a numeral to the finder."""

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


class Guess(NamedTuple):
    """Poses in which one tile may lie."""

    poses: Floats
    heat: float


class _Beam(NamedTuple):
    """The poses that are still in the running for one tile, and the classifier's row for each."""

    poses: Floats
    rows: Floats
    heat: float

    def corrected(self) -> Guess:
        corrections = np.zeros_like(self.poses) + np.eye(3)
        corrections[:, :2] += self.rows[:, outputs.CORRECTION].reshape(-1, 2, 3)
        return Guess(self.poses @ corrections, self.heat)

    def narrowed(self, width: int) -> "_Beam":
        log_odds = self.rows[:, outputs.UPRIGHT]
        best = np.argsort(-log_odds)[:width]
        best = best[log_odds[best] > _HOPELESS]
        return _Beam(self.poses[best], self.rows[best], self.heat)


def recognise(pyramid: Pyramid, candidates: Sequence[Candidate]) -> list[Sighting]:
    """The finder sometimes misjudges a size, so a hot candidate that gives no clear tile is tried at others."""
    sightings = refine(pyramid, [_every_way_up(candidate, [1]) for candidate in candidates])
    clear = [sighting.numeral for sighting in sightings if sighting.presence > _CLEAR_PRESENCE]
    unexplained = [
        candidate
        for candidate in candidates
        if candidate.heat > _WORTH_ANOTHER_LOOK
        and all(math.dist((candidate.x, candidate.y), numeral) > candidate.size / 2 for numeral in clear)
    ]
    return sightings + refine(pyramid, [_every_way_up(candidate, _OTHER_SCALES) for candidate in unexplained])


def _every_way_up(candidate: Candidate, scales: Sequence[float]) -> Guess:
    heat, x, y, size = candidate
    return Guess(np.array([similarity(x, y, size * scale, angle) for scale in scales for angle in _ANGLES]), heat)


def refine(pyramid: Pyramid, guesses: Sequence[Guess]) -> list[Sighting]:
    """A beam search for each tile's pose, from some guesses at it. There is no sighting where all are hopeless."""
    beams = _classified(pyramid, guesses)
    for width in _BEAM_WIDTHS:
        narrowed = (beam.narrowed(width) for beam in beams)
        beams = _classified(pyramid, [beam.corrected() for beam in narrowed if len(beam.poses)])
    return [_sighting(beam.corrected(), beam.rows) for beam in beams]


def _classified(pyramid: Pyramid, guesses: Sequence[Guess]) -> list[_Beam]:
    """The network is quicker on all the poses at once."""
    if not guesses:
        return []
    groups = [guess.poses for guess in guesses]
    rows = run_classifier(pyramid.crops(list(np.concatenate(groups))))
    ends = np.cumsum([len(poses) for poses in groups])
    return list(map(_Beam, groups, np.split(rows, ends[:-1]), (guess.heat for guess in guesses)))


def _sighting(guess: Guess, rows: Floats) -> Sighting:
    """The poses vote, so that a 6 which might be an upside-down 9 comes out uncertain."""
    votes = softmax(rows[:, outputs.UPRIGHT])
    numbers, colours = votes @ softmax(rows[:, outputs.NUMBER]), votes @ softmax(rows[:, outputs.COLOUR])
    best, number = votes.argmax(), int(numbers.argmax())
    if number == JOKER.number:
        tile, certainty = JOKER, numbers.max()
    else:
        tile, certainty = Tile(COLOURS[colours.argmax()], number), numbers.max() * colours.max()
    presence, drop = sigmoid(rows[best, outputs.UPRIGHT]), float(rows[best, outputs.DROP])
    return Sighting(tile, guess.poses[best], drop, float(presence), float(certainty), guess.heat)
