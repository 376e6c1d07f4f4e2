"""Where each tile on the table may have come from, when identical tiles cannot be told apart."""

from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import permutations

from referee.judge.change import Change
from referee.judge.joker_assignment import Domains
from referee.judge.verdict import TileMove
from referee.tiles import Tile

RACK = 0
"""Stands where the number of a set would, for a tile that was played."""

Routes = tuple[tuple[int, int], ...]
"""For each copy of a tile that is on the table after the move: where it was, and the set that it is in."""


class Origins:
    """The possible routes of every numbered tile in a change."""

    def __init__(self, change: Change) -> None:
        self._change = change
        sources: dict[Tile, list[int]] = defaultdict(list)
        targets: dict[Tile, list[int]] = defaultdict(list)
        for places, sets in ((sources, change.before), (targets, change.after)):
            for number, judged in sets.items():
                for tile in judged.typed:
                    places[tile].append(number)
        for tile in change.played:
            sources[tile].append(RACK)
        self._routes: dict[Tile, list[Routes]] = {
            tile: sorted({tuple(zip(order, sets, strict=True)) for order in permutations(sources[tile], len(sets))})
            for tile, sets in targets.items()
            if not tile.is_joker
        }

    def went(self, tile: Tile, source: int, target: int) -> Domains:
        """That a copy of the tile went from one place to another."""
        return self._where(tile, lambda routes: (source, target) in routes)

    def avoided(self, tile: Tile, source: int, targets: set[int]) -> Domains:
        """That the copy from `source` is in none of the targets."""
        if tile not in self._routes:
            return {}
        return self._where(tile, lambda routes: all((source, target) not in routes for target in targets))

    def _where(self, tile: Tile, holds: Callable[[Routes], bool]) -> Domains:
        return {tile: frozenset(at for at, routes in enumerate(self._routes.get(tile, ())) if holds(routes))}

    def moves(self, domains: Domains) -> tuple[TileMove, ...]:
        """The table tiles that left the larger part of their set, in the assignment that moves the fewest."""
        taken: list[TileMove] = []
        for tile, possible in self._routes.items():
            allowed = [possible[at] for at in sorted(domains.get(tile, range(len(possible))))]
            routes = allowed[0] if len(allowed) == 1 else max(allowed, key=self._overlap)
            taken += [TileMove(tile, source, target) for source, target in routes if source != RACK]
        successors: dict[int, int] = {}
        for (source, target), _ in Counter((move.source, move.target) for move in taken).most_common():
            if source not in successors and target not in successors.values():
                successors[source] = target
        moved = (move for move in taken if successors.get(move.source) != move.target)
        return tuple(sorted(moved, key=lambda move: (move.target, move.source, move.tile)))

    def _overlap(self, routes: Routes) -> int:
        """How many tiles the two ends of each route have in common."""
        shared = 0
        for source, target in routes:
            old = self._change.played if source == RACK else self._change.before[source].typed
            shared += len(set(old).intersection(self._change.after[target].typed))
        return shared
