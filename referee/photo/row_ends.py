"""What lies beside the ends of rows, where a tile is most easily missed."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from referee.photo.poses import Floats, Pose, similarity, size_of
from referee.photo.pyramid import Pyramid
from referee.photo.recognition import Sighting

_PITCH = 1.03
_MIDDLE_OF_A_CROP = np.s_[:, 3:29, 7:25]
_DARKEST, _BRIGHTEST = 0.88, 1.12
"""Each channel of a tile, in shade or glare, as a multiple of its neighbour's."""
_MOST_SHARE_ALIKE = 0.4


def free_sides(sighting: Sighting, others: Sequence[Sighting]) -> Iterator[Pose]:
    """Where the middle of the next tile in the row would be, if none has been seen there."""
    reach = 0.6 * size_of(sighting.pose)
    for side in (-_PITCH, _PITCH):
        numeral = (sighting.pose @ similarity(side, 0))[:2, 2].tolist()
        if all(math.dist(numeral, other.numeral) > reach for other in others):
            yield sighting.body @ similarity(side, 0)


def beside_an_unread_tile(pyramid: Pyramid, sightings: Sequence[Sighting]) -> set[Sighting]:
    """Those with something of their own colour next to them, such as a tile whose numeral is lost in glare.

    If that is true of many, it is the table that has the colour of the tiles, and nothing can be told.
    """
    middles = [sighting.body[:2, 2].tolist() for sighting in sightings]
    ends = [
        (sighting, place)
        for sighting in sightings
        for place in free_sides(sighting, sightings)
        if min(math.dist(place[:2, 2].tolist(), middle) for middle in middles) > 0.85 * size_of(place)
    ]
    if not ends:
        return set()
    own, beside = _colours(pyramid, [end.body for end, _ in ends]), _colours(pyramid, [place for _, place in ends])
    alike = np.flatnonzero(((_DARKEST * own < beside) & (beside < _BRIGHTEST * own)).all(axis=1))
    if len(alike) > max(1, _MOST_SHARE_ALIKE * len(ends)):
        return set()
    return {ends[index][0] for index in alike}


def _colours(pyramid: Pyramid, bodies: list[Pose]) -> Floats:
    """The upper quartile leaves out the ink."""
    return np.asarray(np.percentile(pyramid.crops(bodies)[_MIDDLE_OF_A_CROP], 75, axis=(1, 2)))
