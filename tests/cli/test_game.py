"""An evening's scores at the command line."""

import io
from datetime import timedelta

import pytest

from referee import system


def rows(result):
    return [row["scores"] for row in result.json["rounds"]]


def test_the_sum_is_echoed_and_the_sheet_shows_running_totals(referee, game):
    out = referee("score", "Ann=4", "13", "j", "Bob=3", "Cy=out").out
    assert "4 + 13 + 30 = 47" in out
    assert "-47 (-20)" in " ".join(out.split())


def test_what_was_typed_and_the_rules_are_stored(referee, game):
    hand = referee("export", "--json").json["games"][0]["rounds"][1]
    assert (hand["hands"][2]["typed"], hand["rules"]["edition"]) == ("r4 k13", "classic")


def test_a_correction_keeps_the_other_racks_is_marked_and_can_be_undone(referee, game):
    before = referee("sheet", "--json")
    assert rows(referee("score", "--round", "1", "Bob=15", "--json"))[0] == {"Ann": 47, "Bob": -15, "Cy": -32}
    sheet = referee("sheet", "--log").out
    assert "1*" in sheet
    assert "Round 1 corrected: Ann=out, Bob=15, Cy=j 2 (was Ann=out, Bob=5, Cy=j 2)" in sheet
    assert referee("undo", "--json").json == before.json


def test_a_blocked_round_stays_blocked_until_someone_goes_out(referee, game):
    assert rows(referee("score", "--round", "1", "Ann=1", "--blocked", "--json"))[0]["Ann"] == 35
    assert rows(referee("score", "--round", "1", "Ann=2", "--json"))[0]["Ann"] == 33
    assert rows(referee("score", "--round", "1", "Bob=out", "--json"))[0]["Bob"] == 34


def test_a_round_can_be_deleted_and_brought_back(referee, game):
    before = rows(referee("sheet", "--json"))
    assert rows(referee("score", "--round", "1", "--delete", "--json")) == before[1:]
    assert rows(referee("undo", "--json")) == before


def test_a_game_ends_names_its_winner_and_can_be_reopened(referee):
    referee("game", "new", "Ann", "Bob", "--target", "50")
    assert "Ann wins the game with +50" in referee("score", "Ann=out", "Bob=50").out
    assert "is over" in referee("score", "Ann=out", "Bob=5").err
    assert not referee("score", "--round", "1", "Bob=5", "--json").json["finished"]
    assert referee("undo", "--json").json["finished"]
    assert not referee("game", "resume", "1", "--rounds", "2", "--json").json["finished"]
    assert referee("score", "Ann=1", "Bob=out", "--json").json["finished"]


def test_people_come_and_go(referee, game):
    referee("game", "join", "Mary", "Jo")
    assert referee("game", "leave", "ann", "--json").json["leaders"] == ["Bob"]
    assert "Ann has left" in referee("score", "Ann=1", "Bob=out", "Cy=1", "Mary=1").err
    sheet = referee("score", "Bob=2", "Cy=away", "Mary=out", "--json")
    assert rows(sheet)[2] == {"Bob": -2, "Mary Jo": 2}
    assert sheet.json["totals"] == {"Ann": 27, "Bob": 20, "Cy": -49, "Mary Jo": 2}
    assert referee("game", "join", "ANN", "--json").json["leaders"] == ["Ann"]
    assert "tile-set=xp" in referee("game", "join", "Eve").err


def test_starting_another_game_shelves_the_unfinished_one(referee, game):
    referee("house", "joker-penalty=50")
    referee("game", "leave", "Cy")
    assert "game resume 1" in referee("game", "rematch").out
    sheet = referee("sheet", "--json").json
    assert (sheet["game"], sheet["players"], sheet["rules"]["house"]) == (2, ["Ann", "Bob"], {"joker-penalty": 50})
    assert [(g["game"], g["rounds"]) for g in referee("game", "list", "--json").json["games"]] == [(1, 2), (2, 0)]
    assert len(rows(referee("game", "resume", "1", "--json"))) == 2


def test_deleting_a_game_needs_confirmation_and_never_frees_its_number(referee, game):
    assert "--yes" in referee("game", "delete", "1").err
    assert referee("game", "delete", "1", "--yes").status == 0
    assert referee("stats", "--json").json == {"players": []}
    assert referee("game", "new", "Ann, Bob", "--json").json["game"] == 2


@pytest.mark.parametrize(
    "name", ["[bold]x[/]", ":smile:", 'O\'Neil "Jr"', "x'); DROP TABLE game;--", "田中 さくら", "שרה"]
)
def test_a_name_stays_text(referee, name):
    referee("game", "new", name, "Bob")
    assert name in referee("score", f"{name}=out", "Bob=5").out
    assert name in referee("sheet", "--log").out
    assert name in referee("game", "list").out
    assert referee("stats", name, "--json").json["players"][0]["name"] == name


