"""Live games as several phones share them: who is watching, and what they must be told."""

from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import NamedTuple

from referee import system
from referee.errors import StoreError
from referee.game.limits import require_under_way
from referee.game.state import Game
from referee.photo.reading import PhotoReading
from referee.service.clock_holder import ClockMove
from referee.service.conversation import Reply
from referee.service.file_lock import FileLock
from referee.service.games import GameService
from referee.service.kept_table import KeptTable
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


class SharedGame:
    """Threads can share one. Its attributes are replaced and never changed in place, so reading needs no lock."""

    def __init__(self, live: LiveGame, file: FileLock) -> None:
        self.live, self._file = live, file
        self._changes_seen = -1
        self._announcing = Lock()
        self.revision = system.new_uid()
        """New whenever anything changes but the clock, and after a restart."""
        self.watchers: tuple[Watcher, ...] = ()
        self.used_at = self._synced_at = live.now()
        self._ruling: SharedRuling | None = None
        self._kept_table: KeptTable | None = None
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
    def kept_table(self) -> KeptTable | None:
        """The photo kept for this turn. A turn that was passed by mistake, and taken back, still has its own."""
        kept = self._kept_table
        return kept if kept and kept.turn == self.live.clock.number else None

    @property
    def sounding_phone(self) -> str | None:
        """One phone sounds: that of the player whose turn it is, or else the one last tapped, or else any."""
        phones = [watcher for watcher in self.watchers if watcher.phone]
        phones.sort(key=lambda one: (one.player != self.live.clock.player.name, one.phone != self._last_tapped))
        return phones[0].phone if phones else None

    def move(self, move: ClockMove, turn: int | None = None, phone: str = "") -> None:
        """If `turn` is over, nothing happens. The other phones are told first, so that they never wait for the disk."""
        if turn in (None, self.live.clock.number):
            self._take_in_news()
        else:
            self.sync()  # The phone may know of a turn that has not been heard of here.
        require_under_way(self.game)
        self._last_tapped = phone or self._last_tapped
        self.live.move_without_saving(move, turn)
        self._announce()
        self.sync()

    def poll(self) -> None:
        """`LiveGame.poll` would take each table's saves for news to all the others, and save them all again."""
        if self.live.now() - self._synced_at >= SYNC_SECONDS:
            self.sync()
        else:
            self._take_in_news()
            self.live.tick()
            self._announce()

    def sync(self) -> None:
        """Call this after changing the game through another use case."""
        with self._file:
            changes = self._file.changes_elsewhere()
            self.live.sync()
            self._synced_at, self._changes_seen = self.live.now(), changes
        self._announce()

    def touch(self) -> None:
        """Have every screen look again, after a change to something that is kept beside the game."""
        self.revision = system.new_uid()
        self._wake_watchers()

    def show_everyone(self, question: str, reply: Reply) -> str:
        """Returns the ruling's id."""
        ruling = self._ruling = SharedRuling(system.new_uid(), question, reply, self.live.now())
        self._wake_watchers()
        return ruling.id

    def keep_table(self, jpeg: bytes, reading: PhotoReading) -> None:
        require_under_way(self.game)
        self._kept_table = KeptTable(system.new_uid(), self.live.clock.number, jpeg, reading)
        self.touch()

    def _take_in_news(self) -> None:
        changes = self._file.changes_elsewhere()
        if changes != self._changes_seen and self.live.has_news():
            self.sync()
        self._changes_seen = changes

    def _announce(self) -> None:
        with self._announcing:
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
        return clock.number, clock.seat, clock.running, clock.extra, clock.phase


class SharedGames:
    """The games that phones have opened."""

    def __init__(self, games: GameService, now: Callable[[], float] = system.steady_seconds) -> None:
        self._games, self._now = games, now
        self._open: dict[int, SharedGame] = {}
        self._file = FileLock(games)
        self.under_way: int | None = None
        """The current game, unless it is over, as of the last `look_for_game`."""

    def get(self, game_id: int) -> SharedGame:
        """Raises `RefereeError` if there is no such game."""
        shared = self._open.get(game_id)
        if shared is None or shared.live.deleted:
            opened = SharedGame(LiveGame(self._games, game_id, self._now), self._file)
            with self._file:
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
        """Run the clocks, even while every phone sleeps, and take in what other programs have done."""
        for shared in self.opened():
            if shared.watchers:
                shared.used_at = self._now()
            if self._now() - shared.used_at > FORGOTTEN_AFTER_SECONDS:
                shared.sync()
                self._open.pop(shared.game.id, None)
            elif shared.watchers or shared.live.clock.running:
                shared.poll()
