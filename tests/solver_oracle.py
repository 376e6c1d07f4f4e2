"""Brute force for small positions: every way to divide the tiles into sets, put before the judge.

It shares no code with the solver.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from random import Random

from referee.judge import Position, judge
from referee.judge.readings import readings_in_any_order
from referee.judge.table import is_legal
from referee.ruleset import Ruleset
from referee.tiles import COLOURS, JOKER, Layout, Tile, Tiles, all_tiles


@cache
def tables(tiles: Tiles, one_after_13: bool) -> frozenset[Layout]:
    """Every table of valid sets that uses all these sorted tiles, with the jokers in every order."""
    if not tiles:
        return frozenset({()})
    first, rest = tiles[0], tiles[1:]
    alike = [tile for tile in rest if tile.is_joker or tile.colour == first.colour or tile.number == first.number]
    return frozenset(
        tuple(sorted((order, *others)))
        for mates in subsets(tuple(alike))
        for order in {one.tiles for one in readings_in_any_order((first, *mates), Ruleset(one_after_13=one_after_13))}
        for others in tables(tuple((Counter(rest) - Counter(mates)).elements()), one_after_13)
    )


def subsets(tiles: Tiles) -> Iterator[Tiles]:
    """The largest first."""
    for size in range(len(tiles), -1, -1):
        yield from dict.fromkeys(combinations(sorted(tiles), size))


def worth(played: Tiles, rules: Ruleset) -> tuple[int, int]:
    return len(played), sum(tile.number or rules.joker_penalty for tile in played)


def best_worth(rack: Tiles, table: Layout, rules: Ruleset, opening: bool) -> tuple[int, int]:
    """The tiles and points of the best play that the judge accepts."""
    for played in sorted(subsets(rack), key=lambda played: worth(played, rules), reverse=True):
        layouts = tables(tuple(sorted(all_tiles((*table, played)))), rules.one_after_13)
        if played and any(is_legal(Position(layout, table, rack, opening), rules) for layout in layouts):
            return worth(played, rules)
    return 0, 0


def best_rescue(layout: Layout, rules: Ruleset) -> tuple[int, int]:
    """The tiles placed and the sets kept by the best table that the judge accepts."""
    typed = Counter(tuple(sorted(tiles)) for tiles in layout)
    return max(
        (len(placed), (Counter(tuple(sorted(tiles)) for tiles in table) & typed).total())
        for placed in subsets(all_tiles(layout))
        for table in tables(placed, rules.one_after_13)
        if judge(Position(table), rules).legal
    )


def random_rules(random: Random) -> Ruleset:
    """Any mixture of the switches that bear on the solver."""
    return Ruleset(
        opening_points=random.choice((0, 10, 20, 30, 30, 50)),
        opening_then_table=random.random() < 0.6,
        one_after_13=random.random() < 0.4,
        joker_penalty=random.choice((0, 30, 30)),
        joker_retrieval=random.choice(("swap", "swap", "rack-swap", "free")),
        joker_both_colours=random.random() < 0.3,
        joker_reuse_tiles=random.choice((0, 1, 1, 2, 3)),
        tile_set=random.choice(("classic", "classic", "xp")),
        joker_new_set=random.random() < 0.3,
        joker_locks_set=random.random() < 0.3,
    )


def small_position(random: Random, rules: Ruleset, sets: int = 2, rack: int = 5) -> tuple[Tiles, Layout]:
    """A rack and a legal table from five neighbouring numbers, rich in jokers, so that the tiles interact."""
    lowest = random.choice((1, 5, 9, 10))
    numbers = [(place - 1) % 13 + 1 for place in range(lowest, lowest + 5)]
    colours = random.sample(COLOURS, random.choice((3, 3, 4)))
    pool = Counter({Tile(colour, number): rules.copies for colour in colours for number in numbers})
    pool[JOKER] = rules.jokers
    table: list[Tiles] = []
    for _ in range(random.randint(1, sets)):
        size, start, number = random.choice((3, 3, 4)), random.randint(0, 2), random.choice(numbers)
        colour = random.choice(colours[:2])
        run = [Tile(colour, number) for number in numbers[start : start + size]]
        faces = random.choice((run, [Tile(colour, number) for colour in colours[:size]]))
        tiles = tuple(JOKER if random.random() < 0.22 else face for face in faces)
        if Counter(tiles) <= pool and readings_in_any_order(tiles, rules):
            pool.subtract(tiles)
            table.append(tiles)
    return tuple(random.sample(sorted(pool.elements()), random.randint(1, rack))), tuple(table)


def small_broken_table(random: Random, rules: Ruleset) -> Layout:
    """A small table with loose tiles, a tile out of place or a set typed too often."""
    loose, table = small_position(random, rules, sets=3, rack=3)
    sets = [list(tiles) for tiles in (*table, loose)]
    if random.random() < 0.5:
        random.choice(sets).append(random.choice(sets).pop())
    if random.random() < 0.2:
        sets[1:] = [sets[0], sets[0], sets[-1][:1]]
    return tuple(tuple(tiles) for tiles in sets if tiles)
