"""The question that the dynamic programme answers, and its answer."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.judge.readings import Reading
from referee.solver.assembly import Column, assembled
from referee.tiles import Tile, Tiles

TILE_COST = 10_000
"""What leaving a tile out costs. It outweighs all the points in the box, so that points only break ties."""


class Prices(NamedTuple):
    """What a tile that is left out costs on top of `TILE_COST`. By default, nothing."""

    per_number: int = 0
    joker: int = 0

    def of_number(self, number: int) -> int:
        return TILE_COST + self.per_number * number

    def of(self, tile: Tile) -> int:
        return TILE_COST + self.joker if tile.is_joker else self.of_number(tile.number)

    def total(self, tiles: Iterable[Tile]) -> int:
        return sum(map(self.of, tiles))


class Problem(NamedTuple):
    """Tiles to be made into sets, leaving out as little as possible."""

    required: Tiles
    optional: Tiles
    one_after_13: bool
    prices: Prices = Prices()
    points: int = 0
    """What the new sets must be worth together."""
    keepable: tuple[Reading, ...] = ()
    """Valid sets of these tiles, which are better left as they are."""


class Arrangement(NamedTuple):
    """Sets made from a problem's tiles."""

    kept: tuple[int, ...]
    """Indexes into the problem's `keepable`."""
    columns: tuple[Column, ...]
    """What is done with the other tiles, number by number."""
    cost: int
    """The price of the tiles left out."""

    def built(self) -> tuple[Reading, ...]:
        """The sets that are made anew."""
        return assembled(self.columns)
