"""One set of rules drives every job, and says where it comes from."""

import io
from datetime import timedelta

import pytest

from referee import system
from referee.editions import shipped_editions
from referee.errors import UnreadableError
from referee.ruleset.switches import read_settings

PUBLISHER = {"joker-retrieval": "free", "joker-reuse-tiles": 0, "idle-timeout-tiles": 1, "match-winner": "wins"}


def test_the_shipped_editions_differ_from_classic_as_the_contract_says():
    assert {edition.name: edition.settings for edition in shipped_editions()} == {
        "classic": {},
        "publisher-2019": PUBLISHER,
        "pressman": {
            "turn-seconds": 120,
            "idle-timeout-tiles": 1,
            "joker-retrieval": "rack-swap",
            "joker-reuse-tiles": 2,
            "joker-new-set": True,
        },
        "xp": PUBLISHER | {"tile-set": "xp"},
        "kids": {"opening-points": 20, "play-after-draw": True, "turn-seconds": 0},
        "tournament": {"turn-seconds": 40, "joker-penalty": 100, "unopened-penalty": 100},
    }


def test_settings_are_read_as_people_type_them():
    typed = ["Opening_Points", "=", "20,", "turn-seconds=2 min", "one-after-13=ON joker-retrieval=Rack_Swap"]
    assert read_settings(typed) == {
        "opening-points": 20,
        "turn-seconds": 120,
        "one-after-13": True,
        "joker-retrieval": "rack-swap",
    }


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("opening=20", "opening-points"),
        ("opening-points=-1", "0 to 200"),
        ("opening-points=yes", "0 to 200"),
        ("opening-points", "0 to 200"),
        ("joker-retrieval=any", "swap, rack-swap or free"),
        ("one-after-13=maybe", "no or yes"),
        ("joker-penalty=1 joker-penalty=2", "twice"),
        ("=3", "The choices"),
    ],
)
def test_an_unknown_key_or_a_bad_value_names_the_choices(typed, said):
    with pytest.raises(UnreadableError, match=said):
        read_settings([typed])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_edition_of_ones_own_is_read_however_it_was_saved(referee, tmp_path, encoding):
    path = tmp_path / "gran.toml"
    text = "title = “Chez Mémé”\r\nBased_On = Kids\r\nopening-points = 25\r\none-after-13 = yes  # always\r\n"
    path.write_bytes(text.encode(encoding))
    differences = referee("house", "--edition", path, "--json").json["differences"]
    assert differences == {"opening-points": 25, "play-after-draw": True, "one-after-13": True, "turn-seconds": 0}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("opening-points 20", "line 1"),
        ("", "empty"),
        ("opening = 20", "opening-points"),
        ('based-on = "x"', "classic"),
        ("turn-seconds = true", "0 to"),
    ],
)
def test_a_mistake_in_an_edition_names_the_file_and_the_cause(referee, tmp_path, text, said):
    (tmp_path / "ours.toml").write_text(text)
    message = referee("check", "r1-3", "--edition", tmp_path / "ours.toml").err
    assert "ours.toml" in message
    assert said in message


def test_a_game_keeps_its_edition_after_the_file_has_gone(referee, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text("opening-points = 20")
    referee("game", "new", "Ann", "Bob", "--edition", path)
    path.unlink()
    assert "Edition ours (game 1)" in referee("check", "kbo7", "--opening").out


def test_the_games_rules_drive_all_four_jobs(referee, monkeypatch):
    referee("game", "new", "Ann", "Bob", "--house", "opening-points=20", "--house", "joker-penalty=50")
    referee("house", "turn-seconds=45", "timeout-tiles=5")
    assert referee("check", "kbo7", "--opening").status == 0
    assert referee("rules", "opening-minimum", "--json").json["verdict"].startswith("20")
    assert referee("score", "Ann=out", "Bob=j", "--json").json["totals"] == {"Ann": 50, "Bob": -50}
    assert "draw 5 tiles" in referee("timer", "--json").json["penalty"]
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert "Ann: 45 seconds" in referee("timer").out


def test_rules_come_from_the_game_then_the_family_then_the_book(referee):
    def minimum(*options):
        return referee("rules", "opening-minimum", "--json", *options).json["verdict"].split()[0]

    assert minimum() == "30"
    referee("house", "opening-points=25")
    assert minimum() == "25"
    referee("game", "new", "Ann", "Bob")
    assert minimum() == "25"
    referee("house", "opening-points=40")
    assert (minimum(), minimum("--edition", "classic"), minimum("--house", "opening-points=15")) == ("40", "30", "15")
    referee("game", "end")
    assert minimum() == "25"


def test_a_change_never_reaches_a_round_already_scored(referee, game):
    referee("house", "joker-penalty=100")
    sheet = referee("score", "--round", "1", "Bob=j", "--json").json
    assert sheet["rounds"][0]["scores"] == {"Ann": 62, "Bob": -30, "Cy": -32}


def test_undo_takes_back_a_score_and_leaves_the_rules(referee, game):
    referee("house", "joker-penalty=100")
    assert len(referee("undo", "--json").json["rounds"]) == 1
    assert referee("house", "--json").json["differences"] == {"joker-penalty": 100}


def test_one_player_can_have_easier_rules(referee, game):
    assert "For Cy" in referee("house", "opening-points=20", "turn-seconds=120", "--player", "cy").out
    assert referee("check", "kbo7", "--opening").status == 1
    assert "Cy's own rule (game 1)" in referee("check", "kbo7", "--opening", "--player", "c").out
    assert [player["seconds"] for player in referee("timer", "--json").json["players"]] == [60, 60, 120]
    referee("game", "rename", "Cy", "Cyril")
    assert referee("check", "kbo7", "--opening", "--player", "Cyril").status == 0
    referee("undo")
    assert referee("check", "kbo7", "--opening", "--player", "Cy").status == 0
    assert "same for everyone" in referee("house", "joker-penalty=5", "--player", "Cy").err
    assert "Nobody is called" in referee("check", "kbo7", "--player", "Zed").err


def test_a_childs_default_rules_follow_them_into_a_game(referee):
    referee("house", "turn-seconds=0", "--player", "Di")
    referee("game", "new", "Ann", "Bob")
    referee("game", "join", "di")
    assert referee("timer", "--json").json["players"][2] == {"name": "di", "seconds": 0}


def test_house_lists_the_differences_and_can_be_reset(referee):
    out = referee("house", "--edition", "kids", "joker-penalty=10").out
    assert "turn-seconds=0, kids" in out
    assert "joker-penalty=10, house rule" in out
    assert out.endswith("Everything else follows the official rules.\n")
    assert referee("house", "--reset", "--json").json["differences"] == {}


def test_rules_from_a_game_left_since_another_evening_give_its_date(referee, monkeypatch):
    referee("game", "new", "Ann", "Bob", "--edition", "kids")
    assert "last played" not in referee("check", "kbo7", "--opening").out
    later = system.now() + timedelta(days=2)
    monkeypatch.setattr(system, "now", lambda: later)
    assert "game 1, last played" in referee("check", "kbo7", "--opening").out
