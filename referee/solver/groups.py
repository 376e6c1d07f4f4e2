"""Whether and how the tiles of one number make groups. A tally says how many there are of each colour."""

from functools import cache

from referee.judge.readings import LARGEST_GROUP, SMALLEST_SET, Reading
from referee.tiles import COLOURS, JOKER, Colour, Tile

Tally = tuple[int, ...]


@cache
def group_count(tally: Tally, jokers: int) -> int | None:
    """The fewest groups that take all these tiles and jokers, or None if there is no way."""
    size = sum(tally) + jokers
    groups = max(*tally, -(-size // LARGEST_GROUP))
    return groups if groups * SMALLEST_SET <= size else None


@cache
def shortfalls(tally: Tally) -> tuple[tuple[int, ...], ...]:
    """For each colour, the jokers that it would take to put 0, 1, 2... of its tiles in groups, if the others help."""
    return tuple(
        tuple(max(0, SMALLEST_SET * groups - sum(min(groups, other) for other in tally)) for groups in range(held + 1))
        for held in tally
    )


@cache
def groups_of(number: int, tally: Tally, jokers: int) -> tuple[Reading, ...]:
    """The groups themselves. Dealing the tiles round, colour by colour, repeats no colour and keeps sizes even."""
    groups = group_count(tally, jokers) or 0
    tiles = [Tile(colour, number) for colour in COLOURS for _ in range(tally[colour])] + [JOKER] * jokers
    return tuple(_group(number, tuple(tiles[first::groups])) for first in range(groups))


def _group(number: int, tiles: tuple[Tile, ...]) -> Reading:
    if JOKER not in tiles:
        return Reading("group", tiles, tiles)
    present: set[Colour] = {tile.colour for tile in tiles}
    missing = (Tile(colour, number) for colour in COLOURS if colour not in present)
    return Reading("group", tiles, tuple(next(missing) if tile.is_joker else tile for tile in tiles))
