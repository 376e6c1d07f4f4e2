"""Corrects a mistyped word to the nearest word that players use, and parts a compound of two."""

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase

_SHORTEST_CORRECTED = 2
_LONGEST_CORRECTED = 20
_SHORTEST_COMPOUND, _LONGEST_COMPOUND = 8, 40
_SHORTEST_PART = 3


def corrected(word: str, frequency: Mapping[str, int]) -> str:
    """The likeliest known word that is one edit away, or the word itself if it is known or nothing is near."""
    if word in frequency or not word.isalpha() or not _SHORTEST_CORRECTED <= len(word) <= _LONGEST_CORRECTED:
        return word
    near = [(likelihood * frequency[guess], guess) for guess, likelihood in _one_edit_from(word) if guess in frequency]
    return max(near)[1] if near else word


def parts_of(word: str, frequency: Mapping[str, int], links: Sequence[str]) -> list[str]:
    """The two known words that make an unknown compound, with one of the `links` between them; or the word itself."""
    if word in frequency or not _SHORTEST_COMPOUND <= len(word) <= _LONGEST_COMPOUND:
        return [word]
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    pairs = ([word[:cut].removesuffix(link), word[cut:]] for cut in cuts for link in links)
    known = (pair for pair in pairs if all(len(part) >= _SHORTEST_PART and part in frequency for part in pair))
    return max(known, key=lambda pair: min(frequency[part] for part in pair), default=[word])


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
