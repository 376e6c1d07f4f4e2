"""Refuses words that can be read, but whose reading may add a tile that nobody meant."""

from collections.abc import Iterable
from itertools import pairwise

from referee.errors import UnreadableError
from referee.notation.lookup import is_article, is_english, number_named
from referee.notation.vocabulary import tile_words
from referee.notation.words import Word, range_ends
from referee.text.cleaning import folded, quoted
from referee.text.language import ENGLISH
from referee.text.messages import Message

_LIKELY_COUNTS = ((1,), (2,))
_LONGEST_ABBREVIATION = 3


def refuse_doubtful_ranges(words: list[Word]) -> None:
    """A dash makes a range, but it also parts sets and follows the number of a line."""
    for at, word in enumerate(words):
        if len(word.numbers) > 1 and _may_only_separate(word, words[:at], words[at + 1 :]):
            raise UnreadableError(
                Message(
                    "{word} could be a range, or only its two ends. Type a range as r3-7, and commas between sets.",
                    word=quoted(word.typed),
                )
            )


def _may_only_separate(word: Word, before: list[Word], after: list[Word]) -> bool:
    ends = range_ends(word)
    if len(ends) != 2:
        return False
    is_spaced = " " in word.typed
    is_tile_to_tile = ends[1][:1].isalpha() and ends[1][-1:].isdigit()
    if is_spaced and ends[0].isdigit() and not before and _single_tile_next(after):
        return True  # 1 - 4 5 6 red
    if len(word.numbers) == 2:
        return False  # Nothing was filled in.
    if is_spaced and is_tile_to_tile:
        return True  # r3 - r5
    if is_spaced or is_tile_to_tile or (after and after[0].is_number):
        singles = (_single_tile_next(reversed(before)), _single_tile_next(after))
        jokers = (bool(before) and before[-1].is_joker, bool(after) and after[0].is_joker)
        return any(singles) and (singles[0] or jokers[0]) and (singles[1] or jokers[1])  # r2 r3-r5 r6
    return False


def _single_tile_next(words: Iterable[Word]) -> bool:
    """Whether the nearest word with a number is a single tile, and not a shorthand for a set."""
    nearest = next((word for word in words if word.numbers and not word.is_joker), None)
    return nearest is not None and len(nearest.numbers) == 1 and len(nearest.colours) <= 1


def colour_of_a_joker(words: list[Word], *, colours_first: bool) -> Word | None:
    """A colour beside a joker that would share another colour's number, as in `5 red 6 red black joker`.

    In English, a lone group is read as one: `5 red black joker`.
    """
    tiles = [(at, word) for at, word in enumerate(words) if not word.is_joker]
    is_lone_group = len({number for _, word in tiles for number in word.numbers}) == 1
    for (at, word), (_, towards_number) in pairwise(tiles if colours_first else tiles[::-1]):
        if word.numbers or not towards_number.colours or len(word.typed) <= len(word.colours):
            continue
        jokers = [beside.typed for beside in words[max(at - 1, 0) : at + 2] if beside.is_joker]
        if jokers and (not is_english(folded(word.typed)) or (not is_lone_group and any(map(is_spelled_out, jokers)))):
            return word
    return None


def tile_or_count(number: str, counted: str) -> UnreadableError:
    return UnreadableError(
        Message(
            "{number} could be a tile, or how many of {word} there are. Type each tile, as in r1 r2 j.",
            number=quoted(number),
            word=quoted(counted),
        )
    )


def number_left_out(text: str) -> UnreadableError:
    return UnreadableError(
        # Translators: {text} is like "a red one", where the word for "a" or "one" is also the number.
        Message(
            "{text} could be a 1, or a tile without its number. Type the number, as in r1 or r7.", text=quoted(text)
        )
    )


def refuse_doubtful_counts(words: list[Word], *, colours_first: bool) -> None:
    """In `red 3 4 one joker`, the one is no tile. In `red 1 joker 3` it is."""
    has_digits = any(character.isdigit() for word in words for character in word.typed)
    for at, word in enumerate(words[:-1]):
        previous, counted = words[at - 1] if at else None, words[at + 1]
        follows_its_colour = colours_first and previous is not None and not previous.numbers
        if not word.is_number or follows_its_colour:
            continue
        if _may_count_a_number(word, counted):
            is_doubtful = True
        elif word.numbers not in _LIKELY_COUNTS:
            is_doubtful = False
        elif has_digits and number_named(folded(word.typed)):
            is_doubtful = counted.is_joker or (colours_first and bool(counted.colours))
        else:
            is_doubtful = counted.is_joker and is_spelled_out(counted.typed) and not _is_in_sequence(words, at)
        if is_doubtful:
            raise tile_or_count(word.typed, counted.typed)
        if _may_lack_its_number(words, at, has_digits=has_digits):
            raise number_left_out(f"{word.typed} {counted.typed}")


def _may_lack_its_number(words: list[Word], at: int, *, has_digits: bool) -> bool:
    """`un rouge` is "a red one", unless it begins a run, ends one in words, or stands among other 1s."""
    spelling = folded(words[at].typed)
    if number_named(spelling) != 1 or words[at + 1].numbers:
        return False
    before, after = ([word for word in side if word.numbers] for side in (words[:at], words[at + 1 :]))
    others = [word.numbers[0] for word in before + after if not word.is_joker]
    begins_a_run = any(word.numbers[0] == number for number, word in enumerate(after, start=2))
    follows_a_number = at > 0 and words[at - 1].is_number
    ends_a_run = follows_a_number and not has_digits
    if begins_a_run or ends_a_run or set(others) == {1}:
        return False
    counts_a_joker = any(word.is_joker and is_spelled_out(word.typed) for word in words[at + 2 : at + 3])
    completes_a_group = len(others) > len(set(others)) == 1 and not follows_a_number
    return is_article(spelling) or (has_digits and (counts_a_joker or completes_a_group))


def _may_count_a_number(word: Word, counted: Word) -> bool:
    """Where colours follow their nouns, `two 7 red` is how two red 7s are said, and `one seven red` a single one."""
    spelling = folded(word.typed)
    if spelling.isdigit() or spelling in tile_words(ENGLISH).numbers or counted.is_joker or not counted.numbers:
        return False
    return any(map(str.isdigit, counted.typed)) or (is_article(spelling) and counted.numbers[0] != 2)


def is_spelled_out(joker: str) -> bool:
    """People count a `joker`, but not a `j`."""
    return len(joker) > _LONGEST_ABBREVIATION


def _is_in_sequence(words: list[Word], at: int) -> bool:
    """Whether the nearest number on either side stands where a run would have it."""
    number = words[at].numbers[0]
    for step in (-1, 1):
        for distance, word in enumerate(words[at::step][1:], start=1):
            if not word.is_joker:
                if word.numbers and abs(word.numbers[0] - number) == distance:
                    return True
                break
    return False
