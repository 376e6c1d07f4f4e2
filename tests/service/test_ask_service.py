"""Who and what a question asks about, and the answer that it gets."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.errors import RefereeError, UnreadableError
from referee.ruleset import Agreement
from referee.service.ask import ask
from referee.service.rules_in_force import RulesInForce
from referee.views.headline import headline
from referee.views.json.answer import answer_json

CLASSIC = RulesInForce()
WITH_LILY = RulesInForce(Agreement().with_personal("Lily", {"opening-points": 0}), players=("Bob", "Lily"))
TOLD = Path(__file__).parents[2] / "benchmarks" / "cases" / "en" / "contract.jsonl"
STORIES = [json.loads(line)["q"].split() for line in TOLD.read_text(encoding="utf-8").splitlines()]


def allowed(question, in_force=CLASSIC):
    return ask(question, in_force).case.finding.allowed


def test_before_may_say_where_a_tile_goes():
    assert allowed("red 3 before red 4 5 6?")
    assert not allowed("r3 before: r4 r5 r6")


@pytest.mark.parametrize("tiles", ["red 11 12 13 14", "red 11, 12, 13, 14", "red 4 5 6 17"])
def test_a_number_that_no_tile_has_is_not_passed_over(tiles):
    assert ask(f"is {tiles} ok", CLASSIC).case is None
    assert allowed("can I open with red 9 10 11 30 in all")


def test_and_may_part_two_sets_though_the_line_is_all_tiles():
    assert allowed("opening, red 7 8 9 and blue 2 black 2 yellow 2")
    assert allowed("opening: 4 4 4 and 5 6 7 black")
    assert not allowed("red 7 8 9 and blue 2 black 2 blue 2")
    assert allowed("r1 r2 r3 and k7 b7 and o7")


@pytest.mark.parametrize("line", ["k7 b7 and r7 r8 r9 r10", "r4 r5 r6 r7 and b7 k7"])
def test_no_tile_crosses_an_and_to_mend_a_set(line):
    assert not allowed(line)


def test_the_tile_that_a_joker_is_and_the_one_in_hand_are_two_tiles():
    assert allowed("on the table black 3 4 joker, the joker is a 5. I have a black 5, I swap it?")


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("he laid black 9 7 8 like that, does he get a penalty", "set-order"),
        ("is black 9 7 8 ok", "run"),
        ("7 7 7 7 7", "group-max-four"),
    ],
)
def test_a_verdict_comes_under_the_entry_that_the_words_ask_about(question, rule):
    answer = ask(question, CLASSIC)
    assert (answer.explained.entry.id, answer.case is None) == (rule, False)


def test_the_json_of_a_case():
    answer = answer_json(ask("can I open with 8 9 joker in black", CLASSIC))
    assert (answer["status"], answer["rule"], answer["further"]) == ("answered", "opening-minimum", [])
    assert answer["headline"] == "Not allowed: that is 27 points, and 30 are needed."
    read_as = "k8 k9 j as an initial meld"
    assert answer["case"] == {"allowed": False, "read_as": read_as, "assumed": [], "needs": None, "scores": None}


@pytest.mark.parametrize("question", ["does a run have to be all the same colour", "can a run mix colours"])
def test_opposite_questions_get_the_same_true_headline(question):
    assert headline(ask(question, CLASSIC)) == "A run must be all one colour."


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("can lily open with red 1 2 3", True),
        ("can Bob open with red 1 2 3", False),
        ("Lily says I can open with red 1 2 3", False),
    ],
)
def test_a_named_player_gets_their_own_rules(question, expected):
    assert allowed(question, WITH_LILY) is expected


@pytest.mark.parametrize(
    ("question", "setting"),
    [("is red 12 13 1 ok", "one-after-13=yes"), ("I have 24 points, can I open", "opening-points=20")],
)
def test_a_house_rule_changes_the_verdict_and_is_named(question, setting):
    case = ask(question, CLASSIC.with_house([setting], "tonight")).case
    assert (allowed(question), case.finding.allowed) == (False, True)
    assert [rule.key for rule in case.departures] == [setting.partition("=")[0]]


def test_two_questions_get_two_answers():
    answer = ask("can I open with r10 r11 r12? and how many tiles do we start with", CLASSIC)
    assert answer.case.finding.allowed is True
    assert [further.explained.entry.id for further in answer.further] == ["starting-tiles"]


def test_a_second_answer_names_its_language_too():
    answer = ask("Wie viele Steine bekommt jeder? Und was ist der Joker am Ende wert?", CLASSIC)
    assert [part.language for part in (answer, *answer.further)] == ["de", "de"]


def test_a_story_that_ends_in_a_second_question_mark_is_one_question():
    assert ask("Can I put a red 4 on red 5 6 7? Is that allowed?", CLASSIC).further == ()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("before r4 r5 r6 after r4 r5 r6 r7", True),
        ("r4 r5 r6 -> r4 r5, r6 b6 k6", False),
        ("best r4 k8 b8 table r5-8", True),
        ("opening w/ o7 o8 o9", False),
    ],
)
def test_near_misses_of_the_notation_are_read(line, expected):
    assert allowed(line) is expected


def test_a_slip_in_notation_is_pointed_out_and_not_skipped():
    with pytest.raises(UnreadableError, match='"x"'):
        ask("r4 r5 x r6", CLASSIC)


def test_tiles_without_a_play_get_no_verdict_and_say_so():
    answer = ask("is green 4 5 6 a run", CLASSIC)
    assert (answer.case, answer.tiles_seen) == (None, True)
    assert "cannot make out the play" in headline(answer)


@pytest.mark.parametrize(
    "question", ["can 5 people play", "Is a 13 worth 13 or 10 like a king?", "my son dealt himself 15 tiles"]
)
def test_a_general_question_with_numbers_is_not_a_case(question):
    answer = ask(question, CLASSIC)
    assert (answer.status, answer.case, answer.tiles_seen) == ("answered", None, False)


@settings(max_examples=100)
@given(st.sampled_from(STORIES), st.sampled_from(STORIES), st.integers(1, 15), st.integers(0, 15))
def test_spliced_stories_get_an_answer_or_a_refusal(first, second, end, start):
    with suppress(RefereeError):
        assert headline(ask(" ".join(first[:end] + second[start:]), CLASSIC))
