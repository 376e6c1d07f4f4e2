"""What the layout says about each row, in any language: whether it is numbered like the rest, or set apart."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from referee.files.spreadsheet.cells import is_word, number_in, pattern
from referee.files.spreadsheet.dates import is_date
from referee.files.spreadsheet.tables import Row, Table


class RowLabel(NamedTuple):
    words: str
    """The text left of the scores, or else alone on the line above. A player's name, as of the dealer, is none."""
    numbered: bool
    """It has a number or a date, like most of the rows."""
    lacks_number: bool
    """Most of the rows have a number or a date, and it has not."""
    step: int | None
    """How far the count of rounds has moved since the last counted row. Below 1, it has started again."""
    after_break: bool
    """A gap or a line without numbers comes before it."""
    after_title: bool
    """A title such as `Game 2`, or a gap and the names again, comes before it."""


def read_labels(table: Table, players: Sequence[int]) -> list[RowLabel]:
    left = range(min(players))
    names = set(table.names(players))
    usual = {at: found for at in left if (found := _usual_pattern(table.column(at)))}
    labels = []
    for row, step in zip(table.rows, _steps([table.column(at) for at in usual], len(table.rows)), strict=True):
        cells = row.line.cells
        numbered = bool(usual) and all(pattern(cells[at]) == found for at, found in usual.items())
        words = [cells[at] for at in left if is_word(cells[at]) and cells[at] not in names]
        if not words and row.above and len(row.above[-1].filled) == 1 and not any(cells[at] for at in left):
            words = row.above[-1].filled
        after_break = row.after_gap or bool(row.above)
        lacks_number = bool(usual) and not numbered
        labels.append(RowLabel(" ".join(words), numbered, lacks_number, step, after_break, _follows_title(row, table)))
    return labels


def _usual_pattern(cells: list[str]) -> str | None:
    """The shape of a column that numbers or dates the rounds. The totals, at its foot, may be most of it."""
    counts = Counter(found for found in map(pattern, cells) if "0" in found)
    for found, count in counts.most_common(1):
        gaps = cells.count("") > count / 2 and found == pattern("1 May")  # A date is often written once a night.
        if (2 * count >= len(cells) or pattern(cells[0]) == found == "0") and not gaps:
            return found
    return None


def _steps(columns: list[list[str]], length: int) -> list[int | None]:
    """The steps of the column that counts the rounds: it goes up by one, or back to 1, and seldom back."""
    best: list[int | None] = [None] * length
    most_ups = 0
    for cells in columns:
        counted = [(row, number) for row, cell in enumerate(cells) if (number := _count_in(cell)) is not None]
        steps = {row: after - before for (_, before), (row, after) in pairwise(counted)}
        ups = sum(step == 1 for step in steps.values())
        if ups > most_ups and all(steps[row] == 1 or number == 1 for row, number in counted[1:]):
            best, most_ups = [steps.get(row) for row in range(length)], ups
    return best


def _count_in(cell: str) -> int | None:
    """The 3 of `3`, `3.` or `Round 3`."""
    word, _, last = cell.rstrip(".").rpartition(" ")
    return None if is_date(cell) or " " in word else number_in(last.lstrip("#Rr"))


def _follows_title(row: Row, table: Table) -> bool:
    names_again = any(line.cells == table.header.cells for line in row.above)
    titles = [line for line in row.above if line.cells != table.header.cells]
    if names_again:
        return row.after_gap or bool(titles)
    return any("0" in pattern(line.filled[0]) for line in titles)
