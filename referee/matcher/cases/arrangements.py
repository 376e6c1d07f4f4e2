"""The tables that a move could end in. What the story leaves open is tried in every way, the likeliest first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, groupby, product
from typing import NamedTuple

from referee.judge.readings import SMALLEST_SET, is_valid, readings, readings_in_any_order
from referee.matcher.cases.findings import UnclearError
from referee.matcher.cases.moves import Move
from referee.matcher.cases.taking import with_face
from referee.ruleset import Ruleset
from referee.tiles import JOKER, Layout, Tile, Tiles, all_tiles

_MOST_PLACINGS = 5_000
_MOST_JUDGED = 12
_MOST_ORDERS = 4


class Arrangement(NamedTuple):
    sets: Layout
    """The sets that the story accounts for."""
    loose: Tiles = ()
    """Tiles from the table whose new place is not told."""


class _Set(NamedTuple):
    """A set in the middle of the move."""

    tiles: Tiles
    was: Tiles = ()
    """The set on the table that it is left of. Empty if it is new."""


class _Unlikeliness(NamedTuple):
    """The sort key of an arrangement: its first fields weigh most."""

    invalid: bool
    joker_not_replaced: bool
    stranded: bool
    invalid_sets: int
    bundles_scattered: int
    strangers: int
    sets: int


def arrangements(move: Move, rules: Ruleset, *, kept: bool) -> list[Arrangement]:
    """The valid ends of a move, or else its likeliest. With `kept`, the tiles that are taken go to the rack."""
    lifted = () if kept else tuple((Counter(move.taken) - Counter(all_tiles(move.results))).elements())
    found = [one for sets, played in _midway(move, rules) for one in _placings(sets, played, lifted, move, rules)]
    found.sort(key=lambda ranked: ranked[0])
    valid = dict.fromkeys(arrangement for rank, arrangement in found if not rank.invalid)
    likeliest = list(valid)[:_MOST_JUDGED] or [arrangement for _, arrangement in found[:1]]
    return [
        arrangement._replace(sets=sets)
        for arrangement in likeliest
        for sets in product(*(_orders(tiles, move, rules) for tiles in arrangement.sets))
    ]


def _midway(move: Move, rules: Ruleset) -> Iterator[tuple[list[_Set], list[Tiles]]]:
    """Build the sets that were told, of table tiles first. Gives the table then, and the rack tiles still to place."""
    used = Counter(all_tiles(move.results))
    leaving = (Counter(move.taken) | used) & Counter(all_tiles(move.table))
    from_rack = used - leaving
    unplaced = [rest for bundle in move.rack if (rest := _without(bundle, from_rack))]
    if move.rack and +from_rack & leaving:
        raise UnclearError  # A table tile is used twice, so one of the sets was only a step on the way.
    whole = [tiles for tiles in unplaced if len(tiles) >= SMALLEST_SET and (not move.table or is_valid(tiles, rules))]
    for table in dict.fromkeys((move.table, move.table[::-1])):  # A tile with a twin could leave either set.
        going = leaving.copy()
        old = [_Set(rest, tiles) for tiles in table if (rest := _without(tiles, going))]
        yield [*old, *map(_Set, (*move.results, *whole))], [tiles for tiles in unplaced if tiles not in whole]


def _without(tiles: Tiles, going: Counter[Tile]) -> Tiles:
    """The tiles that stay. Those that go are struck from `going`."""
    staying = []
    for tile in tiles:
        if going[tile] > 0:
            going[tile] -= 1
        else:
            staying.append(tile)
    return tuple(staying)


def _placings(
    sets: list[_Set], bundles: list[Tiles], lifted: Tiles, move: Move, rules: Ruleset
) -> Iterator[tuple[_Unlikeliness, Arrangement]]:
    """Each loose tile joins one of the sets, or the one new set."""
    new = len(sets)
    played, bundle_of = all_tiles(bundles), [at for at, bundle in enumerate(bundles) for _ in bundle]
    places = [list(range(new + 1))] * len(played)
    places += [[*(at for at in range(new) if not _left(tile, sets[at].tiles, move)), new] for tile in lifted]
    if (new + 1) ** len(places) > _MOST_PLACINGS:
        raise UnclearError
    loose = (*played, *lifted)
    for way in product(*places):
        *joining, apart = (tuple(compress(loose, (place == at for place in way))) for at in range(new + 1))
        changes = list(zip(sets, joining, strict=True))
        if loose and any(one.tiles in move.targets and not more for one, more in changes):
            continue
        after = [part for one, more in changes for part in _parted(one, more, rules)]
        told_where = new in way[: len(played)]
        if told_where:
            after.append(apart)
        invalid = sum(not is_valid(tiles, rules) for tiles in after)
        rank = _Unlikeliness(
            invalid=invalid > 0,
            joker_not_replaced=JOKER in lifted and not any(more and JOKER in one.was for one, more in changes),
            stranded=bool(invalid and move.table and apart and not lifted),
            invalid_sets=invalid,
            bundles_scattered=len(set(zip(bundle_of, way, strict=False))),
            strangers=sum(map(strangers, after)),
            sets=len(after),
        )
        yield rank, Arrangement(tuple(after), () if told_where else apart)


def _left(tile: Tile, tiles: Tiles, move: Move) -> bool:
    """Whether these tiles are what remains of the set that a tile was taken from."""
    return any(tile in was and Counter(tiles) <= Counter(was) for was in move.table)


def strangers(tiles: Tiles) -> int:
    """How many tiles share neither the commonest colour nor the commonest number."""
    alike = Counter(trait for tile in tiles if not tile.is_joker for trait in (tile.colour.name, tile.number))
    return len(tiles) - tiles.count(JOKER) - max(alike.values(), default=0)


def _parted(one: _Set, more: Tiles, rules: Ruleset) -> list[Tiles]:
    """A set with its new tiles. A run falls apart where a tile has left it and none has filled the gap."""
    whole = _joined(one.tiles, more)
    if len(one.tiles) >= len(one.was) or is_valid(whole, rules) or not is_valid(one.was, rules):
        return [whole]
    kind, row, faces = readings(one.was, rules)[0]
    joker_replaced = more and JOKER in one.was and JOKER not in one.tiles
    if kind != "run" or joker_replaced:
        return [whole]
    parts = [tuple(stretch) for stays, stretch in groupby(row, key=one.tiles.__contains__) if stays]
    middle = faces[len(faces) // 2].number
    for tile in sorted(more, key=lambda tile: (tile.is_joker, abs(tile.number - middle))):
        distances = [
            (not is_valid((*part, tile), rules), min(abs(tile.number - other.number) for other in part))
            for part in parts
        ]
        nearest = distances.index(min(distances))
        parts[nearest] = _joined(parts[nearest], (tile,))
    return parts


def _joined(old: Tiles, more: Tiles) -> Tiles:
    """Each new tile goes before the first that is higher, and a joker at the end."""
    row = list(old)
    for tile in more:
        higher = (at for at, other in enumerate(row) if not tile.is_joker and other.number > tile.number)
        row.insert(next(higher, len(row)), tile)
    return tuple(row)


def _orders(tiles: Tiles, move: Move, rules: Ruleset) -> Sequence[Tiles]:
    """The ways to lay a set's jokers. One that was told whole stays as it was told."""
    if JOKER not in tiles or not is_valid(tiles, rules) or tiles in (*move.table, *move.results):
        return [tiles]
    if move.face and JOKER not in all_tiles(move.table) and all_tiles(move.rack).count(JOKER) == 1:
        if faced := with_face(tiles, move.face, rules):
            return [faced]
        raise UnclearError
    if tiles in move.rack:
        return [tiles]
    return list(dict.fromkeys(reading.tiles for reading in readings_in_any_order(tiles, rules)))[:_MOST_ORDERS]
