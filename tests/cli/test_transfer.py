"""Export and import."""

import csv
import json
import sqlite3
from contextlib import closing
from html.parser import HTMLParser
from pathlib import Path
from unittest.mock import Mock

import pytest
from python_calamine import CalamineWorkbook

SHEET = "Ann,Bob,Zoë\n24,-5,-19\n-6,17,-11\n-3,-4,7\n"
ROWS = [{"Ann": 24, "Bob": -5, "Zoë": -19}, {"Ann": -6, "Bob": 17, "Zoë": -11}, {"Ann": -3, "Bob": -4, "Zoë": 7}]


@pytest.fixture
def imported(referee, tmp_path):
    def run(text, *options, encoding="utf-8"):
        (tmp_path / "in.csv").write_bytes(text.encode(encoding))
        return referee("import", tmp_path / "in.csv", *options)

    return run


@pytest.mark.parametrize(
    "text",
    [
        SHEET.replace(",", ";"),
        SHEET.replace(",", "\t"),
        SHEET.replace(",", " , ").replace("\n", "\r\n"),
        SHEET.replace("-", "−"),
        "sep=;\n" + SHEET.replace(",", ";"),
        "Rummikub, Christmas 2025\n\n" + SHEET,
        "Game night;2025\n;;\n" + SHEET.replace(",", ";").replace("\n", "\n;;\n"),
        SHEET + "15,8,-23\n",
        "Ann,Ann total,Bob,Bob total,Zoë\n24,24,-5,-5,-19\n-6,18,17,12,-11\n-3,15,-4,8,7\n",
        "No,Ann,Bob,Zoë\n1,24,-5,-19\n2,-6,17,-11\n3,-3,-4,7\n,15,8,-23\n4,,,\n5,,,\n",
        "#,Ann,Bob,Zoë\n1,24,-5,-19\n2,-6,17,-11\nTotal after 2,18,12,-30\n3,-3,-4,7\nAverage,5,2.7,-7.7\nStars,1,1,1",
        "Round,Ann,Bob,Zoë\n1,24,-5,-19\nTotal,,,\n2,-6,17,-11\n3,-3,-4,7\n",
        SHEET + "Total\n15,8,-23\nKept by Gran\n",
        "Round,Ann,Bob,Zoë\n1,+24,-5,-19\n2,-6,17,-11\n3,-3,-4,7\n4,,,\nTotal,15,8,-23\n",
        ",Ann,Bob,Zoë,\nRound 1,24,(5),19-,\nRound 2,-6,17.0,-11,\nRound 3,-3,-4,7,\n,15,8,-23,\n",
        "Kolo,Ann,Bob,Zoë,Sum,Notes\n1,24,-5,-19,0,close\n2,-6,17,-11,0,\n3,-3,-4,7,0,\n",
        "Date,Round,Ann,Bob,Zoë\n1/2/25,1,24,-5,-19\n1/2/25,2,-6,17,-11\n2/2/25,3,-3,-4,7\n",
        'Ann;Bob;Zoë\n"24,00";-5;-19\n-6;17,0;-11\nAnn;Bob;Zoë\n-3;-4;7',
    ],
)
def test_a_spreadsheet_reads_the_same_however_it_was_laid_out(imported, text):
    assert [row["scores"] for row in imported(text, "--json").json["rounds"]] == ROWS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_spreadsheet_reads_the_same_in_any_encoding_and_only_once(imported, encoding):
    assert imported(SHEET, "--json", encoding=encoding).json["players"] == ["Ann", "Bob", "Zoë"]
    assert imported(SHEET, "--json").json["games"] == [{"game": 1, "fate": "known"}]


def test_an_import_shows_what_it_read_and_points_out_what_is_odd(imported):
    out = imported("Our games\nRound,Ann,Bob,Cy\n1,10,-4,-5\n2,-3,3,\nTotal,9,-1,-5\n").out
    assert "Line 1 was taken as a title" in out
    assert "Line 3 (round 1) adds up to +1, not zero" in out
    assert "The rounds add up to +7, -1 and -5 instead" in out
    assert "1!" in out


def test_a_player_whose_scores_happen_to_count_up_is_still_a_player(imported):
    assert imported("Ann,Bob\n1,-1\n2,-2\n3,-3\n", "--json").json["rounds"][0]["scores"] == {"Ann": 1, "Bob": -1}


def test_an_imported_round_can_be_corrected(referee, imported):
    imported(SHEET)
    assert referee("score", "--round", "1", "Bob=6", "--json").json["rounds"][0]["scores"]["Ann"] == 25


