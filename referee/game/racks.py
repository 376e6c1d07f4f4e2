"""Reads what was left on a rack at the end of a round."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from typing import Literal, NamedTuple

from referee.errors import RefusedError, UnreadableError
from referee.judge.box import box_faults
from referee.notation import read_tiles
from referee.notation.doubts import is_spelled_out
from referee.notation.lists import list_items
from referee.notation.vocabulary import tile_words
from referee.ruleset import Ruleset
from referee.text.cleaning import plain, quoted
from referee.text.messages import Message, Sentence
from referee.tiles import COLOURS, JOKER, NUMBERED, NUMBERS, Tiles

MAX_RACK_CHARACTERS = 2_000

_UNOPENED_PENALTIES = {"unopened": 1, "could-have-opened": 2}
_MOST_JOKERS = 4


class Rack(NamedTuple):
    """A rack as it was typed, and the points on it."""

    typed: str
    kind: Literal["out", "away", "total", "counted", "unopened"]
    points: int = 0
    values: tuple[int, ...] = ()
    """What each tile costs, where the tiles were typed one by one. A joker is 0 here."""
    tiles: Tiles = ()
    """The tiles that are known by name: all of them, or just the jokers."""


def read_rack(typed: str, rules: Ruleset) -> Rack:
    """Read a total (`17`, `-17`), numbers (`4 13 j`), tiles (`r4 k13 j`), `out`, `away` or `unopened`."""
    if len(typed) > MAX_RACK_CHARACTERS:
        raise UnreadableError(Message("A rack cannot be longer than {limit:,} characters.", limit=MAX_RACK_CHARACTERS))
    if len(typed.strip().splitlines()) > 1:
        typed = " ".join(list_items(plain(typed)))
    typed = " ".join(typed.split())
    text = re.sub(r"^([+-]) ", r"\1", plain(typed).lower().strip(" ,;\"'"))
    if not text:
        raise UnreadableError(Message("The rack is missing. Type its total, its tiles, or out."))
    meaning = tile_words().racks.get(re.sub(r"[-_]", " ", text))
    if meaning == "out" or re.fullmatch(r"-?0+", text):
        return Rack(typed, "out")
    if meaning == "away":
        return Rack(typed, "away")
    if meaning in _UNOPENED_PENALTIES:
        if not rules.unopened_penalty:
            raise RefusedError(
                Message("These rules have no penalty for never opening (unopened-penalty), so type the rack.")
            )
        return Rack(typed, "unopened", rules.unopened_penalty * _UNOPENED_PENALTIES[meaning])
    if re.fullmatch(r"\+[0-9]+", text):
        raise RefusedError(
            Message("{text} looks like the winner's score. Type out, and the referee adds it up.", text=quoted(typed))
        )
    if re.fullmatch(r"-?[0-9]+", text):
        return _total(typed, abs(int(text)), rules)
    values, tiles = _counted(text)
    return Rack(typed, "counted", sum(value or rules.joker_penalty for value in values), values, tiles)


def _total(typed: str, points: int, rules: Ruleset) -> Rack:
    if not 0 < points <= _whole_box(rules):
        raise RefusedError(
            Message(
                "No rack can hold {text} points: the whole box has {most}.", text=quoted(typed), most=_whole_box(rules)
            )
        )
    return Rack(typed, "total", points)


def _counted(text: str) -> tuple[tuple[int, ...], Tiles]:
    """Each tile's number, and the tiles that are known by name."""
    words = _with_jokers_counted_out(re.findall(r"[^\s,+]+", text))
    lettered = [word for word in words if word not in tile_words().jokers and re.search(r"[a-z]", word)]
    if not lettered:
        _refuse_doubtful_count(words)
        values = tuple(map(_value, words or [text]))
        return values, (JOKER,) * values.count(0)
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
            Message(
                "Cannot read {text}. Type the rack's total or its tiles, out for the winner, "
                "or away for someone who sat out.",
                text=quoted(text),
            )
        ) from error
    return tuple(tile.number for tile in tiles), tiles


def _with_jokers_counted_out(words: list[str]) -> list[str]:
    """`2 jokers` and `one joker` can only be counts."""
    vocabulary = tile_words()
    result: list[str] = []
    for word in words:
        count = result[-1] if result else ""
        if word in vocabulary.jokers and vocabulary.numbers.get(count) == 1:
            result[-1] = word
        elif word in vocabulary.joker_plurals and (jokers := _joker_count(count)):
            result[-1:] = [str(JOKER)] * jokers
        else:
            result.append(word)
    return result


def _joker_count(word: str) -> int | None:
    number = int(word) if word.isdecimal() else tile_words().numbers.get(word, 0)
    return number if 1 < number <= _MOST_JOKERS else None


def _refuse_doubtful_count(words: list[str]) -> None:
    for at, (number, word) in enumerate(pairwise(words)):
        is_likely_count = number == "1" or (number == "2" and at == 0)
        if is_likely_count and word in tile_words().jokers and is_spelled_out(word):
            raise UnreadableError(
                Message(
                    "{text} could count the jokers, or be a {number} and a joker. "
                    'Type j for each joker, or "{number} j".',
                    text=quoted(f"{number} {word}"),
                    number=number,
                )
            )


def _value(word: str) -> int:
    if word in tile_words().jokers:
        return 0
    if re.fullmatch(r"[0-9]{1,2}", word) and int(word) in NUMBERS:
        return int(word)
    raise UnreadableError(
        Message(
            "Cannot read {word}. Type one total, or each number from 1 to 13, with j for a joker.", word=quoted(word)
        )
    )


def _looks_like_a_tile(word: str) -> bool:
    return word in tile_words().spellings or word in tile_words().letters or bool(re.search(r"[0-9]", word))


def require_in_box(racks: Collection[Rack], rules: Ruleset) -> None:
    """Refuse racks that, taken together, hold more than the box does."""
    problems = [fault.message for fault in box_faults((tile for rack in racks for tile in rack.tiles), rules)]
    most = rules.copies * len(COLOURS)
    for number, copies in Counter(value for rack in racks for value in rack.values if value).items():
        if copies > most:
            problems.append(
                Message(
                    "there are {copies} tiles numbered {number} here, and the box has only {most}",
                    copies=copies,
                    number=number,
                    most=most,
                )
            )
    points = sum(rack.points for rack in racks if rack.kind != "unopened")
    if points > _whole_box(rules):
        problems.append(
            Message(
                "the racks add up to {points}, and the whole box has only {most}", points=points, most=_whole_box(rules)
            )
        )
    if problems:
        raise RefusedError(Message("{problem} Count the racks again.", problem=Sentence(problems[0])))


def _whole_box(rules: Ruleset) -> int:
    return rules.copies * sum(tile.number for tile in NUMBERED) + rules.jokers * rules.joker_penalty
