"""Splits a saved spreadsheet into rows of cells, and reads the numbers in them."""

import csv
import io
import re
from functools import lru_cache
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.text.cleaning import plain

MAX_LINES = 10_000
MAX_COLUMNS = 200

_DELIMITERS = ("\t", ";", ",", "|")
_BLANKS = ("", "-", "--", "x", "n/a", "na", "away", "absent")


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def figures(self) -> int:
        """How many of its cells are whole numbers."""
        return sum(number_in(cell) is not None for cell in self.cells)

    def total(self, columns: list[int]) -> int:
        return sum(number_in(self.cells[at]) or 0 for at in columns)


def read_lines(text: str) -> list[Line]:
    """The rows that hold anything, all equally wide, split at whichever delimiter uncovers the most numbers."""
    if text.count("\n") > MAX_LINES:
        raise UnreadableError(f"it has more than {MAX_LINES:,} lines. Import one game at a time.")
    text = re.sub(r"\Asep=.\n", "\n", text)
    splits = [_split(text, delimiter) for delimiter in _DELIMITERS if delimiter in text] or [_split(text, " ")]
    lines = max(splits, key=lambda lines: (sum(len(line.filled) > 1 for line in lines), _numbers(lines)))
    width = max((len(line.cells) for line in lines), default=0)
    if width > MAX_COLUMNS:
        raise UnreadableError(f"it has more than {MAX_COLUMNS} columns. Put the players across and the rounds down.")
    return [line._replace(cells=line.cells + ("",) * (width - len(line.cells))) for line in lines]


def _numbers(lines: list[Line]) -> int:
    return sum(line.figures for line in lines)


def _split(text: str, delimiter: str) -> list[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    lines, start = [], 1
    try:
        for row in reader:
            cells = [" ".join(cell.replace("\ufeff", "").split()) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if any(cell.strip("-:=_ ") for cell in cells):
                lines.append(Line(start, tuple(cells)))
            start = reader.line_num + 1
    except csv.Error as error:
        raise UnreadableError(f"line {start}: {error}. Check its quotation marks.") from error
    return lines


def is_blank(cell: str) -> bool:
    """Whether a cell says that the player sat the round out."""
    return plain(cell).lower() in _BLANKS


@lru_cache(maxsize=4096)
def number_in(cell: str) -> int | None:
    """A whole number as spreadsheets show it: `+24`, `−5`, `(5)`, `5-`, `24.0`. `1,000` could be two things: None."""
    text = re.sub(r"""^'(?=[+-])|^="(.*)"$""", r"\1", plain(cell))
    match = re.fullmatch(r"(?:([+-]) ?|(\())?([0-9]{1,6})(?:[.,]0{1,2})?(?(2)\)|(?(1)|(-)?))", text)
    return None if match is None else int(match[3]) * (-1 if match[1] == "-" or match[2] or match[4] else 1)
