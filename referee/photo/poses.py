"""Where a tile lies in a picture.

A pose is a 3 by 3 affine matrix from the tile's own coordinates to pixels. Its origin is the middle of the numeral.
The tile is 1 wide and `TILE_HEIGHT` high, and y runs towards its foot. Pixel (0, 0) covers the square from 0 to 1.
"""

import math

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Pose = Floats

TILE_HEIGHT = 1.4


def similarity(x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> Pose:
    """Scales, turns clockwise by an angle in radians, and then moves the origin to (x, y)."""
    cosine, sine = scale * math.cos(angle), scale * math.sin(angle)
    return np.array([[cosine, -sine, x], [sine, cosine, y], [0, 0, 1]])


def size_of(pose: Pose) -> float:
    """The tile's width in pixels, with any foreshortening averaged out."""
    return math.sqrt(abs(pose[0, 0] * pose[1, 1] - pose[0, 1] * pose[1, 0]))


def angle_of(pose: Pose) -> float:
    """The angle of the nearest similarity."""
    return math.atan2(pose[1, 0] - pose[0, 1], pose[0, 0] + pose[1, 1])


def transformed(matrix: Floats, points: Floats) -> Floats:
    """Points, one to a row, under an affine matrix or a homography."""
    homogeneous = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(homogeneous[:, :2] / homogeneous[:, 2:])


def rectangle(width: float, height: float) -> Floats:
    """The corners of a rectangle about the origin, clockwise from the top left."""
    x, y = width / 2, height / 2
    return np.array([[-x, -y], [x, -y], [x, y], [-x, y]])
