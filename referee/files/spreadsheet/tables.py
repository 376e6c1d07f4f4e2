"""Finds the tables in a sheet: each a row of names, with rows of numbers under it."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.files.spreadsheet.cells import SheetLine, is_blank, is_figure, is_word


class Row(NamedTuple):
    """A line that holds numbers."""

    line: SheetLine
    above: tuple[SheetLine, ...] = ()
    """The lines without numbers that come just before it: titles, notes, or the names over again."""

    @property
    def after_gap(self) -> bool:
        return any(line.after_gap for line in (*self.above, self.line))


class Table(NamedTuple):
    titles: tuple[SheetLine, ...]
    header: SheetLine
    rows: tuple[Row, ...]
    notes: tuple[SheetLine, ...] = ()
    """The lines after its last numbers."""
    players: tuple[int, ...] = ()
    """The columns of the players, where they are known and need not be worked out."""

    def column(self, at: int) -> list[str]:
        return [row.line.cells[at] for row in self.rows]

    def names(self, columns: Sequence[int]) -> list[str]:
        """What stands over these columns. Under `Ann` there may be a second row of headings, `Score` and `Total`."""
        names = [self.header.cells[at] for at in columns]
        if len(set(names)) < len(names) and self.titles and len(self.titles[-1].filled) == len(columns):
            names = self.titles[-1].filled
        return [name.removeprefix("'") for name in names]


def find_tables(lines: Sequence[SheetLine]) -> list[Table]:
    """A row of names starts a new table, unless it only repeats the one before."""
    headers = _headers(lines)
    tables: list[Table] = []
    rows: list[list[Row]] = []
    waiting: list[SheetLine] = []
    for at, line in enumerate(lines):
        if at in headers and not (tables and line.cells == tables[-1].header.cells):
            tables.append(Table(tuple(waiting), line, ()))
            rows.append([])
            waiting = []
        elif tables and at not in headers and any(map(is_figure, line.cells)):
            rows[-1].append(Row(line, tuple(waiting)))
            waiting = []
        else:
            waiting.append(line)
    if tables:
        tables[-1] = tables[-1]._replace(notes=tuple(waiting))
    return [table._replace(rows=tuple(its_rows)) for table, its_rows in zip(tables, rows, strict=True)]


def _headers(lines: Sequence[SheetLine]) -> set[int]:
    """The positions of the lines that put words over the numbers below them. It works from the bottom up."""
    found: list[tuple[int, set[int]]] = []  # Each such line, and the columns with numbers under it.
    numbers: set[int] = set()  # The columns with a number, between here and the last header found.
    used: set[int] = set()  # Those with anything at all.
    for at in reversed(range(len(lines))):
        cells = lines[at].cells
        words = _words(lines[at])
        figures = {column for column, cell in enumerate(cells) if is_figure(cell)} - words
        could_be_names = {column for column in words if column in numbers or column not in used}
        if len(could_be_names) > 1 and len(words & numbers) > len(figures & numbers):
            found.append((at, numbers))
            numbers, used = set(), set()
        elif figures:
            numbers |= figures
            used |= {column for column, cell in enumerate(cells) if not is_blank(cell)}
    headers: list[int] = []
    for at, numbers in reversed(found):
        words = _words(lines[at])
        named_before = _words(lines[headers[-1]]) & numbers if headers else set()
        if all(column in words for column in named_before if column > min(words)):  # Or else it is a note.
            headers.append(at)
    return set(headers)


def _words(line: SheetLine) -> set[int]:
    """On a line with no bare number, `'007` and `X` are names too."""
    if any(is_figure(cell) and not cell.startswith("'") for cell in line.cells) or not any(map(is_word, line.cells)):
        return {column for column, cell in enumerate(line.cells) if is_word(cell)}
    return {column for column, cell in enumerate(line.cells) if is_word(cell) or cell.startswith("'") or cell == "X"}
