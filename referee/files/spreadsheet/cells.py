"""The cells of a sheet, and what each one is: a number, a word or a blank."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.files.spreadsheet.dates import is_date
from referee.files.spreadsheet.words import as_word, sheet_words
from referee.text.cleaning import plain
from referee.text.messages import Message

MAX_LINES = 10_000
MAX_COLUMNS = 200

_SAT_OUT = ("", "-", "--", "/", "x")
_WHOLE_NUMBER = re.compile(r"(?:(?P<sign>[+-]) ?|(?P<bracket>\())?(?P<digits>[0-9]{1,6})(?:[.,]0{1,2})?(?P<end>[-)])?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]+)?[eE]\+0[0-5]")


class SheetLine(NamedTuple):
    """A row of the sheet or, once a sheet with the players down the side has been turned, a column."""

    number: int
    cells: tuple[str, ...]
    after_gap: bool = False
    """Whether an empty or ruled line comes before it."""
    turned: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def place(self) -> str:
        """Where it is in the file, for a message."""
        if self.turned:
            return Message("column {number}", number=self.number)
        return Message("line {number}", number=self.number)

    def error(self, problem: str) -> UnreadableError:
        return UnreadableError(Message("{place}: {problem}", place=self.place, problem=problem))


def lines_of(rows: Iterable[tuple[int, Sequence[str]]]) -> list[SheetLine]:
    """The numbered rows that hold anything, tidied and made equally wide."""
    lines, gap = [], False
    for number, row in rows:
        cells = [" ".join(cell.replace("\ufeff", "").split()) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        require_size(0, len(cells))
        is_empty = not any(cell.strip("-:=_ ") for cell in cells)
        if not is_empty:
            lines.append(SheetLine(number, tuple(cells), gap))
        gap = is_empty
    width = max((len(line.cells) for line in lines), default=0)
    double_spaced = len(lines) > 2 and all(line.after_gap for line in lines[1:])
    return [
        SheetLine(line.number, line.cells + ("",) * (width - len(line.cells)), line.after_gap and not double_spaced)
        for line in lines
    ]


def require_size(lines: int, columns: int) -> None:
    if lines > MAX_LINES:
        raise UnreadableError(Message("it has more than {limit:,} lines. Import one game at a time.", limit=MAX_LINES))
    if columns > MAX_COLUMNS:
        raise UnreadableError(
            Message("it has more than {limit} columns. Put the players across and the rounds down.", limit=MAX_COLUMNS)
        )


@lru_cache(maxsize=4096)
def number_in(cell: str) -> int | None:
    """A whole number as spreadsheets show it: `+24`, `−5`, `(5)`, `5-`, `24.0`. `1,000` could be two things: None."""
    if _SCIENTIFIC.fullmatch(cell) and float(cell).is_integer():
        return int(float(cell))
    match = _WHOLE_NUMBER.fullmatch(re.sub(r"""^'|^="(.*)"$""", r"\1", plain(cell)))
    if match is None or bool(match["bracket"]) != (match["end"] == ")") or (match["sign"] and match["end"]):
        return None
    return -int(match["digits"]) if match["sign"] == "-" or match["end"] else int(match["digits"])


@lru_cache(maxsize=4096)
def points_in(cell: str) -> int | None:
    """The number in a player's cell, where `out` is an empty rack."""
    return 0 if as_word(cell) in sheet_words("out") else number_in(cell)


@lru_cache(maxsize=4096)
def is_blank(cell: str) -> bool:
    """Whether a cell is empty, or says that the player sat the round out."""
    return as_word(cell) in _SAT_OUT or as_word(cell) in sheet_words("away")


@lru_cache(maxsize=4096)
def is_figure(cell: str) -> bool:
    """Whether a cell is meant as a number, whole or not."""
    if points_in(cell) is not None:
        return True
    return bool(re.fullmatch(r"[-+(]?[0-9][0-9., ]*[)%]?", plain(cell))) and not is_date(cell)


@lru_cache(maxsize=4096)
def is_word(cell: str) -> bool:
    """Whether a cell is text, and so could be a name."""
    return not (is_blank(cell) or is_figure(cell) or is_date(cell))


def pattern(cell: str) -> str:
    """The same for `Round 1` and `Round 12`, and for any two dates."""
    return "0/0" if is_date(cell) else re.sub(r"[0-9]+", "0", cell.lower())
