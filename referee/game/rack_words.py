"""A stored rack as it is shown, or offered for correction. Its words are stored in English."""

from referee.text.messages import Message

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


def rack_text(stored: str) -> str:
    return _WORDS.get(stored, stored)
