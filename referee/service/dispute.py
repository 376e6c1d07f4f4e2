"""Reads a line that is all notation: a layout, a whole move, or a rack for the solver."""

import re
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.judge import Position
from referee.notation import read_layout, read_tiles
from referee.text.cleaning import plain
from referee.text.messages import Message
from referee.tiles import Layout, Tiles

_KEYWORD = re.compile(r"(?:--)?\b(before|after|table|rack|opening|best)\b\s*[:=]?", re.IGNORECASE)
_ARROW = re.compile(r"-+>|=+>|→")
_WORD = re.compile(r"(?<![\w'])[^\W\d]{2,}(?![\w'])")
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
        return _position(_parts(line))
    except UnreadableError:
        if _is_only_tiles(line) or ("before:" in line and _is_only_tiles(line.split("before:")[0])):
            raise
        return None


def best_typed(line: str) -> BestRequest | None:
    """Read `best[:] TILES [table LAYOUT] [opening]`. None if the line is something else, such as "best way to open"."""
    start = _KEYWORD.match(line.strip())
    if not start or start[1].lower() != "best":
        return None
    try:
        parts = _parts(line)
        table = parts.get("table", parts.get("before"))
        return BestRequest(
            read_tiles(" ".join(parts.get(key, "") for key in ("best", "rack", "opening"))),
            None if table is None else read_layout(table, may_be_empty=True),
            "opening" in parts,
        )
    except UnreadableError:
        if start[0].endswith(":") or _is_only_tiles(line):
            raise
        return None


def _is_only_tiles(line: str) -> bool:
    rest = _KEYWORD.sub(" ", line)
    return bool(_SHORT_TILE.search(rest)) and not _WORD.search(rest)


def _parts(line: str) -> dict[str, str]:
    """The text after each keyword. What comes before them all is under the empty key."""
    line = plain(line)
    if _ARROW.search(line):
        line = _ARROW.sub(" after " if "after" not in line.lower() else " ", line)
    first, *rest = _KEYWORD.split(line)
    parts = {"": first}
    for keyword, text in zip(map(str.lower, rest[::2]), rest[1::2], strict=True):
        if keyword in parts:
            raise UnreadableError(Message('"{keyword}" is there twice. Type it once.', keyword=keyword))
        parts[keyword] = text
    return parts


def _position(parts: dict[str, str]) -> Position:
    unlabelled, after_opening = parts[""].strip(), parts.get("opening", "").strip(" ?.")
    if unlabelled and after_opening:
        raise UnreadableError(Message('Put "opening" at the start or the end of the line.'))
    layout, before = unlabelled or after_opening, parts.get("before", parts.get("table"))
    if "after" in parts and before is None:
        layout, before = parts["after"], layout
    elif "after" in parts and not layout:
        layout = parts["after"]
    elif "after" in parts or "best" in parts or "table" in parts:
        raise UnreadableError(Message('Type a move as "r4-7 before: r4-6", or a rack as "best: r4 k8 table: r5-8".'))
    return Position(
        read_layout(layout),
        None if before is None else read_layout(before, may_be_empty=True),
        read_tiles(parts["rack"]) if "rack" in parts else None,
        "opening" in parts,
    )
