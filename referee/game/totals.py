"""A rack's total in words, such as `seventeen` or `vingt et un`. The words are the `amounts` that `ask` knows."""

import re
from functools import cache

from referee.notation.vocabulary import tile_words
from referee.text.cleaning import folded
from referee.text.language import languages
from referee.text.typed_words import understood_languages, word_file
from referee.tiles import HIGHEST

_TENS = range(20, 100, 10)


def total_named(text: str) -> int | None:
    """A number from 14 to 99, in any language, with or without its spaces and hyphens."""
    word = _as_one_word(text)
    codes = (*understood_languages(), *languages()) if word.isalpha() else ()
    return next((_totals(code)[word] for code in codes if word in _totals(code)), None)


@cache
def _totals(code: str) -> dict[str, int]:
    amounts = word_file("cues", code)["numbers"]["amounts"]
    named = {_as_one_word(name): number for name, number in amounts.items() if HIGHEST < number < _TENS.stop}
    units = {name: number for name, number in tile_words(code).numbers.items() if number < _TENS.step}
    return {ten + unit: named[ten] + units[unit] for ten in named if named[ten] in _TENS for unit in units} | named


def _as_one_word(text: str) -> str:
    return re.sub("[- ]", "", folded(text))
