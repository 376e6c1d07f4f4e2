"""Live games as several phones share them: who is watching, and what they must be told."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import RLock
from typing import NamedTuple

from referee import system
from referee.errors import StoreError
from referee.game.limits import require_under_way
from referee.game.state import Game
from referee.service.clock_holder import ClockMove
from referee.service.conversation import Reply
from referee.service.games import GameService
from referee.service.live_game import SYNC_SECONDS, LiveGame

FORGOTTEN_AFTER_SECONDS = 3 * 3600
"""How long a game stays open once nobody watches it."""
RULING_SECONDS = 60
"""How long a ruling is still shown to a phone that was asleep when it was sent."""


class Watcher(NamedTuple):
    wake: Callable[[], object]
    """Called after each change, from the thread that made it."""
    phone: str = ""
    player: str = ""
    """Whose phone it is, if it has said."""


class SharedRuling(NamedTuple):
    id: str
    question: str
    reply: Reply
    at: float


class _FileLock:
    """One for all the games: they share a file, and SQLite makes a second writer sleep where this wakes it."""

    def __init__(self, games: GameService) -> None:
        self._lock, self._store, self._stamp = RLock(), games.store, games.store.stamp()
        self.changed_elsewhere = False
        """Set when the file has changed while nobody held this."""

    def __enter__(self) -> None:
        self._lock.acquire()
        self.changed_elsewhere |= self._store.stamp() != self._stamp

    def __exit__(self, *_: object) -> None:
        self._stamp = self._store.stamp()
        self._lock.release()


class SharedGame:
    """Threads can share one. Its attributes are replaced and never changed in place, so reading needs no lock."""

    def __init__(self, live: LiveGame, lock: _FileLock) -> None:
        self.live, self._lock = live, lock
        self.revision = system.new_uid()
        """New whenever anything changes but the clock, and after a restart."""
        self.watchers: tuple[Watcher, ...] = ()
        self.used_at = self.synced_at = live.now()
        self._ruling: SharedRuling | None = None
        self._last_tapped = ""
        self._announced = self._sheet_state(), self._clock_state()

    @property
    def game(self) -> Game:
        return self.live.game

    @property
    def ruling(self) -> SharedRuling | None:
        ruling = self._ruling
        return ruling if ruling and self.live.now() - ruling.at < RULING_SECONDS else None

    @property
    def sounding_phone(self) -> str | None:
        """One phone sounds: that of the player whose turn it is, or else the one last tapped, or else any."""
        phones = [watcher for watcher in self.watchers if watcher.phone]
        phones.sort(key=lambda one: (one.player != self.live.clock.player.name, one.phone != self._last_tapped))
        return phones[0].phone if phones else None

    def move(self, move: ClockMove, turn: int | None = None, phone: str = "") -> None:
        """If `turn` is over, nothing happens."""
        with self._announcing():
            require_under_way(self.game)
            self._last_tapped = phone or self._last_tapped
            self.live.move(move, turn)
            self.synced_at = self.live.now()

    def tick(self) -> None:
        """Announce the warning, or the end of the time, as soon as it comes."""
        if self.live.clock.at(self.live.now()).phase != self.live.clock.phase:
            with self._announcing():
                self.live.tick()

    def sync(self) -> None:
        """Call this after changing the game through another use case."""
        with self._announcing():
            self.live.sync()
            self.synced_at = self.live.now()

    def touch(self) -> None:
        """Have every screen look again, after a change to something that is kept beside the game."""
        self.revision = system.new_uid()
        self._wake_watchers()

    def show_everyone(self, question: str, reply: Reply) -> str:
        """Returns the ruling's id."""
        ruling = self._ruling = SharedRuling(system.new_uid(), question, reply, self.live.now())
        self._wake_watchers()
        return ruling.id

    @contextmanager
    def _announcing(self) -> Iterator[None]:
        with self._lock:
            yield
            was, self._announced = self._announced, (self._sheet_state(), self._clock_state())
            if was[0] != self._announced[0]:
                self.touch()
            elif was != self._announced:
                self._wake_watchers()

    def _wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.wake()

    def _sheet_state(self) -> object:
        game = self.game
        return game.seats, game.agreement, game.ending, game.rounds, len(game.log), str(self.live.trouble)

    def _clock_state(self) -> object:
        clock = self.live.clock
        return clock.number, clock.turn, clock.running, clock.extra, clock.phase


class SharedGames:
    """The games that phones have opened."""

    def __init__(self, games: GameService, now: Callable[[], float] = system.steady_seconds) -> None:
        self._games, self._now = games, now
        self._open: dict[int, SharedGame] = {}
        self._lock = _FileLock(games)
        self.under_way: int | None = None
        """The current game, unless it is over, as of the last `look_for_game`."""

    def get(self, game_id: int) -> SharedGame:
        """Raises `RefereeError` if there is no such game."""
        shared = self._open.get(game_id)
        if shared is None or shared.live.deleted:
            opened = SharedGame(LiveGame(self._games, game_id, self._now), self._lock)
            with self._lock:
                shared = self._open.get(game_id)
                if shared is None or shared.live.deleted:
                    shared = self._open[game_id] = opened
        shared.used_at = self._now()
        return shared

    def look_for_game(self) -> int | None:
        with suppress(StoreError):
            self.under_way = self._games.under_way_id()
        return self.under_way

    def opened(self) -> list[SharedGame]:
        return list(self._open.values())

    def poll(self) -> None:
        """Run the clocks, even while every phone sleeps, and take in what other programs have done.

        `LiveGame.poll` would take each table's saves for news to all the others, and save them all again.
        """
        with self._lock:
            changed_elsewhere = self._lock.changed_elsewhere
            self._lock.changed_elsewhere = False
        for shared in self.opened():
            if shared.watchers:
                shared.used_at = self._now()
            if self._now() - shared.used_at > FORGOTTEN_AFTER_SECONDS:
                shared.sync()
                self._open.pop(shared.game.id, None)
            elif not (shared.watchers or shared.live.clock.running):
                continue
            elif self._now() - shared.synced_at >= SYNC_SECONDS or (changed_elsewhere and shared.live.has_news()):
                shared.sync()
            else:
                shared.tick()
