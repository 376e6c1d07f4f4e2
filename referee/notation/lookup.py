"""Looks a typed word up: in the request's language, then in English, then among the whole words of the others.

Initials and slips of the finger are never taken from another language, where they could mean anything. The other
languages are not even loaded until a word is unknown. Every word given here is `folded`.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.hints import Hint
from referee.notation.vocabulary import TileWords, tile_words
from referee.text.language import ENGLISH, language, languages
from referee.text.messages import Joined, Message
from referee.text.phrases import listed
from referee.text.typed_words import unambiguous
from referee.tiles import Colour

_LARGEST_GROUP_TYPED = 6


class _WholeWords(NamedTuple):
    """The words of all the languages, less those on which two of them disagree."""

    colours: Mapping[str, Colour]
    numbers: Mapping[str, int]
    racks: Mapping[str, str]
    articles: frozenset[str]


def understood() -> TileWords:
    """The words of the request's language, and the English ones to which it gives no other meaning."""
    return _with_english(language())


def colours_in(letters: str, shown: str) -> tuple[Colour, ...]:
    """The colours that letters name: one for `red`, three for `kbo`, `WILD` for a joker."""
    words = understood()
    if letters in words.ambiguous:
        raise _ambiguous(shown, *words.ambiguous[letters])
    if letters in words.spellings:
        return (words.spellings[letters],)
    if _are_initials(letters, words):
        return tuple(words.letters[letter] for letter in letters)
    if letters in words.joker_plurals:
        raise UnreadableError(Message("Cannot read {word}. Type j for each joker.", word=shown))
    if letters in _whole_words().colours:
        return (_whole_words().colours[letters],)
    if codes := _languages_with_initials(letters, shown):
        raise UnreadableError(unknown_word(shown).message, hint=Hint.CHOOSE_LANGUAGE, codes=listed(codes, "or"))
    raise unknown_word(shown)


def number_named(word: str) -> int | None:
    if not word.isalpha() or is_known(word, understood()):
        return understood().numbers.get(word)
    return _whole_words().numbers.get(word)


def is_article(word: str) -> bool:
    """Whether a word can mean "a"."""
    if not word.isalpha() or is_known(word, understood()):
        return word in understood().articles
    return word in _whole_words().articles


def is_colour(word: str) -> bool:
    """Whether a word names one colour or several. The joker is none."""
    words = understood()
    if is_known(word, words):
        return words.spellings[word] != Colour.WILD if word in words.spellings else _are_initials(word, words)
    return word in _whole_words().colours


def rack_meaning(phrase: str) -> str | None:
    """`out`, `away`, `unopened` or `could-have-opened`, if the phrase stands for a rack."""
    words = understood()
    if phrase in words.racks or is_known(phrase, words) or any(map(str.isdigit, phrase)):
        return words.racks.get(phrase)
    return _whole_words().racks.get(phrase)


def is_joker_or_colour(word: str) -> bool:
    """Whether a letter is both a joker's short form and a colour's initial."""
    return word in understood().jokers and word in understood().letters


def plain_joker() -> str:
    """The shortest way to type a joker that cannot be taken for a colour."""
    return next(
        word for word in sorted(understood().jokers, key=len) if word.isalpha() and not is_joker_or_colour(word)
    )


def is_known(word: str, words: TileWords) -> bool:
    """Whether a word has a part in typing tiles with these words."""
    kinds = (
        words.spellings,
        words.numbers,
        words.joker_plurals,
        words.ambiguous,
        words.articles,
        *words.links.values(),
    )
    return _are_initials(word, words) or any(word in kind for kind in kinds)


def is_english(word: str) -> bool:
    """Whether a word is English and, in another language, not that language's too."""
    return is_known(word, tile_words(ENGLISH)) and (language() == ENGLISH or not is_known(word, tile_words()))


def is_english_one(word: str) -> bool:
    """It counts a tile as an article does, but is none."""
    return tile_words(ENGLISH).numbers.get(word) == 1


def unknown_word(shown: str) -> UnreadableError:
    return UnreadableError(
        # Translators: k, b, o, r and j are typed in every language. Give your own initials from tile-words.toml.
        Message(
            "Cannot read {word}. A tile is a colour (k black, b blue, o orange, r red) and a number, "
            "as in r7, or j for a joker.",
            word=shown,
        )
    )


def _are_initials(letters: str, words: TileWords) -> bool:
    return len(letters) <= _LARGEST_GROUP_TYPED and set(letters) <= words.letters.keys()


def _ambiguous(shown: str, letter: str, other_letters: str) -> UnreadableError:
    colour, *others = (understood().letters[each] for each in letter + other_letters)
    other = next(each for each in others if each != colour)
    advice = Message(
        "Type {letter} for {colour}, {other_letter} for {other}.",
        letter=letter,
        colour=colour.word,
        other_letter=other_letters[others.index(other)],
        other=other.word,
    )
    if len(others) == 1:
        doubt = Message("{word} could mean {colour} or {other}.", word=shown, colour=colour.word, other=other.word)
    else:
        tiles = listed(each.any_tile for each in others)
        doubt = Message("{word} could mean {colour}, or {tiles}.", word=shown, colour=colour.word, tiles=tiles)
    return UnreadableError(Joined(" ", [doubt, advice]))


def _languages_with_initials(letters: str, shown: str) -> list[str]:
    """Those that could read `z` or `zbr7`. A longer word with no number is just a word, and `7s` a plural."""
    has_number = any(map(str.isdigit, shown))
    if (len(letters) > 1 and not has_number) or (letters == "s" and shown.strip('"')[0].isdigit()):
        return []
    return [code for code in languages() if _are_initials(letters, _with_english(code))]


@cache
def _with_english(code: str) -> TileWords:
    own, english = tile_words(code), tile_words(ENGLISH)
    if code == ENGLISH:
        return english
    borrowed = {word: colour for word, colour in english.spellings.items() if word not in english.slips}
    exact = borrowed | {word: colour for word, colour in own.spellings.items() if word not in own.slips}
    return own._replace(
        colours={**english.colours, **own.colours},
        letters={**english.letters, **own.letters},
        jokers=tuple(dict.fromkeys(own.jokers + english.jokers)),
        joker_plurals=own.joker_plurals + english.joker_plurals,
        numbers={**english.numbers, **own.numbers},
        spellings={**own.spellings, **exact},
        racks={**english.racks, **own.racks},
        ambiguous={word: both for word, both in {**english.ambiguous, **own.ambiguous}.items() if word not in exact},
        links={link: own.links[link] + words for link, words in english.links.items()},
    )


@cache
def _whole_words() -> _WholeWords:
    every = [tile_words(code) for code in languages()]
    return _WholeWords(
        colours=unambiguous(sense for words in every for sense in words.colours.items()),
        numbers=unambiguous(sense for words in every for sense in words.numbers.items()),
        racks=unambiguous(sense for words in every for sense in words.racks.items()),
        articles=frozenset(article for words in every for article in words.articles),
    )
