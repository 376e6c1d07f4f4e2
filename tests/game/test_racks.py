"""What was left on a rack, as people type it."""

import pytest

from referee.errors import RefereeError, RefusedError
from referee.game.racks import read_rack, require_in_box
from referee.ruleset import CLASSIC


@pytest.mark.parametrize(
    "typed",
    [
        "47", "-47", "−47", "4 13 j", "4+13+j", "4, 13, *", "r4 k13 J", "red 4 black 13 joker", "4 13 one joker",
        "* 4\n* 13\n* j", "1. r4\n2. k13\n3. j",
    ],
)  # fmt: skip
def test_one_rack_typed_many_ways(typed):
    rack = read_rack(typed, CLASSIC)
    assert rack.points == 47
    assert read_rack(rack.typed, CLASSIC) == rack


@pytest.mark.parametrize(
    ("typed", "points"), [("1 j", 31), ("joker 1", 31), ("one joker", 30), ("2 jokers", 60), ("5 two jokers", 65)]
)
def test_a_count_of_jokers_is_not_a_tile(typed, points):
    assert read_rack(typed, CLASSIC).points == points


@pytest.mark.parametrize(
    ("typed", "kind"), [("Went out", "out"), ("went_out", "out"), ("-0", "out"), ("00", "out"), ("absent", "away")]
)
def test_a_word_can_stand_for_a_rack(typed, kind):
    assert read_rack(typed, CLASSIC).kind == kind


def test_never_opening_costs_the_penalty_or_double():
    rules = CLASSIC._replace(unopened_penalty=100)
    assert [read_rack(typed, rules).points for typed in ("unopened", "could-have-opened")] == [100, 200]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("+24", "winner's score"), ("789", "whole box"), ("9" * 50, "whole box"), ("4 14", '"14"'), ("30 5", '"30"'),
        ("4-6", '"4-6"'), ("1.5", '"1.5"'), ("2*5", "Cannot read"), ("1O", "orange 1"), ("4 2o", "orange 2"),
        ("r14", "1 to 13"), ("", "missing"), (",", "missing"), ("+", "Cannot read"), ("unopened", "no penalty"),
        ("²", "Cannot read"), ("gone home", "away"), ("left at 9", "away"), ("1 joker", "could count"),
        ("4 13 1 joker", "could count"), ("2 joker", "could count"), ("r4 1 joker", "how many"), ("r3 - r9", "range"),
    ],
)  # fmt: skip
def test_an_impossible_or_unclear_rack_is_refused(typed, said):
    with pytest.raises(RefereeError, match=said):
        read_rack(typed, CLASSIC)


@pytest.mark.parametrize(
    ("racks", "said"),
    [
        (("j j", "j"), "3 jokers"),
        (("r5 r5", "r5"), "3 red 5s"),
        (("5 5 5 5 5", "5 5 5 5"), "9 tiles"),
        (("500", "500"), "1000"),
    ],
)
def test_racks_are_held_against_the_box(racks, said):
    with pytest.raises(RefusedError, match=said):
        require_in_box([read_rack(typed, CLASSIC) for typed in racks], CLASSIC)
