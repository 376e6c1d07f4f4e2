"""Which language a command speaks."""

import sys

import pytest

from referee.rulebook.loading import load_rulebook
from referee.system.user_language import preferred_languages
from referee.text.messages import worded

pytestmark = pytest.mark.usefixtures("catalogues")

SHOUTED, SPOKEN = "THERE IS NO COMMAND", "There is no command"


@pytest.fixture
def system(monkeypatch):
    def set_to(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_to


@pytest.mark.parametrize(
    "line", ["--lang nl xyz", "xyz --lang NL", "xyz --lang=nl_BE.UTF-8", "--lang en xyz --lang nl-BE"]
)
def test_the_option_goes_anywhere_and_takes_any_spelling(referee, line):
    assert SHOUTED in referee(*line.split()).err


def test_a_language_can_be_named_in_itself(referee, catalogues, monkeypatch):
    monkeypatch.setattr(catalogues["nl"], "pgettext", lambda context, message: "Néerlandais")
    assert SHOUTED in referee("xyz", "--lang", "neerlandais").err


def test_the_option_outranks_the_variable(referee, monkeypatch):
    monkeypatch.setenv("REFEREE_LANG", "nl")
    assert SHOUTED in referee("xyz").err
    assert SPOKEN in referee("xyz", "--lang", "en").err


@pytest.mark.parametrize("rest", [["tlh"], [], [""], ["--json"]])
def test_an_unknown_language_is_refused_with_those_that_there_are(referee, rest):
    result = referee("check", "r1-3", "--lang", *rest)
    assert result.status == 2
    assert "en (English), de (" in result.err


def test_an_unknown_language_in_the_variable_names_the_variable(referee, monkeypatch):
    monkeypatch.setenv("REFEREE_LANG", "tlh")
    assert "Set REFEREE_LANG to" in referee("check", "r1-3").err


def test_only_a_terminal_follows_the_system(referee, system, monkeypatch):
    system(LANG="nl_NL.UTF-8")
    assert SPOKEN in referee("xyz").err
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert SHOUTED in referee("xyz").err
    assert SPOKEN in referee("xyz", "--json").json["error"]
    system(LANG="ja_JP.UTF-8")
    assert SPOKEN in referee("xyz").err


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANGUAGE": "es:fr", "LC_ALL": "de_DE"}, ["es", "fr"]),
        ({"LC_ALL": "de_DE", "LC_MESSAGES": "fr_FR"}, ["de_DE"]),
        ({"LC_MESSAGES": "fr_FR", "LANG": "nl_NL"}, ["fr_FR"]),
        ({"LANGUAGE": "fr", "LC_ALL": "C"}, []),
    ],
)
def test_the_systems_language_is_found_as_gettext_finds_it(system, variables, expected):
    system(**variables)
    assert preferred_languages() == expected


def test_json_changes_only_its_sentences(referee):
    english, other = (referee("check", "r1 r2", "--json", "--lang", code).json for code in ("en", "nl"))
    for sentence in ("message", "repair"):
        assert other["faults"][0].pop(sentence) != english["faults"][0].pop(sentence)
    assert other == english
    assert SHOUTED in referee("xyz", "--json", "--lang", "nl").json["error"]


def test_a_topic_is_found_by_its_title_in_the_language(referee, each_language):
    for topic in load_rulebook().topics:
        listed = referee("rules", worded(topic.title), "--lang", each_language, "--json").json["entries"]
        assert [entry["id"] for entry in listed] == [entry.id for entry in topic.entries]


def test_one_word_of_a_title_is_enough(referee):
    assert "opening-minimum" in referee("rules", "erstauslage", "--lang", "de").out
