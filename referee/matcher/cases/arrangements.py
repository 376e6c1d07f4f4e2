"""The tables that a move could end in. What the story leaves open is tried in every way, the likeliest first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from referee.judge.readings import SMALLEST_SET, is_valid, readings, readings_in_any_order
from referee.matcher.cases.moves import Move, UnclearError, with_face
from referee.ruleset import Ruleset
from referee.tiles import COLOURS, HIGHEST, JOKER, NUMBERS, Layout, Tile, Tiles, all_tiles

_MOST_WAYS = 5_000
_MOST_JUDGED = 12


class Arrangement(NamedTuple):
    sets: Layout
    """The sets that the story accounts for."""
    loose: Tiles = ()
    """Tiles from the table whose new place is not told."""


class _Parts(NamedTuple):
    """A move in the middle: what lies on the table, and what has yet to be placed."""

    sets: list[Tiles]
    homes: list[Tiles]
    """For each set, the one that it is left of. Empty for a new set."""
    lifted: Tiles
    played: list[Tiles]


def arrangements(move: Move, rules: Ruleset, *, kept: bool) -> list[Arrangement]:
    """The likeliest ends of a move. With `kept`, the tiles that are taken go to the rack."""
    found = [ranked for parts in _midway(move, rules, kept=kept) for ranked in _placings(parts, move, rules)]
    found.sort(key=lambda ranked: ranked[0])
    valid = [arrangement for (invalid, *_), arrangement in found if not invalid]
    likeliest = list(dict.fromkeys(valid))[:_MOST_JUDGED] or [arrangement for _, arrangement in found[:1]]
    return [
        arrangement._replace(sets=sets)
        for arrangement in likeliest
        for sets in product(*(_orders(tiles, move, rules) for tiles in arrangement.sets))
    ]


def _midway(move: Move, rules: Ruleset, *, kept: bool) -> Iterator[_Parts]:
    """Build the sets that were told, of table tiles first. Twin tiles could come from either of two sets."""
    used = Counter(all_tiles(move.results))
    lifted = Counter(move.taken) - used
    leaving = (Counter(move.taken) | used) & Counter(all_tiles(move.table))
    from_rack = used - leaving
    unplaced = [rest for bundle in move.rack if (rest := _without(bundle, from_rack))]
    if move.rack and +from_rack & leaving:
        raise UnclearError  # A table tile is used twice, so one of the sets was only a step on the way.
    whole = [
        bundle for bundle in unplaced if len(bundle) >= SMALLEST_SET and (not move.table or is_valid(bundle, rules))
    ]
    played = [bundle for bundle in unplaced if bundle not in whole]
    for table in dict.fromkeys((move.table, move.table[::-1])):
        going = leaving.copy()
        remains = {at: _remains(tiles, going, rules) for at, tiles in enumerate(table)}
        homes = [table[at] for at, tiles in remains.items() if tiles]
        sets = [tiles for tiles in remains.values() if tiles]
        new = [*move.results, *whole]
        yield _Parts([*sets, *new], [*homes, *[()] * len(new)], () if kept else tuple(lifted.elements()), played)


def _without(tiles: Tiles, going: Counter[Tile]) -> Tiles:
    """The tiles that stay. Those that go are struck from `going`."""
    staying = []
    for tile in tiles:
        if going[tile] > 0:
            going[tile] -= 1
        else:
            staying.append(tile)
    return tuple(staying)


def _remains(tiles: Tiles, going: Counter[Tile], rules: Ruleset) -> Tiles:
    reading = readings(tiles, rules)[0]
    rest = _without(reading.tiles if len(readings(tiles, rules)) == 1 else tiles, going)
    return tiles if len(rest) == len(tiles) else rest


def _placings(parts: _Parts, move: Move, rules: Ruleset) -> Iterator[tuple[tuple[int, ...], Arrangement]]:
    """Each loose tile joins a set, or the one new set. Each way comes with how unlikely it is."""
    new = len(parts.sets)
    played = [(tile, at) for at, bundle in enumerate(parts.played) for tile in bundle]
    places = [list(range(new + 1))] * len(played)
    for tile in parts.lifted:
        places.append([at for at in range(new + 1) if at == new or not _left(tile, parts.sets[at], move)])
    if (new + 1) ** len(places) > _MOST_WAYS:
        raise UnclearError
    tiles = [*(tile for tile, _ in played), *parts.lifted]
    for way in product(*places):
        joining = [tuple(tile for tile, place in zip(tiles, way, strict=True) if place == at) for at in range(new + 1)]
        if any(
            home in move.targets and old == home and not more
            for home, old, more in zip(parts.homes, parts.sets, joining, strict=False)
        ):
            if tiles:
                continue
        sets = [
            part
            for home, old, more in zip(parts.homes, parts.sets, joining, strict=False)
            for part in _parted(old, more, home, rules)
        ]
        untold = new not in way[: len(played)]
        if joining[new] and not untold:
            sets.append(joining[new])
        invalid = sum(not is_valid(tiles, rules) for tiles in sets)
        scattered = len({(bundle, place) for (_, bundle), place in zip(played, way, strict=False)})
        strangers = sum(_strangers(tiles) for tiles in sets)
        unreplaced = JOKER in parts.lifted and not any(
            more and JOKER in home for home, more in zip(parts.homes, joining, strict=False)
        )
        stranded = bool(move.table and joining[new] and not parts.lifted)
        rank = (min(invalid, 1), unreplaced, stranded and bool(invalid), invalid, scattered, strangers, len(sets))
        yield rank, Arrangement(tuple(sets), joining[new] if untold else ())


def _left(tile: Tile, tiles: Tiles, move: Move) -> bool:
    """Whether these tiles are what remains of the set that a tile was taken from."""
    return any(tile in home and Counter(tiles) <= Counter(home) for home in move.table)


def _strangers(tiles: Tiles) -> int:
    """How many tiles share neither the commonest colour nor the commonest number."""
    alike = Counter(trait for tile in tiles if not tile.is_joker for trait in (tile.colour.word, tile.number))
    return len(tiles) - tiles.count(JOKER) - max(alike.values(), default=0)


def _parted(old: Tiles, more: Tiles, home: Tiles, rules: Ruleset) -> list[Tiles]:
    """A set with its new tiles. A run falls apart where a tile has left it and none has filled the gap."""
    whole = _joined(old, more)
    if not home or len(old) == len(home) or is_valid(whole, rules):
        return [whole]
    reading = readings(home, rules)[0]
    if reading.kind != "run" or (JOKER in home and JOKER not in old and more):
        return [whole]
    left, spare = Counter(old), list(more)
    row: list[Tile | None] = []
    for tile in reading.tiles:
        row.append(tile if left[tile] > 0 else None)
        left[tile] -= 1
    parts = [tuple(filter(None, stretch)) for there, stretch in groupby(row, key=bool) if there]
    for tile in sorted(spare, key=lambda tile: (tile.is_joker, abs(tile.number - reading.faces[len(row) // 2].number))):
        at = min(
            range(len(parts)), key=lambda at: (not is_valid((*parts[at], tile), rules), _distance(tile, parts[at]))
        )
        parts[at] = _joined(parts[at], (tile,))
    return parts


def _distance(tile: Tile, tiles: Tiles) -> int:
    return min(abs(tile.number - other.number) for other in tiles)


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
    return list(dict.fromkeys(reading.tiles for reading in readings_in_any_order(tiles, rules)))[:4]


def company(tile: Tile, move: Move, rules: Ruleset) -> Tiles:
    """A set for a tile whose new place is not told: it, and two tiles from the rack that the story never names."""
    told = set(all_tiles((*move.table, *move.rack, *move.results)))
    faces = {face for tiles in move.table for reading in readings(tiles, rules) for face in reading.jokers}
    if tile.is_joker:
        choices = [(Tile(COLOURS[0], number), Tile(COLOURS[1], number)) for number in NUMBERS]
    else:
        others = [Tile(colour, tile.number) for colour in COLOURS if colour != tile.colour]
        step = 1 if tile.number < HIGHEST - 1 else -1
        choices = [(others[0], others[1]), (others[1], others[2])]
        choices.append((tile._replace(number=tile.number + step), tile._replace(number=tile.number + 2 * step)))
    return (*min(choices, key=lambda pair: (len(faces & set(pair)), len(told & set(pair)))), tile)
