"""What was seen in a photo, and how sure the reader is of it."""

from itertools import groupby
from typing import NamedTuple

from referee.tiles import Layout, Tile, Tiles, all_tiles, short

Point = tuple[int, int]


class SeenLayout(NamedTuple):
    """Sets that may have been misread. `SeenLayout(sets)` is typed or confirmed, and so beyond doubt."""

    sets: Layout
    doubtful: frozenset[tuple[int, int]] = frozenset()
    """The tiles that may be others, or no tiles at all, each as (set, place in the set). Both count from 1."""
    doubtful_sets: frozenset[int] = frozenset()
    """The sets that may be longer or shorter than they were read: beside a narrow gap, or at the picture's edge."""
    photographed: bool = False
    """Whether a tile may have been missed: the sets come from a photo, and nobody has said that they are complete."""

    @property
    def tiles(self) -> Tiles:
        return all_tiles(self.sets)

    def doubtful_tiles(self, number: int | None = None) -> Tiles:
        """Those of one set, or of them all."""
        return tuple(self.sets[at - 1][place - 1] for at, place in sorted(self.doubtful) if number in (None, at))


class SeenTile(NamedTuple):
    tile: Tile
    set: int
    """Counts from 1."""
    doubtful: bool
    corners: tuple[Point, ...]
    """Four (x, y) in pixels of the upright photo, clockwise from the top left of the tile's own face."""


class PhotoReading(NamedTuple):
    tiles: tuple[SeenTile, ...]
    """Set after set, and each set from one end to the other. Empty if the picture shows no tile."""
    size: tuple[int, int]
    """The photo's width and height, once it has been turned as its EXIF says."""
    doubtful_sets: frozenset[int] = frozenset()
    """As in `SeenLayout`."""

    @property
    def sets(self) -> Layout:
        """The rows as they lie, valid or not. A loose tile is a set of one."""
        return tuple(tuple(seen.tile for seen in row) for row in self._rows())

    @property
    def notation(self) -> str:
        """The sets as they would be typed. Commas between single tiles would make them one set."""
        divider = "; " if any(len(tiles) == 1 for tiles in self.sets) else ", "
        return divider.join(map(short, self.sets))

    @property
    def layout(self) -> SeenLayout:
        doubtful = (
            (seen.set, place) for row in self._rows() for place, seen in enumerate(row, start=1) if seen.doubtful
        )
        return SeenLayout(self.sets, frozenset(doubtful), self.doubtful_sets, photographed=True)

    def _rows(self) -> list[list[SeenTile]]:
        return [list(row) for _, row in groupby(self.tiles, key=lambda seen: seen.set)]
