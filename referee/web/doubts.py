"""Tiles that a phone read from a photo, with what is still in doubt about them.

Beside a field of tiles, such as `table`, the field `table-doubts` says that they come from a photo which nobody has
confirmed. It lists the doubtful tiles as `set:place` and the doubtful sets as `set`, counting from 1: `2:3 4`.
"""

from referee.notation import read_layout
from referee.service.photos import SeenLayout, SeenPosition
from referee.web.visits import Visit


def seen_position(visit: Visit) -> SeenPosition:
    opening, table = "opening" in visit.fields, _seen(visit, "table")
    if "move" in visit.fields:
        return SeenPosition(_seen(visit, "move"), table, None, opening)
    return SeenPosition(table, None, None, opening)


def _seen(visit: Visit, field: str) -> SeenLayout:
    sets = read_layout(visit.fields.get(field, ""), may_be_empty=True)
    if (doubts := visit.fields.get(f"{field}-doubts")) is None:
        return SeenLayout(sets)
    listed, numbers = set(doubts.split()), range(1, len(sets) + 1)
    places = [(number, place) for number in numbers for place in range(1, len(sets[number - 1]) + 1)]
    return SeenLayout(
        sets,
        frozenset((number, place) for number, place in places if f"{number}:{place}" in listed),
        frozenset(number for number in numbers if str(number) in listed),
        photographed=True,
    )
