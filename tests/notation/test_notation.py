"""Tiles as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.errors import UnreadableError
from referee.notation import MAX_CHARACTERS, join_arguments, read_layout
from referee.tiles import JOKER, NUMBERED, short


def reread(text):
    return ", ".join(map(short, read_layout(text)))


@pytest.mark.parametrize(
    "typed",
    [
        "R3 r4 R5", "3r 4r 5r", "red 3 4 5", "3 4 5 red", "3 red 4 red 5 red", "red 3 red 4 red 5", "r3-5", "r3 - 5",
        "r3–5", "r3-r5", "r3-4-5", "r3-r4-r5", "red 3 to 5", "r3..5", "3-5r", "3-5 red", "r3r4r5", "r 3 r 4 r 5",
        "r3, r4, r5", "red 3, 4, 5", "r3 4 5", "  r3\tr4  r5. ", "r3+r4+r5", "r3 r4 and r5", "red three four five",
        "rde 3 4 5", "r03 r04 r05", "\uff52\uff13 r4\u00a0r5", "'r3 r4 r5'", "[r3, r4, r5]", "red: 3 4 5", "r3 r4 r5,",
        "red 3, red 4 and red 5",
    ],
)  # fmt: skip
def test_one_run_typed_many_ways(typed):
    assert reread(typed) == "r3 r4 r5"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("kbo9", "k9 b9 o9"),
        ("9kbo", "k9 b9 o9"),
        ("black blue yellow 9", "k9 b9 o9"),
        ("9 black blue orange", "k9 b9 o9"),
        ("blk7 blu7 y7", "k7 b7 o7"),
        ("blakc 7 bleu 7 ornage 7", "k7 b7 o7"),
        ("k7-b7-j", "k7 b7 j"),
        ("r1 * Joker", "r1 j j"),
        ("red 3 j 5", "r3 j r5"),
        ("3 j 5 red", "r3 j r5"),
        ("r12-1", "r12 r13 r1"),
        ("r1-3 kbo7", "r1 r2 r3, k7 b7 o7"),
        ("red 1 2 3 blue 4 5 6", "r1 r2 r3, b4 b5 b6"),
        ("r1-3 r4", "r1 r2 r3 r4"),
        ("r1-3 j", "r1 r2 r3 j"),
        ("r1 r2, r3", "r1 r2, r3"),
        ("r1, r2, r3 / k7, b7, o7", "r1 r2 r3, k7 b7 o7"),
        ("(r1 r2 r3)(k7 b7 o7)\r\nj|r1", "r1 r2 r3, k7 b7 o7, j, r1"),
    ],
)
def test_shorthands_and_dividers(typed, meant):
    assert reread(typed) == meant


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("r1 r14", "r14"), ("r0", "r0"), ("x5", "x5"), ("bl7", "bl7"), ("bk7", "bk7"), ("or7", "or7"), ("r123", "r123"),
        ("r7-3", "r7-3"), ("r7-7", "r7-7"), ("3 red 4 blue 5", "5"), ("1 2 3", "1"), ("r1 r2 red", "red"),
        ("green 5", "green"), ("j5", "j5"), ("r3-5-7", "r3-5-7"), ("r3-b7", "r3-b7"), ("kbo1-3", "kbo1-3"),
        ("r3 4 5b", "4"), ("r1.2", "r1.2"), ("r1 r2 $", "$"), ("2 jokers", "jokers"), ("r1 r2 r3-", "r3-"),
        ("r3 4 5 b", "b"), ("r1two", "r1two"),
    ],
)  # fmt: skip
def test_what_is_unclear_is_refused_pointing_at_the_word(typed, word):
    with pytest.raises(UnreadableError) as error:
        read_layout(typed)
    assert f'"{word}"' in str(error.value)


@pytest.mark.parametrize("typed", ["", " , ; ", "r1 " * MAX_CHARACTERS, "r1-13 " * 100])
def test_nothing_and_too_much_are_refused(typed):
    with pytest.raises(UnreadableError):
        read_layout(typed)


def test_arguments_are_sets_only_when_each_holds_several_tiles():
    assert reread(join_arguments(["r1 r2 r3", "k7 b7"])) == "r1 r2 r3, k7 b7"
    assert reread(join_arguments(["red 7", "blue 7", "black 7"])) == "r7 b7 k7"
    assert reread(join_arguments(["r1 r2", "r3"])) == "r1 r2 r3"


@given(
    st.lists(st.lists(st.sampled_from([*NUMBERED, JOKER]), min_size=1, max_size=8).map(tuple), min_size=1, max_size=6)
)
def test_what_is_printed_reads_back(layout):
    assert read_layout("; ".join(map(short, layout))) == tuple(layout)


@given(st.lists(st.sampled_from([*"rkbj*1239-, ;.:x[", "red", "10", "to", "two", "é"]), max_size=12).map("".join))
def test_any_text_is_tiles_from_the_box_or_unreadable(text):
    try:
        layout = read_layout(text)
    except UnreadableError:
        return
    assert all(tiles and set(tiles) <= {*NUMBERED, JOKER} for tiles in layout)
