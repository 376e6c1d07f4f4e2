"""Where the scores file is, and how it is opened."""

import os
import re
import sqlite3
from pathlib import Path

from referee.errors import StoreError
from referee.hints import Hint
from referee.store.failures import damaged, not_a_scores_file
from referee.store.migrations import latest_format
from referee.text.messages import Message

APPLICATION_ID = 0x524B5546
"""Marks a SQLite file as the referee's own."""
LARGEST_ID = 2**63 - 1


def scores_path(option: str | None = None) -> Path:
    """The file that was named, else `REFEREE_DB`, else the user's data folder."""
    if named := option or os.environ.get("REFEREE_DB"):
        return Path(os.path.expanduser(named)).absolute()  # noqa: PTH111 - `Path.expanduser` raises for `~nobody`.
    from platformdirs import user_data_path

    return user_data_path("rummikub-referee", appauthor=False) / "referee.db"


def is_there(path: Path) -> bool:
    """Raises `OSError` if that cannot be known. `Path.exists` would take a file out of reach for a missing one."""
    try:
        path.lstat()  # A link to a drive that is not plugged in is there, and out of reach.
    except FileNotFoundError:
        if not Path(path.anchor).is_dir():  # On Windows, a drive or a share that is not connected.
            raise
        return False
    return True


def connect(path: Path, *, wait: float, create: bool = False) -> sqlite3.Connection:
    """Open the file with transactions left to the caller, waiting up to `wait` seconds for each lock."""
    if path.is_dir():
        raise StoreError(Message("{path} is a folder.", path=path), hint=Hint.USE_ANOTHER_FILE)
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite refuses a host in a URI, so a Windows network path has to be all path.
    address = re.sub(r"^file://(?!/)", "file:////", path.absolute().as_uri())
    uri = f"{address}?mode={'rwc' if create else 'rw'}"
    connection = sqlite3.connect(uri, uri=True, timeout=wait, isolation_level=None)
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def file_format(connection: sqlite3.Connection, path: Path) -> int:
    """The file's format version, 0 if it is still empty. Refuses a foreign file, and one from a newer release."""
    owner, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    # SQLite takes a file of one byte for an empty database, and would overwrite it.
    if (owner != APPLICATION_ID and (owner or version or tables)) or path.stat().st_size == 1:
        raise not_a_scores_file(path)
    if version > latest_format():
        raise StoreError(
            Message("{path} was written by a newer release of the referee. Upgrade to open it.", path=path),
        )
    if tables and version < 1:
        raise damaged(path)
    return int(version)
