"""Measures matches against the labelled questions in `benchmarks/questions/`, which only a checkout has."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.matcher.matching import Match
from referee.resources import data_folder
from referee.text.language import language

QUESTIONS_FOLDER = data_folder().parent / "benchmarks" / "questions"


class Question(NamedTuple):
    text: str
    accept: tuple[str, ...]
    """The right entries. Empty if the rulebook has none."""
    retold: bool
    """Whether it restates a question from a public page."""
    hard: bool = False
    """Whether it is from a set of stories, dictation and negated questions, whose name ends in `-hard`."""


class Share(NamedTuple):
    hits: int
    total: int

    @staticmethod
    def of(outcomes: Iterable[bool]) -> "Share":
        listed = list(outcomes)
        return Share(sum(listed), len(listed))

    @property
    def rate(self) -> float:
        return self.hits / self.total if self.total else 0.0


class Figures(NamedTuple):
    """The first three are shares of the questions that have an entry; the last, of those that have none."""

    right: Share
    wrong: Share
    shown: Share
    answered_without_entry: Share


def question_sets() -> list[str]:
    """The names of the sets in the language in hand."""
    return sorted(file.stem for file in (QUESTIONS_FOLDER / language()).glob("*.jsonl"))


def development_sets() -> list[str]:
    """Those that may guide choices. The others are the test."""
    return [name for name in question_sets() if not name.startswith("final")]


def read_questions(name: str) -> list[Question]:
    file = QUESTIONS_FOLDER / language() / f"{name}.jsonl"
    rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    hard = name.endswith("-hard")
    return [Question(row["q"], tuple(row["accept"]), row.get("origin") == "retold", hard) for row in rows]


def measure(results: Sequence[tuple[Question, Match]]) -> Figures:
    covered = [(question.accept, match) for question, match in results if question.accept]
    return Figures(
        right=Share.of(match.rule in accept for accept, match in covered),
        wrong=Share.of(match.rule not in (None, *accept) for accept, match in covered),
        shown=Share.of(any(rule in accept for rule in (match.rule, *match.alternatives)) for accept, match in covered),
        answered_without_entry=Share.of(match.rule is not None for question, match in results if not question.accept),
    )
