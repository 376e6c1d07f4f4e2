"""Lines that lean on the one before."""

import pytest

from referee.errors import UnreadableError
from referee.matcher.matching import Match, match_question
from referee.ruleset import Agreement
from referee.service import ask
from referee.service.conversation import Conversation
from referee.service.rules_in_force import RulesInForce

RULES = RulesInForce(Agreement().with_personal("Lily", {"opening-points": 0}), players=("Bob", "Lily"))
ADDING = "can I put a red 4 on red 5 6 7"


def replies(*lines):
    conversation = Conversation(lambda: RULES, lambda: None)
    return [conversation.reply(line) for line in lines]


@pytest.mark.parametrize(
    ("question", "fact", "allowed"),
    [
        ("is 5 6 7 a run", "they're all red", True),
        ("is 5 6 7 a run", "red red blue", False),
        ("is 5 6 7 a run", "the 6 is blue and the others are red", False),
        ("is 5 6 7 a run", "no they are different", False),
        ("can I add my red 7 to the run", "r3 r4 r5", False),
        ("can I add my red 7 to the run", "the run is red 4 5 6", True),
        ("can I swap my red 5 for the joker", "its blue 5 black 5 joker", True),
        ("could I have gone out with red 4 and blue 9", "red 5 6 7 and blue 6 7 8", True),
        ("could I have gone out with red 4 and blue 9", "nothing", False),
    ],
)
def test_a_missing_fact_can_be_supplied(question, fact, allowed):
    asked, settled = replies(question, fact)
    assert asked.result.case.finding.needs
    assert settled.result.case.finding.allowed is allowed


def test_a_new_question_is_not_taken_for_the_missing_fact():
    _, reply = replies("is 5 6 7 a run", "how many tiles do we start with")
    assert reply.result.explained.entry.id == "starting-tiles"


@pytest.mark.parametrize(
    ("question", "follow_up"),
    [
        (ADDING, "what about a blue 4"),
        (ADDING, "what if I haven't opened"),
        ("can Lily open with red 1 2 3", "and bob?"),
    ],
)
def test_a_follow_up_changes_the_case_and_says_how_it_was_taken(question, follow_up):
    first, second = replies(question, follow_up)
    assert (first.result.case.finding.allowed, second.result.case.finding.allowed) == (True, False)
    assert second.note.startswith("Taken as: ")


@pytest.mark.parametrize("follow_up", ["and then?", "is that allowed", "what about two of them", "2"])
def test_a_follow_up_that_cannot_be_tied_on_is_not_guessed_at(follow_up):
    _, reply = replies(ADDING, follow_up)
    assert (reply.result, reply.settled) == (None, False)
    assert "Ask it in full" in reply.note


def test_one_of_the_numbered_guesses_can_be_picked(monkeypatch):
    guesses = Match("unsure", alternatives=("run", "group", "no-wrap"))
    monkeypatch.setattr(
        ask, "match_question", lambda line, book: guesses if line == "hm" else match_question(line, book)
    )
    unsure, too_high, picked = replies("hm", "9", "2")
    assert unsure.result.status == "unsure"
    assert too_high.note.startswith("Type a number from 1 to 3")
    assert picked.result.explained.entry.id == "group"


def test_why_gives_the_entry_behind_the_verdict():
    _, reply = replies("can I open with red 1 2 3", "why?")
    assert reply.result.entry.id == "opening-minimum"


def test_best_uses_the_table_just_typed():
    _, reply = replies("r5-8", "best: r4 k8 b8")
    assert reply.result.play.goes_out
    assert reply.note == "Using the table that you typed last."


def test_best_says_when_it_takes_the_table_as_empty():
    (reply,) = replies("best: r4 k8 b8")
    assert not reply.result.play.played
    assert reply.note.startswith("Taking the table as empty.")


def test_the_word_joker_is_a_question_and_not_a_layout():
    (reply,) = replies("joker")
    assert reply.result.case is None


@pytest.mark.parametrize("line", ["r4 r5 x r6", "r99", "r4 r5 r66"])
def test_a_slip_in_notation_is_refused(line):
    with pytest.raises(UnreadableError):
        replies(line)
