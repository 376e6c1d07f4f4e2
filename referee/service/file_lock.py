"""Lets the live games of one program take turns at the scores file, and tell their own saves from other changes."""

from threading import RLock

from referee.service.games import GameService


class FileLock:
    """SQLite would make a second writer sleep and try again, where this wakes it at once."""

    def __init__(self, games: GameService) -> None:
        self._lock, self._store = RLock(), games.store
        self._stamp, self._changes = games.store.stamp(), 0

    def changes_elsewhere(self) -> int:
        """How often the file has been found changed by something that did not hold this lock. It never waits."""
        if self._lock.acquire(blocking=False):
            self._look()
            self._lock.release()
        return self._changes

    def __enter__(self) -> None:
        self._lock.acquire()
        self._look()

    def __exit__(self, *_: object) -> None:
        self._stamp = self._store.stamp()
        self._lock.release()

    def _look(self) -> None:
        stamp = self._store.stamp()
        if stamp != self._stamp:
            self._stamp, self._changes = stamp, self._changes + 1
