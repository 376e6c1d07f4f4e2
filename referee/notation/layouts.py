"""Reads typed tiles and layouts. Nothing is dropped or guessed: what is unclear is an `UnreadableError`.

A layout is divided into pieces, a piece into words, and a word into colours and numbers. A word that has both
(`r7`, `kbo9`, `3-5r`) is complete. Loose colours and numbers are then paired in the direction that the first one shows.
"""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.notation.vocabulary import colours_in, tile_words
from referee.text.cleaning import plain, quoted
from referee.tiles import HIGHEST, JOKER, NUMBERS, Colour, Layout, Tile, Tiles, all_tiles

MAX_CHARACTERS = 20_000
MAX_TILES = 1_000

_DIVIDERS = r"[;|/\n\r\[\](){}]"
_SPACES = r"""[\s+&"'`?!]+|\band\b|\.(?!\d)"""
_DASH = r"[ \t]*(?:-+|\.{2,3}|\bto\b)[ \t]*"
_WRAP_FROM, _WRAP_TO = 10, 3


class _Word(NamedTuple):
    """Colours, numbers or both, as typed together. A joker is the colour `WILD` with the number 0."""

    typed: str
    colours: tuple[Colour, ...] = ()
    numbers: tuple[int, ...] = ()
    colour_first: bool = True

    @property
    def is_joker(self) -> bool:
        return self.colours == (Colour.WILD,)

    @property
    def is_complete(self) -> bool:
        return bool(self.colours and self.numbers)


def read_layout(text: str, *, may_be_empty: bool = False) -> Layout:
    """Read a table of sets, such as `r1-3, k7 b7 j`."""
    layout: list[Tiles] = []
    for part in re.split(_DIVIDERS, _cleaned(text)):
        pieces = [words for piece in part.split(",") if (words := _words(piece))]
        if len(pieces) > 1 and all(_is_single_tile(_words(item)) for item in re.split(r"(?i),|&|\band\b", part)):
            pieces = [[word for piece in pieces for word in piece]]
        for piece in pieces:
            tiles, phrases = _paired(piece)
            layout += phrases if all(len(phrase) >= 3 for phrase in phrases) else [tiles]
    if len(all_tiles(layout)) > MAX_TILES:
        raise UnreadableError(f"That is more than {MAX_TILES:,} tiles. Type one table at a time.")
    if not layout and not may_be_empty:
        raise UnreadableError('No tiles were given. Type them like this: "r1 r2 r3, k7 b7 j".')
    return tuple(layout)


def read_tiles(text: str, *, may_be_empty: bool = False) -> Tiles:
    """Read tiles whose division into sets does not matter, such as a rack."""
    return all_tiles(read_layout(text, may_be_empty=may_be_empty))


def join_arguments(arguments: Sequence[str]) -> str:
    """Join command-line words into one layout. Arguments that are each a quoted set stay apart."""
    apart = len(arguments) > 1 and all(
        " " in argument.strip() and holds_several_tiles(argument) for argument in arguments
    )
    return (" ; " if apart else " ").join(arguments)


def holds_several_tiles(text: str) -> bool:
    try:
        return len(read_tiles(text)) > 1
    except UnreadableError:
        return False