def test_an_import_leaves_the_game_under_way_current(referee, game, imported):
    assert imported(SHEET, "--json").json["game"] == 2
    assert referee("sheet", "--json").json["game"] == 1


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Ann,Bob\n5,-5\n\n7,lots\n", 4),
        ("Ann,Bob\nlots,-5\n7,-7\n", 2),
        ("Ann;Bob\n1.000;-1.000\n5;-5", 2),
        ("Ann,Bob\n5.5,-5\n", 2),
        ("Ann,Bob\n5,-2,-3\n", 2),
        ("5,-5\n7,-7\n", 1),
        (",Bob,Cy\n30,-20,-10\n-5,12,-7", 2),
        ("Ann,ann\n5,-5\n", 1),
        ("Ann,Bob\n", 1),
        ("Ann,Bob\n5,-5\n5,-5\n", 3),
        (",,\n", 1),
        ('{"format":\n oops}', 2),
    ],
)
def test_a_file_that_cannot_be_read_changes_nothing_and_names_the_line(imported, db, text, line):
    assert f"line {line}" in imported(text).err
    assert not db.exists()


def test_csv_suits_a_spreadsheet_and_comes_back(referee, tmp_path):
    names = ["Zoë", "+1+1", "@SUM(A1)", "007"]
    referee("game", "new", *names)
    referee("score", "Zoë=out", "+1+1=5", "@=6", "007=away")
    referee("export", "--output", tmp_path / "out.csv")
    data = (tmp_path / "out.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(data.decode("utf-8-sig").splitlines())) == [
        ["Round", "Zoë", "'+1+1", "'@SUM(A1)", "'007"],
        ["1", "11", "-5", "-6", ""],
        ["Total", "11", "-5", "-6", "0"],
    ]
    back = referee("import", tmp_path / "out.csv", "--json", "--db", tmp_path / "other.db").json
    assert back["totals"] == dict(zip(names, [11, -5, -6, 0], strict=True))


def test_json_comes_back_whole_and_only_once(referee, game, tmp_path):
    for command in ("score --round 1 Bob=6", "game join Di", "undo", "house joker-penalty=50", "game rematch"):
        referee(*command.split())
    referee("house", "--defaults", "turn-seconds=0")
    other = ("--db", tmp_path / "other.db")
    referee("export", "-o", tmp_path / "all.json")
    assert "2 games added" in referee("import", tmp_path / "all.json", *other).out
    assert "2 games already here" in referee("import", tmp_path / "all.json", *other).out
    assert referee("export", "--json", *other).json == referee("export", "--json").json
    assert referee("undo", "--game", "1", "--json", *other).json["totals"]["Ann"] == 27


def test_a_later_copy_updates_a_game_and_one_that_has_parted_is_kept_beside_it(referee, game, tmp_path):
    other = ("--db", tmp_path / "other.db")

    def carried_over():
        referee("export", "-o", tmp_path / "all.json")
        return referee("import", tmp_path / "all.json", "--json", *other).json["games"]

    carried_over()
    referee("score", "Ann=out", "Bob=1", "Cy=1")
    assert carried_over() == [{"game": 1, "fate": "updated"}]
    referee("score", "Ann=out", "Bob=2", "Cy=2", *other)
    assert carried_over() == [{"game": 1, "fate": "known"}]
    referee("score", "Ann=out", "Bob=3", "Cy=3")
    assert carried_over() == [{"game": 2, "fate": "forked"}]
    referee("undo")
    assert carried_over() == [{"game": 2, "fate": "updated"}]
    assert referee("sheet", "--json", *other).json["rounds"][3]["scores"]["Bob"] == -2


def paths(value, path=()):
    yield path
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from paths(inner, (*path, key))


def test_no_damage_to_an_export_causes_more_than_a_message(referee, tmp_path):
    referee("game", "new", "Ann", "Bob")
    referee("score", "Ann=out", "Bob=5")
    text = referee("export", "--json").out
    statuses = set()
    for number, (*parents, key) in enumerate(list(paths(json.loads(text)))[1:]):
        inner = archive = json.loads(text)
        for parent in parents:
            inner = inner[parent]
        inner[key] = [None, -7, "\ud800", 1e99, []][number % 5]
        (tmp_path / "bad.json").write_text(json.dumps(archive))
        statuses.add(referee("import", tmp_path / "bad.json", "--db", tmp_path / f"{number}.db").status)
    assert statuses == {0, 2}


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def test_the_page_is_self_contained_with_a_chart_and_the_rules_and_names_stay_text(referee, tmp_path):
    name = "<script>alert(1)</script>"
    referee("game", "new", name, "Bob", "--house", "opening-points=20")
    referee("house", "turn-seconds=0", "--player", name)
    referee("score", f"{name}=out", "Bob=5")
    referee("sheet", "--html", tmp_path / "sheet.html")
    page = Page((tmp_path / "sheet.html").read_text(encoding="utf-8"))
    assert {"table", "polyline"} <= page.tags
    assert not {"script", "src", "href"} & (page.tags | page.attributes)
    assert name in page.text
    assert "The initial meld needs 20 points." in page.text


