import csv
import json
import sqlite3
from contextlib import closing

import pytest
from club import CLUB, play_stage, score_table
from python_calamine import CalamineWorkbook

from referee.service.games import GameService
from referee.service.live_game import LiveGame
from referee.service.next_game import offer_for_next_game


@pytest.fixture
def club(referee):
    """Runs a `tournament` command on one of 14 players, and gives its JSON."""
    assert referee("tournament", "new", "Club night", *CLUB, "--rounds", 1).status == 0
    return lambda *arguments: referee("tournament", *arguments, "--json").json


def points(club):
    return {one["name"]: (one["big"], one["small"], one["rounds"]) for one in club("standings")["standings"]}


def test_the_seating_and_the_standings_have_the_contracts_fields(referee, club):
    seating = club("seat")
    assert (seating["stage"], seating["resting"]) == (1, [])
    assert [(one["table"], one["game"], len(one["players"])) for one in seating["tables"]] == [
        (1, 1, 4), (2, 2, 4), (3, 3, 3), (4, 4, 3),
    ]  # fmt: skip
    score_table(referee, table := seating["tables"][0])
    best = {"rank": 1, "name": table["players"][0], "big": 1, "small": 30, "rounds": 1, "final": None}
    assert club("standings")["standings"][0] == best


def test_the_standings_follow_a_correction_an_undo_and_a_deleted_game(referee, club):
    first, second, *_ = play_stage(referee)[0]["players"]
    before = points(club)
    referee("score", "--game", 1, "--round", 1, f"{first}=7", f"{second}=out")
    assert (points(club)[first], points(club)[second]) == ((0, -7, 1), (1, 32, 1))
    referee("undo", "--game", 1)
    assert points(club) == before
    referee("game", "delete", 1, "--yes")
    assert (points(club)[first], len(points(club)), club("seat")["stage"]) == ((0, 0, 0), 14, 2)


def test_an_unfinished_table_holds_up_the_next_stage_unless_forced_and_can_still_be_scored(referee, club):
    late, *others = club("seat")["tables"]
    for table in others:
        score_table(referee, table)
    assert "Table 1 has not finished" in club("seat")["error"]
    assert club("seat", "--force")["stage"] == 2
    score_table(referee, late)
    assert points(club)[late["players"][0]] == (1, 30, 1)


def test_a_seating_can_be_looked_at_first_and_taken_back(referee, club):
    looked_at = club("seat", "--dry-run")["tables"]
    assert referee("game", "list", "--json").json["games"] == []
    assert [one["players"] for one in club("seat")["tables"]] == [one["players"] for one in looked_at]
    club("leave", "ann")
    club("join", "Late", "Comer")
    club("pin", "late", "--table", 3)
    assert club("unseat")["stage"] == 0
    tables = club("seat")["tables"]
    assert {name for table in tables for name in table["players"]} == {*CLUB[1:], "Late Comer"}
    assert "Late Comer" in tables[2]["players"]
    assert len(referee("game", "list", "--json").json["games"]) == 4


def test_a_latecomer_takes_a_free_chair_and_a_drop_out_gets_theirs_back(club):
    leaver = club("seat")["tables"][0]["players"][0]
    assert club("join", "Ned", "--table", 3)["tables"][2]["players"][3] == "Ned"
    assert leaver not in club("leave", leaver)["tables"][0]["players"]
    assert leaver in club("join", leaver)["tables"][0]["players"]


def test_a_swap_is_not_undone_with_a_round(referee, club):
    tables = play_stage(referee)
    one, other = tables[0]["players"][0], tables[1]["players"][1]
    club("swap", one, other)
    assert (points(club)[one], points(club)[other]) == ((0, -5, 1), (1, 30, 1))
    assert referee("undo", "--game", 1, "--json").json["players"][0] == other


@pytest.mark.parametrize("command", [("tournament", "rename"), ("game", "rename", "--all-games")])
def test_a_renamed_player_keeps_their_points(referee, club, command):
    play_stage(referee)
    play_stage(referee)
    before = points(club)
    assert referee(*command, "Ann", "Anne").status == 0
    assert points(club) == {"Anne" if name == "Ann" else name: own for name, own in before.items()}
    assert referee("stats", "Anne", "--json").json["players"][0]["rounds"] == 2


def test_a_name_respelled_at_one_table_is_still_one_person_and_a_guest_is_not_seated_again(referee, club):
    tables = club("seat")["tables"]
    referee("game", "join", "Guest", "--game", 4)
    for table in club("tables")["tables"]:
        score_table(referee, table)
    before = points(club)
    referee("game", "rename", tables[0]["players"][0], "Someone", "--game", 1)
    assert (points(club), before["Guest"]) == (before, (0, -15, 1))
    assert sorted(name for table in club("seat")["tables"] for name in table["players"]) == CLUB


