"""Reads the rules in force without SQLModel, whose import would quadruple the start-up of `ask` and `check`."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.ruleset import Agreement
from referee.store.failures import as_store_error, damaged, no_such_game
from referee.store.file import LARGEST_ID, connect, file_format, is_there

_WAIT_SECONDS = 0.5


class StoredRules(NamedTuple):
    """A game's rules, or the family's defaults if `game` is None."""

    agreement: Agreement = Agreement()
    game: int | None = None
    updated: datetime | None = None
    players: tuple[str, ...] = ()
    """Those at the table now."""


def read_stored_rules(path: Path, game_id: int | None, *, defaults: bool = False) -> StoredRules:
    """The rules of a game; else of the current one if it is under way; else, or with `defaults`, the family's.

    Raises `StoreError` if there is a file and it cannot be read. It never creates or migrates one.
    """
    found = StoredRules()
    try:
        if is_there(path) and abs(game_id or 0) <= LARGEST_ID:
            with closing(connect(path, wait=_WAIT_SECONDS)) as connection:
                connection.execute("BEGIN")
                if file_format(connection, path):
                    found = _read(connection, game_id, defaults)
    except (sqlite3.Error, OSError) as error:
        raise as_store_error(error, path) from error
    except (TypeError, ValueError, UnreadableError) as error:
        raise damaged(path) from error
    if game_id is not None and found.game is None:
        raise no_such_game(game_id)
    return found


def _read(connection: sqlite3.Connection, game_id: int | None, only_defaults: bool) -> StoredRules:
    defaults, game, rules, updated = connection.execute(
        "SELECT family.rules, game.id, game.rules, game.updated FROM family LEFT JOIN game"
        " ON game.id = coalesce(:id, family.current_game) AND (:id IS NOT NULL OR NOT game.finished)",
        {"id": game_id},
    ).fetchone()
    if game is None or only_defaults:
        return StoredRules(Agreement.from_json(json.loads(defaults))) if defaults else StoredRules()
    seats = connection.execute("SELECT name FROM seat WHERE game_id = ? AND present ORDER BY position", (game,))
    names = tuple(str(name) for (name,) in seats)
    moment = datetime.fromisoformat(updated).astimezone()
    return StoredRules(Agreement.from_json(json.loads(rules)), game, moment, names)
