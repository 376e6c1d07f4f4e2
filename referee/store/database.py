"""Transactions on the scores file. Every change is one, and takes the write lock before it reads."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from sqlalchemy import NullPool
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session, create_engine

from referee.errors import StoreError
from referee.game.state import Game
from referee.store.failures import damaged, explained
from referee.store.file import connect, file_format
from referee.store.repository import GameRepository
from referee.store.rows import UnreadableRowsError
from referee.store.upgrade import upgrade

WAIT_SECONDS = 8.0

_CHECKED_UP_TO_BYTES = 2_000_000
"""A file up to this size, some hundreds of games, is checked whole before its first change. In a larger one that
would slow every score, so damage is found only in the pages that a command reads."""


class Store:
    """The scores file. It is created by the first change, and no connection is held between transactions."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._checked = False
        self._connection: sqlite3.Connection | None = None
        self._engine = create_engine("sqlite://", creator=lambda: self._connection, poolclass=NullPool)

    def reading(self, wait: float = WAIT_SECONDS) -> AbstractContextManager[GameRepository]:
        """A consistent view. A file that does not exist yet reads as empty."""
        return self._transaction(write=False, wait=wait)

    def writing(self, wait: float = WAIT_SECONDS) -> AbstractContextManager[GameRepository]:
        """All or nothing. Once the block is left without an error, the change is on the disk."""
        return self._transaction(write=True, wait=wait)

    def game(self, game_id: int | None = None) -> Game:
        """The game with this number, or else the current one."""
        with self.reading() as repository:
            return repository.game(game_id)

    def change(self, change: Callable[[Game], Game], game_id: int | None = None) -> Game:
        """Apply a pure change to one game, in a transaction of its own."""
        # Where there is no file there is no game, and the refusal should not leave an empty file behind.
        with self.writing() if os.path.lexists(self.path) else self.reading() as repository:
            return repository.change(change, game_id)

    @contextmanager
    def _transaction(self, *, write: bool, wait: float) -> Iterator[GameRepository]:
        try:
            with closing(self._open(write=write, wait=wait)) as self._connection, Session(self._engine) as session:
                # A deferred transaction that reads and then writes can fail, or lose another writer's update.
                session.connection().exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                if write:
                    self._check(session)
                yield GameRepository(session)
                session.commit()
        except SQLAlchemyError as error:
            raise explained(getattr(error, "orig", None) or error, self.path) from error
        except (sqlite3.Error, OSError) as error:
            raise explained(error, self.path) from error
        except UnreadableRowsError as error:
            raise damaged(self.path) from error

    def _open(self, *, write: bool, wait: float) -> sqlite3.Connection:
        if write or self.path.exists():
            connection = connect(self.path, wait=wait, create=write)
            try:
                if file_format(connection, self.path) or write:
                    connection.execute("PRAGMA synchronous = EXTRA")
                    upgrade(connection, self.path)
                    return connection
            except (sqlite3.Error, OSError, StoreError):
                connection.close()
                raise
            connection.close()
        connection = sqlite3.connect(":memory:", isolation_level=None)
        upgrade(connection, None)
        return connection

    def _check(self, session: Session) -> None:
        if not self._checked and self.path.stat().st_size <= _CHECKED_UP_TO_BYTES:
            self._checked = session.connection().exec_driver_sql("PRAGMA quick_check(1)").scalar() == "ok"
            if not self._checked:
                raise damaged(self.path)
