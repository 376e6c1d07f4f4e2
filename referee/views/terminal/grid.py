"""A table of figures that never cuts one short: when the window is narrow, names fold and columns go in blocks.

It lays out its own rows, as Rich's `Table` takes 20 seconds over the largest sheet.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from referee.text.messages import Translatable, worded
from referee.views.terminal.layout import FAINT

_WIDEST_NAME = 16
_NARROWEST_NAME = 4
_GAP = "  "


class Cell(NamedTuple):
    figure: str = ""
    style: str = "none"
    note: str = ""
    """A fainter figure that goes beside it, or under it in a narrow window."""


class Row(NamedTuple):
    label: str
    cells: Sequence[Cell]
    style: str = "none"
    ends_section: bool = False


class _Column(NamedTuple):
    at: int
    width: int
    note_width: int
    """0 if there are no notes, or they go under their figures."""


class Grid:
    def __init__(
        self, corner: str, headings: Sequence[str], rows: Sequence[Row], widest_label: int = _WIDEST_NAME
    ) -> None:
        self._corner, self._headings = worded(corner), list(map(worded, headings))
        self._whole = [isinstance(heading, Translatable) for heading in headings]
        """Which headings are the referee's own words. A name can be known by its beginning, but they cannot."""
        self._rows = [row._replace(label=worded(row.label)) for row in rows]
        self._label_width = min(widest_label, max(map(cell_len, [self._corner, *(row.label for row in self._rows)])))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        room = options.max_width - self._label_width
        columns = self._columns(notes_beside=True)
        if self._width(columns, _NARROWEST_NAME) > room:
            columns = self._columns(notes_beside=False)
        blocks: list[list[_Column]] = [[]]
        for column in columns:
            if blocks[-1] and self._width([*blocks[-1], column], _NARROWEST_NAME) > room:
                blocks.append([])
            blocks[-1].append(column)
        for block in blocks:
            fitting = (names for names in range(_WIDEST_NAME, 0, -1) if self._width(block, names) <= room)
            name_width = next(fitting, _NARROWEST_NAME)
            if block is not blocks[0]:
                yield Segment.line()
            yield from self._block([self._widened(column, name_width) for column in block], console, options)

    def _columns(self, *, notes_beside: bool) -> list[_Column]:
        """Each as wide as its figures need."""
        columns = []
        for at in range(len(self._headings)):
            cells = [row.cells[at] for row in self._rows]
            notes = max(len(cell.note) for cell in cells)
            if notes and notes_beside:
                width = max(len(cell.figure) + 1 + notes if cell.note else len(cell.figure) for cell in cells)
                columns.append(_Column(at, width, notes))
            else:
                columns.append(_Column(at, max(notes, *(len(cell.figure) for cell in cells)), 0))
        return columns

    def _widened(self, column: _Column, name_width: int) -> _Column:
        heading = self._headings[column.at]
        if self._whole[column.at]:
            name_width = max(name_width, min(_WIDEST_NAME, max(map(cell_len, heading.split()))))
        return column._replace(width=max(column.width, min(name_width, cell_len(heading))))

    def _width(self, columns: list[_Column], name_width: int) -> int:
        return sum(len(_GAP) + self._widened(column, name_width).width for column in columns)

    def _block(self, columns: list[_Column], console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        width = self._label_width + sum(len(_GAP) + column.width for column in columns)
        rule = [Segment(("-" if options.ascii_only else "─") * width, Style.parse(FAINT)), Segment.line()]
        yield from self._heading(columns, console)
        yield from rule
        for row in self._rows:
            label = [[Segment(line, Style.parse(row.style))] for line in _folded(row.label, self._label_width, console)]
            cells = (_cell_lines(row.cells[column.at], column) for column in columns)
            for start, *parts in zip_longest(label, *cells):
                yield from start or [Segment(" " * self._label_width)]
                for part, column in zip(parts, columns, strict=True):
                    yield from part or [Segment(_GAP + " " * column.width)]
                yield Segment.line()
            if row.ends_section:
                yield from rule

    def _heading(self, columns: list[_Column], console: Console) -> Iterator[Segment]:
        """Folded names stand on the rule, so the lines are matched from the bottom up."""
        stacks = [_folded(self._corner, self._label_width, console)]
        for column in columns:
            name = Text(self._headings[column.at])
            if not self._whole[column.at]:
                name.truncate(2 * column.width + 2, overflow="ellipsis")
            stacks.append(_folded(name.plain, column.width, console, right=True))
        height = max(map(len, stacks))
        for lines in zip(
            *([" " * cell_len(stack[0])] * (height - len(stack)) + stack for stack in stacks), strict=True
        ):
            yield from (Segment(_GAP.join(lines), Style(bold=True)), Segment.line())


def _folded(text: str, width: int, console: Console, *, right: bool = False) -> list[str]:
    """Lines of exactly this width."""
    lines = [text] if cell_len(text) <= width else [line.plain.rstrip() for line in Text(text).wrap(console, width)]
    return [" " * (width - cell_len(line)) + line if right else line + " " * (width - cell_len(line)) for line in lines]


def _cell_lines(cell: Cell, column: _Column) -> list[list[Segment]]:
    style, faint = Style.parse(cell.style), Style.parse(FAINT)
    if cell.note and column.note_width:
        figure = _GAP + cell.figure.rjust(column.width - column.note_width - 1)
        return [[Segment(figure, style), Segment(cell.note.rjust(column.note_width + 1), faint)]]
    lines = [[Segment(_GAP + cell.figure.rjust(column.width), style)]]
    return [*lines, [Segment(_GAP + cell.note.rjust(column.width), faint)]] if cell.note else lines
