"""What a failure of the scores file means to a user. Only damage is called damage."""

from pathlib import Path

from referee.errors import RefusedError, StoreError
from referee.hints import Hint
from referee.system.os_errors import reason_for
from referee.text.cleaning import printable
from referee.text.messages import Message

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_IOERR_CORRUPTFS")
_GARBLED_TEXT = "Could not decode to UTF-8"
"""How `sqlite3` reports a stored text that is not text. This error has no code."""


class DamagedError(StoreError):
    """The file's contents are not what was written."""


def no_such_game(game_id: int) -> RefusedError:
    return RefusedError(Message("There is no game {number}.", number=game_id), hint=Hint.LIST_GAMES)


def not_a_scores_file(path: Path) -> StoreError:
    return StoreError(Message("{path} is not a referee scores file.", path=path), hint=Hint.USE_ANOTHER_FILE)


def damaged(path: Path) -> StoreError:
    return DamagedError(Message("{path} is damaged.", path=path), hint=Hint.RESTORE_THE_FILE)


def as_store_error(error: BaseException, path: Path) -> StoreError:
    """A failure of SQLite or of the file system, in plain words. One that is not known here keeps its own."""
    code = getattr(error, "sqlite_errorname", None) or ""
    if code.startswith(_DAMAGE) or isinstance(error, UnicodeDecodeError) or str(error).startswith(_GARBLED_TEXT):
        return damaged(path)
    if code == "SQLITE_NOTADB":
        return not_a_scores_file(path)
    if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return StoreError(Message("{path} is locked by another program. Close that program and try again.", path=path))
    if code.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return StoreError(
            Message("Cannot use {path}: the disk is full or failing. Nothing was changed. Free some space.", path=path)
        )
    if code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")) or isinstance(error, PermissionError):
        message = Message("{path} or its folder is read-only or out of reach. Check its permissions.", path=path)
    else:
        cause = reason_for(error) if isinstance(error, OSError) else printable(str(error)[:200])
        message = Message("Cannot use {path}: {cause}.", path=path, cause=cause)
    return StoreError(message, hint=Hint.USE_ANOTHER_FILE)
