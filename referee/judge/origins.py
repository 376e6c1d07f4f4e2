"""Where each tile on the table may have come from, when identical tiles cannot be told apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import permutations

from referee.judge.change import TableChange
from referee.judge.joker_assignment import Domains
from referee.judge.verdict import TileMove
from referee.tiles import Tile

RACK = 0
"""Stands where the number of a set would, for a tile that was played."""

Paths = tuple[tuple[int, int], ...]
"""For each copy of a tile that is on the table after the move: where it was, and the set that it is in."""


class Origins:
    """The possible paths of every numbered tile in a change."""

    def __init__(self, change: TableChange) -> None:
        self._change = change
        self._went: dict[tuple[Tile, int, int, int], Domains] = {}
        sources: dict[Tile, list[int]] = defaultdict(list)
        targets: dict[Tile, list[int]] = defaultdict(list)
        for places, sets in ((sources, change.before), (targets, change.after)):
            for number, judged in sets.items():
                for tile in judged.typed:
                    places[tile].append(number)
        for tile in change.played:
            sources[tile].append(RACK)
        self._paths: dict[Tile, list[Paths]] = {
            tile: sorted({tuple(zip(order, sets, strict=True)) for order in permutations(sources[tile], len(sets))})
            for tile, sets in targets.items()
            if not tile.is_joker
        }
        self.sources, self.targets = sources, targets
        """For each tile, the places that its copies came from, and the sets that they are in."""

    def went(self, tile: Tile, source: int, target: int, copies: int = 1) -> Domains:
        """That so many copies of the tile went from one place to another."""
        key = (tile, source, target, copies)
        if key not in self._went:
            self._went[key] = self._where(tile, lambda paths: paths.count((source, target)) >= copies)
        return self._went[key]

    def all_went(self, tiles: Iterable[Tile], source: int, target: int) -> Domains:
        return {tile: self.went(tile, source, target, copies)[tile] for tile, copies in Counter(tiles).items()}

    def avoided(self, tile: Tile, source: int, targets: set[int]) -> Domains:
        """That the copy from `source` is in none of the targets."""
        if tile not in self._paths:
            return {}
        return self._where(tile, lambda paths: all((source, target) not in paths for target in targets))

    def _where(self, tile: Tile, holds: Callable[[Paths], bool]) -> Domains:
        return {tile: frozenset(paths for paths in self._paths.get(tile, ()) if holds(paths))}

    def moves(self, domains: Domains) -> tuple[TileMove, ...]:
        """The table tiles that left the larger part of their set, in the assignment that moves the fewest."""
        taken: list[TileMove] = []
        for tile, possible in self._paths.items():
            allowed = [paths for paths in possible if paths in domains.get(tile, possible)]
            paths = allowed[0] if len(allowed) == 1 else max(allowed, key=self._overlap)
            taken += [TileMove(tile, source, target) for source, target in paths if source != RACK]
        successors: dict[int, int] = {}
        for (source, target), _ in Counter((move.source, move.target) for move in taken).most_common():
            if source not in successors and target not in successors.values():
                successors[source] = target
        moved = (move for move in taken if successors.get(move.source) != move.target)
        return tuple(sorted(moved, key=lambda move: (move.target, move.source, move.tile)))

    def _overlap(self, paths: Paths) -> int:
        """How many tiles the two ends of each path have in common."""
        shared = 0
        for source, target in paths:
            old = self._change.played if source == RACK else self._change.before[source].typed
            shared += len(set(old).intersection(self._change.after[target].typed))
        return shared
