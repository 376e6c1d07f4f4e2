"""Divides a typed table into sets.

Lines and dividers make parts, commas and dashes cut a part into pieces, and a piece is read word by word.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from referee.errors import UnreadableError
from referee.notation.articles import without_articles
from referee.notation.links import link, with_plain_ranges
from referee.notation.lists import list_items
from referee.notation.pairing import paired
from referee.notation.words import SPACED_DASH, Word, read_words
from referee.text.cleaning import composed, plain
from referee.text.messages import Message
from referee.tiles import Layout, Tiles, all_tiles

MAX_CHARACTERS = 20_000
MAX_TILES = 1_000

_DIVIDERS = r"[;|/\[\](){}]"
_COMMAS = r"[,•·]"
_SMALLEST_SET = 3


def read_layout(text: str, *, may_be_empty: bool = False) -> Layout:
    """Read a table of sets, such as `r1-3, k7 b7 j`."""
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError(
            Message("That is more than {limit:,} characters. Type one table at a time.", limit=MAX_CHARACTERS)
        )
    lines = list_items(composed(plain(text)))
    parts = [part for line in lines for part in re.split(_DIVIDERS, with_plain_ranges(without_articles(line)))]
    layout = tuple(tiles for part in parts for piece in _pieces(part) for tiles in _sets(piece))
    if len(all_tiles(layout)) > MAX_TILES:
        raise UnreadableError(Message("That is more than {limit:,} tiles. Type one table at a time.", limit=MAX_TILES))
    if not layout and not may_be_empty:
        raise UnreadableError(Message('No tiles were given. Type them like this: "r1 r2 r3, k7 b7 j".'))
    return layout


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


def _pieces(part: str) -> list[list[Word]]:
    """Commas divide sets, unless they stand between single tiles (`r1, r2, r3`) or numbers (`red 1, 2, 3`)."""
    texts = [text for between_commas in re.split(_COMMAS, part) for text in _split_at_dashes(between_commas)]
    pieces = [words for text in texts if (words := read_words(text))]
    if len(pieces) < 2:
        return pieces
    items = [read_words(item) for text in texts for item in re.split(f"&|{link('and')}", text)]
    if all(map(_is_single_tile, items)):
        return [list(chain.from_iterable(pieces))]
    has_lone_number = any(len(piece) == 1 and piece[0].is_number for piece in pieces)
    has_spaced_numbers = any(left.is_number and right.is_number for item in items for left, right in pairwise(item))
    return _joined_between_numbers(pieces) if has_lone_number and not has_spaced_numbers else pieces


def _split_at_dashes(text: str) -> list[str]:
    """A dash with a space beside it divides sets if there are several whole tiles on each side."""
    sides = re.split(SPACED_DASH, text)
    return sides if len(sides) > 1 and all(map(_is_several_tiles, sides)) else [text]


def _is_several_tiles(text: str) -> bool:
    try:
        return len(all_tiles(paired(read_words(text)))) > 1
    except UnreadableError:
        return False


def _is_single_tile(words: list[Word]) -> bool:
    return sum(len(word.numbers) for word in words) <= 1 and sum(len(word.colours) for word in words) <= 1


def _joined_between_numbers(pieces: list[list[Word]]) -> list[list[Word]]:
    joined = [pieces[0]]
    for piece in pieces[1:]:
        if all(word.is_number or word.is_joker for word in (joined[-1][-1], piece[0])):
            joined[-1] += piece
        else:
            joined.append(piece)
    return joined


def _sets(piece: list[Word]) -> Iterator[Tiles]:
    """Phrases side by side (`r1-3 kbo7`) are a set each if each is long enough to be one."""
    phrases = paired(piece)
    if all(len(phrase) >= _SMALLEST_SET for phrase in phrases):
        yield from phrases
    else:
        yield all_tiles(phrases)
