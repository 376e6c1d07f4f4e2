"""The words that a sheet may hold. They are those of every language, as a file need not be in that of its reader."""

from functools import cache

from referee.text.cleaning import folded, plain
from referee.text.language import languages
from referee.text.typed_words import any_of, word_file


@cache
def sheet_words(kind: str) -> frozenset[str]:
    """One list of `sheet-words.toml`, `folded`."""
    return frozenset(folded(word) for code in languages() for word in word_file("sheet-words", code)[kind])


@cache
def sheet_pattern(kind: str) -> str:
    return any_of(sorted(sheet_words(kind)))


def as_word(cell: str) -> str:
    """A cell in the form in which it is looked up."""
    return folded(plain(cell))
