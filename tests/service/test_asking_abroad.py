"""`ask` in each shipped language, with the real models and catalogues."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT

from referee.editions import shipped_editions
from referee.errors import RefereeError
from referee.rulebook.loading import load_rulebook
from referee.service.ask import ask
from referee.service.conversation import Conversation
from referee.service.rules_in_force import RulesInForce
from referee.text.language import ENGLISH, languages, speaking
from referee.text.messages import worded
from referee.views.headline import headline

CLASSIC = RulesInForce()
TRANSLATED = [code for code in languages() if code != ENGLISH]


def told(code):
    lines = (ROOT / "benchmarks" / "cases" / code / "development.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize(
    ("code", "question", "rule"),
    [
        ("nl", "mag je met een joker uitkomen", "opening-joker"),
        ("de", "darf nach der 13 wieder die 1 kommen", "no-wrap"),
        ("fr", "combien de temps a-t-on pour jouer", "time-limit"),
    ],
)
@pytest.mark.parametrize("options", [[], ["--lang", "en"], ["--lang", "de"]])
def test_a_question_is_answered_in_its_own_language(referee, options, code, question, rule):
    answer = referee("ask", question, "--json", *options).json
    assert (answer["rule"], answer["language"]) == (rule, code)
    assert answer["headline"] == referee("rules", rule, "--json", "--lang", code).json["headline"]
    assert answer["headline"] != referee("rules", rule, "--json").json["headline"]
    assert referee("ask", question, *options).out.startswith(answer["headline"])


def test_a_language_that_it_lacks_is_told_which_it_has(referee):
    result = referee("ask", "¿puedo usar el comodín para abrir?")
    assert result[:2] == (1, "I cannot read that language. Ask in English, Deutsch, Français or Nederlands.\n")
    answer = referee("ask", "quante tessere si prendono", "--json").json
    assert (answer["status"], answer["language"]) == ("unknown", None)


def test_an_entry_is_found_by_its_id_and_its_own_question(each_language):
    for entry in load_rulebook().entries.values():
        by_question = ask(worded(entry.question), CLASSIC)
        assert (by_question.explained.entry, by_question.exact, by_question.language) == (entry, True, each_language)
        assert ask(entry.id, CLASSIC).language == each_language


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translated_ruling_has_the_numbers_of_the_rules_in_force(code):
    entry = load_rulebook().entries["opening-minimum"]
    with speaking(code):
        for edition in shipped_editions():
            said = worded(entry.under(edition.rules).headline)
            assert said != entry.under(edition.rules).headline
            assert str(edition.rules.opening_points) in said


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_development_plays_are_still_decided(code):
    with speaking(code):
        cases = [(row["allowed"], ask(row["q"], CLASSIC).case) for row in told(code)[::2] if row["allowed"] is not None]
    verdicts = [case.finding.allowed == truth for truth, case in cases if case and case.finding.allowed is not None]
    assert verdicts.count(True) >= 0.85 * len(cases)
    assert verdicts.count(False) <= 0.02 * len(cases)


@pytest.mark.parametrize(
    ("question", "follow_up", "code"),
    [
        ("mag mijn rode 4 aan rood 5 6 7", "en een blauwe 4?", "nl"),
        ("darf ich die rote 4 an rot 5 6 7 anlegen", "und eine blaue 4?", "de"),
        ("je peux ajouter mon 4 rouge à 5 6 7 rouge ?", "et un 4 bleu ?", "fr"),
    ],
)
def test_a_follow_up_keeps_the_language_and_a_new_question_has_its_own(question, follow_up, code):
    conversation = Conversation(lambda: CLASSIC, lambda: None)
    replies = [conversation.reply(line) for line in (question, follow_up, "can I put a red 8 on red 5 6 7")]
    assert [(reply.language, reply.result.case.finding.allowed) for reply in replies] == [
        (code, True),
        (code, False),
        ("en", True),
    ]


def test_a_rule_about_a_joker_and_a_number_is_not_a_set_of_two():
    answer = ask("hij zegt dat een setje met joker op slot zit. Ik wil er alleen een 12 achter leggen", CLASSIC)
    assert (answer.case, answer.explained.entry.id) == (None, "joker-set-changes")


def test_french_j_gets_no_verdict_where_it_could_be_either():
    with speaking("fr"):
        assert ask("est-ce que r7 b7 j7 est valable ?", CLASSIC).case.finding.read_as == "r7 b7 o7"
        for question in ("r4 r5 j 7", "est-ce que r4 r5 j 7 est valable", "je peux ouvrir avec 9 10 j"):
            with pytest.raises(RefereeError, match="could be a joker"):
                ask(question, CLASSIC)
        assert ask("il me reste un 7 j ai le droit de passer mon tour sans piocher", CLASSIC).status != "unknown"


@pytest.mark.parametrize("code", TRANSLATED)
def test_spliced_stories_get_an_answer_or_a_refusal(code):
    stories = st.sampled_from([row["q"].split() for row in told(code)])

    @settings(max_examples=60)
    @given(stories, stories, st.integers(1, 15), st.integers(0, 15))
    def splice(first, second, end, start):
        with speaking(code), suppress(RefereeError):
            assert worded(headline(ask(" ".join(first[:end] + second[start:]), CLASSIC)))

    splice()


def test_a_question_is_refused_in_the_language_that_it_was_asked_in(referee):
    line = "avant: rouge 4 5 6 après: rouge 4 5 6 j 8"
    assert referee("ask", line).err == referee("ask", line, "--lang", "fr").err != ""
