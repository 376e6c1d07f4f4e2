"""Cuts a line into tokens: words and phrases with their cues, colours, and numbers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.matcher.cases.cues import Cue, Vocabulary
from referee.notation import read_tiles
from referee.text.cleaning import folded, plain
from referee.tiles import HIGHEST, Colour

_WORD = re.compile(r"(?<!-)([^\W\d_]+)\d+-\1?\d+(?![\w-])|\d+-\d+[^\W\d_]\b|[^\W_]+(?:'[^\W_]+)*|[-=]>|<-|\S")
"""A range in notation, such as r4-7, r4-r7 or 4-7r; a word; an arrow; or any other sign."""
_NEARLY_A_TILE = re.compile(r"[a-z]{1,3}[0-9]{1,2}")
_PUNCTUATION = dict.fromkeys(",/|()[]:", Cue.COMMA) | dict.fromkeys(".?!;", Cue.STOP)
_VERBS = frozenset((Cue.PUT, Cue.TAKE, Cue.WANT, Cue.SWAP, Cue.SPLIT, Cue.SLIDE))
_LONGEST_PHRASE = 5
_SHORTEST_CORRECTED = 4
_LONG_COLOUR = 6
"""A colour with this many letters is still recognisable with a stray one in it."""
_LONGEST_NUMBER = 14


class Token(NamedTuple):
    text: str
    """As it was typed."""
    start: int
    cues: frozenset[Cue] = frozenset()
    number: int = 0
    colour: Colour | None = None

    def has(self, *cues: Cue) -> bool:
        """Whether it has any of these cues."""
        return not self.cues.isdisjoint(cues)

    def meaning(self, *cues: Cue, number: int | None = None) -> "Token":
        """The same word, taken in another sense."""
        return self._replace(cues=frozenset(cues), number=self.number if number is None else number)


class _Word(NamedTuple):
    spelling: str
    """Without case, accents or apostrophes."""
    start: int
    end: int


NOTHING = Token("", -1)
"""What lies beyond either end of a line."""


def token_at(tokens: Sequence[Token], at: int) -> Token:
    return tokens[at] if 0 <= at < len(tokens) else NOTHING


def any_has(tokens: Iterable[Token], *cues: Cue) -> bool:
    return any(token.has(*cues) for token in tokens)


def tokenise(line: str, vocabulary: Vocabulary) -> list[Token]:
    """Each token's `start` counts in `plain(line)`."""
    line = plain(line)
    found = list(_words(line, vocabulary))
    words = [_corrected(word.spelling, vocabulary) for word in found]
    tokens: list[Token] = []
    at = 0
    while at < len(words):
        phrase, length = _longest_phrase(words[at : at + _LONGEST_PHRASE], vocabulary)
        if length == 2 and _longest_phrase(words[at + 1 : at + 1 + _LONGEST_PHRASE], vocabulary)[1] > 2:
            phrase, length = words[at], 1  # "To get" gives way to "get on the board".
        token = Token(line[found[at].start : found[at + length - 1].end], found[at].start)
        tokens += _read(token, phrase, vocabulary)
        at += length
    return tokens


def _words(line: str, vocabulary: Vocabulary) -> Iterator[_Word]:
    for match in _WORD.finditer(line):
        start, end = match.span()
        joins = match[0] == "-" and line[start - 1 : start].isalpha() and line[end : end + 1].isalpha()
        if match[0] in "'\"" or (joins and vocabulary.hyphens_join):
            continue
        short, apostrophe, _ = match[0].partition("'")
        if apostrophe and short.lower() in vocabulary.elisions:
            yield _Word(vocabulary.elisions[short.lower()], start, start + len(short))
            start += len(short) + 1
        yield _Word(folded(line[start:end]).replace("'", ""), start, end)


def _longest_phrase(words: list[str], vocabulary: Vocabulary) -> tuple[str, int]:
    for length in range(len(words), 1, -1):
        if (phrase := " ".join(words[:length]).replace(" :", ":")) in vocabulary.phrases:
            return phrase, length
    return words[0], 1


