"""Text in block letters, at whatever size there is room for. A pixel is one column wide and half a row high."""

from functools import cache

import tomli

from referee.resources import data_folder
from referee.text.cleaning import plain, unaccented

PIXEL_ROWS = 7
_BLOCKS = {("#", "#"): "█", ("#", "."): "▀", (".", "#"): "▄", (".", "."): " "}


@cache
def _font() -> dict[str, list[str]]:
    glyphs = tomli.loads((data_folder() / "font.toml").read_text(encoding="utf-8"))
    return {character: rows.split() for character, rows in glyphs.items()}


def _pixels(text: str) -> list[str] | None:
    letters = unaccented(plain(text).upper())
    if not letters or any(letter not in _font() for letter in letters):
        return None
    return [".".join(_font()[letter][row] for letter in letters) for row in range(PIXEL_ROWS)]


def largest_scale(text: str, width: int, height: int) -> int:
    """0 if the text does not fit at all, or is in a script that the font lacks."""
    pixels = _pixels(text)
    return 0 if pixels is None else max(0, min(width // len(pixels[0]), 2 * height // PIXEL_ROWS))


def block_letters(text: str, scale: int) -> list[str]:
    """The lines to print. At scale 0, the text itself."""
    pixels = _pixels(text)
    if pixels is None or scale < 1:
        return [text]
    rows = [row for row in pixels for _ in range(scale)]
    if len(rows) % 2:
        rows.append("." * len(rows[0]))
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(_BLOCKS[halves] * scale for halves in zip(upper, lower, strict=True)) for upper, lower in pairs]


def clock_face(name: str, digits: str, width: int, height: int) -> list[str]:
    """The name over the digits, each as large as fits. The digits have first call on the space."""
    name_lines = _name_lines(name, width - 2, height // 3) if height >= 12 else [name]
    gap = [""] if height >= 10 else []
    if height >= 16:
        height -= 2  # A margin above and below.
    # Sized for the widest digits, so that the clock does not jump as they change.
    template = "".join("0" if character.isdigit() else character for character in digits)
    scale = largest_scale(template, width, height - len(name_lines) - len(gap))
    return [*name_lines, *gap, *block_letters(digits, scale)]


def _name_lines(name: str, width: int, height: int) -> list[str]:
    """The whole name large; else its first word large, over the whole name; else the name as it is."""
    if scale := largest_scale(name, width, height):
        return block_letters(name, scale)
    first = name.split()[0]
    scale = largest_scale(first, width, height)
    return [*block_letters(first, scale), name] if scale else [name]
