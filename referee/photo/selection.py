"""Decides which sightings are tiles, and which of those are doubtful."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import median

import numpy as np

from referee.photo.poses import size_of
from referee.photo.recognition import Sighting

_LEAST_PRESENCE = 0.5
_SURE_PRESENCE = 0.9
_SURE_CERTAINTY = 0.85
_SURE_HEAT = 0.5
_LEAST_EVIDENCE_ALONE = 0.42
_LEAST_EVIDENCE_IN_A_ROW = 0.16
"""Wood grain and the maker's name seldom lie just where the next tile of a row would."""
_NEIGHBOURS_COMPARED = 5
_SIZE_SPREAD = 0.55
"""How far the log of a tile's size may be from its neighbours' before the evidence for it falls to 1/e."""


def is_doubtful(sighting: Sighting) -> bool:
    return sighting.presence < _SURE_PRESENCE or sighting.certainty < _SURE_CERTAINTY or sighting.heat < _SURE_HEAT


def select(sightings: Iterable[Sighting], kept: Sequence[Sighting] = ()) -> list[Sighting]:
    """Add to `kept`, likeliest first, each sighting that is not on a better one and fits in with the likely ones."""
    chosen = list(kept)
    for sighting in sorted(sightings, key=_evidence, reverse=True):
        if sighting.presence > _LEAST_PRESENCE and not any(_lies_on(sighting, other) for other in chosen):
            chosen.append(sighting)
    likely = [sighting for sighting in chosen if _evidence(sighting) > _LEAST_EVIDENCE_ALONE]
    if all(map(is_doubtful, likely)):
        return list(kept)
    return [*kept, *filter(None, (_among(sighting, likely) for sighting in chosen[len(kept) :]))]


def _evidence(sighting: Sighting) -> float:
    """Neither network is trusted alone: they seldom err in the same place."""
    return sighting.heat * sighting.presence * math.sqrt(sighting.certainty)


def _lies_on(sighting: Sighting, better: Sighting) -> bool:
    """What is on a tile's foot is a maker's mark, unless it is the next step of a rack, and so the same way up."""
    if math.dist(sighting.numeral, better.numeral) > 2 * size_of(better.pose):
        return False
    (along, _, x), (across, _, y), _ = np.linalg.solve(better.pose, sighting.pose)
    next_step = along > max(0.75, 2 * abs(across)) and _evidence(sighting) > _LEAST_EVIDENCE_ALONE
    return bool(math.hypot(x, y) < 0.6 or (abs(x) < 0.5 and 0 < y < better.drop + 0.7 and not next_step))


def _among(sighting: Sighting, likely: list[Sighting]) -> Sighting | None:
    """The sighting, discounted for being larger or smaller than the tiles nearby. None if too little is left."""
    nearest = sorted(likely, key=lambda other: math.dist(sighting.numeral, other.numeral))[:_NEIGHBOURS_COMPARED]
    ratio = size_of(sighting.pose) / median(size_of(other.pose) for other in nearest)
    discounted = replace(sighting, heat=sighting.heat * math.exp(-((math.log(ratio) / _SIZE_SPREAD) ** 2)))
    in_a_row = any(_is_beside(sighting, other) for other in nearest)
    least = _LEAST_EVIDENCE_IN_A_ROW if in_a_row else _LEAST_EVIDENCE_ALONE
    return discounted if _evidence(discounted) > least else None


def _is_beside(sighting: Sighting, other: Sighting) -> bool:
    (along, _, x), (across, _, y), _ = np.linalg.solve(other.body, sighting.body)
    return bool(0.8 < abs(x) < 1.3 and abs(y) < 0.35 and abs(across) < 0.25 * abs(along))
