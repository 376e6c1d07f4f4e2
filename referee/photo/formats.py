"""Which pictures are read, and how large they may be."""

import re

MAX_BYTES = 50_000_000
MAX_PIXELS = 52_000_000
"""What phones call 50 megapixels is up to 8,192 by 6,144, a little more."""

FORMATS = ("JPEG", "PNG", "WEBP")
"""As Pillow names them."""

_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")
_SUFFIXES_NOT_READ = (".heic", ".heif", ".avif", ".gif", ".bmp", ".tif", ".tiff", ".dng")
_SUFFIX = f"(?:{'|'.join(map(re.escape, _SUFFIXES + _SUFFIXES_NOT_READ))})"

NAME_IN_A_LINE = rf"""(?i)"[^"]*{_SUFFIX}"|'[^']*{_SUFFIX}'|(?:\\ |\S)+{_SUFFIX}\b"""
"""A pattern for a picture's name among other words: in quotes, or with its spaces escaped, as terminals drop one."""


def names_a_picture(text: str) -> bool:
    """Whether typed text is the name of a picture file, even one of a kind that is not read."""
    return text.strip(" '\"").lower().endswith((*_SUFFIXES, *_SUFFIXES_NOT_READ))


def file_named(text: str) -> str:
    """A file's name without the quotes or backslashes that a terminal adds when the file is dropped on it."""
    return text.strip().strip("'\"").replace("\\ ", " ")