REFUSALS = {
    "score": "There is no rack for Ann, Bob and Cy. Add NAME=RACK",
    "score --round 3 Bob=1": "There is no round 3: this game has 2 rounds.",
    "score --round 0 Bob=1": "There is no round 0",
    "score --round 1": "Say what to correct",
    "score --round 1 Bob=out": "Only one player can go out",
    "score --delete": "give only its number",
    "score Ann=out Bob=5 Cy=6 --blocked": "Give Ann's rack, or leave out --blocked.",
    "score Ann=24 Bob=-17 Cy=-7": "looks like the winner's score, not a rack. Type Ann=out.",
    "redo": "nothing to redo",
    "game new Ann": "at least two players",
    "game new Ann Bob 200": '"200" is not a name',
    "game new A B --target 0": "The target must be from 1",
    "game new A B --rounds many": "'--rounds' takes a whole number",
    "game end 1": '"1" needs an option before it',
    "undo extra": '"extra" was not expected',
    "game list 1": '"1" was not expected',
    "game rename Ann bob": "Two players are called",
    "game join bob": "Bob is already at the table.",
    f"game resume {'9' * 30}": "There is no game 999",
    "sheet --game 2": "There is no game 2.",
    "stats --since 01/02/2026": "Type the year first",
    "house joker-penalty=x": "a whole number from 0 to 1000",
    "house --defaults --game 1": "not both",
    "house --player Cy --edition xp": "for the whole table",
}


@pytest.mark.parametrize(("command", "said"), REFUSALS.items(), ids=REFUSALS)
def test_a_refusal_says_why_and_changes_nothing(referee, game, db, command, said):
    before = db.read_bytes()
    for result in (referee(*command.split()), referee(*command.split(), "--json")):
        assert (result.status, said in result.err) == (2, True), result.err
    assert db.read_bytes() == before


@pytest.mark.parametrize("arguments", [["score", "A=out"], ["undo"], ["sheet"], ["game", "rematch"], ["game", "end"]])
def test_without_a_game_the_way_out_is_named_and_no_file_is_made(referee, db, arguments):
    assert "referee game new" in referee(*arguments).err
    assert not db.parent.exists()


def test_stats_can_start_from_a_date(referee, game, monkeypatch):
    referee("game", "end")
    later = system.now() + timedelta(days=40)
    monkeypatch.setattr(system, "now", lambda: later)
    referee("game", "new", "ann", "Di", "--rounds", "1")
    referee("score", "ann=7", "Di=out")
    assert "1-0 against Bob" in referee("stats", "Ann").out
    for since in ("30d", f"{later - timedelta(days=2):%Y-%m-%d}"):
        players = referee("stats", "--since", since, "--json").json["players"]
        assert [(player["name"], player["points"]) for player in players] == [("Di", 7), ("ann", -7)]


def test_at_a_terminal_what_is_missing_is_asked_for(referee, game, monkeypatch):
    answers = ["r14", "r4 r5", "", "4", "5", "6", "y", "n", "b"]
    monkeypatch.setattr("referee.cli.score.at_terminal", lambda as_json: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(answers)))
    assert "Cannot read" in referee("score", "Ann=3").out
    referee("score")
    referee("score", "Ann=1", "Bob=9", "Cy=1")
    assert rows(referee("sheet", "--json"))[2:] == [
        {"Ann": -3, "Bob": -9, "Cy": 12},
        {"Ann": 3, "Bob": -1, "Cy": -2},
        {"Ann": -1, "Bob": 2, "Cy": -1},
    ]


def test_the_sample_game_shows_a_filled_sheet_and_stores_nothing(referee, db):
    assert "wins the game" in referee("sheet", "--sample").out
    assert not db.exists()


@pytest.mark.parametrize("names", [["Ann,Bob", "Cy"], ["Ann,", "Bob", "and", "Cy"], ["Ann, Bob and Cy"]])
def test_names_may_be_typed_as_a_list(referee, names):
    assert referee("game", "new", *names, "--json").json["players"] == ["Ann", "Bob", "Cy"]
    assert len(referee("timer", *names, "--json").json["players"]) == 3


def test_a_round_scored_elsewhere_during_a_prompt_is_not_scored_again(referee, game, monkeypatch):
    def meanwhile(*_, **__):
        referee("score", "Ann=out", "Bob=1", "Cy=1", "--json")
        return "1"

    monkeypatch.setattr("referee.cli.score.at_terminal", lambda as_json: not as_json)
    monkeypatch.setattr("typer.prompt", meanwhile)
    assert "another terminal" in referee("score", "Ann=out", "Bob=1").err
    assert len(rows(referee("sheet", "--json"))) == 3


def test_resuming_to_a_new_target_keeps_a_round_limit_not_yet_reached(referee):
    referee("game", "new", "Ann", "Bob", "--rounds", "3")
    sheet = referee("game", "resume", "1", "--target", "100", "--json").json
    assert (sheet["target"], sheet["round_limit"]) == (100, 3)
