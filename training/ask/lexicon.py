"""Builds the lexicon from the phrasings, the vocabulary and a dictionary."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from referee.matcher.lexicon import Lexicon, words_in
from referee.matcher.spelling import corrected

_TYPO_RARITY = 20
"""A word is a typo if it is in no list, and one edit away from a word that is this many times as common."""
_SHORTEST_TYPO = 5
"""Shorter words that no list has are mostly names and abbreviations."""


class Vocabulary(NamedTuple):
    """Phrases, listed under their usual spelling or under the concept that they stand for."""

    spellings: Mapping[str, list[str]]
    concepts: Mapping[str, list[str]]
    endings: Sequence[str] = ()
    elisions: Mapping[str, str] = {}
    compound_links: Sequence[str] = ()


def build_lexicon(texts: Iterable[str], vocabulary: Vocabulary, dictionary: Collection[str]) -> Lexicon:
    """No word of the `dictionary` will be taken for a typo."""
    words_of = partial(words_in, elisions=vocabulary.elisions)
    tables = (vocabulary.spellings, vocabulary.concepts)
    phrases = [phrase for table in tables for phrases in table.values() for phrase in phrases]
    listed = [word for phrase in (*phrases, *vocabulary.spellings) for word in words_of(phrase)]
    counts = Counter(word for text in texts for word in words_of(text)) + Counter(listed)
    real = {*listed, *(word for entry in dictionary for word in words_of(entry))}
    frequency = {word: count for word, count in sorted(counts.items()) if word in real or not _is_typo(word, counts)}
    lookalikes = sorted(word for word in dictionary if corrected(word, frequency) != word)
    spellings = {
        " ".join(words_of(phrase)): usual for usual, phrases in vocabulary.spellings.items() for phrase in phrases
    }
    reader = Lexicon(frequency, f" {' '.join(lookalikes)} ", spellings, {}, vocabulary.endings, vocabulary.elisions)
    concepts = {
        " ".join(reader.stems(reader.words(phrase))): concept.upper()
        for concept, phrases in vocabulary.concepts.items()
        for phrase in phrases
    }
    return reader._replace(concepts=concepts, compound_links=vocabulary.compound_links)


def _is_typo(word: str, counts: Mapping[str, int]) -> bool:
    """Some phrasings are mistyped on purpose. Learning `tabel` as a word would stop it from being read as `table`."""
    commoner = {other: count for other, count in counts.items() if count >= _TYPO_RARITY * counts[word]}
    return len(word) >= _SHORTEST_TYPO and corrected(word, commoner) != word
