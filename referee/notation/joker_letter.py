"""Where a colour's initial is also the joker's `j`: `j7` is that colour, `j` alone the joker, and `j 7` is refused."""

import re
from collections.abc import Iterable

from referee.errors import UnreadableError
from referee.notation.lookup import is_joker_or_colour, plain_joker, understood
from referee.notation.vocabulary import tile_words
from referee.notation.words import Word
from referee.text.cleaning import folded, quoted
from referee.text.language import ENGLISH
from referee.text.messages import Message


class JokerOrColourError(UnreadableError):
    """The text is certainly tiles, but one letter in it has two readings."""


def joker_or_colour(letter: str, number: int) -> JokerOrColourError:
    return JokerOrColourError(
        # Translators: {tile} is typed, as in j7, and so is {joker}. {colour} is the colour's name.
        Message(
            "{word} could be a joker or {colour}. Type {tile} for the colour, or {joker} for a joker.",
            word=quoted(letter),
            colour=understood().letters[letter].word,
            tile=f"{letter}{number}",
            joker=plain_joker(),
        )
    )


def refuse_doubtful_jokers(words: list[Word]) -> None:
    """Refuse a joker's letter that stands where a colour would take loose numbers: `r4 r5 j 7`, but not `r4 j r6`."""
    tiles = [word for word in words if not word.is_joker]
    if not tiles or _has_english_colours(tiles):
        return
    first_at = words.index(tiles[0])
    starts_with_colour = bool(tiles[0].colours) and tiles[0].colour_first
    ends_with_number = bool(tiles[-1].numbers) and tiles[-1].colour_first
    for at, word in enumerate(words):
        if not (word.is_joker and is_joker_or_colour(word.typed.lower().rstrip(":-"))):
            continue
        colours_first = ends_with_number if at < first_at else starts_with_colour
        if number := _loose_number(words[at + 1 :] if colours_first else reversed(words[:at])):
            raise joker_or_colour(word.typed[0].lower(), number)


def _has_english_colours(tiles: list[Word]) -> bool:
    """Whoever types `red 4 5 j 7` takes no initial from another language."""
    names = {name for word in tiles if word.colours for name in re.findall("[a-z]+", folded(word.typed))}
    return names <= tile_words(ENGLISH).colours.keys() and not names <= tile_words().colours.keys()


def _loose_number(neighbours: Iterable[Word]) -> int | None:
    """The number that a colour would take from its neighbours. Other initials may share it, as in `j r b 7`."""
    for distance, word in enumerate(neighbours):
        if not word.colours:
            return word.numbers[0] if word.is_number or distance == 0 else None
        if word.numbers or len(word.typed) > len(word.colours):
            return None
    return None
