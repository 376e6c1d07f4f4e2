"""Scores every label for a question's features, in plain Python, reading only the weights of those features.

It is an ensemble of two models that err differently: a linear one, and a network with one hidden layer.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from math import exp
from operator import mul
from typing import NamedTuple

from referee.matcher.features import Features


class Rows(NamedTuple):
    """Each feature's weights, a signed byte each: one for every hidden unit, then pairs of label number and weight."""

    keys: Sequence[int]
    """The features, sorted."""
    bounds: Sequence[int]
    """Where in `weights` each row begins, and where the last one ends."""
    weights: memoryview

    def row(self, key: int) -> memoryview | None:
        place = bisect_left(self.keys, key)
        if place == len(self.keys) or self.keys[place] != key:
            return None
        return self.weights[self.bounds[place] : self.bounds[place + 1]]


class Output(NamedTuple):
    """What turns the sums of rows into scores."""

    labels: Sequence[str]
    biases: Sequence[float]
    linear_scale: float
    network_scale: float
    unit_weights: Sequence[Sequence[int]]
    """For each label, the weight of each hidden unit."""


class Classifier(NamedTuple):
    output: Output
    rows: Rows

    def scores(self, features: Features) -> dict[str, float]:
        labels, biases, linear_scale, network_scale, unit_weights = self.output
        width = len(unit_weights[0])
        units, linear = [0.0] * width, [0.0] * len(labels)
        for key, strength in features.items():
            if row := self.rows.row(key):
                signed = row.cast("b")
                units = [unit + strength * weight for unit, weight in zip(units, signed[:width], strict=True)]
                for place, weight in zip(row[width::2], signed[width + 1 :: 2], strict=True):
                    linear[place] += strength * weight
        active = [max(unit, 0.0) for unit in units]
        return {
            label: bias + linear_scale * direct + network_scale * sum(map(mul, active, weights))
            for label, bias, direct, weights in zip(labels, biases, linear, unit_weights, strict=True)
        }


def probabilities(scores: Mapping[str, float], sharpness: float) -> dict[str, float]:
    """The softmax of the scores."""
    best = max(scores.values())
    odds = {label: exp(sharpness * (score - best)) for label, score in scores.items()}
    total = sum(odds.values())
    return {label: odd / total for label, odd in odds.items()}
