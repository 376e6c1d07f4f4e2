import csv

import pytest
from club import CLUB, play_stage

OLD_SHEET = """Date,Table,Name,Score
2025-03-31,1,Ann,40
2025-03-31,1,Bob,-10
2025-03-31,1,Cy,-30
2025-03-31,2,Dee,-5
2025-03-31,2,Eve,25
2025-03-31,2,Fay,-20
2025-04-01,1,Ann,-4
2025-04-01,1,Dee,90
2025-04-01,1,Eve,-86
"""


@pytest.fixture
def season(referee, tmp_path):
    (tmp_path / "old.csv").write_text(OLD_SHEET, encoding="utf-8")
    assert len(referee("import", tmp_path / "old.csv", "--json").json["games"]) == 3
    return lambda *options: {one["name"]: one["points"] for one in referee("stats", "--json", *options).json["players"]}


@pytest.mark.parametrize(
    ("options", "ann"),
    [
        (("--until", "2025-03-31"), 40),
        (("--until", "2025-03"), 40),
        (("--until", "2025"), 36),
        (("--until", "today"), 36),
        (("--until", "2025-03-30"), None),
        (("--since", "2025-04-01", "--until", "2025-04-01"), -4),
    ],
)
def test_until_counts_the_whole_of_its_day_month_or_year(season, options, ann):
    assert season(*options).get("Ann") == ann


def test_a_choice_of_tournaments_by_number_or_title(referee, season):
    for title, players in (("League 1", CLUB[:6]), ("League 2", CLUB[6:12]), ("Cup", CLUB)):
        referee("tournament", "new", title, *players, "--rounds", 1)
        play_stage(referee)
    assert sorted(season("--tournament", 1)) == CLUB[:6]
    assert sorted(season("--tournament", 1).values()) == [-10, -10, -5, -5, 15, 15]
    assert season("--tournament", "league") == season("--tournament", 1) | season("--tournament", 2)
    assert season("--tournament", 1, "--tournament", 2) == season("--tournament", "league")


def test_the_ladder(referee, season, tmp_path):
    assert list(season("--by", "points", "--output", tmp_path / "ladder.csv"))[:2] == ["Dee", "Ann"]
    rows = list(csv.DictReader((tmp_path / "ladder.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["Rank"], row["Name"], row["Points"]) for row in rows[:2]] == [("1", "Dee", "85"), ("2", "Ann", "36")]
    assert "+85" in referee("stats", "--since", 2025, "--until", 2025, "--output", tmp_path / "ladder.html").out
    assert "From 1 Jan 2025 to 31 Dec 2025" in (tmp_path / "ladder.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "options", [("--since", 2026, "--until", 2025), ("--until", "2025-02-30"), ("--tournament", 1), ("-o", "a.pdf")]
)
def test_refusals(referee, season, options):
    assert referee("stats", *options).status == 2


@pytest.mark.parametrize("order", ["points", "rating", "wins"])
def test_someone_who_left_before_a_round_is_at_the_foot_of_the_ladder(referee, order):
    referee("game", "new", "Ann", "Bob", "Cy")
    referee("game", "leave", "Bob")
    referee("score", "Ann=out", "Cy=9")
    referee("game", "end")
    assert [one["name"] for one in referee("stats", "--by", order, "--json").json["players"]] == ["Ann", "Cy", "Bob"]
