"""How a game ends, typed and said."""

import pytest

from referee.errors import UnreadableError
from referee.game.ending import Ending, read_ending


def test_an_ending_is_read_from_a_line():
    assert [read_ending(typed) for typed in ("", "200", "4", "15 pts", "200 points or 4 rounds", "4, 200")] == [
        *(Ending(), Ending(200), Ending(rounds=4), Ending(15), Ending(200, 4), Ending(200, 4))
    ]


@pytest.mark.parametrize("typed", ["till late", "1,200", "4 rounds or 5 rounds", "0"])
def test_an_unclear_ending_is_refused(typed):
    with pytest.raises(UnreadableError, match="Cannot read"):
        read_ending(typed)


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        (Ending(), ""),
        (Ending(1), "1 point"),
        (Ending(rounds=30), "30 rounds"),
        (Ending(200, 1), "200 points or 1 round"),
    ],
)
def test_what_is_said_reads_back(ending, said):
    assert ending.message == str(ending) == said
    assert read_ending(said) == ending
