"""The words that tiles are typed with, and the slips of the finger that are safe to forgive."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import tomli

from referee.errors import UnreadableError
from referee.text.cleaning import folded
from referee.text.language import language as language_in_hand
from referee.text.language import language_folder
from referee.text.messages import Message, Template
from referee.tiles import Colour

_AMBIGUOUS = {
    "bl": Template("{word} could mean black or blue. Type k for black, b for blue."),
    "bk": Template("{word} could mean black, or a blue and a black. Type k for black, b for blue."),
    "or": Template("{word} could mean orange, or an orange and a red. Type o for orange, r for red."),
}
_LARGEST_GROUP_TYPED = 6


class TileWords(NamedTuple):
    """One language's words, `folded`: in lower case and without accents."""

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


def tile_words(language: str | None = None) -> TileWords:
    """The words of one language and no other: by default, that of the request."""
    return _load(language or language_in_hand())


@cache
def _load(code: str) -> TileWords:
    table = tomli.loads(folded((language_folder(code) / "tile-words.toml").read_text(encoding="utf-8")))
    colours = {Colour[name.upper()]: forms for name, forms in table["colours"].items()}
    joker = table["joker"]
    jokers = (*joker["words"], *joker["short"], *joker["nicknames"])
    words = {word: colour for colour, forms in colours.items() for word in forms["words"]}
    short = {word: colour for colour, forms in colours.items() for word in forms["short"]}
    slips = _unambiguous_slips(words | dict.fromkeys(joker["words"], Colour.WILD))
    return TileWords(
        colours=words,
        letters={letter: colour for colour, forms in colours.items() for letter in forms["letters"]},
        jokers=jokers,
        joker_plurals=tuple(joker["plurals"]),
        numbers={word: number for number, word in enumerate(table["numbers"], start=1)} | table["other-numbers"],
        spellings=slips | words | short | dict.fromkeys(jokers, Colour.WILD),
        racks={phrase: meaning for meaning, phrases in table["rack"].items() for phrase in phrases},
    )


def colours_in(letters: str, shown: str) -> tuple[Colour, ...]:
    """The colours that lower-case letters name: one for `red`, three for `kbo`, `WILD` for a joker."""
    words = tile_words()
    if letters in _AMBIGUOUS:
        raise UnreadableError(_AMBIGUOUS[letters](word=shown))
    if letters in words.spellings:
        return (words.spellings[letters],)
    if len(letters) <= _LARGEST_GROUP_TYPED and set(letters) <= words.letters.keys():
        return tuple(words.letters[letter] for letter in letters)
    if letters in words.joker_plurals:
        raise UnreadableError(Message("Cannot read {word}. Type j for each joker.", word=shown))
    raise unknown_word(shown)


def unknown_word(shown: str) -> UnreadableError:
    return UnreadableError(
        Message(
            "Cannot read {word}. A tile is a colour (k black, b blue, o orange, r red) and a number, "
            "as in r7, or j for a joker.",
            word=shown,
        )
    )


def _unambiguous_slips(words: Mapping[str, Colour]) -> dict[str, Colour]:
    meanings: dict[str, set[Colour]] = {}
    for word, colour in words.items():
        for slip in _slips(word):
            meanings.setdefault(slip, set()).add(colour)
    return {slip: colours.pop() for slip, colours in meanings.items() if len(colours) == 1}


def _slips(word: str) -> set[str]:
    """The word with one letter after the first dropped, doubled or swapped with the next."""
    slips: set[str] = set()
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        slips |= {head + tail, head + letter * 2 + tail, head + tail[:1] + letter + tail[1:]}
    return slips
