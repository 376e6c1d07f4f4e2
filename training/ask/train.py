"""Rebuilds the models behind `ask`: `python -m training.ask.train [LANGUAGE...]`, with the `train` extra."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer  # type: ignore[import-untyped]
from sklearn.svm import LinearSVC  # type: ignore[import-untyped]
from spellchecker import SpellChecker

from referee.matcher.classifier import Classifier, Output, Rows
from referee.matcher.features import Features, features
from referee.matcher.model import Model, model_file
from referee.rulebook.loading import Rulebook, load_rulebook
from referee.text.cleaning import folded
from referee.text.language import language, languages, speaking
from training.ask.calibration import calibrate
from training.ask.corpus import Corpus, Hyperparameters, load_corpus
from training.ask.evaluation import Question, question_sets, read_questions
from training.ask.lexicon import build_lexicon
from training.ask.network import Floats, Network, SparseMatrix, fit_network


def train(corpus: Corpus, rulebook: Rulebook, held_out: Iterable[Question] = ()) -> Model:
    """The same corpus always gives the same model. No example has the same words as a `held_out` question."""
    texts, labels = zip(*corpus.examples(held_out), strict=True)
    lexicon = build_lexicon(texts, corpus.vocabulary, _commonest_words(corpus.hyperparameters.dictionary_size))
    classifier = _fit([features(text, lexicon) for text in texts], labels, corpus.hyperparameters)
    calibration = calibrate(classifier, lexicon, corpus.calibration, rulebook)
    return Model(lexicon, classifier, calibration, corpus.fingerprint())


def _commonest_words(how_many: int) -> list[str]:
    counts = Counter(SpellChecker(language()).word_frequency.dictionary)
    return list(dict.fromkeys(folded(word) for word, _ in counts.most_common(how_many)))


def _fit(examples: Sequence[Features], labels: Sequence[str], hyperparameters: Hyperparameters) -> Classifier:
    keys, matrix = _matrix(examples, hyperparameters.min_uses)
    svm = LinearSVC(C=hyperparameters.svm_c, tol=0.01, random_state=0).fit(matrix, labels)
    network = fit_network(matrix, np.equal.outer(labels, svm.classes_).astype(float), hyperparameters)
    pruned = np.where(abs(svm.coef_) < hyperparameters.min_linear_weight, 0, svm.coef_).T
    biases = hyperparameters.linear_weight * svm.intercept_ + network.biases
    linear = hyperparameters.linear_weight * pruned
    return _packed(keys, svm.classes_.tolist(), linear, network._replace(biases=biases), hyperparameters.hidden_steps)


def _matrix(examples: Sequence[Features], min_uses: int) -> tuple[list[int], SparseMatrix]:
    """The features that are used often enough, sorted, and a matrix with a column for each."""
    uses = Counter(key for example in examples for key in example)
    columns = DictVectorizer()
    matrix = columns.fit_transform({key: each[key] for key in each if uses[key] >= min_uses} for each in examples)
    # LinearSVC refuses the 64-bit indices that some releases of DictVectorizer make.
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    return columns.feature_names_, matrix


def _packed(keys: list[int], labels: list[str], linear: Floats, network: Network, hidden_steps: int) -> Classifier:
    """Round every weight to a byte, and lay the bytes out as `Rows` describes."""
    direct, linear_scale = _quantised(linear)
    hidden, hidden_scale = _quantised(network.hidden, hidden_steps)
    output, output_scale = _quantised(network.output)
    rows = [units.tobytes() + _sparse(weights) for units, weights in zip(hidden, direct, strict=True)]
    return Classifier(
        Output(labels, network.biases.tolist(), linear_scale, hidden_scale * output_scale, output.T.tolist()),
        Rows(keys, [0, *accumulate(map(len, rows))], memoryview(b"".join(rows))),
    )


def _quantised(weights: Floats, steps: int = 127) -> tuple[NDArray[np.int8], float]:
    scale = float(abs(weights).max()) / steps
    return (weights / scale).round().astype(np.int8), scale


def _sparse(weights: NDArray[np.int8]) -> bytes:
    return bytes(byte for place, weight in enumerate(weights.tobytes()) if weight for byte in (place, weight))


def retrain() -> None:
    """Rewrite the model of the language in hand."""
    rulebook = load_rulebook()
    corpus = load_corpus(rulebook)
    model = train(corpus, rulebook, (question for name in question_sets() for question in read_questions(name)))
    model_file().write_bytes(model.to_bytes())
    print(f"Wrote {model_file()} from {len(corpus.phrasings):,} phrasings.")
    print(f"It answers from a margin of {model.calibration.answer_from}. Measure it: python -m benchmarks.ask")


if __name__ == "__main__":
    for code in sys.argv[1:] or languages():
        with speaking(code):
            retrain()
