"""Measuring matches against labelled questions."""

import pytest

from referee.matcher.matching import Match, match_question
from referee.rulebook.loading import load_rulebook
from training.ask.calibration import Targets, least_slack
from training.ask.evaluation import Figures, Question, Share, development_sets, measure, question_sets, read_questions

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


def test_every_label_is_an_entry(each_language):
    questions = [question for name in question_sets() for question in read_questions(name)]
    assert {label for question in questions for label in question.accept} <= RULEBOOK.entries.keys()


def test_the_final_sets_guide_no_choice(each_language):
    assert "final" in question_sets()
    assert not [name for name in development_sets() if "final" in name]


def test_the_shipped_model_meets_its_targets_on_the_development_questions(each_language):
    questions = [question for name in development_sets() for question in read_questions(name)]
    assert least_slack([(question, match_question(question.text, RULEBOOK)) for question in questions]) >= 0
