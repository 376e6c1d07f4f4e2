"""Turns a question into the weighted features that the model scores. Training and matching share it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from math import sqrt
from zlib import crc32

from referee.matcher.lexicon import Lexicon
from referee.matcher.tile_patterns import tile_patterns

Features = dict[int, float]
"""The strength of each feature, by the hash of its name."""

_MOST_CONCEPTS_PAIRED = 40


def features(question: str, lexicon: Lexicon) -> Features:
    """See a question in several ways, from its letters up to which concepts occur together."""
    words = lexicon.words(question)
    stems = lexicon.stems(words)
    concepts = lexicon.concepts_in(stems)
    distinct = sorted({*concepts[:_MOST_CONCEPTS_PAIRED], *(f"#{pattern}" for pattern in tile_patterns(words))})
    return {
        **_view("letters", 1.0, (ngram for word in words for ngram in _letter_ngrams(word))),
        **_view("word", 0.7, stems),
        **_view("words", 0.7, _bigrams(stems)),
        **_view("concept", 1.0, distinct),
        **_view("concepts", 0.7, _bigrams(concepts)),
        **_view("together", 1.4, map(" ".join, combinations(distinct, 2))),
    }


def _view(name: str, weight: float, found: Iterable[str]) -> Features:
    """One group of features, L2-normalised to the length `weight`."""
    keys = sorted({crc32(f"{name}:{feature}".encode()) for feature in found})
    return {key: weight / sqrt(len(keys)) for key in keys}


def _letter_ngrams(word: str) -> Iterator[str]:
    marked = f"<{word}>"
    return (marked[start : start + size] for size in (3, 4) for start in range(len(marked) - size + 1))


def _bigrams(words: Sequence[str]) -> Iterator[str]:
    return map(" ".join, pairwise(["<", *words, ">"]))
