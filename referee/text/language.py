"""The language of the request in hand. Each thread and each asyncio task has its own."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from referee.resources import data_folder

ENGLISH = gettext.NullTranslations()
"""Messages are written in English, so it needs no catalogue."""

_catalogue = ContextVar("catalogue", default=ENGLISH)


def catalogue() -> gettext.NullTranslations:
    return _catalogue.get()


def load_catalogue(language: str) -> gettext.NullTranslations:
    """Read `data/languages/LANGUAGE/LC_MESSAGES/messages.mo`. A language that has none gets English."""
    return gettext.translation("messages", data_folder() / "languages", [language], fallback=True)


@contextmanager
def speaking(translations: gettext.NullTranslations) -> Iterator[None]:
    """Word messages from this catalogue until the block ends. A front end wraps each request in it."""
    token = _catalogue.set(translations)
    try:
        yield
    finally:
        _catalogue.reset(token)
