"""Which columns of a table could be the players'."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from referee.files.spreadsheet.arithmetic import Numbers
from referee.files.spreadsheet.cells import is_figure, is_word, points_in
from referee.files.spreadsheet.dates import YEARS
from referee.files.spreadsheet.headings import suggests_no_player, suggests_totals
from referee.files.spreadsheet.tables import Table

_SAMPLE_ROWS = 24
_MOST_CANDIDATES = 12
_FEW_ROUNDS = 6


class Columns(NamedTuple):
    numeric: dict[int, Numbers]
    """The columns that mostly hold numbers, by position."""
    empty: list[int]
    """Those with a heading and nothing under it."""
    not_players: set[int]
    """The numeric ones that count something, or that follow from the others."""

    @property
    def likely_players(self) -> tuple[int, ...]:
        return tuple(at for at in self.numeric if at not in self.not_players)


def survey_columns(table: Table) -> Columns:
    numeric: dict[int, Numbers] = {}
    empty = []
    for at, heading in enumerate(table.header.cells):
        cells = table.column(at)
        figures, words = sum(map(is_figure, cells)), sum(map(is_word, cells))
        if figures and figures >= words:
            numeric[at] = list(map(points_in, cells))
        elif heading and not any(cells):
            empty.append(at)
    not_players = {at for at in numeric if any(_is_running_total(table, numeric, at, other) for other in numeric)}
    not_players |= _years_and_beyond(numeric)
    fewest_left = 1 if empty else 2  # An empty column may be the second player's.
    # Counters and sums stand beside the players, so they are peeled off from the left, and then from the right.
    for side in (0, -1):
        while len(rest := [at for at in numeric if at not in not_players]) > fewest_left:
            if not _counts_or_sums(table, numeric, rest[side], rest):
                break
            not_players.add(rest[side])
    return Columns(numeric, empty, not_players)


def _years_and_beyond(numeric: dict[int, Numbers]) -> set[int]:
    """A column of years, and those that it cuts off from the players, such as a day and a month. Nobody wins there."""
    found = set()
    for year in (at for at, values in numeric.items() if values[0] in YEARS and values[len(values) // 2] in YEARS):
        for side in ([at for at in numeric if at < year], [at for at in numeric if at > year]):
            first_rows = [value for at in side for value in numeric[at][:-1] or numeric[at]]  # The last may be totals.
            if all(value and value > 0 for value in first_rows) and len(numeric) - len(side) > 2:
                found.update([year, *side])
    return found


def _counts_or_sums(table: Table, numeric: dict[int, Numbers], at: int, rest: list[int]) -> bool:
    """Whether a column numbers the rows, or adds up the rest of each."""
    heading = table.header.cells[at]
    counted = numeric[at][:1] if _is_one_round_and_its_totals(table, numeric) else numeric[at]
    return (
        suggests_no_player(heading)
        or _is_counter(counted, is_first=at == min(numeric))
        or _is_row_sum(numeric[at], [numeric[other] for other in rest if other != at], heading)
    )


def _is_one_round_and_its_totals(table: Table, numeric: dict[int, Numbers]) -> bool:
    return len(table.rows) == 2 and all(second in (None, first or 0) for first, second in numeric.values())


def balancing(columns: Columns) -> list[tuple[int, ...]]:
    """Sets of columns in which many rows add up to zero, the best first.

    Players stand side by side, or at even steps with their other columns between. So only such sets are tried.
    """
    sample = {at: [value or 0 for value in values[:_SAMPLE_ROWS]] for at, values in columns.numeric.items()}
    used = [at for at, values in columns.numeric.items() if any(values)]
    found: dict[tuple[int, ...], int] = {}
    for pool in {tuple(used), tuple(at for at in used if at not in columns.not_players)}:
        for spaced in (pool[start::step] for step in (1, 2, 3) for start in range(step)):
            found |= _balancing_stretches(spaced, sample)
    # After one round, scores and their running totals balance together too.
    likely = [chosen for chosen in found if len(chosen) == 2 or 2 * len(columns.not_players & {*chosen}) < len(chosen)]
    return sorted(likely, key=lambda chosen: (-found[chosen], chosen))[:_MOST_CANDIDATES]


def _balancing_stretches(columns: Sequence[int], sample: dict[int, list[int]]) -> dict[tuple[int, ...], int]:
    """Each stretch of these columns that balances in a third of the rows, with how many numbers that covers."""
    rows = list(zip(*(sample[at] for at in columns), strict=True))
    sums = [list(accumulate(row, initial=0)) for row in rows]
    counts = [list(accumulate(map(bool, row), initial=0)) for row in rows]
    found = {}
    for start, stop in _stretches(len(columns)):
        totals = [0, *(row[stop] - row[start] for row in sums)]
        # A running total that once goes wrong stays wrong by as much.
        balanced = [row for row, (before, total) in enumerate(pairwise(totals)) if total in (0, before)]
        covered = [count for row in balanced if (count := counts[row][stop] - counts[row][start])]
        if 3 * len(covered) >= sum(row[stop] > row[start] for row in counts) > 0:
            found[tuple(columns[start:stop])] = sum(covered)
    return found


def _stretches(length: int) -> Iterator[tuple[int, int]]:
    return ((start, stop) for start in range(length) for stop in range(start + 2, length + 1))


def _is_counter(values: Numbers, *, is_first: bool) -> bool:
    """Whether it holds years, or goes 1, 2, 3 or 1, 1, 2 or 4, 4, 4. A short one needs more proof."""
    numbers = [value for value in values if value is not None]
    if not numbers or min(numbers) < 1:
        return False
    if min(numbers) >= YEARS.start:
        return True
    if numbers[0] > 1 and len(numbers) < _FEW_ROUNDS and None in values[: len(numbers)]:
        return False
    steady = all(after in (1, before, before + 1) for before, after in pairwise(numbers))
    return steady and (
        len(numbers) > 2 or (len(numbers) == 2 and numbers[0] <= _FEW_ROUNDS) or (is_first and numbers == [1])
    )


def _is_row_sum(values: Numbers, others: list[Numbers], heading: str) -> bool:
    """Whether it holds what the others add up to. So does a player who wins every round, but with the other sign."""
    rows = [(value, row) for value, *row in zip(values, *others, strict=True) if value is not None]
    sums = [(value, sum(filter(None, row))) for value, row in rows]
    if all(value == total for value, total in sums):
        return len(set(sums)) > 1 or not any(values) or suggests_totals(heading)
    winners = {tuple(map(bool, row)) for _, row in rows if not all(row)}
    return len(rows) > 2 and len(winners) > 1 and all(value == -total for value, total in sums)


def _is_running_total(table: Table, numeric: dict[int, Numbers], at: int, source: int) -> bool:
    """Whether one column adds up another. A few rows are proof enough only if the headings belong together."""
    if at == source or (numeric[at][0] or 0) != (numeric[source][0] or 0):
        return False
    total = 0
    checked = 0  # The rows with a number.
    matched = 0  # Those where it is the total so far, or starts again from this row's score.
    added = 0  # Those that prove something, as neither part of the sum is zero.
    for value, score in zip(numeric[at], numeric[source], strict=True):
        if value is not None:
            checked += 1
            matched += value in (total + (score or 0), score or 0)
            added += bool(total and score and value == total + score)
            total = value
    headings = table.header.cells
    unnamed = at == source + 1 and (not headings[at] or headings.count(headings[at]) > 1)
    named_after = headings[at] != headings[source] != "" and re.search(
        rf"(?<!\w){re.escape(headings[source])}(?!\w)", headings[at]
    )
    if unnamed or named_after or (at > source and headings[at] == headings[source] and added):
        return 2 * matched >= checked
    return added > 1 and 4 * matched >= 3 * checked
