"""Tiles as people type them in each language."""

import random
import subprocess
import sys

import pytest

from referee.errors import UnreadableError
from referee.notation import read_layout
from referee.notation.joker_letter import JokerOrColourError
from referee.notation.lookup import understood
from referee.notation.vocabulary import tile_words
from referee.rulebook.loading import load_rulebook
from referee.text.language import languages, speaking
from referee.text.messages import worded
from referee.tiles import JOKER, NUMBERED, Colour, Tile, short


def reread(text, code):
    with speaking(code):
        return ", ".join(map(short, read_layout(text)))


def each(**typed):
    return [(code, text) for code, texts in typed.items() for text in texts.split("; ")]


@pytest.mark.parametrize(
    ("code", "typed"),
    each(
        en="rood 3 4 5; Rot drei vier fünf; trois quatre cinq rouges",
        nl="rode 3, rode 4 en rode 5; rooie drie vier vijf; rood 3 t/m 5; r3 tot en met r5; rood van 3 tot 5; "
        "rodo 3-5; red 3 to 5; rot 3 4 5",
        de="rote 3 4 und 5; ROT DREI BIS FÜNF; rot drei vier fuenf; rot von drei bis funf; rot 3 4 fu\u0308nf",
        fr="3 4 5 rouges; 3 rouge, 4 rouge et 5 rouge; de 3 à 5 rouge; 3 a 5 roueg; du 3 jusqu’au 5 rouge; "
        "3r 4r 5r; 3 a\u0300 5 rouge; « r3 r4 r5 »",
    ),
)
def test_one_run_typed_many_ways(code, typed):
    assert reread(typed, code) == "r3 r4 r5"


@pytest.mark.parametrize(
    ("code", "typed"),
    each(
        nl="zbg7; z7 bl7 g7; zwart blauw geel zeven; k7 bla7 y7",
        de="sbg7; sw7 bl7 ge7; schwarze 7, blaue 7 und gelbe 7",
        fr="nbj7; n7 bl7 j7; 7n 7b 7j; sept noir, sept bleu et sept jaune; k7-b7-j7; k7b7j7",
    ),
)
def test_one_group_typed_many_ways(code, typed):
    assert reread(typed, code) == "k7 b7 o7"


@pytest.mark.parametrize(
    ("code", "typed"),
    each(
        en="z7; rodo 7; rood 3 tot 5; bl7; rbj7; j7",
        nl="s7; ro7; or7; bk7; rood 3 4 een joker; balck 7; een rode; 7 zwart, 7 blauw en een rode; "
        "7 rood een zwarte joker; 5 rood zwarte joker; zwarte joker rode 5; een rode 2 tot en met 4",
        de="z7; gb7; rot 3 4 zwei joker; zwei rote Joker; rote 7 an rote 4 5 6; 1 roter Joker; "
        "5 rot 6 rot schwarzer Joker",
        fr="un deux rouge; un sept rouge; trois 7 rouges; no7; nor7; r4 jj 7; r4jr6; r4r5j; 4 5 j; "
        "7 noir, 7 bleu et un rouge; 2 noir, 2 bleu et un rouge; 5 rouge joker noir; 5 rouge joker orange; "
        "un rouge 2 3 4; un 2-4 rouge; un 2, 3 et 4 rouge; un 5 à 7 rouge; un 5 a 7 rouge",
    ),
)
def test_what_is_unclear_is_refused(code, typed):
    with pytest.raises(UnreadableError):
        reread(typed, code)


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("nl", "een rode 7, een blauwe 7 en een zwarte 7", "r7 b7 k7"),
        ("nl", "een rode 7 een blauwe 7 een joker", "r7 b7 j"),
        ("nl", "7 rood 8 rood en een rode joker", "r7 r8 j"),
        ("nl", "rood een twee drie", "r1 r2 r3"),
        ("nl", "rood een joker drie", "r1 j r3"),
        ("nl", "een rood twee rood drie rood", "r1 r2 r3"),
        ("de", "rote 4 5 und ein Joker", "r4 r5 j"),
        ("de", "rote 4 5 ein schwarzer Joker", "r4 r5 j"),
        ("fr", "2 rouge, 3 rouge et un 4 rouge", "r2 r3 r4"),
        ("fr", "un 7 rouge, un 7 bleu et un joker noir", "r7 b7 j"),
        ("fr", "un rouge, un bleu, un noir", "r1 b1 k1"),
        ("fr", "a red 7 and a blue 7", "r7 b7"),
    ],
)
def test_an_article_is_no_tile_but_a_one_is(code, typed, meant):
    assert reread(typed, code) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("j7-9", "o7 o8 o9"),
        ("j7 8 9", "o7 o8 o9"),
        ("j7 j j9", "o7 j o9"),
        ("r4 j r6", "r4 j r6"),
        ("r4-j-r6", "r4 j r6"),
        ("r4 5 j", "r4 r5 j"),
        ("j rouge 5 6", "j r5 r6"),
        ("j 5 6 rouge", "j r5 r6"),
        ("4 5 rouge j", "r4 r5 j"),
        ("7 rouge 7 bleu j", "r7 b7 j"),
        ("rouge 4 5 joker 7", "r4 r5 j r7"),
        ("r4 r5 jk 7", "r4 r5 j r7"),
        ("red 4 5 j 7", "r4 r5 j r7"),
        ("un deux trois jaune", "o1 o2 o3"),
    ],
)
def test_french_j_is_yellow_against_a_number_and_else_the_joker(typed, meant):
    assert reread(typed, "fr") == meant


