"""Finding the tiles that a line mentions."""

import pytest

from referee.errors import UnreadableError
from referee.matcher.cases.afterthoughts import with_afterthoughts
from referee.matcher.cases.cues import load_vocabulary
from referee.matcher.cases.findings import written
from referee.matcher.cases.story import read_story


def mentions(line):
    story = with_afterthoughts(read_story(line, load_vocabulary()))
    return [written(mention.pieces) for mention in story.mentions]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("a red 4 on red 5 6 7", ["r4", "r5 r6 r7"]),
        ("8 9 joker in black", ["k8 k9 j"]),
        ("three 2s on the table, red, yellow and blue", ["r2 o2 b2"]),
        ("blue for five seven ate", ["b4 b5 b7 b8"]),
        ("orange 4 to 7", ["o4 o5 o6 o7"]),
        ("o8-o11", ["o8 o9 o10 o11"]),
        ("r4-r5-r7", ["r4 r5 r7"]),
        ("the run goes red 2 to red 5", ["r2 r3 r4 r5"]),
        ("add a 4 to 7 8 9", ["4", "7 8 9"]),
        ("add red 2 to red 4 5 6", ["r2", "r4 r5 r6"]),
        ("a 3 in each of the four colours", ["k3 b3 o3 r3"]),
        ("two 13s, one red one black", ["r13 k13"]),
        ("three 9s, two of them blue", ["b9 b9 9"]),
        ("11 12 13 if the 11 is red and the other two are blue", ["r11 b12 b13"]),
        ("the 7 off red 7 8 9 10", ["r7", "r7 r8 r9 r10"]),
    ],
)
def test_tiles_are_found_however_they_are_told(line, expected):
    assert mentions(line) == expected


@pytest.mark.parametrize(
    "line", ["can 5 people play", "we have 2 minutes each", "in one go", "it is round 3", "she has twenty nine points"]
)
def test_a_number_that_counts_something_else_is_no_tile(line):
    assert mentions(line) == []


def test_a_spelt_number_among_digits_is_no_tile():
    assert mentions("I add a red 8 to make four") == ["r8"]


def test_more_tiles_than_any_table_holds_are_refused():
    with pytest.raises(UnreadableError, match="over 400 tiles"):
        mentions("r1-13 " * 40)
