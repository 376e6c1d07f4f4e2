"""Chooses how far to trust a classifier, from questions that it was not trained on."""

from collections.abc import Sequence
from math import log
from statistics import median_high

from referee.matcher.classifier import Classifier, probabilities
from referee.matcher.features import features
from referee.matcher.lexicon import Lexicon
from referee.matcher.matching import Match, decide
from referee.matcher.model import NO_ENTRY, Calibration
from referee.rulebook.loading import Rulebook
from training.ask.evaluation import Question, measure

_RIGHT_AT_LEAST = 0.85
_RETOLD_RIGHT_AT_LEAST = 0.75
_SHOWN_AT_LEAST = 0.97
_WRONG_AT_MOST = 0.03
_BLUFFED_AT_MOST = 0.06

_SHARPNESSES = [step / 20 for step in range(10, 41)]
_THRESHOLDS = [step / 100 for step in range(40, 91)]


def calibrate(
    classifier: Classifier, lexicon: Lexicon, questions: Sequence[Question], rulebook: Rulebook
) -> Calibration:
    """Fit the probabilities to the questions, then take the middle of the thresholds that meet every target."""
    scores = [classifier.scores(features(question.text, lexicon)) for question in questions]

    def likelihood(sharpness: float) -> float:
        chances = (probabilities(each, sharpness) for each in scores)
        return sum(
            log(sum(chance[label] for label in question.accept or [NO_ENTRY]))
            for question, chance in zip(questions, chances, strict=True)
        )

    sharpness = max(_SHARPNESSES, key=likelihood)
    chances = [probabilities(each, sharpness) for each in scores]

    def margin(answer_from: float) -> float:
        matches = (decide(chance, answer_from, rulebook) for chance in chances)
        return _least_margin(list(zip(questions, matches, strict=True)))

    passing = [threshold for threshold in _THRESHOLDS if margin(threshold) >= 0]
    return Calibration(sharpness, median_high(passing) if passing else max(_THRESHOLDS, key=margin))


def _least_margin(results: Sequence[tuple[Question, Match]]) -> float:
    """By how much the target most at risk is met. Negative if it is missed."""
    overall, retold = measure(results), measure([result for result in results if result[0].retold])
    return min(
        overall.right.rate - _RIGHT_AT_LEAST,
        retold.right.rate - _RETOLD_RIGHT_AT_LEAST,
        overall.shown.rate - _SHOWN_AT_LEAST,
        _WRONG_AT_MOST - overall.wrong.rate,
        _BLUFFED_AT_MOST - overall.bluffed.rate,
    )
