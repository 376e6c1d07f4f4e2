"""Turns the dynamic programme's choices, which only count tiles, into the sets themselves."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.judge.readings import AFTER_13, Reading, number_at
from referee.solver.groups import groups_of
from referee.solver.runs import NO_RUNS, Choice
from referee.tiles import COLOURS, JOKER, Colour, Tile, Tiles


class Column(NamedTuple):
    """What is done at one number."""

    choices: tuple[Choice, ...]
    """One for each colour."""
    group_jokers: int


def assembled(columns: Sequence[Column]) -> tuple[Reading, ...]:
    """The runs, colour by colour, and then the groups."""
    rows = zip(*(column.choices for column in columns), strict=True)
    sets = [run for colour, choices in zip(COLOURS, rows, strict=False) for run in _runs(colour, choices)]
    for number, ((k, b, o, r), jokers) in enumerate(columns, start=1):
        tally = (k.grouped, b.grouped, o.grouped, r.grouped)
        if jokers or any(tally):
            sets += groups_of(number, tally, jokers)
    return tuple(sets)


def _runs(colour: Colour, choices: Sequence[Choice]) -> Iterator[Reading]:
    faces = _faces(colour)
    growing: list[list[Tile]] = []  # The shortest first, so that those which end are long enough.
    for place, (after, jokers, _, _) in enumerate((*choices, Choice(NO_RUNS, 0, 0, 0))):
        count = sum(after)
        while len(growing) > count:
            run = growing.pop()
            yield Reading("run", tuple(run), faces[place - len(run) : place])
        while len(growing) < count:
            growing.insert(0, [])
        for at, run in enumerate(growing):
            run.append(JOKER if at < jokers else faces[place])


@cache
def _faces(colour: Colour) -> Tiles:
    return tuple(Tile(colour, number_at(place)) for place in range(1, AFTER_13 + 1))
