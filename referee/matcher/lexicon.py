"""Reads a question as a list of words, and those words as the concepts that players mean by them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from referee.matcher.spelling import corrected, parts_of
from referee.notation.vocabulary import tile_words
from referee.text.cleaning import plain

_WORD = re.compile(r"\d+(?:st|nd|rd|th|s)\b|\d+|[^\W\d_]+")
_UNWRITTEN = re.compile("['\u0300-\u036f]")
"""Apostrophes and accents, which many leave out."""
_SHORT_TILE = re.compile(r"\b([a-z])(\d\d?)\b")
_ELIDED = re.compile(r"\b([^\W\d_]+)'(?=\w)")
_SHORTEST_STEM = 3
_LONGEST_PHRASE = 4
_FILLER = "FILLER"


def words_in(text: str, elisions: Mapping[str, str] | None = None) -> list[str]:
    """The words and numbers of a text, without case, accents or punctuation. `r7` is `red`, `7`."""
    text = unicodedata.normalize("NFKD", plain(text).casefold())
    if elisions:
        text = _ELIDED.sub(lambda short: f"{elisions[short[1]]} " if short[1] in elisions else short[0], text)
    return _WORD.findall(_SHORT_TILE.sub(_spelt_out, _UNWRITTEN.sub("", text)))


def _spelt_out(tile: re.Match[str]) -> str:
    words = tile_words()
    names = (name for name, colour in words.colours.items() if colour == words.letters.get(tile[1]))
    return f"{next(names, tile[1])} {tile[2]}"


def stem(word: str, endings: Sequence[str]) -> str:
    """What `swap`, `swaps` and `swapped` have in common. It need not be a word."""
    stems = (word.removesuffix(ending) for ending in endings)
    word = min((each for each in stems if len(each) >= _SHORTEST_STEM and each.isalpha()), key=len, default=word)
    if len(word) > 3 and word.isalpha() and (word[-1] == "e" or word[-1] == word[-2]):
        return word[:-1]
    return word


class Lexicon(NamedTuple):
    """What the model knows of a language's words."""

    frequency: Mapping[str, int]
    """How often players use each word."""
    lookalikes: str
    """Other real words, which are not typos though one edit would make them a player's word: ` oven ruin `.

    Searching one string is quicker than building a set of them at every start.
    """
    spellings: Mapping[str, str]
    """The usual form of words and phrases that have several: `thirty` is `30`, and `joke her` is `joker`."""
    concepts: Mapping[str, str]
    """The concept that each stemmed phrase stands for."""
    endings: Sequence[str] = ()
    """What is cut off a word to leave its stem."""
    elisions: Mapping[str, str] = {}
    """The word that the letters before an apostrophe are short for."""
    compound_links: Sequence[str] = ()
    """What may stand between the parts of a compound. Empty if the language does not write them as one word."""

    def words(self, text: str) -> list[str]:
        """The words of a text in their usual form, with typos corrected."""
        typed = map(self._corrected, words_in(text, self.elisions))
        words = [part for word in typed for part in parts_of(word, self.frequency, self.compound_links)]
        return " ".join(_replaced(words, self.spellings)).split()

    def recognises(self, text: str) -> bool:
        """Whether more than half of the words are known, as they are not in gibberish or another language."""
        words = self.words(text)
        return 2 * sum(word in self.frequency for word in words) > len(words)

    def stems(self, words: Sequence[str]) -> list[str]:
        return [stem(word, self.endings) for word in words]

    def concepts_in(self, stems: Sequence[str]) -> list[str]:
        """Drop the filler, and put each listed phrase's concept, in capitals, in its place: `come out` is `OPEN`."""
        return [concept for concept in _replaced(stems, self.concepts) if concept != _FILLER]

    def _corrected(self, word: str) -> str:
        if word in self.frequency or f" {word} " in self.lookalikes:
            return word
        return corrected(word, self.frequency)


def _replaced(words: Sequence[str], replacements: Mapping[str, str]) -> Iterator[str]:
    """The words, with each listed phrase replaced. The longest match wins."""
    start = 0
    while start < len(words):
        ends = range(min(start + _LONGEST_PHRASE, len(words)), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in replacements), start + 1)
        phrase = " ".join(words[start:end])
        yield replacements.get(phrase, phrase)
        start = end
