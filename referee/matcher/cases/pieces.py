"""Pieces: tiles as they are told, whose colour or number may have been left out."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.tiles import Colour, Tile, Tiles


class Piece(NamedTuple):
    colour: Colour | None
    number: int | None

    @property
    def is_joker(self) -> bool:
        return self.colour is Colour.WILD

    def could_be(self, other: "Piece | Tile") -> bool:
        """Whether nothing that is known of the two tells them apart."""
        if self.is_joker or other.is_joker:
            return self.is_joker and other.is_joker
        return all(None in (mine, theirs) or mine == theirs for mine, theirs in zip(self, other, strict=True))


Pieces = tuple[Piece, ...]

JOKER_PIECE = Piece(Colour.WILD, 0)


def known_tiles(pieces: Iterable[Piece]) -> Tiles:
    """The pieces that are whole tiles."""
    return tuple(Tile(colour, number) for colour, number in pieces if colour is not None and number is not None)


def is_among(pieces: Iterable[Piece], others: Iterable[Piece | Tile]) -> bool:
    """Whether each piece could be a different one of the others."""
    left = list(others)
    for piece in sorted(pieces, key=lambda piece: None in piece):
        match = next((other for other in left if piece.could_be(other)), None)
        if match is None:
            return False
        left.remove(match)
    return True
