"""What the cells of a sheet can mean, how each meaning gives a round's scores, and how well the round bears it out."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from referee.files.spreadsheet import arithmetic
from referee.files.spreadsheet.arithmetic import Numbers
from referee.files.spreadsheet.cells import is_blank

Cells = Literal["scores", "running", "racks"]


class Fit(Enum):
    """How well one row passes for a round."""

    SOUND = auto()
    """It is a round by the rules."""
    TIED = auto()
    """It is one too, but of a rare kind: blocked, with several winners."""
    BALANCED = auto()
    """It adds up to zero, but several players gain, as in the totals of a whole game."""
    SLIP = auto()
    """It has a winner, and does not add up."""
    BLOCKED = auto()
    """Everybody has a rack."""
    NONE = auto()

    @property
    def is_round(self) -> bool:
        return self in (Fit.SOUND, Fit.TIED)


class Style(NamedTuple):
    """What the cells hold. By default, each round's scores."""

    racks: bool = False
    running: bool = False
    nightly: bool = False
    """Running totals start again with each date, or wherever the sheet is split."""

    @property
    def cells(self) -> Cells:
        if self.running:
            return "running"
        return "racks" if self.racks else "scores"

    def scored(self, numbers: Numbers, cells: Sequence[str], *, zero_wins: bool) -> tuple[Numbers, Fit]:
        """The scores of a round. `zero_wins` says that the sheet gives its winners a 0, and not a blank."""
        if self.racks and arithmetic.is_one_sided(numbers):
            return _from_racks(numbers, cells, zero_wins=zero_wins)
        return numbers, Fit.NONE if self.racks else _fit_of_scores(numbers)


SCORES = Style()
STYLES = (
    SCORES,
    Style(racks=True),
    Style(running=True),
    Style(running=True, nightly=True),
    Style(racks=True, running=True),
)


def _fit_of_scores(scores: Numbers) -> Fit:
    if arithmetic.total(scores):
        return Fit.SLIP if arithmetic.has_a_winner(scores) else Fit.NONE
    if any(scores) and not arithmetic.has_a_winner(scores):
        return Fit.BALANCED
    return Fit.SOUND if len(arithmetic.winners(scores)) == 1 else Fit.TIED


def _from_racks(numbers: Numbers, cells: Sequence[str], *, zero_wins: bool) -> tuple[Numbers, Fit]:
    racks = list(numbers)
    if not zero_wins and 0 not in racks:
        blanks = [seat for seat, rack in enumerate(racks) if rack is None]
        if len(blanks) > 1:  # The empty cell is the winner's, where those who sat out have a mark.
            blanks = [seat for seat in blanks if not cells[seat]] or blanks
        if len(blanks) > 1 or not all(is_blank(cells[seat]) for seat in blanks):
            return numbers, Fit.NONE
        for seat in blanks:
            racks[seat] = 0
    if racks.count(0) > 1 or not any(racks):
        return numbers, Fit.NONE
    return arithmetic.scores_from_racks(racks), Fit.SOUND if 0 in racks else Fit.BLOCKED
