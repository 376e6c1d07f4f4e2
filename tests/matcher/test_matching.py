"""`ask` reaches the right entry from a player's own words, and says so when it cannot."""

import subprocess
import sys
from pathlib import Path

import pytest

from referee.errors import RefereeError, UnreadableError
from referee.hints import Hint
from referee.matcher.lexicon import Lexicon, words_in
from referee.matcher.matching import Match, decide, match_question
from referee.matcher.model import NO_ENTRY, load_model, model_file
from referee.matcher.spelling import corrected
from referee.matcher.tile_patterns import tile_patterns
from referee.rulebook.loading import load_rulebook

RULEBOOK = load_rulebook()


def ask(question: str) -> Match:
    return match_question(question, RULEBOOK)


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("Can I use table tiles in the initial meld?", "opening-own-rack"),
        ("may tiles already on the board count for my first 30", "opening-own-rack"),
        ("Can a run go from 13 back to 1?", "no-wrap"),
        ("dad put a 1 after his 13", "no-wrap"),
        ("Can I draw and then play?", "draw-or-play"),
        ("i just picked up a tile can i lay it now", "draw-or-play"),
        ("Can I take a tile back from the table?", "no-take-back"),
        ("What's the time limit?", "time-limit"),
        ("how much is a joker", "joker-value"),
        ("the pool is empty", "empty-pool"),
        ("gran says i cant use the smiley to come out", "opening-joker"),
        ("nan sez i cant use teh smily to cum out", "opening-joker"),
        ("how mcuh is a jokre wrth", "joker-value"),
        ("can i rearange the tabel", "rearranging"),
        ("hw many tiels do we strat with", "starting-tiles"),
        ("how much is the joke her worth question mark", "joker-value"),
        ("a run needn't be one colour, need it", "run-one-colour"),
        ("We're in a cottage in Wales and Huw has laid a 1 after a 13. Is he allowed?", "no-wrap"),
        ("my aunt needs to go home before the round is over", "leaving-mid-round"),
        ("is rummy q a different game from this one", "other-names"),
    ],
)
def test_common_questions_are_answered(question: str, rule: str) -> None:
    assert ask(question).rule == rule


@pytest.mark.parametrize("name", ["Rummy-O", "rummy o", "Rummy Q", "rummy cube"])
def test_the_other_names_of_the_game_are_this_game_and_card_games_are_not(name: str) -> None:
    for question, rule in [("can a run wrap round in {}", "no-wrap"), ("in {} what is a joker worth", "joker-value")]:
        assert ask(question.format(name)).rule == rule
        assert ask(question.format("gin rummy")).rule is None


def test_an_entry_is_reached_by_its_id_and_exactly_by_its_own_question() -> None:
    for entry in RULEBOOK.entries.values():
        found = Match("answered", entry.id, entry.shown_with, confidence=1.0)
        assert ask(entry.id) == found
        for question in (entry.question, entry.question.upper().replace("?", " !!").replace(",", "")):
            assert ask(question) == found._replace(exact=True)


def test_the_same_question_in_other_words_is_not_exact() -> None:
    match = ask("does a run have to be all the same colour")
    assert (match.rule, match.exact) == ("run-one-colour", False)
    assert 0.9 < match.confidence <= 1


@pytest.mark.parametrize(
    "question",
    [
        "xqzt vlorp wibnag",
        "asdfghjkl",
        "???",
        "\U0001f600",
        "\udcff\x00",
        "\u4f60\u597d",
        "9" * 1000,
        "how do pawns capture in chess",
        "can i stack a draw four in uno",
        "how many cards do you get in canasta",
        "what is a good strategy for winning",
    ],
    ids=lambda question: ascii(question[:40]),
)
def test_gibberish_other_games_and_strategy_are_unknown(question: str) -> None:
    assert ask(question) == Match("unknown")


@pytest.mark.parametrize(("question", "cause"), [("", "empty"), (" \n", "empty"), ("a" * 1001, "1,000 characters")])
def test_an_empty_or_endless_question_is_unreadable(question: str, cause: str) -> None:
    with pytest.raises(UnreadableError, match=cause):
        ask(question)


