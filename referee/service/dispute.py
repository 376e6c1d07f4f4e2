"""Reads the table screen's one line for disputes, which may be a question, a layout or a whole move."""

import re

from referee.errors import UnreadableError
from referee.judge import Position
from referee.notation import read_layout, read_tiles
from referee.tiles import Layout, Tiles

_KEYWORD = re.compile(r"(?:--)?\b(before|rack|opening)\b:?", re.IGNORECASE)
_WORD = re.compile(r"(?<![\w'])[^\W\d]{2,}(?![\w'])")


def position_typed(line: str) -> Position | None:
    """Read `LAYOUT [before LAYOUT] [rack TILES] [opening]`. None if the line is a question instead."""
    try:
        return _read(line)
    except UnreadableError:
        rest = _KEYWORD.sub(" ", line)
        tiles_alone = re.search(r"[a-z][0-9]|[0-9][a-z]", rest, re.IGNORECASE) and not _WORD.search(rest)
        if tiles_alone or re.search(r"\bbefore:", line):
            raise
        return None


def _read(line: str) -> Position:
    layout, *rest = _KEYWORD.split(line)
    parts: dict[str, str] = {}
    for keyword, text in zip(map(str.lower, rest[::2]), rest[1::2], strict=True):
        if keyword in parts:
            raise UnreadableError(f'"{keyword}" is there twice. Type it once.')
        parts[keyword] = text
    if parts.get("opening", "").strip():
        if layout.strip():
            raise UnreadableError('Put "opening" at the start or the end of the line.')
        layout = parts["opening"]
    return Position(
        read_layout(layout),
        read_layout(parts["before"], may_be_empty=True) if "before" in parts else None,
        read_tiles(parts["rack"]) if "rack" in parts else None,
        "opening" in parts,
    )


def rack_and_table(line: str) -> tuple[Tiles, Layout, bool] | None:
    """Read `best: TILES [table: LAYOUT] [opening]`, giving the rack, the table and whether a meld is due."""
    match = re.fullmatch(r"\s*best:(.*?)(?:\b(?:table|before)\b:?(.*?))?(\bopening\s*)?", line, re.IGNORECASE)
    return match and (read_tiles(match[1]), read_layout(match[2] or "", may_be_empty=True), bool(match[3]))
