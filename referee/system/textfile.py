"""Reads a user's text file, however their editor or spreadsheet saved it."""

import codecs
import re
import sys
from pathlib import Path

from referee.errors import UnreadableError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"SQLite format")


def read_text(path: str, *, limit: int) -> str:
    """The text of a file of at most `limit` bytes, or of standard input for `-`, with `\\n` for line ends."""
    label = "Standard input" if path == "-" else path
    try:
        if path == "-":
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with Path(path).expanduser().open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise UnreadableError(f"Cannot read {label}: {reason.lower()}. Check the file's name.") from error
    if len(data) > limit:
        raise UnreadableError(f"{label} is larger than {limit:,} bytes. Check that it is the right file.")
    text = decoded(data)
    if text is None:
        raise UnreadableError(f"{label} is not plain text. Save it as text or CSV, and try again.")
    return text


def decoded(data: bytes) -> str | None:
    """Decode UTF-8, UTF-16, UTF-32 or Windows-1252; None if the bytes are not text."""
    if data.startswith(_NOT_TEXT):
        return None
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        text = text.lstrip("\ufeff").rstrip("\x1a")
        return None if "\0" in text else re.sub(r"\r{0,2}\n|\r", "\n", text)
    return None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    start = data[:4096]
    if start.count(0) > len(start) // 8:  # UTF-16 without its mark: every ASCII character has a zero byte.
        return ("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp1252")
