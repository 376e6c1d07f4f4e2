"""`referee timer` without a terminal."""

import io
from itertools import pairwise

import pytest

from referee.cli.plain_timer import announcements
from referee.game.clock import Clock, Player


def test_in_plain_lines_the_warning_and_the_penalty_each_come_once():
    clocks = [Clock((Player("Ann", 60),)).resumed(0)]
    for second in range(1, 90):
        clocks.append(clocks[-1].at(second))
    said = [line for old, new in pairwise(clocks) for line in announcements(old, new, "Draw 3.")]
    assert said == ["Ann: 10 seconds left.", "\aTime is up for Ann. Draw 3."]


def test_without_a_terminal_a_line_is_a_pass(referee, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("\nanything\nback\npause\nquit\n\n"))
    assert referee("timer", "Ann", "Bob=2m", "--seconds", "45").out.splitlines() == [
        *("Ann: 45 seconds.", "Bob: 2 minutes.", "Ann: 45 seconds.", "Bob: 2 minutes.", "Paused at 2:00.")
    ]


@pytest.mark.parametrize(
    ("line", "limits"),
    [
        ("90", {"Your turn": 90}),
        ("Ann Bob 2m", {"Ann": 120, "Bob": 120}),
        ("Ann Bob=30 2 minutes", {"Ann": 120, "Bob": 30}),
        ("1 2 3", {"1": 60, "2": 60, "3": 60}),
    ],
)
def test_a_limit_may_follow_the_names(referee, line, limits):
    players = referee("timer", *line.split(), "--json").json["players"]
    assert {player["name"]: player["seconds"] for player in players} == limits


def test_a_house_limit_is_named_unless_another_was_typed(referee, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert "House rule" in referee("timer", "Ann", "--house", "turn-seconds=45").out
    assert referee("timer", "Ann", "90", "--house", "turn-seconds=45").out == "Ann: 90 seconds.\n"


def test_a_game_may_be_named_before_the_command(referee, game):
    referee("game", "new", "Di", "Ed")
    assert [player["name"] for player in referee("--game", "1", "timer", "--json").json["players"]] == [
        "Ann",
        "Bob",
        "Cy",
    ]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("--seconds -5", "-5"), ("--seconds soon", "soon"), ("Ann ann", "Two players"), ("Ann=x", '"x"'),
        ("2", "not a name"), ("Ann 90 Bob 60", "not a name"), ("90 --seconds 30", "not a name"),
    ],
)  # fmt: skip
def test_a_bad_limit_or_name_is_refused(referee, line, said):
    result = referee("timer", *line.split())
    assert result.status == 2
    assert said in result.err
