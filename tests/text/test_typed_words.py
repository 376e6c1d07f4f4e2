"""What is typed besides tiles, in each language."""

from datetime import UTC, date, datetime

import pytest

from referee.errors import UnreadableError
from referee.game.ending import Ending, read_ending
from referee.ruleset.switches import SWITCHES, find_switch
from referee.service import dispute
from referee.text.dates import read_since
from referee.text.language import language_folder, languages, speaking
from referee.text.names import find_name, split_names
from referee.text.typed_words import word_file

NOW = datetime(2026, 12, 26, 12, tzinfo=UTC).astimezone()


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("name", ["typed-words", "sheet-words"])
def test_every_language_has_the_lists_that_english_has(name, code):
    def shape(table):
        return {key: shape(value) if isinstance(value, dict) else type(value) for key, value in table.items()}

    assert shape(word_file(name, code)) == shape(word_file(name, "en"))
    assert (language_folder(code) / "roster-words.toml").is_file()


@pytest.mark.parametrize(
    ("code", "key", "typed", "value"),
    [
        ("nl", "one-after-13", "Ja", True),
        ("nl", "one-after-13", "uit", False),
        ("de", "one-after-13", "nein", False),
        ("de", "one-after-13", "yes", True),
        ("fr", "one-after-13", "desactive", False),
        ("nl", "turn-seconds", "2 minuten", 120),
        ("de", "turn-seconds", "90 Sek", 90),
        ("fr", "turn-seconds", "2mn", 120),
        ("fr", "turn-seconds", "aucun", 0),
    ],
)
def test_a_rule_s_value(code, key, typed, value):
    with speaking(code):
        assert SWITCHES[key].read(typed) == value


def test_an_everyday_name_for_the_clock_is_answered_with_its_rule():
    with speaking("de"), pytest.raises(UnreadableError, match="Did you mean turn-seconds"):
        find_switch("Zeit")


@pytest.mark.parametrize(
    ("code", "typed"),
    [("nl", "200 punten of 4 potjes"), ("de", "4 Runden oder 200 Punkte"), ("fr", "200 points ou 4 manches")],
)
def test_an_ending(code, typed):
    with speaking(code):
        assert read_ending(typed) == Ending(200, 4)


@pytest.mark.parametrize(
    ("code", "typed"), [("nl", "Ann, Bob en Zoë"), ("de", "Ann gegen Bob und Zoë"), ("fr", "Ann, Bob et Zoë")]
)
def test_a_list_of_names(code, typed):
    with speaking(code):
        assert split_names(typed) == ("Ann", "Bob", "Zoë")
        assert find_name("zoe", split_names(typed)) == "Zoë"


@pytest.mark.parametrize(("code", "typed"), [("nl", "tot 200"), ("de", "fünf Runden"), ("fr", "4 manches")])
def test_an_amount_is_no_name_in_its_own_language(code, typed):
    with speaking(code), pytest.raises(UnreadableError, match="is not a name"):
        split_names(f"Ann, Bob, {typed}")
    assert split_names(f"Ann, Bob, {typed}")[-1] == typed


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("en", "1 Mar 2026", (3, 1)),
        ("nl", "1-3-2026", (3, 1)),
        ("nl", "mrt 2026", (3, 1)),
        ("de", "24.12.2026", (12, 24)),
        ("de", "2. März 2026", (3, 2)),
        ("de", "10 Tage", (12, 16)),
        ("fr", "1er août 2026", (8, 1)),
        ("fr", "03/2026", (3, 1)),
        ("fr", "aujourd’hui", (12, 26)),
    ],
)
def test_a_date(code, typed, meant):
    with speaking(code):
        assert read_since(typed, NOW.replace(day=26)).date() == date(2026, *meant)


@pytest.mark.parametrize(("code", "typed"), [("en", "1/3/2026"), ("fr", "jui 2026"), ("de", "31.2.2026")])
def test_an_unclear_date_is_refused(code, typed):
    with speaking(code), pytest.raises(UnreadableError):
        read_since(typed, NOW)


@pytest.mark.parametrize(
    ("code", "move", "best"),
    [
        ("nl", "rood 4-7 voor: rood 4-6 plankje r7", "beste zet: r7 tafel: r4-6 uitkomen"),
        ("de", "Vorher r4-6 nachher r4-7 Ständer r7", "bester Zug r7 Tisch r4-6 erste Auslage"),
        ("fr", "avant : r4-6 -> APRÈS : r4-7 reglette : 7 rouge", "meilleur coup : r7 table : r4-6 pose initiale"),
    ],
)
def test_the_dispute_box_s_keywords(code, move, best):
    meant = dispute.position_typed("r4-7 before: r4-6 rack r7"), dispute.best_typed("best: r7 table: r4-6 opening")
    with speaking(code):
        assert (dispute.position_typed(move), dispute.best_typed(best)) == meant


@pytest.mark.parametrize(
    ("code", "line"),
    [("nl", "mag een joker voor een rode 7?"), ("de", "bester Zug am Anfang?"), ("fr", "j'ai 3 jokers avant")],
)
def test_a_question_is_not_taken_for_tiles(code, line):
    with speaking(code):
        assert (dispute.position_typed(line), dispute.best_typed(line)) == (None, None)


def test_a_doubtful_joker_is_not_taken_for_a_question():
    with speaking("fr"), pytest.raises(UnreadableError, match="could be a joker"):
        dispute.position_typed("rouge 4 5 j 7")
