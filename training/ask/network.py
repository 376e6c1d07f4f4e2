"""Fits a network with one hidden layer. Development only: it needs the `train` extra.

scikit-learn's own has no dropout, and updates every weight for every batch: it was slower and less accurate here.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.ask.corpus import Hyperparameters

Floats = NDArray[np.float64]
SparseMatrix = Any
"""One of SciPy's, in compressed rows. SciPy ships no types."""

_BATCH = 128
_INITIAL_SPREAD = 0.02
_BIAS_RATE = 0.003
_INITIAL_SQUARES = 0.01


class Network(NamedTuple):
    hidden: Floats
    """Features by hidden units."""
    output: Floats
    """Hidden units by labels."""
    biases: Floats


def fit_network(matrix: SparseMatrix, targets: Floats, hyperparameters: Hyperparameters) -> Network:
    """Minimise cross-entropy by AdaGrad. Dropout hides most features each time, so that none is relied on alone."""
    random = np.random.default_rng(0)
    (examples, features), labels, units = matrix.shape, targets.shape[1], hyperparameters.hidden_units
    hidden = random.normal(0, _INITIAL_SPREAD, (features, units))
    output = random.normal(0, units**-0.5, (units, labels))
    biases = np.zeros(labels)
    hidden_squares, output_squares = np.full(features, _INITIAL_SQUARES), np.full(output.shape, _INITIAL_SQUARES)
    targets = targets + hyperparameters.label_smoothing * (1 / labels - targets)
    for epoch in range(hyperparameters.epochs):
        decay = min(1, 2 * (1 - epoch / hyperparameters.epochs))
        rate = decay * hyperparameters.learning_rate
        order = random.permutation(examples)
        thinned = matrix[order]
        thinned.data *= _dropout(random, thinned.data.shape, hyperparameters.feature_dropout)
        thinned.eliminate_zeros()
        for start in range(0, examples, _BATCH):
            batch = thinned[start : start + _BATCH]
            used = np.unique(batch.indices)
            batch = batch[:, used]

            sums = batch @ hidden[used]
            gates = (sums > 0) * _dropout(random, sums.shape, hyperparameters.unit_dropout)
            error = _softmax((sums * gates) @ output + biases) - targets[order[start : start + _BATCH]]

            output_gradient = (sums * gates).T @ error
            hidden_gradient = batch.T @ ((error @ output.T) * gates)
            output_squares += output_gradient**2
            hidden_squares[used] += (hidden_gradient**2).mean(axis=1)
            output -= rate * output_gradient / np.sqrt(output_squares)
            hidden[used] -= rate * hidden_gradient / np.sqrt(hidden_squares[used, None])
            biases -= decay * _BIAS_RATE * error.sum(axis=0)
    return Network(hidden, output, biases)


def _dropout(random: np.random.Generator, shape: tuple[int, ...], share: float) -> Floats:
    """Factors that silence a share of the values, and leave their expected sum as it was."""
    return (random.random(shape) >= share) / np.float64(1 - share)


def _softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances
