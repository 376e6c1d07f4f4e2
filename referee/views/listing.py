"""A titled table of names and figures, which can be shown, printed or saved as a spreadsheet."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.text.messages import worded


class Listing(NamedTuple):
    title: str
    subtitle: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | float]]
    notes: Sequence[str] = ()

    def cells(self) -> list[list[str | float]]:
        """The headings and the rows, worded."""
        return [
            [worded(cell) if isinstance(cell, str) else cell for cell in row] for row in (self.headings, *self.rows)
        ]

    def is_figures(self, column: int) -> bool:
        return any(not isinstance(row[column], str) for row in self.rows)
