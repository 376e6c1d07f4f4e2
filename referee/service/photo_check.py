"""Judges a position that was read from photos, and never convicts on what may be a misreading."""

from typing import NamedTuple

from referee.judge import Position
from referee.photo.doubt import Question, SeenPosition, question_about, questions_about_before
from referee.service.check import CheckResult, check
from referee.service.rules_in_force import RulesInForce


class SeenCheckResult(NamedTuple):
    checked: CheckResult
    """The verdict on the tiles as they were read, with only the faults that stand. Go by `legal`, not by its own."""
    questions: tuple[Question, ...]
    """One for each fault that a misreading could explain."""

    @property
    def legal(self) -> bool | None:
        """False if a fault stands, None if there are only questions, and True if all is legal as it was read."""
        if self.checked.verdict.faults:
            return False
        return None if self.questions else True

    @property
    def questions_to_ask(self) -> list[Question]:
        """Each only once, with the first of the faults that hang on it."""
        firsts: dict[str, Question] = {}
        for question in self.questions:
            firsts.setdefault(question.message, question)
        return list(firsts.values())


def check_seen(seen: SeenPosition, in_force: RulesInForce) -> SeenCheckResult:
    """Judge a table, an initial meld or a move. It needs no picture and no extra, so call it after each correction.

    To settle a question, correct the sets, or take the tile out of `doubtful` or the set out of `doubtful_sets`.
    One about a missed tile, or about sets that touch, is settled by `photographed=False`. With no doubt left, the
    verdict is that of `check`. While a photo of the table before is not legal, only the table after is judged.
    """
    rules = in_force.rules
    questions = [] if seen.before is None else questions_about_before(seen.before, rules)
    checked = check(Position(seen.layout.sets) if questions else seen.as_read, in_force)
    standing = []
    for fault in checked.verdict.faults:
        if question := question_about(fault, seen, rules):
            questions.append(question)
        else:
            standing.append(fault)
    checked = checked._replace(verdict=checked.verdict._replace(faults=tuple(standing)))
    if questions:  # What another edition or a comma would change cannot be said yet.
        checked = checked._replace(other_editions=[], with_commas=None)
    return SeenCheckResult(checked, tuple(questions))
