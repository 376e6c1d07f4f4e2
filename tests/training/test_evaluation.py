"""Measuring matches against labelled questions."""

import pytest

from referee.matcher.matching import Match, match_question
from referee.rulebook.loading import load_rulebook
from training.ask.calibration import Targets, least_slack
from training.ask.evaluation import DEVELOPMENT_SETS, QUESTION_SETS, Figures, Question, Share, measure, read_questions

RULEBOOK = load_rulebook()


def test_the_figures_count_what_they_say():
    covered, uncovered = Question("", ("run", "group"), retold=False), Question("", (), retold=False)
    results = [
        (covered, Match("answered", "group")),
        (covered, Match("answered", "kids", ("run",))),
        (covered, Match("unsure", None, ("run",))),
        (covered, Match("unknown")),
        (uncovered, Match("answered", "run")),
        (uncovered, Match("unsure", None, ("run",))),
    ]
    assert measure(results) == Figures(
        right=Share(1, 4), wrong=Share(1, 4), shown=Share(3, 4), answered_without_entry=Share(1, 2)
    )


def test_slack_is_that_of_the_target_most_at_risk():
    figures = Figures(Share(95, 100), Share(5, 100), Share(100, 100), Share(0, 100))
    assert Targets(0.9, 0.02, 0.97, 0.06).slack(figures) == pytest.approx(-0.03)


@pytest.mark.parametrize("name", QUESTION_SETS)
def test_every_label_is_an_entry(name):
    assert {label for question in read_questions(name) for label in question.accept} <= RULEBOOK.entries.keys()


def test_the_final_sets_guide_no_choice():
    assert "final" in QUESTION_SETS
    assert not [name for name in DEVELOPMENT_SETS if "final" in name]


def test_the_shipped_model_meets_its_targets_on_the_development_questions():
    questions = [question for name in DEVELOPMENT_SETS for question in read_questions(name)]
    assert least_slack([(question, match_question(question.text, RULEBOOK)) for question in questions]) >= 0
