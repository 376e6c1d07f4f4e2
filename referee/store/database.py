"""Transactions on the scores file. Every change is one, and takes the write lock before it reads."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import NullPool
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session, create_engine

from referee.store.failures import as_store_error, damaged
from referee.store.file import connect, file_format, is_there
from referee.store.migrations import latest_format
from referee.store.read_rows import UnreadableRowsError
from referee.store.repository import GameRepository
from referee.store.salvage import Salvage, salvaged
from referee.store.upgrade import upgrade, upgraded_copy

WAIT_SECONDS = 8.0
_CHECKED_UP_TO_BYTES = 2_000_000
"""A file up to this size, some hundreds of games, is checked whole before its first change. In a larger one that
would slow every score, so damage is found only in the pages that a command reads."""


class Store:
    """The scores file. Each transaction opens a connection of its own, so any number of threads can share this."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._checked = False
        self._thread = threading.local()
        self._engine = create_engine("sqlite://", creator=lambda: self._thread.connection, poolclass=NullPool)

    @contextmanager
    def reading(self, wait: float | None = None) -> Iterator[GameRepository]:
        """A consistent view, which never changes the file. One that does not exist yet reads as empty."""
        with self._as_store_errors(), self._session(self._open_to_read(wait), "BEGIN") as session:
            yield GameRepository(session)

    @contextmanager
    def writing(
        self, wait: float | None = None, *, create: bool = True, durable: bool = True
    ) -> Iterator[GameRepository]:
        """All or nothing. Once the block is left without an error, the change is on the disk.

        Without `create`, a missing file reads as empty and stays missing: a refusal should leave nothing behind.
        A change that is not `durable` may be lost in a power cut on macOS, where making sure is slow.
        """
        with self._as_store_errors():
            connection = self._open_to_write(wait, durable) if create or is_there(self.path) else upgraded_copy(None)
            # A deferred transaction that reads and then writes can fail, or lose another writer's update.
            with self._session(connection, "BEGIN IMMEDIATE") as session:
                yield GameRepository(session)
                session.commit()

    def salvage(self) -> Salvage:
        with self._as_store_errors(), self._session(self._open_to_read(None, salvaging=True), "BEGIN") as session:
            return salvaged(session)

    def stamp(self) -> tuple[int, int] | None:
        """Nearly always changes when the file does, and costs far less than a transaction."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    @contextmanager
    def _session(self, connection: sqlite3.Connection, begin: str) -> Iterator[Session]:
        self._thread.connection = connection
        with closing(connection), Session(self._engine) as session:
            session.connection().exec_driver_sql(begin)
            yield session

    @contextmanager
    def _as_store_errors(self) -> Iterator[None]:
        try:
            yield
        except SQLAlchemyError as error:
            raise as_store_error(getattr(error, "orig", None) or error, self.path) from error
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            raise as_store_error(error, self.path) from error
        except UnreadableRowsError as error:
            raise damaged(self.path) from error

    def _open_to_read(self, wait: float | None, *, salvaging: bool = False) -> sqlite3.Connection:
        """A file of an earlier format is read through a copy in memory, as it may be a read-only backup."""
        if not is_there(self.path):
            return upgraded_copy(None)
        connection = connect(self.path, wait=wait or WAIT_SECONDS)
        try:
            if salvaging:  # So that SQLite opens a file that has been cut short. Nothing is written.
                connection.execute("PRAGMA writable_schema = ON")
            version = file_format(connection, self.path)
        except BaseException:
            connection.close()
            raise
        if version == latest_format():
            return connection
        with closing(connection):
            return upgraded_copy(connection if version else None)

    def _open_to_write(self, wait: float | None, durable: bool) -> sqlite3.Connection:
        connection = connect(self.path, wait=wait or WAIT_SECONDS, create=True)
        try:
            file_format(connection, self.path)
            self._check(connection)
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute(f"PRAGMA fullfsync = {durable}")
            upgrade(connection, self.path)
        except BaseException:
            connection.close()
            raise
        return connection

    def _check(self, connection: sqlite3.Connection) -> None:
        if not self._checked and self.path.stat().st_size <= _CHECKED_UP_TO_BYTES:
            if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise damaged(self.path)
            self._checked = True
