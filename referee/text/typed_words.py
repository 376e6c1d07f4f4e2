"""Reads the files of words that players type. A request may use its own language's words, and the English ones."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

import tomli

from referee.errors import RefereeError
from referee.text.cleaning import folded
from referee.text.language import ENGLISH, language, language_folder
from referee.text.messages import Message

Meaning = TypeVar("Meaning")

_NOTHING = "(?!)"


@cache
def word_file(name: str, code: str) -> dict[str, Any]:
    """`data/languages/CODE/NAME.toml`."""
    file = language_folder(code) / f"{name}.toml"
    try:
        return tomli.loads(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise RefereeError(Message("{file} cannot be read: {problem}.", file=file, problem=error)) from error


def understood_languages() -> tuple[str, ...]:
    return tuple(dict.fromkeys((language(), ENGLISH)))


def words_for(topic: str, meaning: str) -> list[str]:
    """A list in `typed-words.toml`, such as `words_for("units", "minutes")`: the request's own words, then English."""
    return [word for code in understood_languages() for word in word_file("typed-words", code)[topic][meaning]]


def means(typed: str, topic: str, meaning: str) -> bool:
    return folded(typed) in map(folded, words_for(topic, meaning))


def pattern_for(topic: str, meaning: str) -> str:
    return any_of(words_for(topic, meaning))


def any_of(words: Iterable[str]) -> str:
    """A regular expression for any of the words, with or without its accents. The longest is tried first."""
    return _alternatives(tuple(words))


@cache
def _alternatives(words: tuple[str, ...]) -> str:
    spellings = dict.fromkeys(spelling for word in words for spelling in (word, folded(word)))
    return f"(?:{'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True))) or _NOTHING})"


def unambiguous(senses: Iterable[tuple[str, Meaning]]) -> dict[str, Meaning]:
    """The words that have only one meaning among these."""
    meanings: dict[str, set[Meaning]] = {}
    for word, meaning in senses:
        meanings.setdefault(word, set()).add(meaning)
    return {word: found.pop() for word, found in meanings.items() if len(found) == 1}
