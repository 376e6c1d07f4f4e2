"""Finds what would most nearly mend an invalid set."""

from referee.judge.commas import divided
from referee.judge.readings import AFTER_13, SMALLEST_SET, is_valid
from referee.ruleset import Ruleset
from referee.text.messages import Message
from referee.text.phrases import listed
from referee.tiles import HIGHEST, NUMBERED, Layout, Tile, Tiles, named, short

_MOST_TILES_SUGGESTED = 3


def repair(tiles: Tiles, rules: Ruleset) -> str | None:
    """The smallest change that makes the set valid, where one stands out."""
    parts = divided(tiles, rules)
    if parts is None:
        return _by_one_tile(tiles, rules)
    sets = ", ".join(map(short, parts))
    invalid = [Message('"{tiles}"', tiles=short(part)) for part in parts if not is_valid(part, rules)]
    if not invalid:
        return Message('as {number} sets it is valid: "{sets}"', number=len(parts), sets=sets)
    partly = Message('with them, only {invalid} would be wrong: "{sets}"', invalid=listed(invalid), sets=sets)
    return partly if missing_commas(tiles, rules) else _by_one_tile(tiles, rules)


def missing_commas(tiles: Tiles, rules: Ruleset) -> Layout | None:
    """The sets that an invalid set seems meant to be. None if it could well be one set that is wrong."""
    parts = divided(tiles, rules)
    if parts is None or _by_one_tile(tiles, rules) or _goes_past_13(tiles):
        return None
    return parts


def _goes_past_13(tiles: Tiles) -> bool:
    """Whether it is a run in order, but for carrying on from 13 to 1."""
    numbered = [(at, tile) for at, tile in enumerate(tiles) if not tile.is_joker]
    return len(tiles) <= AFTER_13 and len({(tile.colour, (tile.number - at) % HIGHEST) for at, tile in numbered}) == 1


def _by_one_tile(tiles: Tiles, rules: Ruleset) -> str | None:
    if len(tiles) > AFTER_13 + 1:
        return None
    if added := _completions(tiles, rules):
        if len(added) > _MOST_TILES_SUGGESTED:
            return Message("needs one more tile")
        return Message("needs {tiles}", tiles=named(added, "or"))
    without = {tile: tiles[:at] + tiles[at + 1 :] for at, tile in enumerate(tiles)}
    if spare := [tile for tile, rest in without.items() if is_valid(rest, rules)]:
        if len(spare) > 2:
            return Message("valid with one tile fewer")
        return Message("valid without {tiles}", tiles=named(spare, "or"))
    swaps = {tile: others for tile, rest in without.items() if (others := _completions(rest, rules))}
    if len(swaps) == 1 and len(tiles) >= SMALLEST_SET:
        ((tile, others),) = swaps.items()
        if len(others) <= _MOST_TILES_SUGGESTED:
            return Message("needs {tiles} in place of {tile}", tiles=named(others, "or"), tile=tile.name)
    return None


def _completions(tiles: Tiles, rules: Ruleset) -> list[Tile]:
    return [tile for tile in NUMBERED if is_valid((*tiles, tile), rules)]
