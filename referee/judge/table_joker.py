"""A joker that was on the table before a move, and where it may have gone."""

from collections.abc import Hashable
from typing import NamedTuple, cast

from referee.judge.change import TableChange
from referee.judge.joker_assignment import Domains, Replacement
from referee.judge.verdict import JudgedSet
from referee.text.messages import Message
from referee.tiles import Tile, Tiles, named

MOST_FACES_NAMED = 2
"""A joker that could stand for more tiles than this is only called "a joker"."""

Outcome = Replacement | None
"""What replaced a joker that was freed, or None for one that stayed."""


class Place(NamedTuple):
    """The first, second... joker of a set."""

    set: int
    nth: int


class Route(NamedTuple):
    """Where a joker went, with all that its rules need to know of the other table jokers."""

    set: int
    nth: int
    now: Tiles
    """The tiles that it can stand for there. Empty if the set is invalid."""
    with_joker_mate: bool
    """Whether another joker of its old set ended in the same set."""
    table_jokers: int
    """How many jokers from the table ended in that set, counting this one."""


class TableJoker:
    """Its *mates* are the numbered tiles of its old set, and a *face* is a tile that it can stand for."""

    def __init__(self, start: Place, change: TableChange) -> None:
        self.start, self.home = start, change.before[start.set]
        self.mates = [tile for tile in self.home.typed if not tile.is_joker]
        self.was = could_be(self.home, start.nth)
        self.faces = readings_by_face(self.home, start.nth)

    @property
    def name(self) -> str:
        if len(self.was) > MOST_FACES_NAMED:
            return Message("a joker", "the subject of a sentence")
        return Message("the joker that stood for {tiles}", tiles=named(self.was, "or"))

    def had(self, *outcomes: Outcome) -> Domains:
        """That its outcome was one of these. This variable ties its rules to each other."""
        return {self: frozenset(outcomes)}

    def outcome_in(self, domains: Domains) -> Outcome:
        """Its outcome, where the domains have settled that."""
        (outcome,) = domains[self]
        return cast(Outcome, outcome)


def readings_by_face(judged: JudgedSet, nth: int) -> dict[Tile, frozenset[Hashable]]:
    """Each tile that a joker can stand for, with the numbers of the readings in which it does."""
    readings: dict[Tile, list[int]] = {}
    for at, reading in enumerate(judged.readings):
        readings.setdefault(reading.jokers[nth], []).append(at)
    return {face: frozenset(readings[face]) for face in sorted(readings)}


def could_be(judged: JudgedSet, nth: int) -> Tiles:
    """Where order does not fix a set's jokers, any of them could be any of the tiles."""
    if len(judged.readings) == 1 and judged.kind == "run":
        return (judged.readings[0].jokers[nth],)
    return tuple(sorted({face for reading in judged.readings for face in reading.jokers}))
