"""`rescue` places the most tiles and then keeps the most sets, and its steps lead there."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from solver_oracle import best_rescue, random_rules, small_broken_table

from referee.judge import Position, judge
from referee.notation import read_layout, read_tiles
from referee.ruleset import CLASSIC, Ruleset
from referee.solver import Rescue, rescue
from referee.solver.deadline import StepLimit
from referee.solver.steps import Step, rebuild_steps
from referee.tiles import Layout, all_tiles, short

CASES = [
    json.loads(line) for line in (Path(__file__).parent.parent / "cases" / "rescue.jsonl").read_text().splitlines()
]


def checked(layout: Layout, rules: Ruleset = CLASSIC, steps: int = 10**9) -> Rescue:
    """The rescue, once it is known to be legal, to lose no tile and to be reached by its steps."""
    found = rescue(layout, rules, StepLimit(steps).is_reached)
    assert judge(Position(found.sets), rules).legal
    assert Counter(all_tiles((*found.sets, found.leftover))) == Counter(all_tiles(layout))
    assert list(found.kept) == sorted(set(found.kept))
    assert [sorted(layout[number - 1]) for number in found.kept] == list(map(sorted, found.sets[: len(found.kept)]))
    assert followed(layout, rebuild_steps(layout, found.sets)) == Counter(found.leftover)
    return found


def followed(old: Layout, steps: tuple[Step, ...]) -> Counter:
    """The tiles that remain of a table after following steps that take nothing from a rack."""
    left = {number: Counter(tiles) for number, tiles in enumerate(old, start=1)}
    for step in steps:
        staying = Counter(old[step.base - 1]) - Counter(step.removed) if step.base else Counter()
        assert staying + Counter(tile for tile, _ in step.additions) == Counter(step.tiles)
        for tile, source in (*step.additions, *((tile, step.base) for tile in staying.elements())):
            left[source][tile] -= 1
            assert left[source][tile] >= 0
    return sum(left.values(), Counter())


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_known_optima_are_reached(case):
    found = checked(read_layout(case["layout"]))
    assert (len(found.leftover), len(found.kept), found.optimal) == (case["leftover"], case["kept"], True)


@pytest.mark.parametrize("seed", range(10))
def test_brute_force_agrees_under_every_switch(seed):
    random = Random(seed)
    for _ in range(12):
        rules = random_rules(random)
        layout = small_broken_table(random, rules)
        found = checked(layout, rules)
        assert (len(all_tiles(found.sets)), len(found.kept)) == best_rescue(layout, rules), (layout, rules)


def test_a_legal_table_is_kept_as_typed_with_its_jokers_in_place():
    found = checked(read_layout("r5 r4 r3, o9 k9 b9, b12 b13 j"))
    assert list(map(short, found.sets)) == ["r5 r4 r3", "o9 k9 b9", "j b12 b13"]
    assert found.kept == (1, 2, 3)


def test_copies_that_the_box_lacks_are_left_over():
    found = checked(read_layout("r1 r2 r3, r1 r2 r3, r1 r2 r3"))
    assert (short(found.leftover), found.kept) == ("r1 r2 r3", (1, 2))


@pytest.mark.parametrize("run", ["j r12 r13", "r12 r13 r1"])
def test_a_run_at_the_top_is_kept_while_others_are_opened(run):
    assert checked(read_layout(f"{run}, k1 k2 k3, k4"), Ruleset(one_after_13=True)).kept == (1,)


def test_a_search_cut_short_gives_a_legal_table_and_says_that_it_is_not_proved():
    layout = read_layout("r1 r2 r3, k5 k6 k7, k8, b4 b5, o1 o2 o3, b6")
    found = [checked(layout, steps=steps) for steps in range(0, 300, 5)]
    assert (found[0].kept, short(found[0].leftover), found[0].optimal) == ((1, 2, 5), "k8 b4 b5 b6", False)
    assert (found[-1].kept, found[-1].leftover, found[-1].optimal) == ((1, 5), (), True)
    assert all(one == found[-1] for one in found if one.optimal)


def test_steps_grow_each_set_from_the_one_most_like_it():
    old, new = read_layout("k1 k2 k3, r4 r5 r6 r7"), read_layout("k1 k2 k3, k4 b4 r4, r5 r6 r7")
    k4, b4, r4 = read_tiles("k4 b4 r4")
    assert rebuild_steps(old, new) == (
        Step(new[0], 1, (), ()),
        Step(new[1], None, ((k4, None), (b4, None), (r4, 2)), ()),
        Step(new[2], 2, (), (r4,)),
    )
