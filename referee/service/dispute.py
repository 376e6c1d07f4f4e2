"""Reads a line that is all notation: a layout, a whole move, or a rack for the solver."""

import re
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.judge import Position
from referee.judge.readings import SMALLEST_SET
from referee.matcher.cases.cues import Cue, load_vocabulary
from referee.notation import read_layout, read_tiles
from referee.notation.articles import without_articles
from referee.notation.joker_letter import JokerOrColourError
from referee.text.cleaning import composed, plain
from referee.text.messages import Message
from referee.text.typed_words import pattern_for
from referee.tiles import Layout, Tiles, all_tiles

_PARTS = ("before", "after", "table", "rack", "opening", "best")
_ARROW = re.compile(r"-+>|=+>|→")
_SIGN = re.compile("[:=>→]|--")
_WORD = re.compile(r"(?<![\w'])[^\W\d]{2,}(?![\w'])")
_LAST_WORD = re.compile(r"(?<=\s)([^\W\d]{2,})[\s?.!]*$")
_SHORT_TILE = re.compile(r"[a-z][0-9]|[0-9][a-z]", re.IGNORECASE)


class BestRequest(NamedTuple):
    rack: Tiles
    table: Layout | None
    """None if no table was typed."""
    opening: bool


def position_typed(line: str) -> Position | None:
    """Read `LAYOUT [before LAYOUT] [rack TILES] [opening]`. None if the line is a question instead.

    `before LAYOUT after LAYOUT` and `LAYOUT -> LAYOUT` are moves too.
    """
    try:
        parts = _parts(line)
        in_words = _without_ok(line) != line or any(without_articles(text) != text for text in parts.values())
        if in_words and not _SIGN.search(line):
            return None  # "Red 4 5 6, a red 7" is a sentence, in which a comma need not divide sets.
        position = _position(parts)
    except UnreadableError as error:
        before, *labelled = re.split(f"{pattern_for('dispute', 'before')} ?:", line)
        if isinstance(error, JokerOrColourError) or is_only_tiles(line) or (labelled and is_only_tiles(before)):
            raise
        return None
    # "Red 3 before red 4 5 6" says where a tile goes. As a move, it would leave too few tiles for any set.
    says_where = position.before and len(all_tiles(position.layout)) < SMALLEST_SET and not _SIGN.search(line)
    return None if says_where else position


def best_typed(line: str) -> BestRequest | None:
    """Read `best[:] TILES [table LAYOUT] [opening]`. None if the line is something else, such as "best way to open"."""
    start = _keyword().match(line.strip())
    if not start or start.lastgroup != "best":
        return None
    try:
        parts = _parts(line)
        table = parts.get("table", parts.get("before"))
        return BestRequest(
            read_tiles(" ".join(parts.get(key, "") for key in ("best", "rack", "opening"))),
            None if table is None else read_layout(table, may_be_empty=True),
            "opening" in parts,
        )
    except UnreadableError as error:
        if isinstance(error, JokerOrColourError) or start[0].endswith(":") or is_only_tiles(line):
            raise
        return None


def _keyword() -> re.Pattern[str]:
    """The word that begins a part. The group that matches is named after the part."""
    words = "|".join(f"(?P<{part}>{pattern_for('dispute', part)})" for part in _PARTS)
    return re.compile(rf"(?:--)?\b(?:{words})\b\s*[:=]?", re.IGNORECASE)


def is_only_tiles(line: str) -> bool:
    rest = _keyword().sub(" ", line)
    return bool(_SHORT_TILE.search(rest)) and not _WORD.search(rest)


def _without_ok(line: str) -> str:
    """A closing "ok?" is the word, though its letters are colours too."""
    last = _LAST_WORD.search(line)
    asks = last and Cue.BACK_REFERENCE in load_vocabulary().phrases.get(last[1].lower(), ())
    return line[: last.start()].rstrip(", ") if last and asks else line


def _parts(line: str) -> dict[str, str]:
    """The text after each keyword. What comes before them all is under the empty key."""
    line, keyword = composed(plain(_without_ok(line))), _keyword()
    has_after = any(found.lastgroup == "after" for found in keyword.finditer(line))
    line = _ARROW.sub(" " if has_after else " after ", line)
    parts, part, start = {}, "", 0
    for found in keyword.finditer(line):
        parts[part] = line[start : found.start()]
        part, start = str(found.lastgroup), found.end()
        if part in parts:
            raise UnreadableError(Message('"{keyword}" is there twice. Type it once.', keyword=found[part].lower()))
    parts[part] = line[start:]
    return parts


def _position(parts: dict[str, str]) -> Position:
    unlabelled, after_opening = parts[""].strip(), parts.get("opening", "").strip(" ?.")
    if unlabelled and after_opening:
        # Translators: "opening" is typed. Use a word from `dispute` in typed-words.toml.
        raise UnreadableError(Message('Put "opening" at the start or the end of the line.'))
    layout, before = unlabelled or after_opening, parts.get("before", parts.get("table"))
    if "after" in parts and before is None:
        layout, before = parts["after"], layout
    elif "after" in parts and not layout:
        layout = parts["after"]
    elif "after" in parts or "best" in parts or "table" in parts:
        # Translators: "before", "best" and "table" are typed. Use words from `dispute` in typed-words.toml.
        raise UnreadableError(Message('Type a move as "r4-7 before: r4-6", or a rack as "best: r4 k8 table: r5-8".'))
    return Position(
        read_layout(layout),
        None if before is None else read_layout(before, may_be_empty=True),
        read_tiles(parts["rack"]) if "rack" in parts else None,
        "opening" in parts,
    )
