"""Lets the name of a picture stand for tiles. Nothing that reads photos is imported until one is named."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from rich.console import Group, RenderableType

from referee.cli.common import prompt
from referee.errors import RefusedError, UnreadableError
from referee.notation import read_layout
from referee.photo.formats import file_named, names_a_picture
from referee.text.messages import Message
from referee.tiles import Layout, Tiles, all_tiles, named, short

if TYPE_CHECKING:
    from referee.service.photos import PhotoReading, SeenLayout


class Photo(NamedTuple):
    file: str
    reading: "PhotoReading"
    rack: bool


class Photos:
    """The photos of one command, each under the name of the part that it stands for: `layout`, `rack`, `Bob`."""

    def __init__(self, *, may_ask: bool = False) -> None:
        self._may_ask = may_ask
        self.read: dict[str, Photo] = {}

    def layout(self, part: str, text: str, *, may_be_empty: bool = False) -> Layout:
        if names_a_picture(text):
            return self._photo(part, text, rack=False).sets
        refuse_picture_among(text.replace(",", " ").split())
        return read_layout(text, may_be_empty=may_be_empty)

    def rack(self, text: str) -> Tiles:
        if names_a_picture(text):
            return all_tiles(self._photo("rack", text, rack=True).sets)
        return all_tiles(self.layout("rack", text))

    def rack_to_score(self, name: str, text: str) -> str:
        """A player's rack as it would be typed. One that is doubtful is never scored without a person's word."""
        if not names_a_picture(text):
            return text
        seen = self._photo(name, text, rack=True).layout
        if not seen.doubtful:
            return short(seen.tiles)
        facts = {"name": name, "rack": short(seen.tiles), "tiles": named(seen.doubtful_tiles())}
        if self._may_ask:
            return prompt(Message("The photo leaves doubt about {tiles}. {name}'s rack", **facts), facts["rack"])
        raise RefusedError(
            Message('The photo leaves doubt about {tiles}. Check the rack, and type it: {name}="{rack}"', **facts)
        )

    def seen(self, part: str, sets: Layout) -> "SeenLayout":
        """A part with its doubts, of which a typed one has none."""
        from referee.service.photos import SeenLayout

        return self.read[part].reading.layout if part in self.read else SeenLayout(sets)

    def record(self, result: dict[str, Any]) -> dict[str, Any]:
        """A result's JSON, with what was read."""
        if not self.read:
            return result
        from referee.views.json.photo import reading_json

        photos = {part: {"file": photo.file, **reading_json(photo.reading)} for part, photo in self.read.items()}
        return result | {"photos": photos}

    def view(self, result: RenderableType) -> RenderableType:
        """A result, and under it what was read."""
        if not self.read:
            return result
        from referee.views.terminal.photo import source_view

        return Group(result, "", *(source_view(file, reading, rack=rack) for file, reading, rack in self.read.values()))

    def _photo(self, part: str, text: str, *, rack: bool) -> "PhotoReading":
        from referee.service.photos import read_tiles_in

        file = file_named(text)
        reading = read_tiles_in(file)
        self.read[part] = Photo(file, reading, rack)
        return reading


def refuse_picture_among(words: Iterable[str]) -> None:
    if any(map(names_a_picture, words)):
        raise UnreadableError(Message("A photo stands for all of the tiles. Give one photo, or type them all."))
