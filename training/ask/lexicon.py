"""Builds the lexicon from the phrasings, the vocabulary and a dictionary."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from referee.matcher.lexicon import Lexicon, stem, words_in
from referee.matcher.spelling import corrected


class Vocabulary(NamedTuple):
    """Phrases, listed under their usual spelling or under the concept that they stand for."""

    spellings: Mapping[str, list[str]]
    concepts: Mapping[str, list[str]]


def build_lexicon(texts: Iterable[str], vocabulary: Vocabulary, dictionary: Iterable[str]) -> Lexicon:
    """No word of the `dictionary` will be taken for a typo."""
    listed = [phrase for table in vocabulary for phrases in table.values() for phrase in phrases]
    counts = Counter(word for text in (*texts, *listed, *vocabulary.spellings) for word in words_in(text))
    frequency = dict(sorted(counts.items()))
    lookalikes = sorted(word for word in dictionary if corrected(word, frequency) != word)
    spellings = {
        " ".join(words_in(phrase)): usual for usual, phrases in vocabulary.spellings.items() for phrase in phrases
    }
    reader = Lexicon(frequency, f" {' '.join(lookalikes)} ", spellings, concepts={})
    concepts = {
        " ".join(map(stem, reader.words(phrase))): concept.upper()
        for concept, phrases in vocabulary.concepts.items()
        for phrase in phrases
    }
    return reader._replace(concepts=concepts)
