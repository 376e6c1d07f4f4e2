"""Judges an initial meld: what the player laid from their own rack, and whether they left the table alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product

from referee.judge.change import TableChange
from referee.judge.readings import LONGEST_UNSPLIT, plain_sets
from referee.judge.verdict import Fault, JudgedSet
from referee.ruleset import Ruleset
from referee.text.messages import Message, Plural
from referee.tiles import JOKER, Tile, Tiles, all_tiles


def meld_points(change: TableChange, rules: Ruleset) -> int:
    """What the sets made of rack tiles alone are worth."""
    sets = [judged for judged in change.after.values() if judged.readings]
    if not change.before:
        return sum(judged.points or 0 for judged in sets)
    points = _best_whole_sets(sets, Counter(change.played), rules.opening_points)
    if rules.opening_then_table and points < rules.opening_points:
        return max(points, _meld_since_rearranged(change, rules))
    return points


def opening_faults(change: TableChange, points: int, rules: Ruleset) -> Iterator[Fault]:
    minimum = rules.opening_points
    if points < minimum:
        if change.before and change.played:
            message = Message("an initial meld is made of sets from the rack alone, without table tiles")
            yield Fault("opening-own-rack", message)
        repair = Message("needs {points} more", points=minimum - points)
        yield Fault("opening-minimum", _too_few_points(change, points, minimum), repair=repair)
    if change.before and not rules.opening_then_table:
        yield Fault("opening-then-table", Message("the table cannot be touched until the turn after the initial meld"))


def _too_few_points(change: TableChange, points: int, minimum: int) -> str:
    if change.before:
        return Plural(
            "an initial meld needs {count} point, and the sets from the rack alone are worth {points}",
            "an initial meld needs {count} points, and the sets from the rack alone are worth {points}",
            minimum,
            points=points,
        )
    return Plural(
        "an initial meld needs {count} point, and this is worth {points}",
        "an initial meld needs {count} points, and this is worth {points}",
        minimum,
        points=points,
    )


def _best_whole_sets(sets: list[JudgedSet], rack: Counter[Tile], enough: int) -> int:
    """The most that sets still lying whole can be worth if all their tiles came from the rack."""
    sets = sorted((judged for judged in sets if Counter(judged.typed) <= rack), key=lambda s: s.readings)
    sets.sort(key=lambda judged: -(judged.points or 0))

    worth = [judged.points or 0 for judged in sets]
    most = 0

    def search(at: int, left: Counter[Tile], points: int) -> None:
        nonlocal most
        most = max(most, points)
        if most < enough and points + sum(worth[at:]) > most:
            if (tiles := Counter(sets[at].typed)) <= left:
                search(at + 1, left - tiles, points + worth[at])
            search(at + 1, left, points)

    search(0, rack, 0)
    return most


def _meld_since_rearranged(change: TableChange, rules: Ruleset) -> int:
    """Where the table may be used at once, the meld may have been laid first and then built upon. 0 if there is none.

    A joker from the rack counts as a tile that it stands for at the end of the move.
    """
    numbered = [tile for tile in change.played if not tile.is_joker]
    with_jokers = [judged.readings for judged in change.after.values() if judged.readings and JOKER in judged.typed]
    meanings = (all_tiles(reading.jokers for reading in chosen) for chosen in product(*with_jokers))
    jokers = len(change.played) - len(numbered)
    for faces in sorted({some for every in meanings for some in combinations(sorted(every), min(jokers, len(every)))}):
        if points := _meld_within((*numbered, *faces), rules.opening_points, rules.one_after_13):
            return points
    return 0


def _meld_within(tiles: Tiles, enough: int, one_after_13: bool) -> int:
    """The points of some sets that can be made of numbered tiles, if they can reach `enough`; else 0."""
    present = set(tiles)
    sets = [faces for faces in _short_sets(one_after_13) if faces <= present]

    @cache
    def reached(left: Tiles, needed: int) -> int:
        """The highest tile is in one of the sets, or is left out."""
        if _points(left) < needed:
            return 0
        held = Counter(left)
        for faces in sets:
            if left[0] in faces and faces <= held.keys():
                if (points := _points(faces)) >= needed:
                    return points
                if rest := reached(tuple((held - Counter(faces)).elements()), needed - points):
                    return points + rest
        return reached(left[1:], needed)

    usable = (tile for tile in tiles if any(tile in faces for faces in sets))
    return reached(tuple(sorted(usable, key=lambda tile: (-tile.number, tile.colour))), enough)


def _points(tiles: Iterable[Tile]) -> int:
    return sum(tile.number for tile in tiles)


@cache
def _short_sets(one_after_13: bool) -> list[frozenset[Tile]]:
    """The sets that cannot be split, the highest first."""
    short = (frozenset(faces) for _, faces in plain_sets(one_after_13) if len(faces) <= LONGEST_UNSPLIT)
    return sorted(short, key=lambda faces: -_points(faces))
