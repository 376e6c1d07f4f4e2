"""Each language's words for tiles, and the slips of the finger that are safe to forgive."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from referee.text.cleaning import folded
from referee.text.language import language as language_in_hand
from referee.text.typed_words import unambiguous, word_file
from referee.tiles import Colour


class TileWords(NamedTuple):
    """One language's words. All but the `links` are `folded`: in lower case and without accents."""

    colours: Mapping[str, Colour]
    """Whole words: `red`, `yellow`."""
    letters: Mapping[str, Colour]
    """Initials. One of them may be among the `jokers` too."""
    jokers: tuple[str, ...]
    joker_plurals: tuple[str, ...]
    numbers: Mapping[str, int]
    spellings: Mapping[str, Colour]
    """Every word, short form and forgivable slip for one colour, or for a joker, which is `WILD`."""
    racks: Mapping[str, str]
    """What can be typed in place of a rack, and its meaning: `absent` is `away`."""
    slips: frozenset[str]
    """Which of the `spellings` are slips."""
    ambiguous: Mapping[str, tuple[str, ...]]
    """Abbreviations, and the letters that each could stand for: `bl` is `k` or `b`."""
    articles: tuple[str, ...]
    """Words for "a". One of them may be among the `numbers` too."""
    links: Mapping[str, tuple[str, ...]]
    """The words for `and`, `to` and `from`, the plain one first."""
    invariable_jokers: tuple[str, ...]
    """Those of the `jokers` that are their own plural."""


def tile_words(language: str | None = None) -> TileWords:
    """The words of one language and no other: by default, that of the request."""
    return _load(language or language_in_hand())


@cache
def _load(code: str) -> TileWords:
    table = word_file("tile-words", code)
    colours = {Colour[name.upper()]: forms for name, forms in table["colours"].items()}
    joker = table["joker"]
    jokers = tuple(map(folded, (*joker["words"], *joker["short"], *joker["nicknames"])))
    words, short, letters = (
        {folded(word): colour for colour, forms in colours.items() for word in forms[kind]}
        for kind in ("words", "short", "letters")
    )
    exact = words | short | dict.fromkeys(jokers, Colour.WILD)
    slips = _unambiguous_slips(words | dict.fromkeys(map(folded, joker["words"]), Colour.WILD))
    plurals = tuple(map(folded, joker["plurals"]))
    numbers = {word: number for number, word in enumerate(table["numbers"], start=1)} | table["other-numbers"]
    return TileWords(
        colours=words,
        letters=letters,
        jokers=jokers,
        joker_plurals=tuple(word for word in plurals if word not in jokers),
        numbers={folded(word): number for word, number in numbers.items()},
        spellings=slips | exact,
        racks={folded(phrase): meaning for meaning, phrases in table["rack"].items() for phrase in phrases},
        slips=frozenset(slips.keys() - exact.keys()),
        ambiguous={word: tuple(readings) for word, readings in table["ambiguous"].items()},
        articles=tuple(map(folded, table["articles"])),
        links={link: tuple(spellings) for link, spellings in table["links"].items()},
        invariable_jokers=tuple(word for word in plurals if word in jokers),
    )


def _unambiguous_slips(words: Mapping[str, Colour]) -> dict[str, Colour]:
    return unambiguous((slip, colour) for word, colour in words.items() for slip in _slips(word))


def _slips(word: str) -> set[str]:
    """The word with one letter after the first dropped, doubled or swapped with the next."""
    slips: set[str] = set()
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        slips |= {head + tail, head + letter * 2 + tail, head + tail[:1] + letter + tail[1:]}
    return slips
