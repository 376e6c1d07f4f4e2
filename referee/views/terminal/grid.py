"""A table of figures that never cuts one short: when the window is narrow, names fold and columns go in blocks."""

from collections.abc import Sequence
from typing import NamedTuple

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text

_WIDEST_NAME = 16
_NARROWEST_NAME = 4


class Row(NamedTuple):
    label: Text
    cells: Sequence[Text]
    ends_section: bool = False


class Grid:
    def __init__(self, corner: str, headings: Sequence[str], rows: Sequence[Row]) -> None:
        self._corner, self._headings, self._rows = corner, headings, rows

    def width(self) -> int:
        """What it needs to show every column side by side, with names folded."""
        return self._label_width() + sum(self._width(at, _NARROWEST_NAME) + 2 for at in range(len(self._headings)))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        room = options.max_width - self._label_width()
        blocks: list[list[int]] = [[]]
        for at in range(len(self._headings)):
            if blocks[-1] and sum(self._width(other, _NARROWEST_NAME) + 2 for other in (*blocks[-1], at)) > room:
                blocks.append([])
            blocks[-1].append(at)
        for block in blocks:
            fitting = (n for n in range(_WIDEST_NAME, 0, -1) if sum(self._width(at, n) + 2 for at in block) <= room)
            if block is not blocks[0]:
                yield Text()
            yield self._table(block, next(fitting, _NARROWEST_NAME))

    def _label_width(self) -> int:
        return min(_WIDEST_NAME, max([cell_len(self._corner), *(row.label.cell_len for row in self._rows)]))

    def _width(self, at: int, name_width: int) -> int:
        figures = (cell_len(line) for row in self._rows for line in row.cells[at].plain.split("\n"))
        return max([min(name_width, cell_len(self._headings[at])), *figures])

    def _table(self, block: list[int], name_width: int) -> Table:
        table = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1), border_style="dim")
        table.add_column(Text(self._corner), width=self._label_width(), overflow="fold")
        for at in block:
            heading, width = Text(self._headings[at]), self._width(at, name_width)
            heading.truncate(2 * width + 2, overflow="ellipsis")
            table.add_column(heading, justify="right", width=width, overflow="fold")
        for row in self._rows:
            table.add_row(row.label, *(row.cells[at] for at in block), end_section=row.ends_section)
        return table
