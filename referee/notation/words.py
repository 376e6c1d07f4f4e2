"""Reads each typed word as colours, numbers or both."""

import re
from itertools import pairwise
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.notation.links import link
from referee.notation.lookup import colours_in, is_joker_or_colour, number_named, understood, unknown_word
from referee.text.cleaning import folded, quoted
from referee.text.messages import Message
from referee.tiles import HIGHEST, NUMBERS, Colour

_DASH = r"(?:-+|\.{2,3}|…)"
SPACED_DASH = rf" {_DASH} ?|(?<!-){_DASH} "
_IN_A_WORD = r"""[^\s+&"'`«»?!.*]|\.(?=\d)"""
_TILE_TO_TILE = re.compile(r"([a-z]+)([0-9]+)-\1([0-9]+)")
_WRAP_FROM, _WRAP_TO = 10, 3


class Word(NamedTuple):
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

    @property
    def is_number(self) -> bool:
        """One number, with no colour of its own."""
        return len(self.numbers) == 1 and not self.colours


def read_words(text: str) -> list[Word]:
    """Read single-spaced text that has no commas. A range is one word, with or without spaces."""
    range_mark = rf" ?(?:{_DASH}|{link('to')}) ?"
    typed_words = re.findall(rf"(?:{range_mark}|{_IN_A_WORD})+|\*", re.sub(link("and"), "&", text))
    return [word for typed in typed_words for word in _read_word(_normalised(typed, range_mark), typed.strip())]


def _normalised(typed: str, range_mark: str) -> str:
    """`Three to five` is `3-5`, and `r3-r7` is `r3-7`."""
    text = re.sub(range_mark, "-", folded(typed))
    text = re.sub(r"\b[a-z]+\b", lambda word: str(number_named(word[0]) or word[0]), text)
    if ends := _TILE_TO_TILE.fullmatch(text):
        return ends.expand(r"\1\2-\3")
    return re.sub(r"^([a-z]+)[-:](?=[0-9]|$)", r"\1", text)


def _read_word(text: str, typed: str) -> list[Word]:
    """A word may hold several tiles: `r1r2r3`, `k7-b7-j`."""
    shown = quoted(typed)
    if re.fullmatch(r"([a-z]+[0-9]*)(-[a-z]+[0-9]*)+", text):
        return _read_dashed_tiles(text, typed)
    parts = re.findall(r"[a-z]+|\*|[0-9]+(?:-[0-9]+)*", text)
    if "".join(parts) != text:
        raise unknown_word(shown)
    words = [_read_part(part, typed, len(parts)) for part in parts]
    if len(words) == 1:
        return [words[0]._replace(numbers=(0,)) if words[0].is_joker else words[0]]
    if re.fullmatch(r"[a-z]+1o", text):
        raise UnreadableError(Message("Cannot read {word}. It ends in the letter O; a ten needs a zero.", word=shown))
    if len(words) % 2 or any(word.is_joker for word in words):
        raise _run_together(shown)
    return [
        Word(typed, first.colours + second.colours, first.numbers + second.numbers, bool(first.colours))
        for first, second in zip(words[::2], words[1::2], strict=True)
    ]


def _read_part(part: str, typed: str, parts: int) -> Word:
    """The digits or the letters of a word that has so many parts."""
    shown = quoted(typed)
    if part[0].isdigit():
        return Word(typed, numbers=_numbers(part, shown))
    if is_joker_or_colour(part) and parts > 1:
        return Word(typed, (understood().letters[part],))
    colours = colours_in(part, shown)
    doubtful_letters = sum(map(is_joker_or_colour, part)) if len(colours) > 1 else 0
    if doubtful_letters > 1 or (doubtful_letters and parts > 2):  # jj 7, r4jr6
        raise _run_together(shown)
    return Word(typed, colours)


def _run_together(shown: str) -> UnreadableError:
    return UnreadableError(
        Message("Cannot read {word}. Put a space between tiles, and type a joker as j alone.", word=shown)
    )


def _read_dashed_tiles(text: str, typed: str) -> list[Word]:
    """In a chain such as `r3-r4-r5` the dashes only separate, so none may look like a range."""
    words = [word for part in text.split("-") for word in _read_word(part, part)]
    for left, right in pairwise(words):
        if left.is_complete and right.is_complete and not (left.is_joker or right.is_joker):
            step = (right.numbers[0] - left.numbers[0]) % HIGHEST
            if step > 1:
                raise UnreadableError(
                    Message("Cannot read {word}. A range has one colour, as in r3-7.", word=quoted(typed))
                )
    return words


def _numbers(text: str, shown: str) -> tuple[int, ...]:
    """`7`, the range `3-7`, the wrap `12-1`, or the chain `3-4-5`."""
    if any(len(digits) > 2 or int(digits) not in NUMBERS for digits in text.split("-")):
        raise UnreadableError(
            Message("Cannot read {word}. Tiles go from 1 to 13, with a space between them.", word=shown)
        )
    ends = [int(digits) for digits in text.split("-")]
    if len(ends) != 2:
        if any((after - before) % HIGHEST != 1 for before, after in pairwise(ends)):
            raise UnreadableError(
                Message("Cannot read {word}. Type a range as r3-7, or single tiles with spaces.", word=shown)
            )
        return tuple(ends)
    first, last = ends
    if first < last:
        return tuple(range(first, last + 1))
    if first >= _WRAP_FROM and last <= _WRAP_TO:
        return (*range(first, HIGHEST + 1), *range(1, last + 1))
    raise UnreadableError(Message("Cannot read {word}. A range goes up, as in r3-7.", word=shown))


def range_ends(word: Word) -> list[str]:
    """What was typed on each side of a word's dashes: `r3` and `7` for `r3-7`."""
    return [end.strip() for end in re.split(_DASH, word.typed)]