def test_an_export_never_overwrites_the_scores_file(referee, game, db, tmp_path):
    assert "database" in referee("export", "--format", "csv", "--output", db).err
    assert "Cannot write" in referee("export", "--output", tmp_path / "no" / "such.csv").err
    assert referee("sheet").status == 0


@pytest.mark.parametrize("text", ["Ann,Bob,Cy\n1,-5,4\n2,-7,5\n3,-9,5", "Day,Bob,Cy\n30,-20,-10\n-5,12,-7"])
def test_a_column_that_the_rounds_need_to_balance_is_a_player(imported, text):
    assert len(imported(text, "--json").json["players"]) == 3


def test_a_games_own_csv_does_not_double_it(referee, game, imported):
    assert imported(referee("export").out, "--json").json["games"] == [{"game": 1, "fate": "known"}]


def test_syncing_two_files_back_and_forth_keeps_each_version_once(referee, game, db, tmp_path):
    def carry(source, target):
        referee("export", "-o", tmp_path / "all.json", "--db", source)
        referee("import", tmp_path / "all.json", "--db", target)
        return len(referee("game", "list", "--json", "--db", target).json["games"])

    other = tmp_path / "other.db"
    carry(db, other)
    referee("score", "Ann=out", "Bob=2", "Cy=2", "--db", other)
    referee("score", "Ann=out", "Bob=3", "Cy=3")
    assert [carry(*ends) for ends in [(db, other), (other, db)] * 2] == [2, 2, 2, 2]


def test_control_codes_in_an_export_never_reach_the_terminal(referee, game, tmp_path):
    referee("house", "--edition", "kids")
    text = referee("export", "--json").out.replace('"kids"', '"\\u001b[2J\\ud800"').replace("j 2", "\\u001b[2J")
    (tmp_path / "odd.json").write_text(text)
    other = ("--db", tmp_path / "other.db")
    assert referee("import", tmp_path / "odd.json", *other).status == 0
    assert "\ufffd[2J" in referee("house", *other).out
    assert "\ufffd[2J" in referee("sheet", "--log", *other).out
    assert "\\ufffd[2J" in referee("export", "--json", *other).out


EITHER = "Ann,Bob,Cy\n22,-17,-5\n40,-30,-10\n"
NIGHTS = "Date,Ann,Bob\n2024-03-01,5,-5\n2024-03-08,5,-5\n"


def fates(result):
    return [game["fate"] for game in result.json["games"]]


def test_two_readings_are_refused_with_the_option_that_settles_them(imported, db):
    refusal = imported(EITHER).err
    assert """--cells scores (each round's scores, so that "Ann" has +62) or --cells running""" in refusal
    assert not db.exists()
    assert imported(EITHER, "--cells", "running", "--json").json["totals"]["Ann"] == 40


def test_someone_at_a_terminal_is_asked_instead(imported, monkeypatch):
    answers = iter(["what", "2"])
    monkeypatch.setattr("referee.cli.import_.at_terminal", lambda as_json: True)
    monkeypatch.setattr("referee.cli.import_.prompt", lambda question: next(answers))
    assert "Ann wins the game with +40." in imported(EITHER).out


def test_a_dry_run_shows_the_reading_and_creates_no_file(imported, db):
    assert "3 rounds: Ann +15, Bob +8, Zoë -23" in imported(SHEET, "--dry-run").out
    record = imported(SHEET, "--dry-run", "--json").json
    assert record["read_as"] == [{"players": "across", "cells": "scores", "fits": True}]
    assert (record["game"], record["totals"]["Ann"]) == (None, 15)
    assert not db.parent.exists()


def test_two_nights_with_equal_scores_are_two_games_and_come_in_once(referee, imported):
    assert fates(imported(NIGHTS, "--split", "date", "--json")) == ["added", "added"]
    assert fates(imported(NIGHTS, "--split", "date", "--json")) == ["known", "known"]
    grown = NIGHTS + "2024-03-08,-2,2\n2024-03-15,5,-5\n"
    assert fates(imported(grown, "--split", "date", "--json")) == ["known", "updated", "added"]
    players = referee("stats", "--since", "2024-03-05", "--json").json["players"]
    assert [player["games"] for player in players] == [2, 2]


