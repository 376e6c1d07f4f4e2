"""One person across games."""

import pytest

from referee.service.games import GameService
from referee.service.next_game import offer_for_next_game, own_rules_last_had


@pytest.fixture
def slip(referee):
    """Finn played game 1, and game 2 as Fin."""
    referee("game", "new", "Ann", "Finn")
    referee("score", "Ann=5", "Finn=out")
    started = referee("game", "new", "Ann", "Fin")
    referee("score", "Ann=7", "Fin=out")
    return started


def points(referee):
    return {player["name"]: player["points"] for player in referee("stats", "--json").json["players"]}


def test_a_new_name_like_a_known_one_is_pointed_out(referee, slip):
    assert "If you meant Finn: referee game rename Fin Finn --game 2" in slip.out
    assert "If you meant Ann" not in referee("game", "join", "Anna").out


def test_two_people_are_merged_only_with_consent_and_an_undo_does_not_part_them(referee, slip):
    assert "--yes" in referee("game", "rename", "Fin", "finn", "--all-games").err
    assert referee("game", "rename", "Fin", "finn", "--all-games", "--yes", "--json").json["merged"]
    assert points(referee) == {"Finn": 12, "Ann": -12}
    assert referee("undo", "--json").json["totals"] == {"Ann": 0, "Finn": 0}


def test_a_person_is_renamed_in_every_game_and_keeps_their_own_rules(referee, slip):
    referee("house", "--defaults", "--player", "Ann", "turn-seconds=0")
    assert "Ann is now Anne in 2 games." in referee("game", "rename", "ann", "Anne", "--all-games").out
    assert points(referee)["Anne"] == -12
    assert referee("house", "--defaults", "--json").json["personal"] == {"Anne": {"turn-seconds": 0}}


def test_two_who_played_each_other_cannot_be_merged(referee, slip, db):
    before = db.read_bytes()
    assert "both sat at game 2" in referee("game", "rename", "Fin", "Ann", "--all-games", "--yes").err
    assert db.read_bytes() == before


def test_house_after_a_game_says_that_a_rematch_will_not_use_it_and_the_start_form_adds_it(referee, game, db):
    referee("house", "turn-seconds=90")
    referee("house", "--player", "Cy", "opening-points=0")
    referee("game", "end")
    assert "a rematch copies its rules, without this change" in referee("house", "joker-penalty=50").out
    assert "rematch" not in referee("house", "turn-seconds=90").out
    offered = offer_for_next_game(GameService(db)).agreement
    assert offered.house == {"turn-seconds": 90, "joker-penalty": 50}
    assert own_rules_last_had(GameService(db), "cy") == {"opening-points": 0}


def test_an_undo_never_seats_more_than_the_box_has_tiles_for(referee):
    referee("game", "new", *"ABCDE", "--edition", "xp")
    referee("game", "leave", "E")
    referee("house", "tile-set=classic")
    assert "tiles for 4 players, not 5" in referee("undo").err


@pytest.mark.parametrize(
    ("typed", "guess"), [("league", None), ("scoer", "score"), ("unod", "undo"), ("leav", "game leave")]
)
def test_a_command_is_guessed_only_from_a_near_miss(referee, typed, guess):
    assert referee(typed).err.strip().endswith(f"Did you mean: referee {guess}" if guess else "referee --help")
