"""Tells which language a question is in, by naive Bayes over how often players use each word."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from math import log
from string import ascii_lowercase
from typing import Any

import tomli

from referee.matcher.lexicon import Lexicon, words_in
from referee.matcher.model import load_model, model_file
from referee.matcher.spelling import corrected
from referee.resources import data_folder
from referee.text.cleaning import composed, folded, plain
from referee.text.language import languages, speaking

_WORD = re.compile(r"(?<![\w'])[^\W\d_]+(?:'[^\W\d_]+)*(?![\w'])")
"""Letters alone: `r7` is the same in every language."""
_LAST_LATIN_LETTER = "\u024f"

_PLAINLY_KNOWN = 0.7
"""If the expected language has this share of the words, no other is loaded."""
_USES_OF_A_KNOWN_WORD = 3
_LEAD_TO_SWITCH = 5.0
"""By how much another language's log-likelihood must beat the expected one's."""
_LETTERS_TO_SWITCH = 6
_WORDS_OF_A_SENTENCE = 4
"""Fewer unknown words than this may as well be a slip, or off the subject."""
_SHORTEST_TELLING_TYPO = 4
"""A shorter word is one edit from some word of every language."""

# The probability of one word.
_UNKNOWN = 1e-7
_TYPO = 3e-3
"""As a share of that of the word that was meant."""
_LISTED = 2e-3
_UNLISTED = 2e-7


def language_of(question: str, expected: str, names: Collection[str] = ()) -> str | None:
    """The code of a shipped language, or None for any other. In doubt, it is the expected one.

    Single letters, and the players' `names`, are no evidence.
    """
    ignored = {*ascii_lowercase, *(part for name in names for part in name.casefold().split())}
    text = composed(plain(question)).casefold()
    words = [word for word in _WORD.findall(text) if word not in ignored]
    return expected if _is_plainly_in(_lexicon(expected), words) else _likeliest(question, words, expected)


def _likeliest(question: str, words: Sequence[str], expected: str) -> str | None:
    others = _other_languages()
    telling = [word for word in words if word not in others["shared"].split()]
    scores = {code: _log_likelihood(telling, _lexicon(code)) for code in languages() if _is_trained(code)}
    scores[expected] += _LEAD_TO_SWITCH
    best = max(scores, key=scores.__getitem__)
    lists = (listed.split() for code, listed in others["words"].items() if code not in scores)
    if any(_log_likelihood_by_list(telling, listed) > scores[best] for listed in lists):
        return None
    if _lexicon(best).recognises(question):
        return best if _is_enough_to_switch(telling, _lexicon(best)) else expected
    another_alphabet = 2 * sum(word[0] > _LAST_LATIN_LETTER for word in telling) > len(telling)
    return None if another_alphabet or len(telling) >= _WORDS_OF_A_SENTENCE else expected


def _is_enough_to_switch(words: Sequence[str], lexicon: Lexicon) -> bool:
    """A few short words may be known by chance, so count the letters of those that are."""
    parts = words_in(" ".join(words), lexicon.elisions)
    meant = (corrected(part, lexicon.frequency) if len(part) >= _LETTERS_TO_SWITCH else part for part in parts)
    return sum(len(word) for word in meant if word in lexicon.frequency) >= _LETTERS_TO_SWITCH


@cache
def _other_languages() -> dict[str, Any]:
    return tomli.loads((data_folder() / "languages" / "other-languages.toml").read_text(encoding="utf-8"))


def _is_trained(code: str) -> bool:
    """A language that is still being added has no model."""
    with speaking(code):
        return model_file().exists()


def _lexicon(code: str) -> Lexicon:
    with speaking(code):
        return load_model().lexicon


def _is_plainly_in(lexicon: Lexicon, words: Sequence[str]) -> bool:
    parts = words_in(" ".join(words), lexicon.elisions)
    return sum(lexicon.frequency.get(part, 0) >= _USES_OF_A_KNOWN_WORD for part in parts) >= _PLAINLY_KNOWN * len(parts)


def _log_likelihood(words: Sequence[str], lexicon: Lexicon) -> float:
    total = sum(lexicon.frequency.values())

    def probability(word: str) -> float:
        if word in lexicon.frequency or len(word) < _SHORTEST_TELLING_TYPO:
            return lexicon.frequency.get(word, 0) / total
        return _TYPO * lexicon.frequency.get(corrected(word, lexicon.frequency), 0) / total

    return sum(log(max(probability(part), _UNKNOWN)) for part in words_in(" ".join(words), lexicon.elisions))


def _log_likelihood_by_list(words: Sequence[str], listed: Collection[str]) -> float:
    return sum(log(_LISTED if folded(word) in listed else _UNLISTED) for word in words)
