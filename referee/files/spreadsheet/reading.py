"""What comes of reading one table in one way: its rounds, its rows of totals and the rest."""

from dataclasses import dataclass, field
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.files.spreadsheet.arithmetic import Numbers
from referee.files.spreadsheet.cells import SheetLine, pattern
from referee.files.spreadsheet.styles import Fit, Style
from referee.files.spreadsheet.tables import Table


class ReadRound(NamedTuple):
    row: int
    """Its position in the table."""
    typed: Numbers
    """Its numbers, less those of the row before if they are running totals."""
    scores: Numbers
    fit: Fit
    starts_game: bool


class ReadTotals(NamedTuple):
    line: SheetLine
    expected: Numbers | None
    """What the rounds add up to, if the row says otherwise."""
    borne_out: bool
    """Whether it is right, or so nearly right that it still speaks for this reading."""


@dataclass
class TableReading:
    table: Table
    players: tuple[int, ...]
    """The positions of their columns."""
    style: Style
    rounds: list[ReadRound] = field(default_factory=list)
    totals: list[ReadTotals] = field(default_factory=list)
    others: list[SheetLine] = field(default_factory=list)
    """The rows that are neither."""
    problems: list[UnreadableError] = field(default_factory=list)
    """Why the sheet must be refused, should this reading be the best."""

    @property
    def names(self) -> list[str]:
        return self.table.names(self.players)

    @property
    def names_are_numbered(self) -> bool:
        """`Game 1` and `Game 2` are seldom people."""
        return len(set(map(pattern, self.names))) == 1
