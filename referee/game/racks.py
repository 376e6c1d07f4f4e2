"""Reads what was left on a rack at the end of a round."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Literal, NamedTuple

from referee.errors import RefusedError, UnreadableError
from referee.judge.box import box_faults
from referee.notation import read_tiles
from referee.notation.vocabulary import JOKER_WORDS
from referee.ruleset import Ruleset
from referee.text.cleaning import plain, quoted
from referee.text.phrases import sentence
from referee.tiles import COLOURS, JOKER, NUMBERED, NUMBERS, Tiles

MAX_RACK_CHARACTERS = 2_000

_OUT = ("out", "went-out", "won", "winner", "rummikub", "0", "-0")
_AWAY = ("away", "absent")
_UNOPENED = {"unopened": 1, "could-have-opened": 2}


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
        raise UnreadableError(f"A rack cannot be longer than {MAX_RACK_CHARACTERS:,} characters.")
    typed = " ".join(typed.split())
    text = re.sub(r"^([+-]) ", r"\1", plain(typed).lower().strip(" ,;\"'"))
    word = text.replace(" ", "-").replace("_", "-")
    if not text:
        raise UnreadableError("The rack is missing. Type its total, its tiles, or out.")
    if word in _OUT or re.fullmatch(r"0+", word):
        return Rack(typed, "out")
    if word in _AWAY:
        return Rack(typed, "away")
    if word in _UNOPENED:
        if not rules.unopened_penalty:
            raise RefusedError("These rules have no penalty for never opening (unopened-penalty), so type the rack.")
        return Rack(typed, "unopened", rules.unopened_penalty * _UNOPENED[word])
    if re.fullmatch(r"\+[0-9]+", text):
        raise RefusedError(f"{quoted(typed)} looks like the winner's score. Type out, and the referee adds it up.")
    if re.fullmatch(r"-?[0-9]+", text):
        return _total(typed, abs(int(text)), rules)
    return _counted(typed, text, rules)


def _total(typed: str, points: int, rules: Ruleset) -> Rack:
    if not 0 < points <= _whole_box(rules):
        raise RefusedError(f"No rack can hold {quoted(typed)} points: the whole box has {_whole_box(rules)}.")
    return Rack(typed, "total", points)


def _counted(typed: str, text: str, rules: Ruleset) -> Rack:
    words = re.findall(r"[^\s,+]+", text)
    lettered = [word for word in words if word not in JOKER_WORDS and re.search(r"[a-z]", word)]
    if len(lettered) == 1 and re.fullmatch(r"-?[0-9]o", lettered[0]):
        digit = lettered[0][-2]
        raise UnreadableError(f"{quoted(lettered[0])} could be {digit}0 or orange {digit}. Type {digit}0 or o{digit}.")
    if lettered:
        tiles = read_tiles(text)
        values = tuple(tile.number for tile in tiles)
    else:
        for word in words or [text]:
            if word not in JOKER_WORDS and not (re.fullmatch(r"[0-9]{1,2}", word) and int(word) in NUMBERS):
                raise UnreadableError(
                    f"Cannot read {quoted(word)}. Type one total, or each number from 1 to 13, with j for a joker."
                )
        values = tuple(0 if word in JOKER_WORDS else int(word) for word in words)
        tiles = (JOKER,) * values.count(0)
    return Rack(typed, "counted", sum(value or rules.joker_penalty for value in values), values, tiles)


def require_in_box(racks: Collection[Rack], rules: Ruleset) -> None:
    """Refuse racks that, taken together, hold more than the box does."""
    problems = [fault.message for fault in box_faults((tile for rack in racks for tile in rack.tiles), rules)]
    of_a_number = rules.copies * len(COLOURS)
    for number, copies in Counter(value for rack in racks for value in rack.values if value).items():
        if copies > of_a_number:
            problems.append(f"there are {copies} tiles numbered {number} here, and the box has only {of_a_number}")
    points = sum(rack.points for rack in racks if rack.kind != "unopened")
    if points > _whole_box(rules):
        problems.append(f"the racks add up to {points}, and the whole box has only {_whole_box(rules)}")
    if problems:
        raise RefusedError(f"{sentence(problems[0])} Count the racks again.")


def _whole_box(rules: Ruleset) -> int:
    return rules.copies * sum(tile.number for tile in NUMBERED) + rules.jokers * rules.joker_penalty
