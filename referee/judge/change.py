"""The difference between two tables: which sets were touched, and which tiles came and went."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.judge.verdict import JudgedSet
from referee.tiles import JOKER, Tile, Tiles, all_tiles


class TableChange(NamedTuple):
    """A move without its untouched sets, so that typing them or not makes no difference."""

    before: dict[int, JudgedSet]
    """The sets that were disturbed, by their numbers in the table before."""
    after: dict[int, JudgedSet]
    """The sets that are new or changed, by their numbers in the table after."""
    played: Tiles
    gone: Tiles

    @property
    def disturbs_a_joker(self) -> bool:
        return any(JOKER in judged.typed for judged in self.before.values())


def compare(before: Sequence[JudgedSet], after: Sequence[JudgedSet]) -> TableChange:
    """A set is untouched if it has the same tiles as before and its jokers can mean the same."""
    old, new = dict(enumerate(before, start=1)), dict(enumerate(after, start=1))
    candidates = defaultdict(list)
    for number in _most_definite_first(new):
        candidates[_contents(new[number])].append(number)
    for number in _most_definite_first(old):
        meanings = set(old[number].readings)
        alike = (other for other in candidates[_contents(old[number])] if other in new)
        twin = next((other for other in alike if not meanings.isdisjoint(new[other].readings)), None)
        if twin is not None:
            del old[number], new[twin]
    was, now = _counted(old.values()), _counted(new.values())
    return TableChange(old, new, tuple(sorted((now - was).elements())), tuple(sorted((was - now).elements())))


def _contents(judged: JudgedSet) -> Tiles:
    return tuple(sorted(judged.typed))


def _most_definite_first(sets: dict[int, JudgedSet]) -> list[int]:
    """An order that does not depend on the order in which the sets were typed."""
    return sorted(sets, key=lambda number: (len(sets[number].readings), sets[number].readings))


def _counted(sets: Iterable[JudgedSet]) -> Counter[Tile]:
    return Counter(all_tiles(judged.typed for judged in sets))
