"""Learns the rules in force without SQLModel, whose import would quadruple the start-up of `ask` and `check`."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.ruleset import Agreement
from referee.store.file import connect, explained, file_format

_PATIENCE_SECONDS = 0.5


class Glimpse(NamedTuple):
    """The game under way, or just the family's defaults if `game` is None."""

    agreement: Agreement = Agreement()
    game: int | None = None
    updated: datetime | None = None
    players: tuple[str, ...] = ()
    """Those at the table now."""


def peek(path: Path, *, defaults: bool = False) -> Glimpse:
    """Raises `StoreError` if there is a file and it cannot be read. Never creates or migrates one.

    With `defaults`, it passes over any game.
    """
    try:
        if not path.exists():
            return Glimpse()
        with closing(connect(path, wait=_PATIENCE_SECONDS)) as connection:
            connection.execute("BEGIN")
            return _read(connection, defaults) if file_format(connection, path) else Glimpse()
    except (sqlite3.Error, OSError, TypeError, ValueError, UnreadableError) as error:
        raise explained(error, path) from error


def _read(connection: sqlite3.Connection, only_defaults: bool) -> Glimpse:
    defaults, game, rules, updated = connection.execute(
        "SELECT family.rules, game.id, game.rules, game.updated"
        " FROM family LEFT JOIN game ON game.id = family.current_game AND NOT game.finished"
    ).fetchone()
    if game is None or only_defaults:
        return Glimpse(Agreement.from_json(json.loads(defaults))) if defaults else Glimpse()
    seats = connection.execute("SELECT name FROM seat WHERE game_id = ? AND present ORDER BY position", (game,))
    names = tuple(name for (name,) in seats)
    return Glimpse(Agreement.from_json(json.loads(rules)), game, datetime.fromisoformat(updated), names)
