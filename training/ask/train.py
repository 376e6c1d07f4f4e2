"""Rebuilds the model behind `ask`: `python -m training.ask.train`, in a checkout with the `train` extra."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer  # type: ignore[import-untyped]
from sklearn.svm import LinearSVC  # type: ignore[import-untyped]

from referee.matcher.classifier import Classifier, Output, Rows
from referee.matcher.features import Features, features
from referee.matcher.lexicon import Lexicon
from referee.matcher.model import Model, model_file
from referee.rulebook.loading import Rulebook, load_rulebook
from training.ask.calibration import calibrate
from training.ask.corpus import Corpus, Hyperparameters, load_corpus
from training.ask.network import Floats, Network, SparseMatrix, fit_network


def train(corpus: Corpus, rulebook: Rulebook) -> Model:
    """The same corpus always gives the same model."""
    texts, labels = zip(*corpus.phrasings, strict=True)
    lexicon = Lexicon.learn(texts, corpus.vocabulary)
    classifier = _fit([features(text, lexicon) for text in texts], labels, corpus.settings)
    return Model(
        lexicon, classifier, calibrate(classifier, lexicon, corpus.calibration, rulebook), corpus.fingerprint()
    )


def _fit(examples: Sequence[Features], labels: Sequence[str], settings: Hyperparameters) -> Classifier:
    keys, matrix = _matrix(examples, settings.min_uses)
    machine = LinearSVC(C=settings.linear_fit, tol=0.01, random_state=0).fit(matrix, labels)
    network = fit_network(matrix, np.equal.outer(labels, machine.classes_).astype(float), settings)
    linear = np.where(abs(machine.coef_) < settings.min_linear_weight, 0, machine.coef_).T
    biases = settings.linear_say * machine.intercept_ + settings.network_say * network.biases
    voice = Network(network.hidden, settings.network_say * network.output, biases)
    return _packed(keys, machine.classes_.tolist(), settings.linear_say * linear, voice)


def _matrix(examples: Sequence[Features], min_uses: int) -> tuple[list[int], SparseMatrix]:
    """The features that are used often enough, sorted, and a matrix with a column for each."""
    uses = Counter(key for example in examples for key in example)
    columns = DictVectorizer()
    matrix = columns.fit_transform({key: each[key] for key in each if uses[key] >= min_uses} for each in examples)
    # LinearSVC refuses the 64-bit indices that some releases of DictVectorizer make.
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    return columns.feature_names_, matrix


def _packed(keys: list[int], labels: list[str], linear: Floats, network: Network) -> Classifier:
    """Round every weight to a byte, and lay the bytes out as `Rows` describes."""
    direct, linear_scale = _quantised(linear)
    hidden, hidden_scale = _quantised(network.hidden)
    output, output_scale = _quantised(network.output)
    rows = [units.tobytes() + _sparse(weights) for units, weights in zip(hidden, direct, strict=True)]
    return Classifier(
        Output(labels, network.biases.tolist(), linear_scale, hidden_scale * output_scale, output.T.tolist()),
        Rows(keys, [0, *accumulate(map(len, rows))], memoryview(b"".join(rows))),
    )


def _quantised(weights: Floats) -> tuple[NDArray[np.int8], float]:
    scale = float(abs(weights).max()) / 127
    return (weights / scale).round().astype(np.int8), scale


def _sparse(weights: NDArray[np.int8]) -> bytes:
    return bytes(byte for place, weight in enumerate(weights.tobytes()) if weight for byte in (place, weight))


def main() -> None:
    rulebook = load_rulebook()
    corpus = load_corpus(rulebook)
    model = train(corpus, rulebook)
    model_file().write_bytes(model.to_bytes())
    print(f"Wrote {model_file()} from {len(corpus.phrasings):,} phrasings.")
    print(f"It answers from a confidence of {model.calibration.answer_from}. Measure it: python -m benchmarks.ask")


if __name__ == "__main__":
    main()