def test_the_family_keeps_its_game_its_players_and_its_rules(referee, game, db):
    referee("tournament", "new", "Open", *CLUB, "--edition", "tournament")
    referee("tournament", "seat")
    assert referee("sheet", "--json").json["game"] == 1
    assert referee("house", "--game", 2, "--json").json["differences"].keys() == {
        "turn-seconds", "joker-penalty", "unopened-penalty",
    }  # fmt: skip
    referee("game", "new", "Dee", "Eve")
    referee("tournament", "seat", "--force")
    referee("game", "delete", 6, "--yes")
    offer = offer_for_next_game(GameService(db))
    assert (offer.names, offer.agreement.edition.name) == (("Ann", "Bob", "Cy"), "classic")
    assert referee("game", "rematch", "--json").json["players"] == ["Ann", "Bob", "Cy"]


def test_a_score_without_a_table_says_how_to_name_one(referee, club):
    club("seat")
    assert "--game ID" in referee("score", "Ann=out", "Bob=5").err


def test_the_clock_of_a_table_starts_each_round_one_seat_on(referee, club, db):
    club("set", "--rounds", 3)
    table = club("seat")["tables"][0]
    watching = LiveGame(GameService(db), 1)
    for name in table["players"][:3]:
        watching.sync()
        assert watching.clock.player.name == LiveGame(GameService(db), 1).clock.player.name == name
        score_table(referee, table)


def test_ending_listing_and_deleting(referee, club):
    play_stage(referee)
    assert "share the win" in referee("tournament", "end").out
    assert "is over" in club("seat")["error"]
    assert club("resume")["finished"] is False
    play_stage(referee, "--final")
    club("new", "Next week", *CLUB[:6])
    assert [(one["stage"], one["finished"]) for one in club("list")["tournaments"]] == [(2, True), (0, False)]
    assert (club("standings")["tournament"], club("standings", "--tournament", "club")["tournament"]) == (2, 1)
    assert "--yes" in club("delete", 1)["error"]
    assert "Say which tournament" in club("delete", "--yes")["error"]
    assert club("delete", 1, "--yes") == {"deleted": 1}
    assert referee("game", "list", "--json").json["games"] == []


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("new", "Five", *CLUB[:5]), "6 to 200"),
        (("new", "Many", *(f"P{n}" for n in range(201))), "6 to 200"),
        (("new", "Twins", *CLUB, "ann"), "Two players"),
        (("new", "Club", *CLUB, "--stages", 0), "stages"),
        (("new", "Club", *CLUB, "--rounds", 0), "rounds"),
        (("new", " ", *CLUB), "title"),
        (("seat",), "no tournament yet"),
        (("standings", "--tournament", 9), "no tournament"),
    ],
)
def test_a_refusal_leaves_no_file(referee, db, arguments, said):
    assert said in referee("tournament", *arguments).err
    assert not db.exists()


