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

_WAIT_SECONDS = 0.5


class StoredRules(NamedTuple):
    """The game under way, or just the family's defaults if `game` is None."""

    agreement: Agreement = Agreement()
    game: int | None = None
    updated: datetime | None = None
    players: tuple[str, ...] = ()
    """Those at the table now."""


def read_stored_rules(path: Path, *, defaults: bool = False) -> StoredRules:
    """Raises `StoreError` if there is a file and it cannot be read. Never creates or migrates one.

    With `defaults`, it passes over any game.
    """
    try:
        if not path.exists():
            return StoredRules()
        with closing(connect(path, wait=_WAIT_SECONDS)) as connection:
            connection.execute("BEGIN")
            return _read(connection, defaults) if file_format(connection, path) else StoredRules()
    except (sqlite3.Error, OSError, TypeError, ValueError, UnreadableError) as error:
        raise explained(error, path) from error


def _read(connection: sqlite3.Connection, only_defaults: bool) -> StoredRules:
    defaults, game, rules, updated = connection.execute(
        "SELECT family.rules, game.id, game.rules, game.updated"
        " FROM family LEFT JOIN game ON game.id = family.current_game AND NOT game.finished"
    ).fetchone()
    if game is None or only_defaults:
        return StoredRules(Agreement.from_json(json.loads(defaults))) if defaults else StoredRules()
    seats = connection.execute("SELECT name FROM seat WHERE game_id = ? AND present ORDER BY position", (game,))
    names = tuple(name for (name,) in seats)
    return StoredRules(Agreement.from_json(json.loads(rules)), game, datetime.fromisoformat(updated), names)
