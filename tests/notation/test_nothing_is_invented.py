"""Punctuation, list marks and counts never become tiles."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.errors import UnreadableError
from referee.notation import read_layout, read_tiles
from referee.tiles import JOKER, NUMBERED, all_tiles, short

TWO_RUNS = "r1 r2 r3, r5 r6 r7"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("r1 r2 r3 - r5 r6 r7", TWO_RUNS),
        ("r1-3 \u2014 r5-7", TWO_RUNS),
        ("1 2 3 red... 5 6 7 red", TWO_RUNS),
        ("• r1 r2 r3\n---\n- r5 r6 r7", TWO_RUNS),
        ("1. 1 2 3 red\n2. 5 6 7 red", TWO_RUNS),
        ("1) r1 r2 r3 2) r5 r6 r7", TWO_RUNS),
        ("* r1 r2\n* k7 b7\n* j o1", "r1 r2, k7 b7, j o1"),
        ("3. 4 5 6 red", "r4 r5 r6"),
        ("4, 5, 6 red 1, 2, 3 orange", "r4 r5 r6, o1 o2 o3"),
        ("red 4, 5, 6 orange 1, 2 and 3", "r4 r5 r6, o1 o2 o3"),
        ("r3 - 7", "r3 r4 r5 r6 r7"),
        ("j r3-r5 j", "j r3 r4 r5 j"),
        ("* r9 r10\nk7 b7 o7", "j r9 r10, k7 b7 o7"),
        ("3. j. 5. red", "r3 j r5"),
        ("red 1 joker 3", "r1 j r3"),
        ("red 1 2 joker", "r1 r2 j"),
        ("one joker three red", "r1 j r3"),
        ("one red joker three red", "r1 j r3"),
        ("one red one blue joker", "r1 b1 j"),
        ("a red 7, a blue 7 and a black 7", "r7 b7 k7"),
        ("a red, a blue and an orange 7", "r7 b7 o7"),
        ("red 5 and one blue 5", "r5 b5"),
        ("r7 r8 and one red joker", "r7 r8 j"),
        ("1 red joker", "r1 j"),
        ("5 red black joker", "r5 k5 j"),
        ("7 red 7 blue black joker", "r7 b7 k7 j"),
        ("a black joker red 5", "j r5"),
        ("a 5 6 7 red", "r5 r6 r7"),
    ],
)
def test_what_is_clear_is_read(typed, meant):
    assert ", ".join(map(short, read_layout(typed))) == meant


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("r1 r2 r3-r5 r6 r7", "could be a range"),
        ("red 1 2 3 - 5 6 7", "could be a range"),
        ("r3 - r5", "could be a range"),
        ("1 - 4 5 6 red", "could be a range"),
        ("* r1 r2\n* k7 b7 o7", "bullet or a joker"),
        ("*r1 r2 r3*", "bold type"),
        ("r1 r2 r3 2. k7 b7 o7", "number of a set"),
        ("1 - 4r, 5r, 6r", "number of a set"),
        ("r1 r2 r3 2) k7 b7 o7", "number of a set"),
        ("red 3 4 one joker", "how many"),
        ("r3 r4 1 joker", "how many"),
        ("red 5 one blue 5", "how many"),
        ("5 red 6 red black joker", "has no number"),
        ("5 red, 6 red, joker black", "has no number"),
        ("black joker red 5 red 6", "has no number"),
        ("one red two three", "no colour"),
        ("one red 2 3 4", "no colour"),
        ("one red 2-4", "no colour"),
        ("one red 2, 3 and 4", "no colour"),
        ("7 red and a blue", "Cannot read"),
        ("A 2 3 4 red", "Cannot read"),
        ("rouge 5 à rouge 7", "Cannot read"),
        ("rouge 5 a rouge 7", "Cannot read"),
        ("orange 5 à orange 7", "Cannot read"),
        ("7 red one black joker", "could be"),
        ("7 black, 7 blue and one red", "without its number"),
        ("a black 7, a blue 7 and a red one", "without its number"),
        ("A 2 3 red", "Cannot read"),
        ("3 a 5 rouge", "Cannot read"),
        ("red 5 two jokers", "j for each joker"),
        ("1, 4 5 6 red", "no colour"),
    ],
)
def test_what_may_add_a_tile_is_refused(typed, said):
    with pytest.raises(UnreadableError, match=said):
        read_layout(typed)


# Few enough tiles that a dash often falls between two of one colour.
TILES = st.sampled_from([*NUMBERED[:7], *NUMBERED[-13:-6], JOKER])
FORMS = ["{letter}{number}", "{number}{letter}", "{word} {number}", "{number} {word}"]
BETWEEN_TILES = [" ", ", ", ",", ". ", " - ", " – ", "- ", " -", " + ", " & ", "... ", " / ", "; ", " • ", "\t"]
BETWEEN_SETS = [*BETWEEN_TILES, " -- ", " | ", "\n", "\r\n", ",\n", ".\n", "\n\n", "\n---\n", ": ", " > "]
LIST_MARKS = ["- ", "• ", "> ", "+ ", "{n}. ", "{n}.", "{n}) ", "({n}) ", "{n}: ", "{n} - ", "#{n} ", "Set {n}: ", "* "]


def spelled(tile, form):
    return "j" if tile.is_joker else form.format(letter=tile.colour.letter, word=tile.colour.word, number=tile.number)


def assert_as_typed_or_refused(text, sets):
    try:
        tiles = read_tiles(text)
    except UnreadableError:
        return
    assert tiles == all_tiles(sets), text


@settings(max_examples=400)
@given(st.lists(st.lists(TILES, min_size=1, max_size=4), min_size=1, max_size=4), st.sampled_from(FORMS), st.data())
def test_punctuation_between_whole_tiles_adds_none_and_drops_none(sets, form, data):
    inner, outer = data.draw(st.sampled_from(BETWEEN_TILES)), data.draw(st.sampled_from(BETWEEN_SETS))
    assert_as_typed_or_refused(outer.join(inner.join(spelled(tile, form) for tile in tiles) for tiles in sets), sets)


@settings(max_examples=400)
@given(st.lists(st.lists(TILES, min_size=2, max_size=4), min_size=2, max_size=4), st.sampled_from(FORMS), st.data())
def test_the_marks_of_a_list_add_no_tile(sets, form, data):
    mark, inner = data.draw(st.sampled_from(LIST_MARKS)), data.draw(st.sampled_from([" ", ", "]))
    lines = [mark.format(n=n) + inner.join(spelled(tile, form) for tile in tiles) for n, tiles in enumerate(sets, 1)]
    assert_as_typed_or_refused("\n".join(lines), sets)
