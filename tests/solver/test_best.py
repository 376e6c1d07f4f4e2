"""`best` plays the most that the judge allows, under every switch."""

from collections import Counter
from random import Random

import pytest
from solver_oracle import best_worth, random_rules, small_position, worth
from support import cases

from referee.errors import RefusedError
from referee.judge import Position, judge
from referee.notation import read_layout, read_tiles
from referee.ruleset import CLASSIC, Ruleset
from referee.solver import Play, best
from referee.solver.deadline import StepLimit
from referee.tiles import JOKER, NUMBERED, Layout, Tiles, short

CASES = cases("best")
FREE = Ruleset(joker_retrieval="free", joker_reuse_tiles=0)


def checked(rack: Tiles, table: Layout, rules: Ruleset, opening: bool = False, steps: int = 10**9) -> Play:
    """The best play, once the judge has agreed with all that it says."""
    play = best(rack, table, rules, opening=opening, out_of_time=StepLimit(steps).is_reached)
    verdict = judge(Position(play.sets, table, rack, opening), rules)
    assert verdict.played == play.played
    assert verdict.legal == bool(play.played)
    assert play.goes_out == (Counter(play.played) == Counter(rack))
    return play


def typed(rack: str, table: str = "", rules: Ruleset = CLASSIC, opening: bool = False) -> Play:
    play = checked(read_tiles(rack), read_layout(table, may_be_empty=True), rules, opening)
    assert play.optimal
    return play


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["rack"])
def test_known_optima_are_reached_and_stricter_jokers_never_beat_them(case):
    assert len(typed(case["rack"], case["table"], FREE, case["opening"]).played) == case["most"]
    assert len(typed(case["rack"], case["table"], CLASSIC, case["opening"]).played) <= case["most"]


@pytest.mark.parametrize("seed", range(20))
def test_brute_force_agrees_under_every_switch(seed):
    random = Random(seed)
    for _ in range(40):
        rules, opening = random_rules(random), random.random() < 0.3
        rack, table = small_position(random, rules)
        if sum(tiles.count(JOKER) for tiles in table) > 2:  # Too slow for brute force.
            continue
        play = checked(rack, table, rules, opening)
        assert play.optimal
        assert worth(play.played, rules) == best_worth(rack, table, rules, opening), (rack, table, rules, opening)


@pytest.mark.parametrize(
    ("rack", "table", "switches", "played"),
    [
        ("k5 b5", "r1 r2 r3 j", {}, ""),
        ("k5 b5", "r1 r2 r3 j", {"joker-retrieval": "free"}, "k5 b5"),
        ("k9 b9", "r3 j r5, k4 b4 o4 r4", {}, "k9 b9"),
        ("k9 b9", "r3 j r5, k4 b4 o4 r4", {"joker-retrieval": "rack-swap"}, ""),
        ("o7 k1 k2", "k7 b7 j", {}, "k1 k2 o7"),
        ("o7 k1 k2", "k7 b7 j", {"joker-both-colours": "yes"}, "o7"),
        ("r4 k5", "r3 j r5, k1 k2 k3", {}, "k5 r4"),
        ("r4 k5", "r3 j r5, k1 k2 k3", {"joker-reuse-tiles": 2}, ""),
        ("r5 b10", "r3 r4 j, b6 b7 b8", {}, "b10 r5"),
        ("r5 b10", "r3 r4 j, b6 b7 b8", {"joker-new-set": "yes"}, ""),
        ("r5 b10 b11", "r3 r4 j, b6 b7 b8", {"joker-new-set": "yes"}, "b10 b11 r5"),
        ("k2 b2", "r2 r3 r4 j", {}, "k2 b2"),
        ("k2 b2", "r2 r3 r4 j", {"joker-locks-set": "yes"}, ""),
        ("k2 b2 r5 o2", "r2 r3 r4 j", {"joker-locks-set": "yes"}, "k2 b2 o2 r5"),
        ("k9 b9", "r1 r2 r3 j", {**FREE.differences(CLASSIC), "joker-locks-set": "yes"}, ""),
        ("r1", "r11 r12 r13", {}, ""),
        ("r1 r2", "r11 r12 r13", {"one-after-13": "yes"}, "r1"),
        ("j j j", "", {"tile-set": "xp"}, "j j j"),
    ],
)
def test_each_switch_decides_a_play(rack, table, switches, played):
    assert short(typed(rack, table, CLASSIC.changed(switches)).played) == played


def test_a_joker_that_stays_a_1_after_13_is_shown_there():
    play = typed("b10", "b11 b12 b13 j", Ruleset(one_after_13=True))
    assert list(map(short, play.sets)) == ["b10 b11 b12 b13 j"]


def test_equal_counts_are_settled_by_points():
    assert short(typed("k7 k8 k9 b9 o9").played) == "k9 b9 o9"


def test_an_initial_meld_leaves_the_table_alone_unless_the_rules_say_otherwise():
    position = ("k10 b10 o10 r4", "r1 r2 r3")
    play = typed(*position, opening=True)
    assert (short(play.played), play.points) == ("k10 b10 o10", 30)
    assert typed(*position, Ruleset(opening_then_table=True), opening=True).goes_out


def test_a_rack_below_the_minimum_cannot_open_unless_there_is_none():
    assert typed("k9 b9 o9", opening=True) == Play((), (), None, False, True)
    assert typed("r4", "r1 r2 r3", Ruleset(opening_points=0), opening=True).goes_out


def test_untouched_sets_come_first_as_they_lay():
    play = typed("r7", "r4 r5 r6, o9 k9 b9, r1 r2 r3, j b2 b3")
    assert list(map(short, play.sets)) == ["o9 k9 b9", "r1 r2 r3", "j b2 b3", "r4 r5 r6 r7"]


@pytest.mark.parametrize("edition", ["classic", "xp"])
def test_a_whole_box_goes_out(edition):
    rules = Ruleset(tile_set=edition)
    assert checked(NUMBERED * rules.copies + (JOKER,) * rules.jokers, (), rules, opening=True).goes_out


def test_a_search_cut_short_gives_a_legal_play_and_says_that_it_is_not_proved():
    rack, table = read_tiles("k9 b9 o1"), read_layout("r3 j r5, k4 b4 o4 r4, k1 b1 r1")
    plays = [checked(rack, table, CLASSIC, steps=steps) for steps in range(0, 400, 10)]
    outcomes = list(dict.fromkeys((len(play.played), play.optimal) for play in plays))
    assert outcomes == sorted(outcomes)
    assert {(0, False), (1, False), (3, True)} <= set(outcomes)


@pytest.mark.parametrize(("rack", "table", "reason"), [("r1", "r1 r2", "not legal"), ("r1 r1", "r1-3", "box has only")])
def test_an_impossible_position_is_refused(rack, table, reason):
    with pytest.raises(RefusedError, match=reason):
        best(read_tiles(rack), read_layout(table), CLASSIC)
