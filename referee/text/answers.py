"""One-word answers. Each is a message that lists its spellings, so a catalogue teaches the referee a language's own."""

from collections.abc import Mapping
from typing import TypeVar

from referee.text.cleaning import folded, plain
from referee.text.messages import Message, worded

_Meaning = TypeVar("_Meaning")

# Translators: every way to type yes at a prompt, with spaces between them. The single letter comes first.
YES = Message("y yes", "typed answers")
# Translators: every way to type no at a prompt, with spaces between them. The single letter comes first.
NO = Message("n no", "typed answers")
YES_OR_NO = {YES: True, NO: False}


def meaning_of(typed: str, answers: Mapping[Message, _Meaning]) -> _Meaning | None:
    """English is understood too, except where the language has its own use for the word."""
    for say in (worded, str):
        for spellings, meaning in answers.items():
            if _folded(typed) in _folded(say(spellings)).split():
                return meaning
    return None


def is_among(typed: str, spellings: Message) -> bool:
    return meaning_of(typed, {spellings: True}) is not None


def shortest(spellings: Message) -> str:
    """The spelling to show in a hint."""
    return worded(spellings).split()[0]


def _folded(text: str) -> str:
    return folded(plain(text)).strip()
