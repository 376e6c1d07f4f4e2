"""Cuts training examples out of scenes. Each is a small picture, and the outputs that a network should give for it."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from PIL import Image

from referee.photo import outputs
from referee.photo.finding import Candidate, find_numerals
from referee.photo.poses import Floats, Pose, angle_of, similarity, size_of
from referee.photo.pyramid import Pixels, Pyramid
from referee.tiles import Colour
from training.photo.chance import Chance
from training.photo.scene import Label, Scene

Example = tuple[Pixels, Floats]

_PATCH = 96
_CELL_MIDDLES = (np.arange(_PATCH // outputs.FINDER_STRIDE) + 0.5) * outputs.FINDER_STRIDE
_EDGE = 7
"""A numeral whose middle is nearer than this to the scene's edge is too much cut off to learn from."""


class Examples:
    def __init__(self, chance: Chance, scenes: Sequence[Scene]) -> None:
        self._chance = chance
        self._scenes = [_Prepared(scene) for scene in scenes if scene.rows]
        self._tiles = [(scene, label) for scene in self._scenes for label in scene.labels if scene.shows(label)]

    def for_finder(self) -> Example:
        """A patch of a scene, in which tiles are 11 to 32 pixels wide: more than one level of a pyramid must cover."""
        chance = self._chance
        scene = chance.choice(self._scenes)
        picture = scene.pyramid.levels[0]
        tile_pixels = math.exp(chance.uniform(math.log(11), math.log(32)))
        side = min(round(_PATCH * scene.tile_pixels / tile_pixels), *picture.size)
        left, top = chance.randint(0, picture.width - side), chance.randint(0, picture.height - side)
        patch = picture.resize((_PATCH, _PATCH), Image.Resampling.HAMMING, (left, top, left + side, top + side))
        to_patch = similarity(scale=_PATCH / side) @ similarity(-left, -top)
        return self._retinted(np.asarray(patch)), _heat_map([to_patch @ label.pose for label in scene.labels])

    def for_classifier(self) -> Example:
        chance = self._chance
        scene, label = chance.choice(self._tiles)
        if chance.happens(0.6):
            pose = self._roughly(label.pose)
            truth = _truth(label, pose)
        else:
            pose = self._wrongly(scene, label)
            truth = np.zeros(outputs.CLASSIFIER_OUTPUTS, np.float32)
        return self._retinted(scene.pyramid.crops([pose])[0]), truth

    def _roughly(self, pose: Pose) -> Pose:
        """A pose as the finder would give it, or as one correction would leave it."""
        chance = self._chance
        if chance.happens(0.45):
            pose, error = similarity(pose[0, 2], pose[1, 2], size_of(pose), angle_of(pose)), 1.0
        else:
            pose, error = pose @ self._skew(0.05), chance.uniform(0.15, 0.7)
        x, y, log_scale = (chance.gauss(0, spread * error) for spread in (0.1, 0.085, 0.16))
        return pose @ similarity(x, y, math.exp(log_scale), chance.uniform(-0.46, 0.46) * error)

    def _wrongly(self, scene: "_Prepared", label: Label) -> Pose:
        chance = self._chance
        if label.tile.number > 9 and chance.happens(0.2):  # So close that one digit seems to be the numeral.
            digit = similarity(chance.choice([-1, 1]) * chance.uniform(0.1, 0.26), chance.gauss(0, 0.05))
            return label.pose @ digit @ similarity(scale=chance.uniform(0.4, 0.62), angle=chance.gauss(0, 0.2))
        if chance.happens(0.58):
            return self._not_a_tile(scene, label.pose) @ self._skew(chance.uniform(0, 0.15))
        upside_down = chance.happens(0.45)  # Often, since a 6 is then a 9.
        angle = math.pi if upside_down else chance.uniform(1, 2 * math.pi - 1)
        return self._roughly(label.pose) @ similarity(angle=angle)

    def _not_a_tile(self, scene: "_Prepared", pose: Pose) -> Pose:
        """Off the numeral, as between two tiles or on a maker's mark; on a decoy; or where the finder errs."""
        chance = self._chance
        guess: Pose
        while True:
            scale = math.exp(chance.gauss(0, 0.25))
            angle = chance.angle() if chance.happens(0.5) else chance.gauss(chance.choice([0, 0, math.pi]), 0.2)
            if scene.false_alarms and chance.happens(0.3):
                _, x, y, size = chance.choice(scene.false_alarms)
                guess = similarity(x, y, size * scale, angle) @ similarity(chance.gauss(0, 0.1), chance.gauss(0, 0.1))
            elif scene.decoys and chance.happens(0.35):
                guess = similarity(*chance.choice(scene.decoys), size_of(pose) * scale, angle)
            elif chance.happens(0.15):
                x, y = (chance.uniform(0, side) for side in scene.pyramid.levels[0].size)
                guess = similarity(x, y, size_of(pose) * scale, angle)
            elif chance.happens(0.3):
                guess = pose @ similarity(chance.choice([-1, 1]) * chance.uniform(0.4, 1.1), chance.gauss(0, 0.05))
            else:
                guess = pose @ similarity(chance.uniform(-1.2, 1.2), chance.uniform(-1, 1.3), scale, angle)
            if np.linalg.norm(scene.numerals - guess[:2, 2], axis=1).min() > 0.34 * size_of(pose):
                return guess

    def _skew(self, spread: float) -> Pose:
        skew = np.eye(3)
        skew[:2, :2] += self._chance.arrays.normal(0, spread, (2, 2))
        return skew

    def _retinted(self, pixels: Pixels) -> Pixels:
        gains = self._chance.arrays.uniform(0.94, 1.06, 3) * self._chance.uniform(0.85, 1.2)
        return np.minimum(pixels * gains.astype(np.float32), 255).astype(np.uint8)


