"""Tiles: the values that everything else speaks in."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import chain
from typing import Literal, NamedTuple

from referee.text.messages import Message, Template
from referee.text.phrases import listed

__all__ = [
    "COLOURS",
    "HIGHEST",
    "JOKER",
    "NUMBERED",
    "NUMBERS",
    "Colour",
    "Layout",
    "Tile",
    "Tiles",
    "all_tiles",
    "named",
    "short",
]

HIGHEST = 13
NUMBERS = range(1, HIGHEST + 1)


class Colour(IntEnum):
    """The four colours, in the order in which they are printed, and the joker's lack of one."""

    BLACK = 0
    BLUE = 1
    ORANGE = 2
    RED = 3
    WILD = 4

    @property
    def letter(self) -> str:
        return "kborj"[self]

    @property
    def word(self) -> str:
        return _COLOUR_WORDS[self]

    @property
    def any_tile(self) -> str:
        """`a red`."""
        return _ANY_TILE[self]


_COLOUR_WORDS = (
    # Translators: this and the next three are colours on their own, as in "this has black and red".
    Message("black"),
    Message("blue"),
    Message("orange"),
    Message("red"),
    # Translators: the colour of a joker.
    Message("wild"),
)
_ANY_TILE = (
    # Translators: this and the next three are one tile of that colour, as in "a blue and a black".
    Message("a black"),
    Message("a blue"),
    Message("an orange"),
    Message("a red"),
    Message("a joker", 'in a list such as "a blue and a joker"'),
)
_TILE_NAMES = (
    # Translators: this and the next three name a tile. They stand in lists, and anywhere in a sentence, with no
    # article, so choose a form that needs no other ending. It should be one that tile-words.toml can read back.
    Template("black {number}"),
    Template("blue {number}"),
    Template("orange {number}"),
    Template("red {number}"),
)

COLOURS = (Colour.BLACK, Colour.BLUE, Colour.ORANGE, Colour.RED)


class Tile(NamedTuple):
    """A numbered tile, or `JOKER`. Tiles sort by colour and then number, with jokers last."""

    colour: Colour
    number: int

    @property
    def is_joker(self) -> bool:
        return self.number == 0

    @property
    def name(self) -> str:
        """The tile as it is said aloud: `red 7`."""
        if self.is_joker:
            return Message("joker")
        return _TILE_NAMES[self.colour](number=self.number)

    def __repr__(self) -> str:
        """The short form: `r7`."""
        return self.colour.letter + str(self.number or "")


JOKER = Tile(Colour.WILD, 0)
NUMBERED = tuple(Tile(colour, number) for colour in COLOURS for number in NUMBERS)

Tiles = tuple[Tile, ...]
"""A set as it lies, valid or not, or a rack."""

Layout = tuple[Tiles, ...]
"""The sets on a table."""


def short(tiles: Iterable[Tile]) -> str:
    """`r3 r4 j`, which can be typed back in."""
    return " ".join(map(str, tiles))


def named(tiles: Iterable[Tile], last: Literal["and", "or"] = "and") -> str:
    """`red 3, red 4 and a joker`."""
    return listed((Message("a joker") if tile.is_joker else _in_a_list(tile) for tile in tiles), last)


def _in_a_list(tile: Tile) -> str:
    # Translators: add an article if each tile in a list needs its own.
    return Message("{tile}", "a tile's name in a list", tile=tile.name)


def all_tiles(layout: Iterable[Tiles]) -> Tiles:
    """Every tile of a layout, set after set."""
    return tuple(chain.from_iterable(layout))
