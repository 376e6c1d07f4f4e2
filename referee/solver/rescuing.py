"""Rebuilds a legal table from a broken one."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from referee.judge.readings import readings
from referee.judge.verdict import JudgedSet
from referee.ruleset import Ruleset
from referee.solver.deadline import OutOfTime, TimeUpError, never
from referee.solver.dynamic_programme import DynamicProgramme
from referee.solver.problem import TILE_COST, Arrangement, Problem
from referee.tiles import Layout, Tiles, all_tiles


class Rescue(NamedTuple):
    sets: Layout
    """The kept sets in typed order, then the rebuilt ones."""
    leftover: Tiles
    kept: tuple[int, ...]
    """The numbers, from 1, of the typed sets that stay as they were."""
    optimal: bool


def rescue(layout: Layout, rules: Ruleset, out_of_time: OutOfTime = never) -> Rescue:
    """The legal table that places the most tiles and, among those, keeps the most typed sets."""
    typed = Counter(all_tiles(layout))
    tiles = tuple(tile for tile, copies in typed.items() for _ in range(min(copies, rules.in_box(tile))))
    read = (JudgedSet(one, readings(one, rules)) for one in layout)
    valid = {number: judged for number, judged in enumerate(read, start=1) if judged.readings}
    problem = Problem((), tiles, rules.one_after_13, keepable=tuple(judged.readings[0] for judged in valid.values()))
    found, optimal = _valid_sets_alone(problem), True
    try:
        for better in _improvements(problem, found, out_of_time):
            found = better
    except TimeUpError:
        optimal = False
    kept = tuple(number for at, number in enumerate(valid) if at in found.kept)
    sets = (*(valid[number].tiles for number in kept), *(reading.tiles for reading in found.built()))
    leftover = tuple(sorted((typed - Counter(all_tiles(sets))).elements()))
    return Rescue(sets, leftover, kept, optimal)


def _valid_sets_alone(problem: Problem) -> Arrangement:
    """The answer that takes no search: the valid sets, as far as the box has tiles for them."""
    left, kept = Counter(problem.optional), []
    for at, reading in enumerate(problem.keepable):
        if Counter(reading.tiles) <= left:
            left.subtract(reading.tiles)
            kept.append(at)
    return Arrangement(tuple(kept), (), left.total() * TILE_COST)


def _improvements(problem: Problem, found: Arrangement, out_of_time: OutOfTime) -> Iterator[Arrangement]:
    """Ever better tables: from the broken sets alone, then from all the tiles, then breaking up ever fewer sets."""
    loose = Counter(problem.optional) - Counter(all_tiles(problem.keepable[at].tiles for at in found.kept))
    for tiles, kept in ((tuple(loose.elements()), found.kept), (problem.optional, ())):
        for cheaper in DynamicProgramme(Problem((), tiles, problem.one_after_13), out_of_time).improving(
            found.cost - 1
        ):
            found = cheaper._replace(kept=kept)
            yield found
    if not found.cost:  # Saying so lets the lower bounds show dead ends sooner.
        problem = problem._replace(required=problem.optional, optional=())
    programme, sets = DynamicProgramme(problem, out_of_time), len(problem.keepable)
    while len(found.kept) < sets and (tidier := programme.find(found.cost, may_break=sets - len(found.kept) - 1)):
        found = tidier
        yield found
