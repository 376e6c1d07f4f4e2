"""Brings a scores file up to the latest format, after making a copy of it."""

import shutil
import sqlite3
from itertools import count
from pathlib import Path

from referee.store.file import APPLICATION_ID, file_format, is_there
from referee.store.migrations import STEPS, latest_format


def upgrade(connection: sqlite3.Connection, path: Path | None) -> None:
    """Run the missing steps in one transaction. `path` is None for a database in memory."""
    if path and file_format(connection, path) == latest_format():
        return
    # A step that rebuilds a table drops the old one, which would cascade to its children.
    connection.execute("PRAGMA foreign_keys = OFF")
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()  # Another process may have got here first.
        if path and 0 < version < latest_format():
            _back_up(path, version)
        for step in STEPS[version:]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {latest_format()}")
    connection.execute("PRAGMA foreign_keys = ON")


def upgraded_copy(connection: sqlite3.Connection | None) -> sqlite3.Connection:
    """A database in memory with the latest format, holding what the connection's file does, if there is one."""
    copy = sqlite3.connect(":memory:", isolation_level=None)
    try:
        if connection:
            # With the read lock in hand the copy cannot be made to wait, which it would do for ever.
            connection.execute("BEGIN")
            connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
            connection.backup(copy)
        upgrade(copy, None)
    except sqlite3.Error:
        copy.close()
        raise
    return copy


def _back_up(path: Path, version: int) -> None:
    """Copy the file beside itself, never over an earlier copy. The caller's write lock keeps it still."""
    names = (path.with_name(f"{path.name}.format-{version}{f'-{n}' if n > 1 else ''}.bak") for n in count(1))
    backup = next(name for name in names if not is_there(name))
    source, copy = sqlite3.connect(path), sqlite3.connect(backup)
    try:
        source.backup(copy)
    except sqlite3.Error:
        copy.close()
        backup.unlink()
        raise
    finally:
        source.close()
        copy.close()
    shutil.copymode(path, backup)
