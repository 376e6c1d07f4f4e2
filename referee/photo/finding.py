"""Finds the places in a picture where there may be a numeral."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from referee.photo.networks import run_finder, sigmoid
from referee.photo.outputs import FINDER_STRIDE, FINDER_TILE_PIXELS
from referee.photo.pyramid import Pixels, Pyramid

MOST_CANDIDATES = 220
"""The largest box has 160 tiles."""
LEAST_HEAT = 0.3

_LONGEST_SIDE_SEARCHED = 1_300
_SAME_NUMERAL = 0.35  # In tile widths.


class Candidate(NamedTuple):
    heat: float
    x: float
    y: float
    size: float
    """The tile's width, in pixels."""


def find_numerals(pyramid: Pyramid) -> list[Candidate]:
    """The peaks of the finder's heat map at every scale, hottest first, after non-maximum suppression."""
    peaks = [
        peak
        for halvings, level in enumerate(pyramid.levels)
        if max(level.size) <= _LONGEST_SIDE_SEARCHED
        for peak in _peaks(np.asarray(level), 2**halvings)
    ]
    kept: list[Candidate] = []
    for peak in sorted(peaks, reverse=True)[: 4 * MOST_CANDIDATES]:
        if not any(_is_same(peak, other) for other in kept):
            kept.append(peak)
    return kept[:MOST_CANDIDATES]


def _peaks(picture: Pixels, scale: int) -> Iterator[Candidate]:
    log_odds, log_size = run_finder(picture)
    heat = sigmoid(log_odds)
    neighbourhoods = sliding_window_view(np.pad(heat, 1), (3, 3))
    for row, column in np.argwhere(heat > LEAST_HEAT).tolist():
        around = neighbourhoods[row, column]
        if heat[row, column] == around.max():
            # The centre of mass places a peak more finely than its cell does.
            weights = around**2 / (around**2).sum()
            x = column + 0.5 + float(weights[:, 2].sum() - weights[:, 0].sum())
            y = row + 0.5 + float(weights[2].sum() - weights[0].sum())
            size = FINDER_TILE_PIXELS * math.exp(log_size[row, column])
            yield Candidate(
                float(heat[row, column]), x * FINDER_STRIDE * scale, y * FINDER_STRIDE * scale, size * scale
            )


def _is_same(one: Candidate, other: Candidate) -> bool:
    return math.hypot(one.x - other.x, one.y - other.y) < _SAME_NUMERAL * min(one.size, other.size)
