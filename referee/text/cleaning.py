"""Makes typed text safe to compare and to show."""

import unicodedata

from referee.text.messages import Message

# NFKC on everything would read too much: it makes `r1²` a red 12.
_WIDE_FORMS_AND_SPACES = (*range(0xFF01, 0xFF5F), *range(0x2000, 0x200B), 0xA0, 0x202F, 0x3000)
_TYPOGRAPHY = {
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in _WIDE_FORMS_AND_SPACES},
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u2018\u2019"), "'"),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"'),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"), ""),
}


def plain(text: str) -> str:
    """Turn the dashes, quotes, spaces and wide characters of phones and word processors into ASCII."""
    return text.translate(_TYPOGRAPHY)


def composed(text: str) -> str:
    """With each accent joined to its letter, as the word files have it. Some keyboards send the two apart."""
    return unicodedata.normalize("NFC", text)


def unaccented(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text)
    for accent in filter(unicodedata.combining, set(decomposed)):
        decomposed = decomposed.replace(accent, "")
    return decomposed


def folded(text: str) -> str:
    """The form in which typed words are looked up: in lower case, without accents, and with `ss` for `ß`."""
    return text.lower() if text.isascii() else unaccented(text.casefold())


def is_control(character: str) -> bool:
    """Whether a character could steer a terminal, reorder a line, or fail to be stored."""
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or "\u202a" <= character <= "\u202e"
        or "\u2066" <= character <= "\u2069"
    )


def printable(text: str) -> str:
    """Replace control characters, apart from new lines, so that the text is safe to show."""
    return "".join("\ufffd" if c != "\n" and is_control(c) else c for c in text)


def quoted(text: str, limit: int = 40) -> str:
    """Quote what a user typed, shortened and made safe, for a message."""
    text = " ".join(text[: limit * 10].split())
    # Translators: your language's quotation marks. Use them everywhere, except in a command that is to be typed.
    return Message('"{text}"', text=printable(text if len(text) <= limit else text[: limit - 3] + "..."))
