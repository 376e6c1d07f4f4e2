"""A photo of the table, kept for one turn so that the table can be put back as it was. It lives in memory only."""

from typing import NamedTuple

from referee.photo.reading import PhotoReading


class KeptTable(NamedTuple):
    id: str
    turn: int
    """The clock's number for the turn."""
    jpeg: bytes
    reading: PhotoReading
