"""Chooses how far to trust a classifier, from questions that it was not trained on."""

from collections.abc import Sequence
from math import log
from statistics import median_high
from typing import NamedTuple

from referee.matcher.classifier import Classifier, probabilities
from referee.matcher.features import features
from referee.matcher.lexicon import Lexicon
from referee.matcher.matching import Match, decide
from referee.matcher.model import NO_ENTRY, Calibration
from referee.rulebook.loading import Rulebook
from referee.text.language import ENGLISH, language
from training.ask.evaluation import Figures, Question, measure


class Targets(NamedTuple):
    """The least that `right` and `shown` should be, and the most that the other two should."""

    right: float
    wrong: float
    shown: float
    answered_without_entry: float

    def slack(self, figures: Figures) -> float:
        """By how much the target most at risk is met. Negative if it is missed."""
        return min(
            figures.right.rate - self.right,
            self.wrong - figures.wrong.rate,
            figures.shown.rate - self.shown,
            self.answered_without_entry - figures.answered_without_entry.rate,
        )


ORDINARY_TARGETS = Targets(right=0.93, wrong=0.02, shown=0.97, answered_without_entry=0.06)
HARD_TARGETS = Targets(right=0.90, wrong=0.03, shown=0.97, answered_without_entry=0.12)
TRANSLATED_TARGETS = Targets(right=0.91, wrong=0.018, shown=0.95, answered_without_entry=0.06)
"""For every language but English, whose sets mix the ordinary with the hard. Unseen questions go wrong about twice as
often as these."""

_SHARPNESSES = [step / 20 for step in range(10, 41)]
_THRESHOLDS = [step / 100 for step in range(50, 91)]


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

    def slack(answer_from: float) -> float:
        matches = (decide(chance, answer_from, rulebook) for chance in chances)
        return least_slack(list(zip(questions, matches, strict=True)))

    passing = [threshold for threshold in _THRESHOLDS if slack(threshold) >= 0]
    return Calibration(sharpness, median_high(passing) if passing else max(_THRESHOLDS, key=slack))


def least_slack(results: Sequence[tuple[Question, Match]]) -> float:
    """The slack of the ordinary questions or of the hard ones, whichever is less."""
    if language() != ENGLISH:
        return TRANSLATED_TARGETS.slack(measure(results))
    ordinary = measure([(question, match) for question, match in results if not question.hard])
    hard = measure([(question, match) for question, match in results if question.hard])
    return min(ORDINARY_TARGETS.slack(ordinary), HARD_TARGETS.slack(hard))