def _cleaned(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError(f"That is more than {MAX_CHARACTERS:,} characters. Type one table at a time.")
    return re.sub(_DASH, "-", re.sub(r"[ \t]+", " ", plain(text)), flags=re.IGNORECASE)


def _is_single_tile(words: list[_Word]) -> bool:
    return sum(len(word.numbers) for word in words) <= 1 and sum(len(word.colours) for word in words) <= 1


def _words(piece: str) -> list[_Word]:
    typed = re.split(_SPACES, piece.replace("*", " * "), flags=re.IGNORECASE)
    return [word for text in typed if text for word in _read_word(text)]


def _read_word(typed: str) -> list[_Word]:
    """Read text without spaces. It may hold several tiles: `r1r2r3`, `k7-b7-j`."""
    shown = quoted(typed)
    text = re.sub(r"\b[a-z]+\b", lambda match: str(tile_words().numbers.get(match[0], match[0])), typed.lower())
    text = re.sub(r"(?<![a-z])([a-z]+)([0-9]+)-\1([0-9]+)$", _range_of_two_tiles, text)
    text = re.sub(r"^([a-z]+)[-:](?=[0-9]|$)", r"\1", text)
    if re.fullmatch(r"([a-z]+[0-9]*)(-[a-z]+[0-9]*)+", text):
        return _read_dashed_tiles(text, typed)
    parts = re.findall(r"[a-z]+|\*|[0-9]+(?:-[0-9]+)*", text)
    if "".join(parts) != text:
        colours_in(text, shown)
    words = [
        _Word(typed, numbers=_numbers(part, shown)) if part[0].isdigit() else _Word(typed, colours_in(part, shown))
        for part in parts
    ]
    if len(words) == 1:
        return [words[0]._replace(numbers=(0,)) if words[0].is_joker else words[0]]
    if re.fullmatch(r"[a-z]+1o", text):
        raise UnreadableError(f"Cannot read {shown}. It ends in the letter O; a ten needs a zero.")
    if len(words) % 2 or any(word.is_joker for word in words):
        raise UnreadableError(f"Cannot read {shown}. Put a space between tiles, and type a joker as j alone.")
    return [
        _Word(typed, first.colours + second.colours, first.numbers + second.numbers, bool(first.colours))
        for first, second in zip(words[::2], words[1::2], strict=True)
    ]


def _range_of_two_tiles(match: re.Match[str]) -> str:
    """`r3-r7` is `r3-7`; in a longer chain (`r3-r4-r5`) the dashes only separate."""
    return match[0] if match.start() else f"{match[1]}{match[2]}-{match[3]}"


def _read_dashed_tiles(text: str, typed: str) -> list[_Word]:
    words = [word for part in text.split("-") for word in _read_word(part)]
    for left, right in pairwise(words):
        if left.is_complete and right.is_complete and not (left.is_joker or right.is_joker):
            step = (right.numbers[0] - left.numbers[0]) % HIGHEST
            if step > 1:
                raise UnreadableError(f"Cannot read {quoted(typed)}. A range has one colour, as in r3-7.")
    return words


def _numbers(text: str, shown: str) -> tuple[int, ...]:
    """`7`, the range `3-7`, the wrap `12-1`, or the chain `3-4-5`."""
    if any(len(digits) > 2 or int(digits) not in NUMBERS for digits in text.split("-")):
        raise UnreadableError(f"Cannot read {shown}. Tiles go from 1 to 13, with a space between them.")
    ends = [int(digits) for digits in text.split("-")]
    if len(ends) != 2:
        if any((after - before) % HIGHEST != 1 for before, after in pairwise(ends)):
            raise UnreadableError(f"Cannot read {shown}. Type a range as r3-7, or single tiles with spaces.")
        return tuple(ends)
    first, last = ends
    if first < last:
        return tuple(range(first, last + 1))
    if first >= _WRAP_FROM and last <= _WRAP_TO:
        return (*range(first, HIGHEST + 1), *range(1, last + 1))
    raise UnreadableError(f"Cannot read {shown}. A range goes up, as in r3-7.")


def _paired(words: list[_Word]) -> tuple[Tiles, list[Tiles]]:
    """Give each number its colour. Returns the tiles as typed, and the same tiles phrase by phrase."""
    step = 1 if _colours_come_first(words) else -1
    phrases: list[tuple[int, Tile]] = []
    lead: _Word | None = None  # The colours that loose numbers take.
    lead_at = taken = 0
    for at, word in list(enumerate(words))[::step]:
        if word.is_joker:
            phrases.append((at, JOKER))
            continue
        if word.colours and not word.numbers and lead and not taken:
            lead = lead._replace(colours=(lead.colours[::step] + word.colours[::step])[::step])
        elif word.colours:
            _require_number(lead, taken)
            lead, lead_at, taken = word, at, 0
        if word.numbers:
            if lead is None or (not word.colours and lead.numbers and lead.colour_first != (step == 1)):
                raise UnreadableError(
                    f"{quoted(word.typed)} has no colour. Put colours all before their numbers or all after, "
                    'as in "red 3 4 5" or "3 red 4 red 5 red".'
                )
            taken += len(word.numbers)
            if taken > 1 and len(lead.colours) > 1:
                raise UnreadableError(f"Cannot read {quoted(word.typed)}: several colours take one number, as in kbo9.")
            tiles = [Tile(colour, number) for number in word.numbers for colour in lead.colours]
            phrases += [(lead_at, tile) for tile in tiles[::step]]
    _require_number(lead, taken)
    phrases = phrases[::step]
    return (
        tuple(tile for _, tile in phrases),
        [tuple(tile for _, tile in phrase) for _, phrase in groupby(phrases, key=lambda pair: pair[0])],
    )


def _require_number(lead: _Word | None, taken: int) -> None:
    if lead and not taken:
        raise UnreadableError(f"{quoted(lead.typed)} has no number. A tile is a colour and a number, as in r7.")


def _colours_come_first(words: list[_Word]) -> bool:
    """Whether loose numbers take the colour before them (`red 3 4 5`) or the one after (`3 4 5 red`)."""
    loose = [word for word in words if not word.is_complete]
    if not loose or loose[0].colours or all(word.is_joker or not word.colours for word in words):
        return True
    directions = {word.colour_first for word in words if word.is_complete and not word.is_joker}
    if not any(word.colours for word in loose) and len(directions) == 2:
        raise UnreadableError(f"{quoted(loose[0].typed)} could have either colour. Give it its own, as in r7.")
    first = next(word for word in words if not word.is_joker)
    return first.is_complete and first.colour_first