@pytest.mark.parametrize(
    "typed",
    ["r4 r5 j 7", "j 7 8 9", "J sept", "7 8 9 j", "4 5 j 7 rouge", "r 7 b 7 j 7", "j r b 7", "r4, r5, j, 7", "j: 7-9"],
)
def test_french_j_beside_a_loose_number_is_refused(typed):
    with pytest.raises(JokerOrColourError, match=r"Type j\d for the colour, or jk for a joker"):
        reread(typed, "fr")


@pytest.mark.parametrize("typed", ["orange 4 5 j 7", "blue 7 rouge 7 j 7"])
def test_a_french_colour_word_leaves_j_in_doubt(typed):
    with pytest.raises(JokerOrColourError):
        reread(typed, "fr")


def test_tiles_with_articles_are_asked_as_a_sentence(referee):
    assert "valid run" in referee("ask", "red 4 5 6, a red 7").out


@pytest.mark.parametrize("code", ["en", "nl", "de"])
def test_elsewhere_j_is_always_the_joker(code):
    assert reread("r4 r5 j 7", code) == "r4 r5 j r7"


def test_an_ambiguous_abbreviation_is_explained_with_the_language_s_letters():
    with pytest.raises(UnreadableError, match=r"black, or a black and an orange\. Type n for black, o for orange"):
        reread("no7", "fr")


def test_a_foreign_initial_is_answered_with_its_languages(referee):
    assert "--lang de or nl" in referee("check", "g4 g5 g6").err
    assert "--lang" not in referee("check", "go 4 5 6").err
    assert "--lang" not in referee("check", "two red 7s").err


@pytest.mark.parametrize("code", languages())
def test_what_the_referee_writes_reads_back_the_same(code):
    chance = random.Random(17)
    for _ in range(300):
        sets = [chance.choices([*NUMBERED, *[JOKER] * 15], k=chance.randint(2, 6)) for _ in range(chance.randint(1, 4))]
        written = ", ".join(map(short, sets))
        assert reread(written, code) == reread(written, "en")
        assert reread(written.replace(",", ";"), code) == written


@pytest.mark.parametrize("code", languages())
def test_a_tile_s_name_reads_back(code):
    with speaking(code):
        assert [read_layout(worded(tile.name)) for tile in NUMBERED] == [((tile,),) for tile in NUMBERED]


@pytest.mark.parametrize("code", languages())
def test_the_rulebook_s_examples_read_the_same(code):
    examples = [example for entry in load_rulebook().entries.values() for example in entry.examples]
    with speaking(code):
        positions = [example.position() for example in examples]
    assert positions == [example.position() for example in examples] != []


@pytest.mark.parametrize("code", languages())
def test_a_language_s_words_agree_with_each_other(code):
    with speaking(code):
        words = understood()
    assert [words.letters[letter] for letter in "kbor"] == list(Colour)[:4]
    assert not words.spellings.keys() & words.numbers.keys()
    groups = {word for word in words.spellings if len(set(map(words.letters.get, word)) - {None}) == len(word) > 1}
    assert groups <= {*words.ambiguous, *words.jokers}


@pytest.mark.parametrize("code", languages())
def test_whole_words_mean_the_same_in_every_language(code):
    for other in map(tile_words, languages()):
        for word, colour in other.colours.items():
            assert reread(f"{word} 7", code) == str(Tile(colour, 7))
        for word, number in other.numbers.items():
            assert reread(f"red {word}", code) == f"r{number}"


def test_english_tiles_load_no_other_language():
    script = (
        "from referee.notation import read_layout; from referee.text.typed_words import word_file;"
        "read_layout('red three to five and joker, kbo7, r1-r3'); print(word_file.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "1"