def test_games_of_one_night_stay_apart_when_one_is_corrected_and_carried_over(referee, imported, tmp_path):
    imported("Date,Table,Ann,Bob\n2024-03-01,A,5,-5\n2024-03-01,B,-9,9", "--split", "Table")
    other = ("--db", tmp_path / "other.db")
    referee("export", "-o", tmp_path / "all.json", "--game", "1")
    referee("import", tmp_path / "all.json", *other)
    referee("score", "--game", "2", "--round", "1", "Ann=8")
    referee("export", "-o", tmp_path / "all.json", "--game", "2")
    assert fates(referee("import", tmp_path / "all.json", "--json", *other)) == ["added"]


def test_doubtful_dates_are_left_out_until_their_order_is_given(imported):
    text = "Date,Ann,Bob\n01/02/2024,5,-5\n"
    assert "Add --dates dmy (1 Feb 2024) or --dates mdy (2 Jan 2024)." in imported(text).out
    out = imported(text, "--dates", "dmy").out
    assert "Game 1, 1 Feb 2024" in out
    assert "Game 1: brought up to date." in out


def test_an_encoding_that_was_guessed_is_named_and_another_can_be_given(imported):
    text = "Łukasz,Bob\n5,-5\n"
    assert "read as cp1252" in imported(text, encoding="cp1250").out
    record = imported(text, "--encoding", "cp1250", "--json", encoding="cp1250").json
    assert record["players"] == ["Łukasz", "Bob"]
    assert not any("cp125" in remark for remark in record["remarks"])


def test_a_workbook_keeps_names_as_text_and_comes_back(referee, tmp_path):
    names = ["Zoë", "+1+1", "@SUM(A1)", "007"]
    referee("game", "new", *names)
    referee("score", "Zoë=out", "+1+1=5", "@=6", "007=away")
    referee("export", "--output", tmp_path / "out.xlsx")
    rows = CalamineWorkbook.from_path(tmp_path / "out.xlsx").get_sheet_by_index(0).to_python()
    assert [row[2:] for row in rows] == [names, [11, -5, -6, ""], [11, -5, -6, 0]]
    back = referee("import", tmp_path / "out.xlsx", "--json", "--db", tmp_path / "other.db").json
    assert back["totals"] == dict(zip(names, [11, -5, -6, 0], strict=True))
    assert fates(referee("import", tmp_path / "out.xlsx", "--json")) == ["known"]
    assert "--output" in referee("export", "--format", "xlsx", "--json").err


def test_a_sheet_says_what_it_cannot_hold(referee, game, tmp_path):
    assert not referee("export").err
    referee("game", "leave", "Cy")
    referee("house", "match-winner=wins")
    for said in (referee("export").err, referee("export", "-o", tmp_path / "out.xlsx").out):
        assert "cannot say that Cy left" in said
        assert "most rounds won" in said


def test_json_is_ascii_so_that_no_shell_garbles_it(referee):
    referee("game", "new", "Zoë", "李明")
    result = referee("export", "--format", "json")
    assert result.out.isascii()
    assert [seat["name"] for seat in result.json["games"][0]["seats"]] == ["Zoë", "李明"]


def test_a_damaged_file_gives_up_its_readable_games_and_replaces_no_export(referee, game, db, tmp_path):
    referee("game", "new", "Di", "Ed")
    whole, part = tmp_path / "whole.json", tmp_path / "part.json"
    referee("export", "-o", whole)
    before = whole.read_bytes()
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("UPDATE game SET started = 'garbled' WHERE id = 1")
    assert "was not replaced" in referee("export", "-o", whole).err
    assert whole.read_bytes() == before
    result = referee("export", "-o", part)
    assert result.status == 1
    assert "Game 1 cannot be read" in result.out
    assert referee("import", part, "--json", "--db", tmp_path / "new.db").json["players"] == ["Di", "Ed"]


def test_a_version_1_export_is_the_same_games_as_its_version_2(referee, tmp_path):
    old = Path(__file__).parents[1] / "formats" / "1.json"
    assert set(fates(referee("import", old, "--json"))) == {"added"}
    referee("export", "-o", tmp_path / "new.json")
    assert json.loads((tmp_path / "new.json").read_text())["version"] == 2
    for file in (old, tmp_path / "new.json"):
        assert set(fates(referee("import", file, "--json"))) == {"known"}


def test_running_out_of_memory_is_a_message(imported, monkeypatch):
    monkeypatch.setattr("referee.service.transfer.read_archive", Mock(side_effect=MemoryError))
    assert "too little memory" in imported("{}").err
