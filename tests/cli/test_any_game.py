"""`--game` reaches any game, and never changes which is current."""

import pytest


@pytest.fixture
def other(referee, game):
    """Game 1, with its own rules, while game 2 is current."""
    referee("house", "opening-points=20", "turn-seconds=45")
    referee("game", "new", "Di", "Ed")
    yield ("--game", "1", "--json")
    current = referee("sheet", "--json").json
    assert (current["game"], current["players"], current["rules"]["house"]) == (2, ["Di", "Ed"], {})


def test_disputes_and_the_timer_take_its_rules(referee, other):
    assert referee("check", "kbo7", "--opening", *other).json["legal"]
    assert not referee("check", "kbo7", "--opening", "--json").json["legal"]
    assert referee("best", "--rack", "kbo7", "--opening", *other).json["goes_out"]
    assert referee("rules", "opening-minimum", *other).json["verdict"].startswith("20")
    assert referee("ask", "how many points do i need to open", *other).json["verdict"].startswith("20")
    assert referee("timer", *other).json["players"][0] == {"name": "Ann", "seconds": 45}


def test_it_can_be_changed_and_keeps_its_rules_once_over(referee, other):
    assert referee("house", "joker-penalty=50", *other).json["game"] == 1
    assert referee("game", "join", "Flo", *other).json["players"][-1] == "Flo"
    assert referee("game", "leave", "Bob", *other).json["left"] == ["Bob"]
    assert referee("undo", *other).json["left"] == []
    assert referee("redo", *other).json["left"] == ["Bob"]
    assert referee("game", "end", *other).json["finished"]
    assert referee("check", "kbo7", "--opening", *other).json["legal"]


@pytest.mark.parametrize("command", ["ask jokers", "rules", "check r1-3", "rescue r1-3", "timer", "house", "game end"])
@pytest.mark.parametrize("number", ["7", "0", "9" * 30])
def test_a_game_that_is_not_there_is_refused(referee, game, command, number):
    assert f"There is no game {number}." in referee(*command.split(), "--game", number).err


def test_advice_names_it_so_that_following_it_changes_no_other_game(referee, other):
    assert "referee undo --game 1" in referee("score", "--round", 1, "--delete", "--game", 1).out
    assert "NAME=17 --game 1" in referee("score", "--round", 1, *other).err
    referee("game", "leave", "Cy", *other)
    assert "game join NAME --game 1" in referee("score", "Ann=out", "Bob=1", "Cy=2", *other).err
    assert "game end --game 1" in referee("game", "leave", "Bob", "--game=1").err
    referee("game", "end", *other)
    assert "referee undo --game 1," in referee("--game", 1, "score", "Ann=out", "Bob=1").err
