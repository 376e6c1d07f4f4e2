"""What a user can say about a sheet, and the error that asks them to."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from referee.errors import UnreadableError
from referee.files.spreadsheet.dates import DateOrder
from referee.files.spreadsheet.layouts import Direction
from referee.files.spreadsheet.styles import Cells

BY_DATE = "date"


class Options(NamedTuple):
    """Whatever is None is worked out from the sheet."""

    cells: Cells | None = None
    players: Direction | None = None
    dates: DateOrder | None = None
    split: str | None = None
    """`date`, or the heading of a column: each of its values is a game."""
    encoding: str | None = None
    worksheet: str | None = None


class Answer(NamedTuple):
    value: str
    meaning: str


class AmbiguousError(UnreadableError):
    """Two readings fit. Setting `option` to the value of one of the `choices` settles it."""

    def __init__(self, message: str, option: Literal["cells", "players", "dates"], choices: Sequence[Answer]) -> None:
        super().__init__(message)
        self.option, self.choices = option, choices

    def reworded(self, message: str) -> Self:
        return type(self)(message, self.option, self.choices)
