"""Tells the faults that a misreading could explain from those that it could not. Pure."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from referee.judge import Fault, Position, judge
from referee.judge.commas import divided
from referee.judge.readings import is_valid
from referee.photo.reading import SeenLayout
from referee.ruleset import Ruleset
from referee.text.messages import Message, Plural
from referee.tiles import Tile, Tiles, named

Part = Literal["layout", "before", "rack"]


class SeenPosition(NamedTuple):
    """A `Position`, any part of which may come from a photo. How a rack's tiles fall into sets does not matter."""

    layout: SeenLayout
    before: SeenLayout | None = None
    rack: SeenLayout | None = None
    opening: bool = False

    @property
    def as_read(self) -> Position:
        before = None if self.before is None else self.before.sets
        return Position(self.layout.sets, before, None if self.rack is None else self.rack.tiles, self.opening)


class Question(NamedTuple):
    """What to look at before a fault can stand."""

    message: str
    """A whole question: `Does set 2 really have red 7?`"""
    part: Part
    """Which photo to look at."""
    fault: Fault
    """What is wrong if the reading is right."""


def questions_about_before(before: SeenLayout, rules: Ruleset) -> list[Question]:
    """A move starts from a legal table, so any fault in a photo of it is more likely a misreading."""
    if not (before.photographed or before.doubtful or before.doubtful_sets):
        return []
    questions = []
    for fault in judge(Position(before.sets), rules).faults:
        if fault.set:
            message = Message("Is set {set} of the table before the move read rightly?", set=fault.set)
        else:
            message = Message("Is the table before the move read rightly?")
        questions.append(Question(message, "before", fault))
    return questions


def question_about(fault: Fault, seen: SeenPosition, rules: Ruleset) -> Question | None:
    """None if the fault stands however the doubts are settled."""
    for part, message in _doubts(fault, seen, rules):
        return Question(message, part, fault)
    return None


def _doubts(fault: Fault, seen: SeenPosition, rules: Ruleset) -> Iterator[tuple[Part, str]]:
    """The likeliest first."""
    if fault.set and not is_valid(seen.layout.sets[fault.set - 1], rules):
        yield from (("layout", message) for message in _doubts_of_an_invalid_set(fault.set, seen, rules))
    elif fault.rule == "tiles-in-box":
        yield from _doubts_of_extra_copies(seen, rules)
    else:
        yield from _doubts_of_a_move(fault, seen)


def _doubts_of_an_invalid_set(number: int, seen: SeenPosition, rules: Ruleset) -> Iterator[str]:
    layout = seen.layout
    tiles = layout.sets[number - 1]
    if doubtful := layout.doubtful_tiles(number) or _too_often_seen(tiles, layout, rules):
        yield Message("Does set {set} really have {tiles}?", set=number, tiles=named(doubtful))
    if layout.photographed and divided(tiles, rules):
        yield Message("Is set {set} really several sets that lie close together?", set=number)
    if lost := [tile for tile in _unseen(seen) if _could_belong(tile, tiles)]:
        yield Message("Does set {set} also have {tiles}?", set=number, tiles=named(lost, "or"))
    if number in layout.doubtful_sets:
        yield Message("Does set {set} begin and end where it was read to?", set=number)


def _too_often_seen(tiles: Tiles, layout: SeenLayout, rules: Ruleset) -> Tiles:
    """Those of which a photo shows more copies than the box has. Any one of the copies may be the misreading."""
    copies = Counter(layout.tiles if layout.photographed else ())
    return tuple(tile for tile in dict.fromkeys(tiles) if copies[tile] > rules.in_box(tile))


def _doubts_of_extra_copies(seen: SeenPosition, rules: Ruleset) -> Iterator[tuple[Part, str]]:
    """No box holds them, so a photo is wrong even where the reader was sure."""
    copies = Counter(tile for part, layout in _parts(seen) if part != "before" for tile in layout.tiles)
    for part, layout in _parts(seen):
        suspects = layout.tiles if layout.photographed else layout.doubtful_tiles()
        extra = sorted({tile for tile in suspects if copies[tile] > rules.in_box(tile)})
        if extra and part != "before":
            yield part, Message("Was another tile taken for {tiles}?", tiles=named(extra, "or"))


def _doubts_of_a_move(fault: Fault, seen: SeenPosition) -> Iterator[tuple[Part, str]]:
    if lost := _unseen(seen):
        yield (
            "layout",
            Plural("Is {tiles} still on the table?", "Are {tiles} still on the table?", len(lost), tiles=named(lost)),
        )
    for part, layout in _parts(seen):
        if part == "rack" and fault.rule != "not-on-rack":
            continue
        if doubtful := [tile for number in _changed_sets(part, seen) for tile in layout.doubtful_tiles(number)]:
            yield (
                part,
                Plural("Is {tiles} read rightly?", "Are {tiles} read rightly?", len(doubtful), tiles=named(doubtful)),
            )
        if part != "rack" and not layout.doubtful_sets.isdisjoint(_changed_sets(part, seen)):
            yield part, Message("Does every set begin and end where it was read to?")
    if fault.rule == "must-play-a-tile" and seen.layout.photographed:
        yield "layout", Message("Was a tile played that the reading lacks?")
    if fault.rule == "not-on-rack" and seen.rack and seen.rack.photographed:
        yield "rack", Message("Did the rack hold a tile that the reading lacks?")
    if fault.rule in ("not-on-rack", "opening-then-table") and seen.before and seen.before.photographed:
        yield "before", Message("Did the table before the move have a tile that the reading lacks?")


def _parts(seen: SeenPosition) -> list[tuple[Part, SeenLayout]]:
    parts: list[tuple[Part, SeenLayout | None]] = [
        ("layout", seen.layout),
        ("before", seen.before),
        ("rack", seen.rack),
    ]
    return [(part, layout) for part, layout in parts if layout is not None]


def _changed_sets(part: Part, seen: SeenPosition) -> list[int]:
    """The sets that the move touched. One that was read alike in both tables has no bearing on it."""
    parts = dict(_parts(seen))
    other = {"layout": seen.before, "before": seen.layout, "rack": None}[part]
    twins = Counter(tuple(sorted(tiles)) for tiles in (other.sets if other else ()))
    own = [tuple(sorted(tiles)) for tiles in parts[part].sets]
    return [number for number, tiles in enumerate(own, start=1) if own.count(tiles) > twins[tiles]]


def _unseen(seen: SeenPosition) -> Tiles:
    """Tiles of the table before that the table after lacks, if a photo could be to blame."""
    if seen.before is None or not (seen.layout.photographed or seen.before.photographed):
        return ()
    return tuple(sorted((Counter(seen.before.tiles) - Counter(seen.layout.tiles)).elements()))


def _could_belong(tile: Tile, others: Iterable[Tile]) -> bool:
    return any(
        tile.is_joker or other.is_joker or tile.colour == other.colour or tile.number == other.number
        for other in others
    )
