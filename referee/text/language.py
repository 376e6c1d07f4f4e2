"""The language of the request in hand, in which it is both read and answered. Each thread and asyncio task has its own.

A language is a folder in `data/languages/`, named by its code.
"""

import gettext
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from referee.resources import data_folder

ENGLISH = "en"
"""Messages are written in English, so it needs no catalogue."""
DOMAINS = ("messages", "rulebook")
"""The gettext catalogues that every other language has."""

_language = ContextVar("language", default=ENGLISH)


def language() -> str:
    return _language.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Read and word in this language until the block ends. A front end wraps each request in it."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def languages() -> tuple[str, ...]:
    """The codes of the shipped languages, English first."""
    found = (file.parent.name for file in (data_folder() / "languages").glob("*/tile-words.toml"))
    return (ENGLISH, *sorted(code for code in found if code != ENGLISH))


def first_shipped(tags: Iterable[str]) -> str | None:
    """The first shipped language among locale names or language tags: `de` for `de_AT.UTF-8` or `de-CH`."""
    codes = (tag.strip().lower().replace("_", "-").partition(".")[0].partition("-")[0] for tag in tags)
    return next((code for code in codes if code in languages()), None)


def language_folder(code: str) -> Path:
    return data_folder() / "languages" / code


@cache
def load_catalogue(code: str) -> gettext.NullTranslations:
    """One language's catalogues, as one. What they lack stays English, as does all of a missing or damaged one."""
    joined = gettext.NullTranslations()
    for domain in DOMAINS:
        with suppress(OSError, ValueError, LookupError, struct.error):
            joined.add_fallback(gettext.translation(domain, data_folder() / "languages", [code]))
    return joined
