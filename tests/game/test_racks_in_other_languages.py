"""Racks are typed in any language, and stored in one."""

import random

import pytest

from referee.errors import UnreadableError
from referee.game.racks import read_rack
from referee.notation.lookup import plain_joker
from referee.ruleset import Ruleset
from referee.service import drafts
from referee.service.games import GameService
from referee.text.language import languages, speaking

RULES = Ruleset(unopened_penalty=100)


def read(typed, code):
    with speaking(code):
        return read_rack(typed, RULES)


@pytest.mark.parametrize(
    ("code", "typed", "stored", "points"),
    [
        ("nl", "Uit", "out", 0),
        ("en", "uit", "out", 0),
        ("fr", "fertig", "out", 0),
        ("fr", "gagne", "out", 0),
        ("de", "weg", "away", 0),
        ("nl", "niet-uitgekomen", "unopened", 100),
        ("de", "Hätte auslegen können", "could-have-opened", 200),
        ("de", "Hätte eröffnen können", "could-have-opened", 200),
        ("nl", "z4 gele 13 j", "k4 o13 j", 47),
        ("en", "rood 4 5", "r4 r5", 9),
        ("nl", "bla7", "b7", 7),
        ("nl", "vier dertien j", "4 13 j", 47),
        ("nl", "twee jokers 5", "j j 5", 65),
        ("de", "5 ein Joker", "5 j", 35),
        ("de", "vier dreizehn Joker", "4 13 j", 47),
        ("nl", "7 8 2 joker", "7 8 2 joker", 47),
        ("fr", "deux jokers 5", "j j 5", 65),
        ("fr", "2 jokers 5", "2 jokers 5", 65),
        ("fr", "un deux trois", "1 2 3", 6),
        ("fr", "j7", "o7", 7),
        ("fr", "4 13 j", "4 13 j", 47),
        ("fr", "4 j 13", "4 j 13", 47),
        ("fr", "j", "j", 30),
        ("fr", "j j", "j j", 60),
        ("fr", "joker 7", "joker 7", 37),
        ("fr", "Red 4-5", "Red 4-5", 9),
        ("fr", "jk 3", "j 3", 33),
        ("en", "jk 3", "j 3", 33),
        ("nl", "een zwarte joker", "j", 30),
        ("nl", "7 rood en een zwarte joker", "r7 j", 37),
        ("nl", "een 7 en een joker", "7 j", 37),
        ("en", "one red joker", "one red joker", 30),
        ("en", "one, j", "one, j", 31),
        ("en", "seven, two j", "seven, two j", 39),
        ("en", "a 1 and a joker", "a 1 and a joker", 31),
        ("de", "eine Zwei und ein Joker", "2 j", 32),
        ("de", "zwei Joker", "j j", 60),
        ("de", "5 zwei Joker", "5 j j", 65),
        ("de", "fünf und zwei Joker", "5 j j", 65),
        ("fr", "dix sept", "10 7", 17),
        ("nl", "went out", "went out", 0),
    ],
)
def test_a_rack_is_stored_as_english_reads_it(code, typed, stored, points):
    rack = read(typed, code)
    assert (rack.typed, rack.points) == (stored, points)
    assert read(stored, "en").points == points


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        *(
            ("fr", typed)
            for typed in ("j 7", "j 4 13", "j j 7 8", "7 j", "sept j", "7 j 8 j", "4 13j", "r4 j 7", "un sept")
        ),
        *(("de", typed) for typed in ("zwei, Joker", "2 Joker", "neun drei Joker", "7 8 2 Joker", "eins Joker")),
        *(("nl", typed) for typed in ("twee j", "een zeven", "vier een zeven", "een rode")),
        *(("en", typed) for typed in ("twenty, one", "twenty thirty", "twenty ten", "4, one, joker", "one red 2 3")),
    ],
)
def test_a_rack_with_two_readings_is_refused(code, typed):
    with pytest.raises(UnreadableError):
        read(typed, code)


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("seventeen", 17), ("Twenty-one", 21), ("ninety nine", 99), ("zeventien", 17), ("een en veertig", 41),
        ("tweeëntwintig", 22), ("zwanzig", 20), ("einunddreißig", 31), ("quinze", 15), ("dix-sept", 17),
        ("vingt et un", 21), ("soixante dix-sept", 77), ("quatre-vingt-dix-neuf", 99),
    ],
)  # fmt: skip
def test_a_total_can_be_typed_in_words(code, typed, total):
    assert read(typed, code)[:3] == (str(total), "total", total)


def test_a_french_rack_with_jk_survives_prompts_and_corrections(referee, monkeypatch):
    referee("game", "new", "Ann", "Bob", "Cy")
    answers = iter(["jk 3", "5", "", "", "6"])
    monkeypatch.setattr("referee.cli.score.at_terminal", lambda as_json: True)
    monkeypatch.setattr("referee.cli.score_prompts.prompt", lambda question, default: next(answers) or default)
    assert referee("score", "Ann=fini", "--lang", "fr").status == 0
    assert referee("score", "--round", "1", "--lang", "fr").status == 0
    assert referee("sheet", "--json").json["rounds"][0]["racks"] == {"Ann": "out", "Bob": "j 3", "Cy": "6"}


@pytest.mark.parametrize("code", languages())
def test_a_phone_s_keys_read_back_in_any_order(code):
    chance = random.Random(17)
    with speaking(code):
        joker = plain_joker()
    for _ in range(200):
        values = chance.choices([0, 0, *range(1, 14)], k=chance.randint(2, 6))
        assert read(" ".join(str(value or joker) for value in values), code).values == tuple(values)


def test_a_round_is_entered_from_phones_in_three_languages(referee, db):
    referee("game", "new", "Ann", "Bob", "Cy")
    games = GameService(db)
    for seat, (code, typed) in enumerate([("nl", "uit"), ("en", "j 7"), ("de", "s4 g5")]):
        with speaking(code):
            draft = drafts.enter_rack(games, 1, 1, seat, typed)
    with speaking("fr"):
        assert [hand.score for hand in draft.preview().hands] == [46, -37, -9]
        drafts.save_draft(games, 1, 1, draft.fingerprint)
    assert referee("sheet", "--json").json["rounds"][0]["racks"] == {"Ann": "out", "Bob": "j 7", "Cy": "k4 o5"}


@pytest.mark.parametrize("code", languages())
def test_a_player_may_be_called_by_another_language_s_word(referee, code):
    assert referee("game", "new", "Weg", "En", "Punkte", "Fini").status == 0
    scored = referee("score", "Weg=out", "En=5", "Punkte=6", "Fini=7", "--lang", code, "--json")
    assert scored.status == 0
    assert list(referee("sheet", "--json").json["rounds"][0]["racks"]) == ["Weg", "En", "Punkte", "Fini"]


def test_the_log_of_an_english_game_words_any_way_of_typing_out(referee):
    referee("game", "new", "Ann", "Bob")
    referee("score", "Ann=Went Out", "Bob=r4 j")
    assert "Ann=Went Out, Bob=r4 j" in referee("sheet", "--log").out
    assert "Ann=uit, Bob=r4 j" in referee("sheet", "--log", "--lang", "nl").out
