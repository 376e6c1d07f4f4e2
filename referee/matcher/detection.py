"""Tells which language a question is in, by naive Bayes over how often players use each word."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from math import log
from string import ascii_lowercase
from typing import Any

import tomli

from referee.matcher.lexicon import words_in
from referee.matcher.model import load_model, model_file
from referee.matcher.spelling import corrected, parts_of
from referee.resources import data_folder
from referee.text.cleaning import composed, folded, plain
from referee.text.language import ENGLISH, languages, speaking

_WORD = re.compile(r"(?<![\w'])[^\W\d_]+(?:'[^\W\d_]+)*(?![\w'])")
"""Letters alone: `r7` is the same in every language."""
_LAST_LATIN_LETTER = "\u024f"
_WORDS_OF_A_SENTENCE = 4
"""Fewer unknown words than this may as well be a slip, or off the subject."""
_SHORTEST_TELLING_TYPO = 4
"""A shorter word is one edit from some word of every language."""

# Log-likelihoods.
_HEAD_START = 5.0
_HEAD_START_OF_ENGLISH = 3.0
"""Where another language is expected: many people have their system in one language, and type in English."""
_PLAINLY_KNOWN = -8.0
"""For the average word. If the expected language reaches it, no other is loaded."""
_MOSTLY_UNKNOWN = -13.5
"""For the average word."""

# The probability of one word.
_UNKNOWN = 2e-6
"""Divided by the square of its length: there are many more long words than short ones."""
_TYPO = 3e-3
"""As a share of that of the word that was meant."""
_LISTED = 2e-3
_UNLISTED = 2e-7


@cache
def trained_languages() -> tuple[str, ...]:
    """Those in which a question can be asked. A language that is still being added has no model."""
    return tuple(code for code in languages() if code == ENGLISH or _has_a_model(code))


def _has_a_model(code: str) -> bool:
    with speaking(code):
        return model_file().exists()


def language_of(question: str, expected: str, names: Collection[str] = ()) -> str | None:
    """The code of a trained language, or None for any other. In doubt, it is the expected one.

    Single letters, and the players' `names`, are no evidence.
    """
    if expected not in trained_languages():
        expected = ENGLISH
    ignored = {*ascii_lowercase, *(part for name in names for part in name.casefold().split())}
    words = [word for word in _WORD.findall(composed(plain(question)).casefold()) if word not in ignored]
    if _average(_log_likelihoods(words, expected)) >= _PLAINLY_KNOWN:
        return expected
    shared = _other_languages()["shared"].split()
    return _likeliest([word for word in words if word not in shared], expected)


def _likeliest(words: Sequence[str], expected: str) -> str | None:
    by_word = {code: _log_likelihoods(words, code) for code in trained_languages()}
    head_start = {ENGLISH: _HEAD_START_OF_ENGLISH, expected: _HEAD_START}
    scores = {code: sum(by_word[code]) + head_start.get(code, 0) for code in by_word}
    best = max(scores, key=scores.__getitem__)
    lists = (listed.split() for code, listed in _other_languages()["words"].items() if code not in scores)
    if any(_log_likelihood_by_list(words, listed) > scores[best] for listed in lists):
        return None
    if _average(by_word[best]) > _MOSTLY_UNKNOWN:
        return best
    another_alphabet = 2 * sum(word[0] > _LAST_LATIN_LETTER for word in words) > len(words)
    return None if another_alphabet or len(words) >= _WORDS_OF_A_SENTENCE else expected


@cache
def _other_languages() -> dict[str, Any]:
    return tomli.loads((data_folder() / "languages" / "other-languages.toml").read_text(encoding="utf-8"))


def _log_likelihoods(words: Sequence[str], code: str) -> list[float]:
    """That of each word, as the language parts them."""
    with speaking(code):
        lexicon = load_model().lexicon
    frequency, total = lexicon.frequency, sum(lexicon.frequency.values())

    def uses(word: str) -> float:
        if word in frequency or len(word) < _SHORTEST_TELLING_TYPO:
            return frequency.get(word, 0)
        as_typo = _TYPO * frequency.get(corrected(word, frequency), 0)
        as_compound = min(frequency.get(part, 0) for part in parts_of(word, frequency, lexicon.compound_links))
        return max(as_typo, as_compound)

    parts = words_in(" ".join(words), lexicon.elisions)
    return [log(max(uses(word) / total, _UNKNOWN / len(word) ** 2)) for word in parts]


def _log_likelihood_by_list(words: Sequence[str], listed: Collection[str]) -> float:
    return sum(log(_LISTED if folded(word) in listed else _UNLISTED) for word in words)


def _average(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else 0.0
