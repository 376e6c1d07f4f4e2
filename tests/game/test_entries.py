"""The `NAME=RACK` words of a round."""

import pytest

from referee.errors import RefereeError
from referee.game.entries import read_entries


@pytest.mark.parametrize(
    "arguments",
    [
        ["Mary Jo=4 13", "Al=out"],
        ["Mary", "Jo=4", "13,", "al=out"],
        ["al=out", "mary", "jo=4", "13"],
        ["m", "=", "4", "13", "a=", "out"],
        ["Al=out Mary Jo=4 13"],
    ],
)
def test_entries_survive_forgotten_quotes_and_stray_spaces(arguments):
    assert read_entries(arguments, ["Al", "Mary Jo"]) == {"Al": "out", "Mary Jo": "4 13"}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["Al", "5"], "NAME=RACK"),
        (["Al=1", "al=2"], "named twice"),
        (["=5"], "Nobody"),
        (["Zed=5"], "Nobody"),
        (["Al=1", "Bo", "5"], "Bo needs"),
    ],
)
def test_entries_that_name_nobody_or_somebody_twice_are_refused(arguments, said):
    with pytest.raises(RefereeError, match=said):
        read_entries(arguments, ["Al", "Bo"])
