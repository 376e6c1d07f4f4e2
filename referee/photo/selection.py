"""Decides which sightings are tiles, and which of those are doubtful."""

import math
from collections.abc import Iterable, Sequence
from statistics import median

import numpy as np

from referee.photo.poses import size_of
from referee.photo.recognition import Sighting

_LEAST_PRESENCE = 0.5
_SURE_PRESENCE = 0.8
_SURE_CERTAINTY = 0.85
_NEIGHBOURS_COMPARED = 5
_SIZE_TOLERANCE = 1.7


def is_doubtful(sighting: Sighting) -> bool:
    return sighting.presence < _SURE_PRESENCE or sighting.certainty < _SURE_CERTAINTY


def select(sightings: Iterable[Sighting], kept: Sequence[Sighting] = ()) -> list[Sighting]:
    """Add to `kept`, likeliest first, each sighting that is not on a better one and is the size of those nearby."""
    chosen = list(kept)
    for sighting in sorted(sightings, key=_score, reverse=True):
        if sighting.presence > _LEAST_PRESENCE and not any(_lies_on(sighting, other) for other in chosen):
            chosen.append(sighting)
    sure = [sighting for sighting in chosen if not is_doubtful(sighting)]
    return [sighting for sighting in chosen if sure and _is_in_scale(sighting, sure)]


def _score(sighting: Sighting) -> float:
    return sighting.presence * math.sqrt(sighting.certainty)


def _lies_on(sighting: Sighting, better: Sighting) -> bool:
    """On a stepped rack a numeral does lie over the foot of the tile behind, so there only a weak one is dropped."""
    if math.dist(sighting.numeral, better.numeral) > 2 * size_of(better.pose):
        return False
    x, y, _ = np.linalg.solve(better.pose, sighting.pose[:, 2])
    return bool(math.hypot(x, y) < 0.6 or (abs(x) < 0.55 and 0 < y < 1 and is_doubtful(sighting)))


def _is_in_scale(sighting: Sighting, sure: list[Sighting]) -> bool:
    nearest = sorted(sure, key=lambda other: math.dist(sighting.numeral, other.numeral))[:_NEIGHBOURS_COMPARED]
    ratio = size_of(sighting.pose) / median(size_of(other.pose) for other in nearest)
    return 1 / _SIZE_TOLERANCE < ratio < _SIZE_TOLERANCE