def _corrected(word: str, vocabulary: Vocabulary) -> str:
    """Drop a verb's ending, or mend two swapped letters or a doubled one. Other slips too often make a real word."""
    known = (
        vocabulary.phrases,
        vocabulary.tiles.spellings,
        vocabulary.tiles.numbers,
        vocabulary.plurals,
        vocabulary.sound_alikes,
    )
    if len(word) < _SHORTEST_CORRECTED or any(word in words for words in known):
        return word
    for ending in vocabulary.endings:
        if vocabulary.phrases.get(word.removesuffix(ending), frozenset()) & _VERBS:
            return word.removesuffix(ending)
    for at in range(1, len(word) - 1):
        head, first, second, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
        guess = head + second + tail if first == second else head + second + first + tail
        if guess in vocabulary.phrases:
            return guess
        if len(word) > _LONG_COLOUR and head + second + tail in vocabulary.tiles.colours:
            return head + second + tail
    return word


def _read(token: Token, word: str, vocabulary: Vocabulary) -> Iterable[Token]:
    cues = vocabulary.phrases.get(word, frozenset())
    colour = vocabulary.tiles.spellings.get(word, vocabulary.tiles.letters.get(word))
    if word in _PUNCTUATION:
        return [token.meaning(_PUNCTUATION[word])]
    if word in vocabulary.counts:
        return [token.meaning(*cues, number=vocabulary.counts[word])]
    if (number := vocabulary.tiles.numbers.get(word, vocabulary.amounts.get(word))) is not None:
        return [token.meaning(*cues, _kind_of(number), Cue.SPELT, number=number)]
    if word in vocabulary.plurals:
        return [token.meaning(*cues, Cue.PLURAL, number=vocabulary.plurals[word])]
    if Cue.JOKERS in cues and "'" in token.text:
        return [token.meaning(Cue.JOKER)]
    if cues:
        return [token.meaning(*cues)]
    if colour is Colour.WILD:
        return [token.meaning(Cue.JOKER)]
    if colour is not None:
        return [token.meaning(Cue.COLOUR)._replace(colour=colour)]
    if (colour := vocabulary.tiles.colours.get(_singular(word, vocabulary))) is not None:
        return [token.meaning(Cue.COLOUR, Cue.UNIT)._replace(colour=colour)]
    if word.isascii() and not word.isalpha() and word[0].isalnum():
        return list(_with_digits(token, word, vocabulary))
    return [token.meaning(Cue.CAPITAL) if token.text.istitle() or token.text[:2].istitle() else token]


def _singular(word: str, vocabulary: Vocabulary) -> str:
    return min((word.removesuffix(ending) for ending in vocabulary.plural_ending.split("|")), key=len)


def _kind_of(number: int) -> Cue:
    return Cue.NUMBER if 1 <= number <= HIGHEST else Cue.AMOUNT


def _with_digits(token: Token, word: str, vocabulary: Vocabulary) -> Iterator[Token]:
    """`7`, `7s`, `456`, or tiles in notation."""
    singular = _singular(word, vocabulary)
    if len(word) > _LONGEST_NUMBER:
        yield token.meaning(Cue.UNREADABLE)
    elif word.isdigit() and _run_together(word):
        yield from (token.meaning(Cue.NUMBER, number=int(digit)) for digit in word)
    elif word.isdigit():
        yield token.meaning(_kind_of(int(word)), number=int(word))
    elif singular.isdigit() and _kind_of(int(singular)) is Cue.NUMBER:
        yield token.meaning(Cue.PLURAL, number=int(singular))
    else:
        yield from _notation(token, word)


def _run_together(digits: str) -> bool:
    steps = {int(after) - int(before) for before, after in pairwise(digits)}
    return len(digits) >= 3 and "0" not in digits and steps in ({0}, {1})


def _notation(token: Token, word: str) -> Iterator[Token]:
    try:
        tiles = read_tiles(word)
    except UnreadableError:
        yield token.meaning(Cue.UNREADABLE) if _NEARLY_A_TILE.fullmatch(word) else token
        return
    one_number = len({tile.number for tile in tiles}) == 1
    for at, tile in enumerate(tiles):
        if at == 0 or one_number or tile.colour != tiles[at - 1].colour:
            yield token.meaning(Cue.COLOUR, Cue.WRITTEN)._replace(colour=tile.colour)
        if not one_number or at == len(tiles) - 1:
            yield token.meaning(Cue.NUMBER, Cue.WRITTEN, number=tile.number)
