"""Reads a scoresheet that was kept in a spreadsheet: players across, rounds down. What it passes over, it reports."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from referee.errors import RefereeError, UnreadableError
from referee.files.cells import Line, is_blank, number_in, read_lines
from referee.files.columns import TOTAL, header_index, player_columns
from referee.game.ending import Ending
from referee.game.rounds import Hand, Round
from referee.game.state import MAX_ROUNDS, Game, Seat
from referee.ruleset import CLASSIC, Agreement
from referee.text.cleaning import quoted
from referee.text.names import clean_names
from referee.text.phrases import listed, signed

_TOTALS = re.compile(rf"\b({TOTAL}|running|cumulative|so far)\b(?! round)")
_STATISTIC = re.compile(r"\b(average|avg|mean|best|worst|max|min|wins|won|place|rank|position)\b")


class Sheet(NamedTuple):
    game: Game
    remarks: list[str]


def read_spreadsheet(text: str, uid: str, now: datetime) -> Sheet:
    """A finished game, with the scores as typed."""
    lines = read_lines(text)
    at = header_index(lines)
    header, body = lines[at], [line for line in lines[at + 1 :] if line.cells != lines[at].cells]
    remarks = [f"Line {line.number} was taken as a title." for line in lines[:at]]
    while body and not body[-1].figures and len(body[-1].filled) == 1:
        remarks.append(f"Line {body.pop().number} was taken as a note.")
    columns = player_columns(header, body, remarks)
    try:
        names = clean_names(header.cells[column].removeprefix("'") for column in columns)
    except RefereeError as error:
        raise UnreadableError(f"line {header.number} should hold the players' names, once each. {error}") from error
    agreement = Agreement().with_house({"tile-set": "xp"} if len(names) > CLASSIC.max_players else {})
    rounds = tuple(Round(hands, False, agreement, now) for hands in _rounds(header, body, columns, remarks))
    if not 0 < len(rounds) <= MAX_ROUNDS:
        raise UnreadableError(f"line {header.number}: the names must have 1 to {MAX_ROUNDS:,} rounds under them.")
    if all(hand.score >= 0 for played in rounds for hand in played.hands):
        remarks.append("No score is negative. If these are the points left on racks, the winner shown is wrong.")
    remarks.append("Each row was taken as one round's scores, not as running totals.")
    return Sheet(Game(uid, now, now, tuple(map(Seat, names)), agreement, Ending(called=True), rounds), remarks)


def _labelled(body: list[Line], columns: list[int]) -> Iterator[tuple[Line, str]]:
    """Each row that has scores, with what stands to its left; or else with a `Total` that stood alone above it."""
    above = ""
    for line in body:
        if not line.figures and len(line.filled) == 1 and _TOTALS.search(line.filled[0].lower()):
            above = line.filled[0]
        elif not all(is_blank(line.cells[at]) for at in columns):
            yield line, (" ".join(line.cells[: columns[0]]).strip() or above).lower()
            above = ""


def _rounds(header: Line, body: list[Line], columns: list[int], remarks: list[str]) -> Iterator[tuple[Hand, ...]]:
    rows = list(_labelled(body, columns))
    numbered = bool(rows) and _has_digit(rows[0][1])
    totals, played = [0] * len(columns), 0
    for line, label in rows:
        if not _TOTALS.search(label) and (_STATISTIC.search(label) or (numbered and label and not _has_digit(label))):
            remarks.append(f"Line {line.number}, {quoted(label)}, is not a round, and was left out.")
            continue
        scores = [_score(line, header, at) for at in columns]
        is_sum = played > 0 and [score or 0 for score in scores] == totals
        if _TOTALS.search(label) or (is_sum and not label and (numbered or _ends_in_totals(line, rows[-1][0], played))):
            wrong = "" if is_sum else f" The rounds add up to {listed(map(signed, totals))} instead."
            remarks.append(f"Line {line.number} was taken as totals.{wrong}")
            continue
        played += 1
        totals = [total + (score or 0) for total, score in zip(totals, scores, strict=True)]
        if imbalance := line.total(columns):
            remarks.append(
                f"Line {line.number} (round {played}) adds up to {imbalance:+}, not zero. It is kept as typed."
            )
        yield _hands(line, columns, scores)


def _has_digit(label: str) -> bool:
    return any(map(str.isdigit, label))


def _ends_in_totals(line: Line, last: Line, played: int) -> bool:
    """Whether a row that equals the sum of those above is their total, in a sheet with no labels to say."""
    if line is last and played == 1:
        raise UnreadableError(
            f"line {line.number} could be a second round or the totals. Add a first column with 1, 2 or Total."
        )
    return line is last


def _score(line: Line, header: Line, column: int) -> int | None:
    cell = line.cells[column]
    score = number_in(cell.removeprefix("'"))
    if score is None and not is_blank(cell):
        raise UnreadableError(
            f"line {line.number}: {quoted(cell)}, under {quoted(header.cells[column])}, is not a whole number. "
            "Correct it, or leave the cell empty."
        )
    return score


def _hands(line: Line, columns: list[int], scores: list[int | None]) -> tuple[Hand, ...]:
    known = {seat: score for seat, score in enumerate(scores) if score is not None}
    # A row with no minus in it may list racks and not scores, so it has no sure winner.
    best = max(known.values()) if min(known.values()) < 0 <= max(known.values()) else None
    return tuple(Hand(seat, line.cells[columns[seat]], None, score, score == best) for seat, score in known.items())
