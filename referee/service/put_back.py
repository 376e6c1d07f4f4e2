"""Puts a table back as it was, when a rearrangement has failed or the time is up."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from referee.solver.steps import Step, rebuild_steps
from referee.text.messages import Message, Plural
from referee.text.phrases import listed
from referee.tiles import Layout, Tile, Tiles, all_tiles, named, short


class PutBack(NamedTuple):
    steps: tuple[Step, ...]
    """One for each set of the table before, in its order. `base` and the sources number the sets as they lie now.
    An addition whose source is None is among `missing`."""
    to_rack: Tiles
    """What is on the table now, and was not before."""
    missing: Tiles
    """What was on the table, and is not now: picked up, or missed in a photo."""

    @property
    def instructions(self) -> list[str]:
        """What to do, as whole sentences, in order. Sets that are as they were go unmentioned."""
        return [instruction for instruction, _ in self.illustrated]

    @property
    def illustrated(self) -> list[tuple[str, Tiles]]:
        """Each instruction, with the tiles that it is about or the set that it makes."""
        return list(_instructions(self)) or [(Message("The table is as it was."), ())]


def put_back(before: Layout, now: Layout) -> PutBack:
    """The way from the table as it lies to the table as it was. Neither has to be legal."""
    was, lies = Counter(all_tiles(before)), Counter(all_tiles(now))
    to_rack, missing = (tuple(sorted(tiles.elements())) for tiles in (lies - was, was - lies))
    return PutBack(rebuild_steps(now, before), to_rack, missing)


def _instructions(way: PutBack) -> Iterator[tuple[str, Tiles]]:
    if way.missing:
        question = Plural(
            "Where is {tiles}? It was on the table, and is not seen now.",
            "Where are {tiles}? They were on the table, and are not seen now.",
            len(way.missing),
            tiles=named(way.missing),
        )
        yield question, way.missing
    if way.to_rack:
        yield Message("Take {tiles} back to the rack.", tiles=named(way.to_rack)), way.to_rack
    for step in way.steps:
        if step.additions:
            yield _instruction(step), step.tiles


def _instruction(step: Step) -> str:
    facts = {"set": short(step.tiles), "tiles": _fetched(step)}
    if step.base is None:
        return Message("Lay out {set} again, with {tiles}.", **facts)
    return Message("Move {tiles} to set {number}, to make {set}.", number=step.base, **facts)


def _fetched(step: Step) -> str:
    by_source: dict[int | None, list[Tile]] = {}
    for tile, source in step.additions:
        by_source.setdefault(source, []).append(tile)
    return listed(
        named(tiles) if source is None else Message("{tiles} from set {number}", tiles=named(tiles), number=source)
        for source, tiles in by_source.items()
    )
