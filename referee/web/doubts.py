"""Tiles that a phone read from a photo, with what is still in doubt about them.

Beside a field of tiles, such as `table`, the field `table-doubts` says that they come from a photo which nobody has
confirmed. It lists the doubtful tiles as `set:place` and the doubtful sets as `set`, counting from 1: `2:3 4`.
"""

from referee.notation import read_layout
from referee.service.photos import SeenLayout, SeenPosition
from referee.tiles import Layout
from referee.web.visits import Visit


def seen_position(visit: Visit) -> SeenPosition:
    opening, table = "opening" in visit.fields, _seen(visit, "table")
    if "move" not in visit.fields:
        return SeenPosition(table, None, None, opening)
    move = _seen(visit, "move")
    if table.photographed and not move.photographed:
        move = _rearranged_from(table, move.sets)
    return SeenPosition(move, table, None, opening)


def _rearranged_from(table: SeenLayout, sets: Layout) -> SeenLayout:
    """A move that is tapped in starts as a copy of the table, and so repeats whatever was misread there."""
    doubtful = table.doubtful_tiles()
    return SeenLayout(
        sets,
        frozenset((number, place) for number, place in _places(sets) if sets[number - 1][place - 1] in doubtful),
        frozenset(number for number, tiles in enumerate(sets, start=1) if tiles in table.sets),
    )


def _seen(visit: Visit, field: str) -> SeenLayout:
    sets = read_layout(visit.fields.get(field, ""), may_be_empty=True)
    if (doubts := visit.fields.get(f"{field}-doubts")) is None:
        return SeenLayout(sets)
    listed = set(doubts.split())
    return SeenLayout(
        sets,
        frozenset((number, place) for number, place in _places(sets) if f"{number}:{place}" in listed),
        frozenset(number for number, _ in _places(sets) if str(number) in listed),
        photographed=True,
    )


def _places(sets: Layout) -> list[tuple[int, int]]:
    return [(number, place) for number, tiles in enumerate(sets, start=1) for place in range(1, len(tiles) + 1)]
