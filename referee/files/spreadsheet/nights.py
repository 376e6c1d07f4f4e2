"""When each row of a table was played, and which rows belong together when a sheet is split."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from referee.files.spreadsheet.cells import SheetLine, number_in
from referee.files.spreadsheet.dates import YEARS, WrittenDate, date_in, is_date, year_in
from referee.files.spreadsheet.options import BY_DATE
from referee.files.spreadsheet.tables import Table
from referee.text.names import name_key


class RowDate(NamedTuple):
    text: str = ""
    date: WrittenDate | None = None
    year: int | None = None
    """From a title or a column of years, for a date that has none."""


def dates_of(table: Table) -> list[RowDate]:
    """Each row's date: from the column of dates, or else from a title. It holds until the next one."""
    column = _date_column(table)
    years = [at for at, cell in enumerate(table.rows[0].line.cells) if number_in(cell) in YEARS]
    when = _after_titles(RowDate(), (*table.titles, table.header))
    found = []
    for row in table.rows:
        when = _after_titles(when, row.above)
        if column is not None and (cell := row.line.cells[column]):
            when = when._replace(text=cell, date=date_in(cell))
        if years:
            when = when._replace(year=year_in(row.line.cells[years[0]]) or when.year)
        found.append(when)
    return found


def nights_of(table: Table, split: str | None) -> list[str]:
    """For each row, its cell in the column named, or else its day. A blank means the same as above."""
    column = column_named(table, split)
    if column is not None and column != _date_column(table):
        return list(accumulate(table.column(column), _or_above))
    return [_day_key(when) for when in dates_of(table)]


def column_named(table: Table, heading: str | None) -> int | None:
    keys = [name_key(cell) for cell in table.header.cells]
    return keys.index(name_key(heading)) if heading and name_key(heading) in keys else None


def can_split(table: Table, split: str) -> bool:
    return column_named(table, split) is not None or (split.lower() == BY_DATE and any(nights_of(table, split)))


def _day_key(when: RowDate) -> str:
    """The same for the rows of one day, whatever their times. It need not be known which number is the month."""
    return f"{when.year} {when.date.year} {when.date.month} {when.date.day}" if when.date else when.text


def _or_above(above: str, cell: str) -> str:
    return cell or above


def _date_column(table: Table) -> int | None:
    """The first that holds dates, unless it is mostly notes."""
    for at in range(len(table.header.cells)):
        cells = list(filter(None, table.column(at)))
        if cells and 3 * sum(map(is_date, cells)) >= len(cells):
            return at
    return None


def _after_titles(when: RowDate, lines: Iterable[SheetLine]) -> RowDate:
    for cell in (cell for line in lines for cell in line.filled):
        if date := date_in(cell):
            when = when._replace(text=cell, date=date)
        when = when._replace(year=year_in(cell) or when.year)
    return when
