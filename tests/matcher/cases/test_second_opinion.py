"""The classifier's veto on a verdict that rests on a guess."""

import pytest

from referee.matcher.cases.cues import load_vocabulary
from referee.matcher.cases.reader import work_out
from referee.matcher.cases.second_opinion import is_doubted
from referee.matcher.cases.story import read_story
from referee.ruleset import CLASSIC

NEITHER = {"opening": 0.0, "scoring": 0.0}


@pytest.mark.parametrize(
    ("line", "topics", "doubted"),
    [
        ("will red 4 5 6 do", NEITHER, False),
        ("will red 4 5 6 do", NEITHER | {"opening": 0.8}, True),
        ("will red 10 11 12 do", NEITHER | {"opening": 0.8}, False),
        ("will red 10 11 12 do", NEITHER | {"scoring": 0.8}, True),
        ("to start, I put my red 4 on red 5 6 7 on the table", NEITHER, True),
        ("to start, I put my red 4 on red 5 6 7 on the table", NEITHER | {"opening": 0.8}, False),
        ("I haven't opened, and put my red 4 on red 5 6 7 on the table", NEITHER, False),
    ],
)
def test_a_verdict_is_doubted_only_where_the_topic_would_change_it(line, topics, doubted):
    story = read_story(line, load_vocabulary())
    assert is_doubted(work_out(story, CLASSIC, lambda: False), story, topics, CLASSIC) is doubted
