"""The position that a player faces, and the judge's word on a table that they might leave."""

from collections import Counter
from typing import NamedTuple

from referee.judge import JudgedSet, Position, Verdict, judge
from referee.judge.readings import readings
from referee.judge.table import is_legal
from referee.ruleset import Ruleset
from referee.solver.problem import Prices, Problem
from referee.tiles import JOKER, Layout, Tile, Tiles, all_tiles


class Situation(NamedTuple):
    rack: Tiles
    table: Layout
    rules: Ruleset
    opening: bool
    """Whether an initial meld is due."""

    @property
    def prices(self) -> Prices:
        """A tile left on the rack costs what it would on the scoresheet."""
        return Prices(per_number=1, joker=self.rules.joker_penalty)

    @property
    def joker_sets(self) -> tuple[int, ...]:
        """The indexes of the sets that hold a joker, unless the rules let jokers move like any other tile."""
        rules = self.rules
        restricted = rules.joker_reuse_tiles or rules.joker_new_set or rules.joker_locks_set
        if rules.joker_retrieval == "free" and not restricted:
            return ()
        return tuple(at for at, tiles in enumerate(self.table) if JOKER in tiles)

    def problem(self, required: Tiles, optional: Tiles, points: int = 0) -> Problem:
        return Problem(required, optional, self.rules.one_after_13, self.prices, points)

    def read(self, tiles: Tiles) -> JudgedSet:
        return JudgedSet(tiles, readings(tiles, self.rules))

    def played(self, layout: Layout) -> Counter[Tile]:
        return Counter(all_tiles(layout)) - Counter(all_tiles(self.table))

    def allows(self, layout: Layout) -> bool:
        return is_legal(Position(layout, self.table, self.rack, self.opening), self.rules)

    def verdict(self, layout: Layout) -> Verdict:
        return judge(Position(layout, self.table, self.rack, self.opening), self.rules, story=False)

    def deciding_tiles(self, layout: Layout) -> list[Tile]:
        """The tiles on whose sets the verdict on the jokers can turn, jokers first. The other sets cannot change it."""
        old = [
            face for at in self.joker_sets for reading in self.read(self.table[at]).readings for face in reading.faces
        ]
        return list(dict.fromkeys([JOKER, *all_tiles(tiles for tiles in layout if JOKER in tiles), *old]))
