"""Finds a spreadsheet's row of names, and which of its columns are players."""

import re

from referee.errors import UnreadableError
from referee.files.cells import Line, number_in
from referee.game.changes import MAX_SEATS
from referee.text.cleaning import quoted

TOTAL = r"(sub)?totals?|sums?|summe|gesamt|totaal|totale|totaux|final|overall"
_ROUND = r"round|rnd|rd|game|deal|hand|runde|ronde|ronda|manche|spiel|partie"
_NOT_A_PLAYER = re.compile(
    rf"({_ROUND})s?\.?( ?(no|nr|number|#)\.?)?|.*\b({TOTAL}|running)\b.*"
    r"|#|n[or]\.?|date|datum|day|time|notes?|comments?|remarks?|winner|dealer|check|players?|names?"
)


def header_index(lines: list[Line]) -> int:
    """The row of names: of the rows above the first scores, the lowest of the widest that hold no number."""
    first_scores = next((at for at, line in enumerate(lines) if line.figures > 1), len(lines))
    wordy = [at for at in range(first_scores) if len(lines[at].filled) > 1 and not lines[at].figures]
    if not wordy:
        where = lines[min(first_scores, len(lines) - 1)].number if lines else 1
        raise UnreadableError(f"line {where}: the players' names must come first, across the top.")
    return max(reversed(wordy), key=lambda at: len(lines[at].filled))


def player_columns(header: Line, body: list[Line], remarks: list[str]) -> list[int]:
    """Adds a remark for each named column that is left out."""
    if sum(bool(re.fullmatch(rf"({_ROUND}|r) ?[0-9]+", cell.lower())) for cell in header.cells) > 1:
        raise UnreadableError(
            f"line {header.number}: the rounds go across. Put the players across and the rounds down."
        )
    used = [at for at, heading in enumerate(header.cells) if heading or any(line.cells[at] for line in body)]
    if _counts_rounds(used[0], used[1:], body):
        if heading := header.cells[used[0]]:
            remarks.append(f"The column {quoted(heading)} was taken as the round.")
        used = used[1:]
    elif not header.cells[used[0]] and not _is_needed(used[0], used, body):
        used = used[1:]  # Labels for the rows.
    columns = []
    for at in used:
        heading = header.cells[at]
        if not heading:
            line = next(line for line in body if line.cells[at])
            raise UnreadableError(f"line {line.number}: {quoted(line.cells[at])} has no name above it. Add the name.")
        if _NOT_A_PLAYER.fullmatch(heading.lower()) and not _is_needed(at, used, body):
            remarks.append(f"The column {quoted(heading)} is not a player's, and was left out.")
        else:
            columns.append(at)
    if not 2 <= len(columns) <= MAX_SEATS:
        raise UnreadableError(f"line {header.number}: a sheet needs 2 to {MAX_SEATS} players' names across the top.")
    return columns


def _counts_rounds(column: int, others: list[int], body: list[Line]) -> bool:
    """Whether a column goes 1, 2, 3... and is not somebody's scores. A short one must leave its rounds balanced."""
    rows = [line for line in body if number_in(line.cells[column]) is not None]
    if not rows or [number_in(line.cells[column]) for line in rows] != list(range(1, len(rows) + 1)):
        return False
    return not _is_needed(column, [column, *others], rows) and (len(rows) > 2 or _balanced(others, rows) > 0)


def _is_needed(column: int, columns: list[int], body: list[Line]) -> bool:
    """Whether more rows add up to zero with a column than without, as they do for a player who is called Day."""
    return _balanced(columns, body) > _balanced([at for at in columns if at != column], body)


def _balanced(columns: list[int], body: list[Line]) -> int:
    return sum(line.total(columns) == 0 for line in body)
