"""Reads a tournament's roster from a file."""

from referee.errors import RefereeError
from referee.files.roster import Roster, has_headings, read_roster, roster_lines
from referee.files.spreadsheet.workbook import is_workbook, read_workbook
from referee.system.textfile import decode, label_of, read_bytes
from referee.text.messages import Message

__all__ = ["MAX_ROSTER_BYTES", "Roster", "roster_in"]

MAX_ROSTER_BYTES = 2_000_000


def roster_in(path: str, encoding: str | None = None) -> Roster:
    """Text, CSV or a workbook. Of several worksheets, the first with a column of names is read."""
    data = read_bytes(path, limit=MAX_ROSTER_BYTES)
    text = None if is_workbook(data) else decode(data, label_of(path), encoding).text
    try:
        sheets = list(filter(None, read_workbook(data).values())) if text is None else [roster_lines(text)]
        return read_roster(max(sheets, key=has_headings, default=[]))
    except RefereeError as error:
        raise error.reworded(Message("{place}: {problem}", place=label_of(path), problem=error.message)) from error