def test_an_empty_question_leaves_the_advice_to_the_front_end() -> None:
    with pytest.raises(UnreadableError, match=r"^The question is empty\.$") as raised:
        ask("")
    assert raised.value.hint is Hint.ASK_SOMETHING


@pytest.mark.parametrize(
    ("chances", "match"),
    [
        ({"run": 0.999, "group": 0.001}, Match("answered", "run")),
        ({"run": 0.7, "group": 0.1, "no-wrap": 0.2}, Match("answered", "run", ("no-wrap", "group"))),
        ({"no-take-back": 1.0}, Match("answered", "no-take-back", ("change-mind",))),
        (
            {"no-take-back": 0.7, "run": 0.1, "group": 0.08, "kids": 0.07, "change-mind": 0.05},
            Match("answered", "no-take-back", ("change-mind", "run", "group")),
        ),
        ({"run": 0.4, "group": 0.3, "kids": 0.1, "setup": 0.2}, Match("unsure", None, ("run", "group", "setup"))),
        ({"run": 0.7, NO_ENTRY: 0.3}, Match("unsure", None, ("run",))),
        ({"run": 0.1, NO_ENTRY: 0.9}, Match("unknown")),
        ({"an-entry-since-removed": 0.9, "run": 0.1}, Match("unsure", None, ("run",))),
    ],
)
def test_the_outcome_follows_from_the_probabilities(chances: dict[str, float], match: Match) -> None:
    confidence = 0.0 if match.status == "unknown" else chances[match.rule or match.alternatives[0]]
    assert decide({NO_ENTRY: 0.0, **chances}, 0.6, RULEBOOK) == match._replace(confidence=confidence)


def test_words_are_read_without_case_accents_or_punctuation() -> None:
    assert words_in("Can’t I play R7, a JÓKER & 9s?") == ["cant", "i", "play", "red", "7", "a", "joker", "9s"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("jokre", "joker"), ("jker", "joker"), ("jokker", "joker"), ("poker", "poker"), ("zebra", "zebra")],
)
def test_one_slip_is_corrected_unless_the_word_is_known(typed: str, meant: str) -> None:
    assert corrected(typed, {"joker": 100, "poker": 1}) == meant


def test_a_real_word_is_not_taken_for_a_typo_of_a_game_word() -> None:
    words = load_model().lexicon.words("Maya and Owen ruin the tabel")
    assert words == ["maya", "and", "owen", "ruin", "the", "table"]


def test_words_and_phrases_take_their_usual_form() -> None:
    words = load_model().lexicon.words("twenty nine and two sevens with a joke her in Rummy-O")
    assert words == ["29", "and", "2", "7s", "with", "a", "joker", "in", "rummyo"]


def test_the_longest_phrase_names_the_concept_and_filler_is_dropped() -> None:
    lexicon = Lexicon({}, "", {}, concepts={"run": "RUN", "run out": "EMPTY", "the": "FILLER"}, endings=["ing", "s"])
    assert lexicon.concepts_in(lexicon.stems(words_in("the runs running out"))) == ["RUN", "EMPTY"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("is 12 13 and 1 ok", ["wrapping", "length3"]),
        ("r4 b5 r6", ["rising", "length3", "colour-repeated"]),
        ("red 8, blue 8 and a joker", ["equal", "length3", "all-colours-differ", "with-joker"]),
        ("4 5 7 8", ["gapped", "length4"]),
        ("i drew 3 tiles", []),
    ],
)
def test_mentioned_tiles_are_known_by_their_shape(text: str, expected: list[str]) -> None:
    assert list(tile_patterns(words_in(text))) == expected


@pytest.mark.parametrize("damage", ["missing", "empty", "cut short", "one bit"])
def test_a_damaged_model_is_one_plain_error(tmp_path: Path, damage: str) -> None:
    good, file = model_file().read_bytes(), tmp_path / "model.bin"
    if damage != "missing":
        file.write_bytes({"empty": b"", "cut short": good[:-1], "one bit": good[:-1] + bytes([good[-1] ^ 1])}[damage])
    with pytest.raises(RefereeError, match="missing or damaged"):
        load_model(file)


def test_matching_needs_no_scientific_library() -> None:
    code = "import sys, referee.matcher.matching; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