class _Prepared:
    def __init__(self, scene: Scene) -> None:
        self.pyramid = Pyramid(Image.fromarray(scene.picture))
        self.labels = [label for row in scene.rows for label in row]
        self.numerals = np.array([label.pose[:2, 2] for label in self.labels])
        self.tile_pixels = float(np.median([size_of(label.pose) for label in self.labels]))
        self.decoys = scene.decoys

    @cached_property
    def false_alarms(self) -> list[Candidate]:
        """Hard negatives: what the finder, which is trained first, takes for numerals and are none."""
        return [
            candidate
            for candidate in find_numerals(self.pyramid)
            if np.linalg.norm(self.numerals - (candidate.x, candidate.y), axis=1).min() > 0.45 * self.tile_pixels
        ]

    def shows(self, label: Label) -> bool:
        width, height = self.pyramid.levels[0].size
        return bool(_EDGE < label.pose[0, 2] < width - _EDGE and _EDGE < label.pose[1, 2] < height - _EDGE)


def _heat_map(poses: list[Pose]) -> Floats:
    maps = np.zeros((2, len(_CELL_MIDDLES), len(_CELL_MIDDLES)), np.float32)
    for pose in poses:
        x, y, size = pose[0, 2], pose[1, 2], size_of(pose)
        if -4 < x < _PATCH + 4 and -4 < y < _PATCH + 4:
            squared_distance = np.add.outer((_CELL_MIDDLES - y) ** 2, (_CELL_MIDDLES - x) ** 2)
            heat = np.exp(-squared_distance / (2 * max(2.6, 0.16 * size) ** 2))
            maps[1, heat > maps[0]] = math.log(size / outputs.FINDER_TILE_PIXELS)
            maps[0] = np.maximum(maps[0], heat)
    return maps


def _truth(label: Label, pose: Pose) -> Floats:
    truth = np.zeros(outputs.CLASSIFIER_OUTPUTS, np.float32)
    truth[outputs.UPRIGHT] = 1
    truth[outputs.NUMBER][label.tile.number] = 1
    if label.green:  # It may stand for either colour, so it is to be read as doubtful.
        truth[outputs.COLOUR][[Colour.BLUE, Colour.ORANGE]] = 0.5
    elif not label.tile.is_joker:
        truth[outputs.COLOUR][label.tile.colour] = 1
    truth[outputs.CORRECTION] = (np.linalg.solve(pose, label.pose) - np.eye(3))[:2].ravel()
    truth[outputs.DROP] = label.drop
    return truth
