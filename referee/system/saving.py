"""Writes an exported file."""

import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from referee.errors import RefusedError
from referee.system.os_errors import reason_for
from referee.text.messages import Message

_DATABASE = b"SQLite format 3"


def is_file(name: str) -> bool:
    return os.path.isfile(os.path.expanduser(name))  # noqa: PTH111, PTH113 - `Path` raises for odd names.


def save_file(name: str, content: str | bytes) -> None:
    """Write a file whole or not at all, and never over a database."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - `Path.expanduser` raises for `~nobody`.
    data = content.encode() if isinstance(content, str) else content
    try:
        mode = _mode(path)
        if mode is not None and not stat.S_ISREG(mode):
            path.write_bytes(data)  # A device or a pipe. For a folder, this fails as it should.
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise RefusedError(
            Message("Cannot write {name}: {reason}. Choose another place.", name=name, reason=reason_for(error))
        ) from error


def _mode(path: Path) -> int | None:
    """None if there is no such file. `Path.exists` would also say that of one that is out of reach."""
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".referee-{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if _mode(path) is not None:
            with path.open("r+b") as old:  # Opened for writing too, so that a read-only file is refused.
                if old.read(len(_DATABASE)) == _DATABASE:
                    raise RefusedError(
                        Message("{path} is a database, and will not be overwritten. Choose another name.", path=path)
                    )
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
