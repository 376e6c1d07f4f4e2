"""An image pyramid: a picture at full size, half size, quarter size and so on."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from referee.photo.poses import Pose, similarity, size_of

Pixels = NDArray[np.uint8]

CROP_WIDTH, CROP_HEIGHT = 32, 40
_CROP_PIXELS_A_TILE = 24
_CROP_TO_TILE = similarity(scale=1 / _CROP_PIXELS_A_TILE) @ similarity(-16, -16)
_SMALLEST_SIDE = 64


class Pyramid:
    def __init__(self, image: Image.Image) -> None:
        self.levels = [image]
        while min(self.levels[-1].size) >= 2 * _SMALLEST_SIDE:
            self.levels.append(self.levels[-1].reduce(2))

    def crops(self, poses: list[Pose]) -> Pixels:
        """For each pose, a small picture in which a tile that lay just so would stand upright."""
        joined = b"".join(self._crop(pose).tobytes() for pose in poses)
        return np.frombuffer(joined, np.uint8).reshape(-1, CROP_HEIGHT, CROP_WIDTH, 3)

    def _crop(self, pose: Pose) -> Image.Image:
        # Sampling from the level that is nearest in size, or a little larger, avoids both aliasing and blur.
        halvings = math.floor(math.log2(max(size_of(pose), 1) / _CROP_PIXELS_A_TILE) + 0.25)
        level = min(max(halvings, 0), len(self.levels) - 1)
        coefficients = (pose @ _CROP_TO_TILE)[:2].ravel() / 2**level
        return self.levels[level].transform(
            (CROP_WIDTH, CROP_HEIGHT), Image.Transform.AFFINE, coefficients.tolist(), Image.Resampling.BILINEAR
        )
