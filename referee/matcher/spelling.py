"""Corrects a mistyped word to the nearest word that players use."""

from collections.abc import Iterator, Mapping
from string import ascii_lowercase

_SHORTEST_CORRECTED = 2
_LONGEST_CORRECTED = 20


def corrected(word: str, frequency: Mapping[str, int]) -> str:
    """The likeliest known word that is one edit away, or the word itself if it is known or nothing is near."""
    if word in frequency or not word.isalpha() or not _SHORTEST_CORRECTED <= len(word) <= _LONGEST_CORRECTED:
        return word
    near = [(likelihood * frequency[guess], guess) for guess, likelihood in _one_edit_from(word) if guess in frequency]
    return max(near)[1] if near else word


def _one_edit_from(word: str) -> Iterator[tuple[str, int]]:
    """What may have been meant, and how likely such a slip is. A changed letter often makes another real word."""
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:2] + tail[:1] + tail[2:], 30
        yield head + tail[1:], 30 if head[-1:] == tail[:1] else 2
        for letter in ascii_lowercase:
            yield head + letter + tail, 10
            if head:
                yield head + letter + tail[1:], 1
