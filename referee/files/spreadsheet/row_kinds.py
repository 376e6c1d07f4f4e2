"""Tells a round from a row of totals, and from other figures at the foot of a table."""

from enum import Enum, auto
from typing import NamedTuple

from referee.files.spreadsheet.headings import suggests_summary, suggests_totals
from referee.files.spreadsheet.labels import RowLabel


class RowKind(Enum):
    ROUND = auto()
    TOTALS = auto()
    OTHER = auto()
    DOUBTFUL = auto()
    """It could be a round or the totals."""


class RowFacts(NamedTuple):
    """What the numbers say about a row."""

    is_round: bool
    """It passes the test of a round."""
    resembles_round: bool
    """It would with a slip put right."""
    is_sum: bool
    """It is what rounds above it add up to."""
    nearly_sum: bool
    rounds_above: int
    """How many rounds it adds up; if none, how many its game has had."""
    sound_above: bool
    """Most of the rounds above pass the test."""
    after_totals: bool
    ends_block: bool
    """It is the last row, or the next one is set apart."""
    players: int
    """How many have a number in it other than 0."""


def kind_of(facts: RowFacts, label: RowLabel) -> RowKind:
    """The surest sign decides: an exact sum, then a round's number, then a word such as `Total`, then a near sum."""
    if facts.is_sum and facts.rounds_above:
        return _kind_of_sum(facts, label)
    if label.numbered:
        return RowKind.ROUND
    if suggests_totals(label.words):
        return RowKind.TOTALS
    if suggests_summary(label.words):
        return RowKind.OTHER
    if facts.nearly_sum and facts.rounds_above and not facts.after_totals:
        return _kind_of_near_sum(facts, label)
    if facts.after_totals and not facts.is_round and (label.lacks_number or (label.words and not label.after_break)):
        return RowKind.OTHER
    if facts.sound_above and not facts.resembles_round and (label.lacks_number or (label.words and facts.ends_block)):
        return RowKind.OTHER
    return RowKind.ROUND


def _kind_of_sum(facts: RowFacts, label: RowLabel) -> RowKind:
    """A round can equal the sum of those above by chance, most of all with two players, or after only one round."""
    several = facts.rounds_above > 1
    if label.numbered:
        return RowKind.TOTALS if several and facts.sound_above and not facts.resembles_round else RowKind.ROUND
    if label.lacks_number or suggests_totals(label.words):
        return RowKind.TOTALS
    if several:
        stands_out = facts.ends_block or label.after_break or label.words or not facts.is_round
        return RowKind.TOTALS if stands_out or facts.players > 2 else RowKind.ROUND
    return RowKind.DOUBTFUL if facts.ends_block else RowKind.ROUND


def _kind_of_near_sum(facts: RowFacts, label: RowLabel) -> RowKind:
    """It is totals with a slip only if the layout sets it apart, or if it could not be a round."""
    if label.lacks_number and not (label.words and facts.is_round and facts.players == 2):
        return RowKind.TOTALS
    if label.lacks_number:
        return RowKind.DOUBTFUL
    if not facts.ends_block or facts.rounds_above == 1:
        return RowKind.ROUND
    if label.after_break or not facts.is_round:
        return RowKind.TOTALS
    return RowKind.DOUBTFUL if facts.players > 2 else RowKind.ROUND
