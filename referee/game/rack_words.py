"""A stored rack as it is shown, or offered for correction. Its words are stored in English."""

from gettext import NullTranslations

from referee.notation.vocabulary import tile_words
from referee.text.language import ENGLISH
from referee.text.messages import Message, Translatable

# Translators: shown, and typed back in, so use a word from `out` in tile-words.toml.
OUT = Message("out")
_WORDS = {
    "out": OUT,
    # Translators: shown, and typed back in, so use a word from `away` in tile-words.toml.
    "away": Message("away"),
    # Translators: shown, and typed back in, so use a word from `unopened` in tile-words.toml.
    "unopened": Message("unopened"),
    # Translators: shown, and typed back in, so use a word from `could-have-opened` in tile-words.toml.
    "could-have-opened": Message("could have opened"),
}


class _AsTyped(Translatable):
    """In English it stays as it was typed. In another language, `Won` is that language's word for `out`."""

    def translated(self, catalogue: NullTranslations) -> str:
        meaning = tile_words(ENGLISH).racks.get(self.lower())
        return _WORDS[meaning].translated(catalogue) if meaning else str(self)


def rack_text(stored: str) -> str:
    return _WORDS.get(stored) or _AsTyped(stored)
