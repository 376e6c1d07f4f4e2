"""What each language words in its own way: quotation marks, dates, and tiles in a sentence."""

import re
from datetime import date

import pytest

from referee.cli.advice import repeated
from referee.text.cleaning import quoted
from referee.text.language import DOMAINS, speaking
from referee.text.messages import worded
from referee.text.phrases import day
from referee.tiles import JOKER, Colour, Tile
from referee.views.solution import into_the_pool
from training.catalogues.files import read_catalogue

QUOTED = {"en": '"x"', "nl": "\u2018x\u2019", "de": "„x“", "fr": "«\xa0x\xa0»"}
FOR_THE_SHELL = re.compile(r'referee |pip |\{option\} "|="|"r1 r2 r3, k7 b7 j"|"4 13 j"')


@pytest.mark.parametrize("code", QUOTED)
def test_what_was_typed_is_quoted_in_the_marks_of_the_language(code):
    with speaking(code):
        assert worded(quoted("x")) == QUOTED[code]
        assert worded(repeated("--tournament", "a b")) == ' --tournament "a b"'


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("code", ["nl", "de", "fr"])
def test_straight_quotes_are_only_for_the_shell(code, domain):
    texts = [str(message.string) for message in read_catalogue(code, domain) if isinstance(message.id, str)]
    assert [text for text in texts if '"' in text and not FOR_THE_SHELL.search(text)] == []


@pytest.mark.parametrize(
    ("code", "number", "expected"),
    [("fr", 1, "1er août 2024"), ("fr", 21, "21 août 2024"), ("de", 1, "1. Aug. 2024"), ("en", 1, "1 Aug 2024")],
)
def test_the_first_of_a_month_may_have_its_own_form(code, number, expected):
    with speaking(code):
        assert worded(day(date(2024, 8, number))) == expected


def test_a_french_tile_has_its_article():
    with speaking("fr"):
        assert worded(into_the_pool((Tile(Colour.BLUE, 9), JOKER))) == "Mélangez le 9 bleu et un joker à la pioche."
