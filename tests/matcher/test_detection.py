import pytest

from referee.matcher.detection import language_of
from referee.text.language import languages

QUESTIONS = {
    "en": [
        "can I open with a joker",
        "who starts",
        "cn a jokr be usd in the runn",
        "joker swap",
        "add k7 to b4 b5 b6?",
    ],
    "nl": [
        "mag je met een joker uitkomen",
        "wanneer ben ik uit",
        "hoeveel stenen",
        "joker ligt er, mag ik er rood 10 achter doen",
    ],
    "de": ["darf man mit dem Joker rauskommen", "wer fängt an", "wieviele Steine", "kurzanleitung"],
    "fr": ["peut-on ouvrir avec un joker", "qui commence", "c'est combien l'ouverture"],
}


@pytest.mark.parametrize("expected", languages())
@pytest.mark.parametrize("code", QUESTIONS)
def test_a_question_shows_its_language_whatever_was_expected(code, expected):
    assert [language_of(question, expected) for question in QUESTIONS[code]] == [code] * len(QUESTIONS[code])


@pytest.mark.parametrize("expected", languages())
@pytest.mark.parametrize("line", ["joker", "12 13 1", "r4 r5 j", "kbo9?", "rummikub ok?", "xyzzy", "?"])
def test_a_line_that_shows_no_language_is_in_the_expected_one(line, expected):
    assert language_of(line, expected) == expected


@pytest.mark.parametrize("expected", languages())
@pytest.mark.parametrize(
    "question",
    [
        "¿puedo usar el comodín para abrir?",
        "cuánto vale el joker",
        "quante tessere si prendono",
        "får man använda joker när man går ut",
        "koliko pločica dobiva svaki igrač",
        "сколько фишек",
        "ジョーカーは何点ですか",
    ],
)
def test_another_language_is_not_taken_for_one_of_ours(question, expected):
    assert language_of(question, expected) is None


@pytest.mark.parametrize("line", ["grandma reneged blatantly yesterday", "Klaus out, Uwe 17, Gabi 30"])
def test_rare_words_and_foreign_names_leave_a_line_english(line):
    assert language_of(line, "en") == "en"


def test_a_players_name_is_no_evidence():
    assert language_of("Наташа 12 13 1 Серёжа", "en", names=["Наташа", "Серёжа"]) == "en"
    assert language_of("Der Spieler 5", "en") == "de"
    assert language_of("Der Spieler 5", "en", names=["Der Spieler"]) == "en"
