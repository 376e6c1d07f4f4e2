"""Renders a scene: tiles from one box, on a table, seen from somewhere, with the truth about each."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from referee.photo.poses import TILE_HEIGHT, Floats, Pose, rectangle, similarity, transformed
from referee.photo.pyramid import Pixels
from referee.tiles import JOKER, NUMBERED, Tile
from training.photo.arrangements import Arrangement, Place, loose_tiles, sets_on_a_table, tiles_on_a_rack
from training.photo.box import WIDTH, Box
from training.photo.camera import photographed
from training.photo.chance import Chance
from training.photo.numerals import Font
from training.photo.tabletop import Point, Size, random_tabletop

TRAINING_SIZE = (320, 320)
_ALIKE = [tile for tile in NUMBERED if tile.number in (1, 3, 6, 8, 9, 11)]


class Label(NamedTuple):
    tile: Tile
    pose: Pose
    drop: float
    """How far below the numeral the middle of the tile is, in the pose's units."""
    green: bool


class Scene(NamedTuple):
    picture: Pixels
    rows: list[list[Label]]
    decoys: list[Point]


class View(NamedTuple):
    homography: Floats
    """From the table, in tile widths, to pixels."""
    edge: Floats
    """From a tile's face to the table under it, in pixels."""


def random_scene(chance: Chance, fonts: Sequence[Font]) -> Scene:
    """A small scene to train on. Its tiles may run off the edge."""
    box = Box(chance, fonts, large_numerals=chance.happens(0.25))
    tile_pixels = chance.uniform(30, 48)
    (arrange,) = chance.choices([sets_on_a_table, loose_tiles, tiles_on_a_rack], [45, 25, 30])
    reach = TRAINING_SIZE[0] / tile_pixels / 2
    arrangement = arrange(chance, box, (reach, reach), chance.randint(14, 40))
    tilt = chance.uniform(0.85, 1) if chance.happens(0.5) else chance.uniform(0.52, 0.9)
    bearing = chance.gauss(0, 0.5) if arrange is tiles_on_a_rack else chance.angle()
    view = random_view(chance, TRAINING_SIZE, tile_pixels, tilt=tilt, roll=chance.angle(), bearing=bearing)
    tiles = [[_random_tile(chance) for _ in row] for row in arrangement.rows]
    return render(chance, box, arrangement, tiles, view, TRAINING_SIZE)


def random_view(chance: Chance, size: Size, tile_pixels: float, *, tilt: float, roll: float, bearing: float) -> View:
    """`tilt` is 1 from straight above, and the cosine of the slant. `bearing` says from which side of the table."""
    convergence = (1 - tilt) * chance.uniform(0.2, 0.9) * tile_pixels / size[1]
    slant = np.array([[tile_pixels, 0, 0], [0, tile_pixels * tilt, 0], [0, -convergence, 1]])
    camera = similarity(size[0] / 2, size[1] / 2, angle=roll)
    thickness = tile_pixels * ((1 - tilt) * 0.3 + chance.uniform(0, 0.05))
    return View(camera @ slant @ similarity(angle=bearing), camera[:2, 1] * thickness)


def render(
    chance: Chance, box: Box, arrangement: Arrangement, tiles: Sequence[Sequence[Tile]], view: View, size: Size
) -> Scene:
    """`tiles` has a tile for each place in the arrangement's rows."""
    picture, decoys = random_tabletop(chance, size)
    _draw_racks(chance, picture, [transformed(view.homography, rack) for rack in arrangement.racks])
    rows = [list(zip(*row, strict=True)) for row in zip(arrangement.rows, tiles, strict=True)]
    laid = [*((place, None) for place in arrangement.face_down), *(pair for row in rows for pair in row)]
    outlines = [transformed(_to_pixels(view, place), rectangle(1, box.height)) for place, _ in laid]
    _draw_shadows(chance, picture, [outline + view.edge for outline in outlines])
    side, light = box.plastic * chance.uniform(0.55, 1), chance.angle()
    for place, _ in laid:
        _paste(picture, side, box, similarity(*view.edge) @ _to_pixels(view, place))
    for place, tile in laid:
        _paste(picture, box.face(tile, light - place.angle), box, _to_pixels(view, place))
    backs = [(int(x), int(y)) for x, y in np.mean(outlines[: len(arrangement.face_down)] or np.empty((0, 4, 2)), 1)]
    labels = [[_label(box, tile, _to_pixels(view, place)) for place, tile in row] for row in rows]
    return Scene(photographed(chance, picture), labels, [*decoys, *backs[:3]])


def _random_tile(chance: Chance) -> Tile:
    """Jokers, and the numerals that are easily confused, come more often than in a box."""
    return JOKER if chance.happens(0.09) else chance.choice(_ALIKE if chance.happens(0.15) else NUMBERED)


def _to_pixels(view: View, place: Place) -> Floats:
    return view.homography @ similarity(place.x, place.y, angle=place.angle)


def _label(box: Box, tile: Tile, to_pixels: Floats) -> Label:
    level, unit = box.numeral_level - box.height / 2, box.height / TILE_HEIGHT
    cross = np.array([[0, 0], [-0.5, 0], [0.5, 0], [0, -unit / 2], [0, unit / 2]])
    middle, left, right, top, bottom = transformed(to_pixels @ similarity(0, level), cross)
    pose = np.vstack([np.column_stack([right - left, bottom - top, middle]), [0, 0, 1]])
    return Label(tile, pose, -level / unit, tile.colour == box.green)


def _draw_racks(chance: Chance, picture: Floats, outlines: list[Floats]) -> None:
    plastic = chance.colour(saturation=(0, 0.7), value=(0.03, 0.3 if chance.happens(0.75) else 0.9))
    for outline in outlines:
        cv2.fillPoly(picture, [outline.astype(np.int32)], (plastic * chance.uniform(0.6, 1.1)).tolist())


def _draw_shadows(chance: Chance, picture: Floats, outlines: list[Floats]) -> None:
    shadow = np.zeros(picture.shape[:2], np.float32)
    offset = chance.arrays.normal(0, 2.5, 2)
    for outline in outlines:
        cv2.fillPoly(shadow, [(outline + offset).astype(np.int32)], 1)
    picture *= 1 - chance.uniform(0.1, 0.6) * cv2.GaussianBlur(shadow, (0, 0), chance.uniform(1, 4))[..., None]


def _paste(picture: Floats, paint: Floats, box: Box, to_pixels: Floats) -> None:
    """Paint a tile's outline with a face, or with one colour."""
    corners = transformed(to_pixels, rectangle(1.1, box.height + 0.1))
    left, top = np.maximum(corners.min(axis=0), 0).astype(int)
    right, bottom = np.minimum(corners.max(axis=0) + 1, picture.shape[1::-1]).astype(int)
    if right <= left or bottom <= top:
        return
    height, width = box.outline.shape
    # OpenCV counts from the middle of the first pixel, and a pose from its corner.
    from_sprite = similarity(scale=1 / WIDTH) @ similarity(0.5 - width / 2, 0.5 - height / 2)
    warp, size = similarity(-left - 0.5, -top - 0.5) @ to_pixels @ from_sprite, (right - left, bottom - top)
    if paint.ndim > 1:
        paint = np.asarray(cv2.warpPerspective(cv2.GaussianBlur(paint, (3, 3), 0.6), warp, size), np.float32)
    region = picture[top:bottom, left:right]
    region += (paint - region) * cv2.warpPerspective(box.outline, warp, size)[..., None]