def test_files_hold_the_same_figures_and_names_stay_text(referee, club, tmp_path):
    club("rename", "Ann", "+<b>Ann")
    play_stage(referee, "--output", tmp_path / "cards.html")
    for suffix in ("csv", "xlsx", "html"):
        club("standings", "--output", tmp_path / f"s.{suffix}")
    club("tables", "--output", tmp_path / "t.csv")
    expected = [
        [one[key] for key in ("rank", "name", "big", "small", "rounds")] for one in club("standings")["standings"]
    ]
    assert CalamineWorkbook.from_path(tmp_path / "s.xlsx").get_sheet_by_index(0).to_python()[1:] == expected
    rows = list(csv.reader((tmp_path / "s.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[1:] == [[str(cell).replace("+<", "'+<") for cell in row] for row in expected]
    assert len((tmp_path / "t.csv").read_text(encoding="utf-8").splitlines()) == 15
    cards, page = ((tmp_path / name).read_text(encoding="utf-8") for name in ("cards.html", "s.html"))
    assert (cards.count('class="card"'), "<b>Ann" in cards + page, "&lt;b&gt;Ann" in page) == (4, False, True)


def test_a_file_that_cannot_be_saved_does_not_hide_that_the_stage_was_seated(club, tmp_path):
    assert ".xlsx" in club("seat", "--output", tmp_path / "cards.pdf")["error"]
    seating = club("seat", "--output", tmp_path / "missing" / "cards.html")
    assert (seating["stage"], "The stage is seated" in seating["warning"]) == (1, True)


def test_an_export_comes_back_whole_and_importing_it_again_changes_nothing(referee, club, tmp_path):
    club("pin", "Zoë")
    play_stage(referee)
    club("leave", "Bob")
    play_stage(referee, "--final")
    referee("export", "--output", saved := tmp_path / "all.json")
    for _ in range(2):
        referee("import", saved, "--db", tmp_path / "other.db")
        assert referee("export", "--json", "--db", tmp_path / "other.db").json == json.loads(saved.read_text("ascii"))


def test_a_tournament_carried_between_two_computers_keeps_up_under_other_numbers(referee, club, tmp_path):
    other, saved = ("--db", tmp_path / "other.db"), tmp_path / "all.json"
    referee("game", "new", "Mum", "Dad", *other)
    for _ in range(2):
        play_stage(referee)
        referee("export", "--output", saved)
        referee("import", saved, *other)
        assert club("standings", *other) == club("standings")
    assert referee("sheet", "--json", *other).json["players"] == ["Mum", "Dad"]


def test_an_old_backup_brings_back_a_deleted_table_and_takes_nothing_away(referee, club, tmp_path):
    play_stage(referee)
    referee("export", "--output", saved := tmp_path / "all.json")
    play_stage(referee)
    club("rename", "Ann", "Anne")
    before = club("standings")
    referee(
        "game",
        "delete",
        next(one["game"] for one in club("tables", "--stage", 1)["tables"] if "Anne" not in one["players"]),
        "-y",
    )
    referee("import", saved)
    assert club("standings") == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda one: one["tables"][0].update(game=99),
        lambda one: one["tables"][0].update(number=2),
        lambda one: one["settings"].update(points=[]),
        lambda one: one["entrants"][0].update(name="Bob"),
        lambda one: one.pop("title"),
    ],
)
def test_an_export_with_a_broken_tournament_is_refused_whole(referee, club, tmp_path, spoil):
    club("seat")
    spoil((record := referee("export", "--json").json)["tournaments"][0])
    (tmp_path / "bad.json").write_text(json.dumps(record), encoding="utf-8")
    assert "tournament 1 in the file" in referee("import", tmp_path / "bad.json", "--db", tmp_path / "other.db").err
    assert not (tmp_path / "other.db").exists()


@pytest.mark.parametrize(
    "damage",
    [
        "tournament SET settings = '{'",
        "tournament SET title = x'ff'",
        "entrant SET name = ''",
        "tournament_table SET stage = 'x'",
    ],
)
def test_a_damaged_tournament_is_reported_and_its_games_are_saved(referee, club, db, damage):
    play_stage(referee)
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute(f"UPDATE {damage}")
    assert "damaged" in club("standings")["error"]
    saved = referee("export", "--format", "json")
    assert (saved.status, len(saved.json["games"]), "Tournament 1 cannot be read" in saved.err) == (1, 4, True)


def test_a_familys_export_says_nothing_of_tournaments(referee, game):
    assert "tournament" not in referee("export", "--json").out


def test_a_latecomer_is_told_where_there_is_room(referee, club):
    tables = club("seat")["tables"]
    assert "free chair now, at table 3 or 4" in referee("tournament", "join", "Ned").out
    assert club("join", "Ned", "--table", 1)["error"] == "Table 1 is full. There is a free chair at table 3 or 4."
    score_table(referee, tables[2])
    assert club("join", "Ned", "--table", 3)["error"] == "Table 3 has finished. There is a free chair at table 4."
    club("join", "Ned", "--table", 4)
    assert "No table has room" in club("join", "Oz", "--table", 4)["error"]


def test_someone_who_leaves_is_told_whether_they_are_ranked(referee, club):
    assert "is not ranked" in referee("tournament", "leave", "Ann").out
    play_stage(referee)
    assert "keeps the points" in referee("tournament", "leave", "Bob").out


def test_the_tables_progress_is_lined_up(referee, club):
    score_table(referee, club("seat")["tables"][0])
    lines = referee("tournament", "tables").out.splitlines()
    assert [line[:31] for line in lines[1:3]] == ["Table 1, game 1  Finished      ", "Table 2, game 2  Round 1 of 1  "]


@pytest.mark.parametrize("older", [["1"], ["--tournament", "1"], ["--tournament=club"]])
def test_an_older_tournament_is_named_in_either_way(referee, club, older):
    referee("tournament", "new", "Newer", *CLUB)
    assert club("end", *older)["tournament"] == club("resume", *older)["tournament"] == 1
    assert "Name one tournament" in club("delete", 1, "--tournament", 2, "--yes")["error"]
    assert club("delete", *older, "--yes") == {"deleted": 1}


def test_advice_about_an_older_tournament_names_it(referee, club):
    referee("tournament", "new", "Newer", *CLUB)
    assert club("tables", "--tournament", "Club night")["error"].endswith('tournament seat --tournament "Club night"')
    club("seat", "--tournament", 1)
    assert "unseat --tournament 1," in referee("tournament", "leave", "Ann", "--tournament", 1).out
    assert "seat --tournament 1" in referee("tournament", "unseat", "--tournament", 1).out
