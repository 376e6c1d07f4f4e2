"""Spells out a photo that is named in a field, so that a person sees and corrects the reading before it counts."""

import re

from textual.widgets import Input

from referee.errors import RefereeError
from referee.photo.formats import NAME_IN_A_LINE, file_named
from referee.screen.advice import explained
from referee.text.messages import Joined, Message, Plural
from referee.tiles import Tile, named, short


def spell_out_photos(field: Input, *, rack: bool = False) -> str | None:
    """Replace each picture's name by its tiles. Returns what to say of that, or None if the field names no picture."""
    if not re.search(NAME_IN_A_LINE, field.value):
        return None
    from referee.service.photos import read_tiles_in

    tiles: list[Tile] = []
    doubtful: list[Tile] = []

    def spelled(name: re.Match[str]) -> str:
        reading = read_tiles_in(file_named(name[0]))
        tiles.extend(reading.layout.tiles)
        doubtful.extend(reading.layout.doubtful_tiles())
        return short(reading.layout.tiles) if rack else reading.notation

    try:
        field.value = re.sub(NAME_IN_A_LINE, spelled, field.value)
    except RefereeError as error:
        return explained(error)
    field.action_end()
    count = Plural("Read {count} tile.", "Read {count} tiles.", len(tiles))
    doubts = [Message("Doubtful: {tiles}.", tiles=named(doubtful))] if doubtful else []
    return Joined(" ", [count, *doubts, Message("Check the reading, and press Enter.")])
