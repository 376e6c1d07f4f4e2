"""Gives each loose number its colour, in the direction that the first one shows: `red 3 4 5` or `3 4 5 red`."""

from itertools import groupby

from referee.errors import UnreadableError
from referee.notation.doubts import colour_of_a_joker, refuse_doubtful_counts, refuse_doubtful_ranges
from referee.notation.joker_letter import refuse_doubtful_jokers
from referee.notation.words import Word
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.tiles import JOKER, Tile, Tiles


def paired(words: list[Word]) -> list[Tiles]:
    """The tiles in the order typed, phrase by phrase. A phrase is a joker, or a colour with its numbers."""
    refuse_doubtful_jokers(words)
    colours_first = _colours_come_first(words)
    refuse_doubtful_ranges(words)
    refuse_doubtful_counts(words, colours_first=colours_first)
    _require_number(colour_of_a_joker(words, colours_first=colours_first), taken=0)
    step = 1 if colours_first else -1
    placed: list[tuple[int, Tile]] = []  # Each tile, after the place of the word that leads its phrase.
    lead: Word | None = None  # The colours that loose numbers take.
    lead_at = taken = 0
    for at, word in list(enumerate(words))[::step]:
        if word.is_joker:
            placed.append((at, JOKER))
            continue
        if word.colours and not word.numbers and lead and not taken:
            lead = lead._replace(colours=(lead.colours[::step] + word.colours[::step])[::step])
        elif word.colours:
            _require_number(lead, taken)
            lead, lead_at, taken = word, at, 0
        if word.numbers:
            if lead is None or (not word.colours and lead.numbers and lead.colour_first != colours_first):
                raise _no_colour(word)
            taken += len(word.numbers)
            if taken > 1 and len(lead.colours) > 1:
                raise UnreadableError(
                    Message("Cannot read {word}: several colours take one number, as in kbo9.", word=quoted(word.typed))
                )
            tiles = [Tile(colour, number) for number in word.numbers for colour in lead.colours]
            placed += [(lead_at, tile) for tile in tiles[::step]]
    _require_number(lead, taken)
    return [tuple(tile for _, tile in phrase) for _, phrase in groupby(placed[::step], key=lambda pair: pair[0])]


def _colours_come_first(words: list[Word]) -> bool:
    loose = [word for word in words if not word.is_complete]
    if not loose or loose[0].colours or all(word.is_joker or not word.colours for word in words):
        return True
    directions = {word.colour_first for word in words if word.is_complete and not word.is_joker}
    if not any(word.colours for word in loose) and len(directions) == 2:
        raise UnreadableError(
            Message("{word} could have either colour. Give it its own, as in r7.", word=quoted(loose[0].typed))
        )
    first = next(word for word in words if not word.is_joker)
    return first.is_complete and first.colour_first


def _no_colour(word: Word) -> UnreadableError:
    return UnreadableError(
        # Translators: the two examples are typed. Use your own word for red, before the numbers and after each.
        Message(
            "{word} has no colour. Put colours all before their numbers or all after, "
            'as in "red 3 4 5" or "3 red 4 red 5 red".',
            word=quoted(word.typed),
        )
    )


def _require_number(lead: Word | None, taken: int) -> None:
    if lead and not taken:
        raise UnreadableError(
            Message("{word} has no number. A tile is a colour and a number, as in r7.", word=quoted(lead.typed))
        )
