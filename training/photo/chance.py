"""The one source of randomness, so that a seed decides everything."""

import colorsys
import random

import cv2
import numpy as np

from referee.photo.poses import Floats

Span = tuple[float, float]


class Chance(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)

    def happens(self, probability: float) -> bool:
        return self.random() < probability

    def angle(self) -> float:
        return self.uniform(0, 2 * np.pi)

    def colour(self, hue: Span = (0, 360), saturation: Span = (0, 1), value: Span = (0, 1)) -> Floats:
        """Red, green and blue from 0 to 1. The hue is in degrees."""
        rgb = colorsys.hsv_to_rgb(self.uniform(*hue) / 360 % 1, self.uniform(*saturation), self.uniform(*value))
        return np.array(rgb, np.float32)

    def noise(self, across: int, down: int, size: tuple[int, int]) -> Floats:
        """Smooth noise of about unit variance, with so many bumps across and down a picture of this size."""
        bumps = self.arrays.standard_normal((down, across), dtype=np.float32)
        return np.asarray(cv2.resize(bumps, size, interpolation=cv2.INTER_CUBIC), np.float32)
