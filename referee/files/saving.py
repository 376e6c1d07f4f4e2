"""Writes an exported file."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from referee.errors import RefusedError

_DATABASE = b"SQLite format 3"


def save(name: str, text: str) -> None:
    """Write a file whole or not at all, and never over a database."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - `Path.expanduser` raises for `~nobody`.
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())  # A device or a pipe. For a folder, this fails as it should.
        else:
            _replace(path.resolve(), text.encode())
    except OSError as error:
        reason = (error.strerror or "it failed").lower()
        raise RefusedError(f"Cannot write {name}: {reason}. Choose another place.") from error


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".referee-{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if path.exists():
            with path.open("r+b") as old:  # Opened for writing too, so that a read-only file is refused.
                if old.read(len(_DATABASE)) == _DATABASE:
                    raise RefusedError(f"{path} is a database, and will not be overwritten. Choose another name.")
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
