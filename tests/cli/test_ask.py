"""`ask` and `rules` at the command line."""

import pytest

from referee.errors import UnreadableError
from referee.rulebook.loading import load_rulebook
from referee.ruleset import CLASSIC
from referee.service.dispute import position_typed


def test_yes_or_no_is_said_only_to_the_entrys_own_question(referee):
    answer = referee("ask", "may", "a", "run", "go", "from", "13", "to", "1", "--json").json
    assert (answer["status"], answer["rule"]) == ("answered", "no-wrap")
    headline = load_rulebook().entries["no-wrap"].under(CLASSIC).headline
    assert referee("ask", "may a run go from 13 to 1").out == f"No. {headline}\nMore: referee rules no-wrap\n"
    assert referee("ask", "does a run have to stop at the top").out.splitlines()[0] == headline


def test_a_question_about_another_game_is_not_answered(referee):
    result = referee("ask", "how does the knight move in chess", "--json")
    assert result.status == 1
    assert (result.json["status"], result.json["rule"]) == ("unknown", None)


def test_a_ruling_that_misleads_alone_comes_with_its_partner(referee):
    entries = load_rulebook().entries
    assert entries["change-mind"].under(CLASSIC).headline in referee("ask", entries["no-take-back"].question).out


def test_a_house_rule_is_named_and_the_official_ruling_stays_in_view(referee):
    out = referee("ask", "how many points do I need to open", "--house", "opening-points=20").out
    assert "20 points" in out.splitlines()[0]
    assert "House rule (--house)" in out
    assert "Officially: Your first play must be worth 30 points" in out


def test_an_edition_that_differs_is_named(referee):
    assert "Under pressman" in referee("rules", "time-limit").out


@pytest.mark.parametrize(
    ("question", "legal", "rule"),
    [
        ("is red 12 13 1 ok?", False, "no-wrap"),
        ("can I open with k10 b10 joker", True, "opening-minimum"),
        ("can i come out with red 7, blue 7 and a black 7", False, "opening-minimum"),
        ("Is r1-3, kbo8 enough for the 30?", True, "opening-minimum"),
        ("can I start a run with r1 r2 r3", True, "run"),
        ("is r1 r2 r3 enough for a run", True, "run"),
        ("can I lay kbo7 on the table", True, "group"),
        ("r7 r7 b7", False, "group-repeat-colour"),
        ("does blue 4 5 6 count as a run", True, "run"),
        ("is r1 r2 a set", False, "set-min-three"),
    ],
)
def test_a_question_that_is_only_tiles_gets_the_checkers_verdict(referee, question, legal, rule):
    answer = referee("ask", question, "--json").json
    assert (answer["status"], answer["legal"], answer["rule"]) == ("answered", legal, rule)


def test_a_slip_among_plain_tiles_is_pointed_out(referee):
    assert "bl7" in referee("ask", "is bl7 r7 o7 ok").err


def test_a_negative_number_is_a_word_and_no_option(referee):
    assert (
        referee("ask", "is", "a", "joker", "on", "my", "rack", "worth", "-30", "--json").json["rule"] == "joker-value"
    )


def test_every_entry_is_listed_and_can_be_shown(referee):
    contents = referee("rules").out
    for rule, entry in load_rulebook().entries.items():
        assert rule in contents
        assert entry.question in referee("rules", rule).out


def test_examples_are_judged_by_the_rules_in_force(referee):
    official, relaxed = (referee("rules", "no-wrap", *house).out for house in ([], ["--house", "one-after-13=yes"]))
    assert relaxed.count("Legal:") > official.count("Legal:")


def test_an_unknown_entry_suggests_the_nearest(referee):
    assert "no-wrap" in referee("rules", "nowrap").err


def test_the_dispute_line_tells_moves_from_questions():
    move = position_typed("opening r4-7, kbo10 before: r4-6 rack r7 kbo10")
    assert (len(move.layout), len(move.before), len(move.rack), move.opening) == (2, 1, 4, True)
    assert position_typed("can I take a joker before opening") is None
    assert position_typed("is r1 r2 r3 ok") is None
    with pytest.raises(UnreadableError, match="r14"):
        position_typed("r12 r13 r14")


def test_valid_tiles_of_the_other_kind_are_not_just_called_legal(referee):
    assert referee("ask", "is k7 b7 o7 a run").out.startswith("Allowed: that is a group, not a run.")


def test_a_misspelt_colour_in_a_layout_is_pointed_out(referee):
    assert '"gren"' in referee("ask", "red 3 4 5, gren 7 8 9").err


def test_the_prompt_is_a_conversation_that_survives_a_slip(referee, game, monkeypatch):
    lines = iter(["r4 r5 x", "is 5 6 7 a run", "all red", "who's winning", ""])
    monkeypatch.setattr("referee.cli.questions.at_terminal", lambda **_: True)
    monkeypatch.setattr("referee.cli.questions.prompt", lambda _: next(lines))
    result = referee("ask")
    assert result.status == 0
    assert 'Cannot read "x"' in result.err
    for said in ("It depends on the colours", "Allowed: that makes a valid run.", "Ann leads"):
        assert said in result.out
