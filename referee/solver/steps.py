"""Says how to get from one table to another, set by set, moving few tiles."""

from collections import Counter
from typing import NamedTuple

from referee.solver.multisets import without
from referee.tiles import Layout, Tile, Tiles


class Step(NamedTuple):
    """How one set of the new table is made. Old sets are numbered from 1."""

    tiles: Tiles
    """The finished set."""
    base: int | None
    """The old set that it grows from, or None if it is laid anew."""
    additions: tuple[tuple[Tile, int | None], ...]
    """Each tile that joins it, with the old set that it comes from, or None for the rack."""
    removed: Tiles
    """The tiles of the base that leave it."""


def rebuild_steps(old: Layout, new: Layout) -> tuple[Step, ...]:
    """One step for each set of `new`. An untouched set has no additions and nothing removed."""
    bases = _bases(old, new)
    loose = [Counter(tiles) for tiles in old]
    for at, base in bases.items():
        loose[base] -= Counter(new[at])
    steps = []
    for at, tiles in enumerate(new):
        was = old[bases[at]] if at in bases else ()
        additions = _fetched(without(tiles, was), loose)
        steps.append(Step(tiles, bases[at] + 1 if at in bases else None, additions, without(was, tiles)))
    return tuple(steps)


def _bases(old: Layout, new: Layout) -> dict[int, int]:
    """The old set that each new one grows from, by index. Twins are paired first, then those most alike."""
    bases: dict[int, int] = {}
    for spelling in (tuple, sorted):
        unpaired = {base: spelling(tiles) for base, tiles in enumerate(old) if base not in bases.values()}
        for at, tiles in enumerate(map(spelling, new)):
            twin = next((base for base, other in unpaired.items() if other == tiles), None)
            if twin is not None and at not in bases:
                bases[at] = twin
                del unpaired[twin]
    shared = {
        (at, base): len(tiles) - len(without(tiles, other))
        for at, tiles in enumerate(new)
        if at not in bases
        for base, other in enumerate(old)
        if not set(tiles).isdisjoint(other) and base not in bases.values()
    }
    for at, base in sorted(shared, key=lambda pair: (-shared[pair], len(old[pair[1]]))):
        if at not in bases and base not in bases.values():
            bases[at] = base
    return bases


def _fetched(wanted: Tiles, loose: list[Counter[Tile]]) -> tuple[tuple[Tile, int | None], ...]:
    """Take tiles from what the old sets have to spare, from as few of them as is easy, and otherwise from the rack."""
    if not wanted:
        return ()
    richest = sorted(range(len(loose)), key=lambda at: -sum(loose[at][tile] > 0 for tile in wanted))
    additions = []
    for tile in wanted:
        source = next((at for at in richest if loose[at][tile]), None)
        if source is not None:
            loose[source][tile] -= 1
        additions.append((tile, None if source is None else source + 1))
    return tuple(additions)
