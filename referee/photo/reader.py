"""Reads a photo: finds numerals, recognises each, looks again at the ends of rows, and links tiles into sets."""

import math

import numpy as np

from referee.photo.finding import LEAST_HEAT, find_numerals
from referee.photo.picture import Picture, decode
from referee.photo.poses import Pose, similarity, size_of
from referee.photo.pyramid import Pyramid
from referee.photo.reading import PhotoReading, SeenTile
from referee.photo.recognition import Guess, Sighting, recognise, refine
from referee.photo.row_ends import beside_an_unread_tile, free_sides
from referee.photo.rows import link_rows
from referee.photo.selection import is_doubtful, select


def read(data: bytes) -> PhotoReading:
    picture = decode(data)
    pyramid = Pyramid(picture.image)
    sightings = select(recognise(pyramid, find_numerals(pyramid)))
    # What the finder missed, under glare or half hidden, most often lies beside a tile that it found.
    beside = [body for sighting in sightings for body in free_sides(sighting, sightings) if _shows(picture, body)]
    drop = sightings[0].drop if sightings else 0
    either_way_up = np.array([similarity(angle=angle) @ similarity(0, -drop) for angle in (0, math.pi)])
    guesses = [Guess(body @ either_way_up, LEAST_HEAT) for body in beside]
    sightings = select(refine(pyramid, guesses), kept=sightings)
    return _reading(picture, sightings, beside_an_unread_tile(pyramid, sightings))


def _reading(picture: Picture, sightings: list[Sighting], open_ends: set[Sighting]) -> PhotoReading:
    scale = picture.full_size[0] / picture.image.width
    tiles, doubtful_sets = [], set()
    for number, row in enumerate(link_rows([sighting.body for sighting in sightings]), start=1):
        members = [sightings[index] for index in row.members]
        for sighting in members:
            corners = tuple((round(x), round(y)) for x, y in (sighting.corners * scale).tolist())
            doubtful = is_doubtful(sighting) or not _shows(picture, sighting.pose, margin=0.3)
            tiles.append(SeenTile(sighting.tile, number, doubtful, corners))
        onward = [body for end in (members[0], members[-1]) for body in free_sides(end, members)]
        if row.doubtful or open_ends.intersection(members) or not all(_shows(picture, body) for body in onward):
            doubtful_sets.add(number)
    return PhotoReading(tuple(tiles), picture.full_size, frozenset(doubtful_sets))


def _shows(picture: Picture, pose: Pose, margin: float = 0) -> bool:
    """Whether a pose's origin is in the picture, by a margin in tile widths."""
    inset = margin * size_of(pose)
    width, height = picture.image.size
    return bool(inset < pose[0, 2] < width - inset and inset < pose[1, 2] < height - inset)
