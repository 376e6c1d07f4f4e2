"""Sets and initial melds, against a brute-force judge that shares no code with the real one."""

from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import broken, verdict

from referee.judge import Position, judge
from referee.ruleset import CLASSIC
from referee.tiles import COLOURS, JOKER, NUMBERED, Tile, short

RUNS = [[Tile(c, n) for n in range(a, b + 1)] for c in COLOURS for a in range(1, 14) for b in range(a + 2, 14)]
GROUPS = [
    [Tile(c, n) for c in colours] for n in range(1, 14) for size in (3, 4) for colours in combinations(COLOURS, size)
]
WRAPS = [[*run, Tile(run[0].colour, 1)] for run in RUNS if run[-1].number == 13]
WRAPS += [[Tile(c, 12), Tile(c, 13), Tile(c, 1)] for c in COLOURS]
VALID = {False: {tuple(sorted(s)) for s in RUNS + GROUPS}, True: {tuple(sorted(s)) for s in RUNS + GROUPS + WRAPS}}


def worths(tiles, one_after_13=False):
    """The points of every valid set that the jokers can be turned into."""
    numbered = [tile for tile in tiles if tile != JOKER]
    filled = (sorted((*numbered, *faces)) for faces in product(NUMBERED, repeat=len(tiles) - len(numbered)))
    return {sum(tile.number for tile in faces) for faces in filled if tuple(faces) in VALID[one_after_13]}


@st.composite
def near_sets(draw):
    tiles = list(draw(st.sampled_from(RUNS + GROUPS * 3 + WRAPS * 2)))
    for _ in range(draw(st.integers(0, 2))):
        at = draw(st.integers(0, len(tiles) - 1))
        tiles[at : at + draw(st.integers(0, 1))] = draw(st.lists(st.sampled_from([*tiles, *NUMBERED[::5]]), max_size=1))
    for at in draw(st.sets(st.integers(0, len(tiles) - 1), max_size=2)):
        tiles[at] = JOKER
    return tuple(draw(st.permutations(tiles)))


def test_all_264_runs_and_65_groups_are_legal():
    assert (len(RUNS), len(GROUPS)) == (264, 65)
    assert {judge(Position((tuple(run),))).sets[0].kind for run in RUNS} == {"run"}
    assert {judge(Position((tuple(group),))).sets[0].kind for group in GROUPS} == {"group"}


def test_no_other_three_tiles_are_legal():
    legal = {tiles for tiles in combinations(NUMBERED[:29], 3) if judge(Position((tiles,))).legal}
    assert legal == {tiles for tiles in VALID[False] if len(tiles) == 3 and max(tiles) <= NUMBERED[28]}


@settings(max_examples=400)
@given(near_sets(), st.booleans())
def test_the_judge_agrees_with_brute_force(tiles, one_after_13):
    judged = judge(Position((tiles,)), CLASSIC._replace(one_after_13=one_after_13))
    possible = worths(tiles, one_after_13)
    assert judged.sets[0].points in (possible or {None})
    assert any(fault.set == 1 for fault in judged.faults) == (not possible)


@pytest.mark.parametrize(
    ("typed", "points", "shown"),
    [
        ("j r9 r10", 27, "j r9 r10"),
        ("r10 r9 j", 27, "r10 r9 j"),
        ("r10 j r9", 30, "r9 r10 j"),
        ("r12 r13 j", 36, "j r12 r13"),
        ("j r1 r2", 6, "r1 r2 j"),
        ("j j r9", 30, "r9 j j"),
        ("j j r13", 39, "j j r13"),
    ],
)
def test_order_fixes_a_joker_only_where_the_run_lies_in_order(typed, points, shown):
    judged = verdict(typed).sets[0]
    assert (judged.points, short(judged.tiles)) == (points, shown)


def test_a_joker_is_a_1_after_13_only_as_a_last_resort():
    assert verdict("r12 r13 j", one_after_13=True).sets[0].points == 36
    assert verdict("r1-13 j", one_after_13=True).sets[0].points == 92


def test_jokers_alone_are_a_set_under_xp():
    assert verdict("j j j j", tile_set="xp").legal
    assert broken("j j j j j", tile_set="xp") == {"tiles-in-box"}


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("r3 b4 r6", {"run-one-colour", "run-consecutive"}),
        ("r7 r7", {"set-min-three", "group-repeat-colour"}),
        ("r7 b7 k8", {"group"}),
        ("r1 r7 r13", {"run-consecutive"}),
        ("r1 r2 r13", {"no-wrap"}),
        ("r12 b13 r1", {"run-one-colour", "no-wrap"}),
        ("r1 j r5", {"run-consecutive"}),
        ("j", {"set-min-three"}),
    ],
)
def test_every_fault_of_a_set_is_named_and_no_other(typed, rules):
    assert broken(typed) == rules


@pytest.mark.parametrize(
    ("typed", "repair"),
    [
        ("r4 r5 r7", "needs red 6"),
        ("r4 r5", "needs red 3 or red 6"),
        ("r3 b4 r5", "needs red 4 in place of blue 4"),
        ("r3 r4 r5 r9", "valid without red 9"),
        ("r1 r2 r3 k7 b7 o7", 'as 2 sets it is valid: "r1 r2 r3, k7 b7 o7"'),
        ("r1 r2 r3 b4 r5 r6 r7", "needs red 4 in place of blue 4"),
        ("r1 r2 r3 b1 b2 k7 b7 o7", 'with them, only "b1 b2" would be wrong: "r1 r2 r3, b1 b2, k7 b7 o7"'),
        ("r1 b5 k9", None),
    ],
)
def test_the_nearest_repair_is_offered_when_obvious(typed, repair):
    assert verdict(typed).faults[-1].repair == repair


def test_an_opening_that_fails_only_by_its_order_shows_the_better_one():
    assert "r9 r10 j" in verdict("j r9 r10", opening=True).faults[0].repair
