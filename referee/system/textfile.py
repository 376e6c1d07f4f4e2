"""Reads a user's file, however their editor or spreadsheet saved it."""

import codecs
import math
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from referee.errors import UnreadableError
from referee.system.os_errors import reason_for
from referee.text.cleaning import quoted
from referee.text.messages import Message

_CHUNK_BYTES = 64 * 1024
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"SQLite format")


class Decoded(NamedTuple):
    text: str
    """With `\\n` for line ends, and no byte-order mark."""
    encoding: str
    """Python's name for it: `utf-8`, `utf-16`, `cp1252`."""


def read_text(path: str, *, limit: int) -> str:
    """The text of a file of at most `limit` bytes, or of standard input for `-`."""
    return decode(read_bytes(path, limit=limit), label_of(path)).text


def label_of(path: str) -> str:
    """What a message calls the file."""
    return Message("Standard input") if path == "-" else path


def read_bytes(path: str, *, limit: int) -> bytes:
    """A file of at most `limit` bytes, or standard input for `-`."""
    try:
        if path == "-":
            return _read_stream(sys.stdin.buffer, path, limit) if sys.stdin else b""
        file = Path(path).expanduser()
        if file.stat().st_size > limit:
            raise _too_large(path, limit)
        with file.open("rb") as stream:
            return _read_stream(stream, path, limit)
    except (OSError, RuntimeError) as error:
        reason = reason_for(error)
        raise UnreadableError(
            Message("Cannot read {file}: {reason}. Check the file's name.", file=label_of(path), reason=reason)
        ) from error


def _read_stream(stream: BinaryIO, path: str, limit: int) -> bytes:
    """A pipe has no size to ask for, and `read(limit)` would set aside that much memory first."""
    data = bytearray()
    while chunk := stream.read(_CHUNK_BYTES):
        data += chunk
        if len(data) > limit:
            raise _too_large(path, limit)
    return bytes(data)


def decode(data: bytes, label: str, encoding: str | None = None) -> Decoded:
    """Decode from the given encoding, or else from UTF-8, UTF-16, UTF-32 or Windows-1252. Errors name `label`."""
    if data.startswith(_DOCUMENTS):
        raise _not_text(label)
    text, encoding = _detected(data, label) if encoding is None else _as_named(data, label, encoding)
    if "\0" in text:
        raise _not_text(label)
    return Decoded(re.sub(r"\r{0,2}\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a")), codecs.lookup(encoding).name)


def _detected(data: bytes, label: str) -> tuple[str, str]:
    """Given a free choice, the detector takes some short sheets for Chinese, even valid UTF-8. So it gets few."""
    wide = data.startswith(_WIDE_MARKS) or data.count(0) > len(data) // 8  # There, ASCII comes with zero bytes.
    if not wide:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8"), "utf-8"
    from charset_normalizer import from_bytes

    candidates = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"] if wide else ["cp1252"]
    best = from_bytes(data, cp_isolation=candidates, threshold=math.inf, preemptive_behaviour=False).best()
    if best is None or data.startswith(codecs.BOM_UTF8):
        raise _not_text(label)
    return str(best), best.encoding


def _as_named(data: bytes, label: str, encoding: str) -> tuple[str, str]:
    try:
        "".encode(encoding)  # Decoding no bytes would not look the name up.
        return data.decode(encoding), encoding
    except UnicodeError as error:
        problem = Message("{file} is not in the encoding {name}. Try another.", file=label, name=quoted(encoding))
        raise UnreadableError(problem) from error
    except (LookupError, ValueError) as error:
        problem = Message("There is no encoding called {name}. Try utf-8, cp1252 or cp1250.", name=quoted(encoding))
        raise UnreadableError(problem) from error


def _too_large(path: str, limit: int) -> UnreadableError:
    return UnreadableError(
        Message(
            "{file} is larger than {limit:,} bytes. Check that it is the right file.", file=label_of(path), limit=limit
        )
    )


def _not_text(label: str) -> UnreadableError:
    return UnreadableError(Message("{file} is not plain text. Save it as text or CSV, and try again.", file=label))
