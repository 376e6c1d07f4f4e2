"""Reads a question as a list of words, and those words as the concepts that players mean by them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from referee.matcher.spelling import corrected
from referee.notation.vocabulary import NUMBER_WORDS
from referee.text.cleaning import plain

_WORD = re.compile(r"\d+(?:st|nd|rd|th|s)\b|\d+|[^\W\d_]+")
_UNWRITTEN = re.compile("['\u0300-\u036f]")
"""Apostrophes and accents, which many leave out."""
_SHORT_TILE = re.compile(r"\b([kbory])(\d\d?)\b")
_COLOURS = {"k": "black", "b": "blue", "o": "orange", "r": "red", "y": "yellow"}
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|(?<!s)s)$")
_LONGEST_PHRASE = 4
_FILLER = "FILLER"
_RESPELT = {
    **{word: str(number) for word, number in NUMBER_WORDS.items() if number > 1},
    "fourteen": "14",
    "twenty": "20",
    "thirty": "30",
    "fifty": "50",
    "1st": "first",
    "2nd": "second",
    "3rd": "third",
    "4th": "fourth",
    "5th": "fifth",
    "u": "you",
    "ur": "your",
    "w": "with",
    "b4": "before",
    "wat": "what",
    "wot": "what",
    "wen": "when",
    "teh": "the",
    "cum": "come",
    "sez": "says",
    "cud": "could",
}


def words_in(text: str) -> list[str]:
    """The words and numbers of a text, without case, accents or punctuation. `r7` is `red`, `7`."""
    text = unicodedata.normalize("NFKD", plain(text).casefold())
    text = _UNWRITTEN.sub("", text)
    return _WORD.findall(_SHORT_TILE.sub(lambda tile: f"{_COLOURS[tile[1]]} {tile[2]}", text))


def stem(word: str) -> str:
    """What `swap`, `swaps` and `swapped` have in common. It need not be a word."""
    word = _ENDING.sub("", _RESPELT.get(word, word))
    if len(word) > 3 and word.isalpha() and (word[-1] == "e" or word[-1] == word[-2]):
        return word[:-1]
    return word


class Lexicon(NamedTuple):
    """How often each known word is used, and the concept that each stemmed phrase stands for."""

    frequency: Mapping[str, int]
    concepts: Mapping[str, str]

    @staticmethod
    def learn(texts: Iterable[str], vocabulary: Mapping[str, str]) -> "Lexicon":
        """Count the words of some texts, and index a vocabulary of comma-separated phrases by concept."""
        known = (*texts, *vocabulary.values(), *_RESPELT, *_RESPELT.values())
        frequency = Counter(word for text in known for word in words_in(text))
        concepts = {
            " ".join(map(stem, words_in(phrase))): concept.upper()
            for concept, phrases in vocabulary.items()
            for phrase in phrases.split(",")
        }
        return Lexicon(dict(sorted(frequency.items())), concepts)

    def words(self, text: str) -> list[str]:
        """The words of a text, with typos corrected."""
        words = (corrected(word, self.frequency) for word in words_in(text))
        return [_RESPELT.get(word, word) for word in words]

    def recognises(self, text: str) -> bool:
        """Whether more than half of the words are known, as they are not in gibberish or another language."""
        words = self.words(text)
        return 2 * sum(word in self.frequency for word in words) > len(words)

    def gist(self, stems: Sequence[str]) -> list[str]:
        """Drop the filler, and put each listed phrase's concept, in capitals, in its place: `come out` is `OPEN`."""
        ideas = []
        start = 0
        while start < len(stems):
            idea, length = self._idea_at(stems[start : start + _LONGEST_PHRASE])
            ideas.append(idea)
            start += length
        return [idea for idea in ideas if idea != _FILLER]

    def _idea_at(self, stems: Sequence[str]) -> tuple[str, int]:
        """The concept of the longest phrase that these stems begin with, or else the first stem; and its length."""
        for length in range(len(stems), 0, -1):
            if concept := self.concepts.get(" ".join(stems[:length])):
                return concept, length
        return stems[0], 1
