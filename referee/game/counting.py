"""Reads a rack that was typed tile by tile: as bare numbers and jokers, or with its colours."""

import re
from itertools import pairwise

from referee.errors import UnreadableError
from referee.notation import read_tiles
from referee.notation.articles import without_articles
from referee.notation.doubts import is_spelled_out
from referee.notation.joker_letter import joker_or_colour
from referee.notation.links import link
from referee.notation.lookup import (
    is_article,
    is_english_one,
    is_joker_or_colour,
    number_named,
    plain_joker,
    understood,
)
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.tiles import JOKER, NUMBERS, Tiles

_MOST_JOKERS = 4


def count_rack(text: str) -> tuple[tuple[int, ...], Tiles]:
    """Each tile's number, and the tiles that are known by name. The text is `folded`."""
    words = _words(text)
    lettered = [word for word in words if word not in understood().jokers and re.search(r"[a-z]", word)]
    if not lettered:
        _refuse_doubtful_count(words)
        values = tuple(map(_value, words or [text]))
        _refuse_doubtful_letter(words, values)
        return values, (JOKER,) * values.count(0)
    if (
        len(lettered) == 1
        and (tile := re.fullmatch(r"([0-9]{1,2})([a-z])", lettered[0]))
        and is_joker_or_colour(tile[2])
    ):
        raise joker_or_colour(tile[2], int(tile[1]))  # 4 13j
    if len(lettered) == 1 and re.fullmatch(r"-?[0-9]o", lettered[0]):
        raise UnreadableError(
            Message(
                "{word} could be {digit}0 or orange {digit}. Type {digit}0 or o{digit}.",
                word=quoted(lettered[0]),
                digit=lettered[0][-2],
            )
        )
    try:
        tiles = read_tiles(text)
    except UnreadableError as error:
        if any(map(_looks_like_a_tile, lettered)):
            raise
        raise UnreadableError(
            # Translators: "out" and "away" are typed. Use words from `out` and `away` in tile-words.toml.
            Message(
                "Cannot read {text}. Type the rack's total or its tiles, out for the winner, "
                "or away for someone who sat out.",
                text=quoted(text),
            )
        ) from error
    return tuple(tile.number for tile in tiles), tiles


def _words(text: str) -> list[str]:
    """Without the commas, articles and counts. A number in letters is put in digits where it is certainly a tile."""
    parts = (re.findall(r"[^\s,]+|,", part) for part in re.split(link("and"), without_articles(text).replace("+", ",")))
    return [word for part in parts for word in _with_jokers_counted_out(_with_digits(part)) if word != ","]


def _with_digits(words: list[str]) -> list[str]:
    """`four thirteen j` is `4 13 j`. Beside a digit or a colour, a number's name might be a count."""
    if not all(word in (",", *understood().jokers) or number_named(word) for word in words):
        return words
    first = next((at for at, word in enumerate(words) if number_named(word)), 0)
    if any(_may_count(word, following, is_first=at == first) for at, (word, following) in enumerate(pairwise(words))):
        return words
    return [str(number_named(word) or word) for word in words]


def _may_count(word: str, following: str, *, is_first: bool) -> bool:
    """As in `two j` and `nine three joker`, and where the word for one also means "a", `one seven`."""
    number = number_named(word)
    if number is None or following == ",":
        return False
    if following not in understood().jokers:
        return is_article(word) and number_named(following) != 2
    return number <= _MOST_JOKERS if is_spelled_out(following) else is_first and number <= 2


def _with_jokers_counted_out(words: list[str]) -> list[str]:
    """`2 jokers` and `one joker` can only be counts. So can `zwei Joker`, alone or among digits."""
    vocabulary = understood()
    stands_apart = len(words) == 2 or any(map(str.isdecimal, words))
    result: list[str] = []
    for word in words:
        count = result[-1] if result else ""
        is_plural = word in vocabulary.joker_plurals or (
            word in vocabulary.invariable_jokers and stands_apart and count.isalpha()
        )
        if word in vocabulary.jokers and (is_article(count) or is_english_one(count)):
            result[-1] = word
        elif is_plural and (jokers := _joker_count(count)):
            result[-1:] = [plain_joker()] * jokers
        else:
            result.append(word)
    return result


def _joker_count(word: str) -> int | None:
    number = int(word) if word.isdecimal() else number_named(word) or 0
    return number if 1 < number <= _MOST_JOKERS else None


def _refuse_doubtful_letter(words: list[str], values: tuple[int, ...]) -> None:
    """A rack without colours has a joker in `4 13 j`. It may be a colour in `j 4 13`, and if each number has one."""
    first = next((at for at, value in enumerate(values) if value), 0)
    if first and is_joker_or_colour(words[first - 1]):
        raise joker_or_colour(words[first - 1], values[first])
    letters, numbers = words[1::2], values[::2]
    if len(letters) == len(numbers) > 0 and all(numbers) and all(map(is_joker_or_colour, letters)):
        raise joker_or_colour(letters[0], numbers[0])


def _refuse_doubtful_count(words: list[str]) -> None:
    for at, (number, word) in enumerate(pairwise(words)):
        is_likely_count = number == "1" or (number == "2" and (at == 0 or word in understood().invariable_jokers))
        if is_likely_count and word in understood().jokers and is_spelled_out(word):
            raise UnreadableError(
                Message(
                    "{text} could count the jokers, or be a {number} and a joker. "
                    'Type j for each joker, or "{number} j".',
                    text=quoted(f"{number} {word}"),
                    number=number,
                )
            )


def _value(word: str) -> int:
    if word in understood().jokers:
        return 0
    if re.fullmatch(r"[0-9]{1,2}", word) and int(word) in NUMBERS:
        return int(word)
    raise UnreadableError(
        Message(
            "Cannot read {word}. Type one total, or each number from 1 to 13, with j for a joker.", word=quoted(word)
        )
    )


def _looks_like_a_tile(word: str) -> bool:
    return word in understood().spellings or word in understood().letters or bool(re.search(r"[0-9]", word))
