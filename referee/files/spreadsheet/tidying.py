"""Puts some habits of scorekeepers into the one form that the rest of the importer reads."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from referee.files.spreadsheet.cells import SheetLine, is_figure, is_word, number_in
from referee.files.spreadsheet.dates import date_in, is_date
from referee.files.spreadsheet.tables import Row, Table

_TWO_NUMBERS = re.compile(r"(.+?) ?\((.+)\)")


def without_bracketed_totals(lines: Sequence[SheetLine]) -> list[SheetLine]:
    """`-12 (10)` is a score and a running total, in either order. The first is enough, if the whole sheet does it."""
    firsts = [tuple(map(_first_of_two_numbers, line.cells)) for line in lines]
    if 2 * sum(sum(map(bool, found)) > 1 for found in firsts) < len(lines):
        return list(lines)
    return [
        line._replace(cells=tuple(first or cell for first, cell in zip(found, line.cells, strict=True)))
        for line, found in zip(lines, firsts, strict=True)
    ]


def _first_of_two_numbers(cell: str) -> str | None:
    match = _TWO_NUMBERS.fullmatch(cell)
    return match[1] if match and None not in map(number_in, match.groups()) else None


def tidied(table: Table) -> Table:
    return _oldest_first(_with_winners_out(table))


def _with_winners_out(table: Table) -> Table:
    """A word that stands in most rows, now in one player's column and now in another's, marks the winner."""
    with_numbers = [at for at in range(len(table.header.cells)) if any(map(is_figure, table.column(at)))]
    rows: Counter[str] = Counter()
    columns = defaultdict(set)
    for row in table.rows:
        words = [at for at in with_numbers if is_word(row.line.cells[at])]
        if len(words) == 1 and "0" not in row.line.cells:
            word = row.line.cells[words[0]].lower()
            rows[word] += 1
            columns[word].add(words[0])
    marks = [word for word, count in rows.items() if 2 * count > len(table.rows) and len(columns[word]) > 1]
    if not marks:
        return table

    def rewritten(row: Row) -> Row:
        cells = tuple("out" if cell.lower() in marks else cell for cell in row.line.cells)
        return row._replace(line=row.line._replace(cells=cells))

    return table._replace(rows=tuple(map(rewritten, table.rows)))


def _oldest_first(table: Table) -> Table:
    """Some add each round at the top. The first column shows it, and running totals need it undone."""
    first_column = table.column(0)
    if len(first_column) < 3 or any(row.above for row in table.rows):
        return table
    counts_down = list(map(number_in, first_column)) == list(range(len(first_column), 0, -1))
    if counts_down or _dates_fall(first_column):
        return table._replace(rows=table.rows[::-1])
    return table


def _dates_fall(cells: list[str]) -> bool:
    """Whether each is before the one above, whichever way round a date such as 01/02/2024 is meant."""
    dates = [date_in(cell) if is_date(cell) else None for cell in cells]
    readings = [[date.moment(order) if date else None for date in dates] for order in ("dmy", "mdy")]
    possible = [list(filter(None, moments)) for moments in readings if all(moments)]
    return bool(possible) and all(above > below for moments in possible for above, below in pairwise(moments))
