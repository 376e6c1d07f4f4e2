"""Reads what was left on a rack at the end of a round."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Literal, NamedTuple

from referee.errors import RefereeError, RefusedError, UnreadableError
from referee.game.counting import count_rack
from referee.game.totals import total_named
from referee.judge.box import box_faults
from referee.notation.doubts import is_spelled_out
from referee.notation.lists import list_items
from referee.notation.lookup import is_known, rack_meaning
from referee.notation.vocabulary import tile_words
from referee.ruleset import Ruleset
from referee.text.cleaning import folded, plain, quoted
from referee.text.language import ENGLISH, language, speaking
from referee.text.messages import Message, Sentence
from referee.tiles import COLOURS, JOKER, NUMBERED, Tiles, short

MAX_RACK_CHARACTERS = 2_000

_UNOPENED_PENALTIES = {"unopened": 1, "could-have-opened": 2}


class Rack(NamedTuple):
    """A rack as it was typed, and the points on it."""

    typed: str
    """It is stored, so if the rack was typed with any but the usual English words, this is its short English form."""
    kind: Literal["out", "away", "total", "counted", "unopened"]
    points: int = 0
    values: tuple[int, ...] = ()
    """What each tile costs, where the tiles were typed one by one. A joker is 0 here."""
    tiles: Tiles = ()
    """The tiles that are known by name: all of them, or just the jokers."""


def read_rack(typed: str, rules: Ruleset, stored: Rack | None = None) -> Rack:
    """Read a total (`17`, `-17`), numbers (`4 13 j`), tiles (`r4 k13 j`), `out`, `away` or `unopened`.

    A `stored` rack whose text is unchanged is not read again: it may mean something else in this language.
    """
    if stored and typed == stored.typed:
        return stored
    rack = _read(typed, rules)
    return rack if _is_english(rack, rules) else rack._replace(typed=_in_english(rack))


def read_stored_rack(text: str, rules: Ruleset) -> Rack:
    """Read text that is English whatever the request's language, as a stored rack's is."""
    with speaking(ENGLISH):
        return read_rack(text, rules)


def _is_english(rack: Rack, rules: Ruleset) -> bool:
    """Whether its text has only English words, and means the same in English."""
    text, english = _bare(rack.typed), tile_words(ENGLISH)
    if _phrase(text) in english.racks:
        return True
    words = re.findall(r"[^\W\d_]+", text)
    if not all(is_known(word, english) and not _stands_in_for_j(word) for word in words):
        return False
    if language() == ENGLISH:
        return True
    try:
        return read_stored_rack(rack.typed, rules) == rack
    except RefereeError:
        return False


def _stands_in_for_j(word: str) -> bool:
    """`jk` is typed where `j` could be a colour."""
    return word in tile_words(ENGLISH).jokers and word != str(JOKER) and not is_spelled_out(word)


def _in_english(rack: Rack) -> str:
    if meaning := rack_meaning(_phrase(_bare(rack.typed))):
        return meaning
    if rack.kind == "total":
        return str(rack.points)
    if len(rack.tiles) == len(rack.values):
        return short(rack.tiles)
    return " ".join(str(value or JOKER) for value in rack.values)


def _bare(typed: str) -> str:
    return re.sub(r"^([+-]) ", r"\1", folded(plain(typed)).strip(" ,;\"'"))


def _phrase(text: str) -> str:
    return re.sub(r"[-_]", " ", text)


def _read(typed: str, rules: Ruleset) -> Rack:
    if len(typed) > MAX_RACK_CHARACTERS:
        raise UnreadableError(Message("A rack cannot be longer than {limit:,} characters.", limit=MAX_RACK_CHARACTERS))
    if len(typed.strip().splitlines()) > 1:
        typed = " ".join(list_items(plain(typed)))
    typed = " ".join(typed.split())
    text = _bare(typed)
    if not text:
        # Translators: "out" is typed. Use a word from `out` in tile-words.toml.
        raise UnreadableError(Message("The rack is missing. Type its total, its tiles, or out."))
    meaning = rack_meaning(_phrase(text))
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
            # Translators: "out" is typed. Use a word from `out` in tile-words.toml.
            Message("{text} looks like the winner's score. Type out, and the referee adds it up.", text=quoted(typed))
        )
    if re.fullmatch(r"-?[0-9]+", text):
        return _total(typed, abs(int(text)), rules)
    try:
        values, tiles = count_rack(text)
    except UnreadableError:
        if total := total_named(text):
            return _total(typed, total, rules)
        raise
    return Rack(typed, "counted", sum(value or rules.joker_penalty for value in values), values, tiles)


def _total(typed: str, points: int, rules: Ruleset) -> Rack:
    if not 0 < points <= _whole_box(rules):
        raise RefusedError(
            Message(
                "No rack can hold {text} points: the whole box has {most}.", text=quoted(typed), most=_whole_box(rules)
            )
        )
    return Rack(typed, "total", points)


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
