"""A game as it is being played: its sheet and its clock, kept in step with every other front end on it.

The scores file is the meeting place. A move takes the write lock, catches up, acts and saves, so moves made in two
places happen one after the other. A running clock is also saved every second, which is what a crash falls back to, and
how others know that it is still running.
"""

import math
from collections.abc import Callable
from threading import RLock

from referee import system
from referee.errors import RefereeError, RefusedError, StoreError
from referee.game.changes import with_turns
from referee.game.clock import Clock, PastTurn, penalty
from referee.game.log import shared_length
from referee.game.state import Game, TimedTurn
from referee.service.clock_holder import ClockHolder, ClockMove
from referee.service.games import GameService
from referee.service.rules_in_force import RulesInForce, rules_of
from referee.service.status import GameStatus
from referee.store.repository import GameRepository
from referee.store.saved_clock import SavedClock

POLL_SECONDS = 0.25
"""How often a front end should call `poll`."""

SYNC_SECONDS = 0.9
_WAIT_SECONDS = 0.1
"""The clock never stalls for a lock. What it cannot save now, it saves at the next poll."""
_SHORTEST_TURN_RECORDED = 1.0
_TURNS_TO_GO_BACK = 50
"""The clock is saved with this much of its history, so that a save costs no more as a round goes on."""


class LiveGame(ClockHolder):
    """Threads can share one. Finished turns join the stored game."""

    def __init__(self, games: GameService, game_id: int, now: Callable[[], float] = system.steady_seconds) -> None:
        """The clock comes back paused. If it is running elsewhere, the next save from there sets it going."""
        with games.store.reading() as repository:
            game = repository.game(game_id)
            _, saved = repository.updated_and_clock(game_id)
            self._under_way_at_start = repository.under_way_id()
            self.tournament_id = repository.tournament_of(game_id)
        clock = Clock(game.clock_players)
        if saved:
            clock = saved.clock.for_next_round() if saved.round < len(game.rounds) else saved.clock
            clock = clock._replace(seen=None, pressed=-math.inf).reseated(game.clock_players)
        if saved is None or saved.round != len(game.rounds):
            clock = self._with_starter(clock, len(game.rounds))
        super().__init__(clock, penalty(game.agreement.rules()), now=now)
        self.games, self.game = games, game
        self.trouble: RefereeError | None = None
        """Why the clock could not be saved, the last time that was tried."""
        self.deleted = False
        self.newer_game: int | None = None
        """Another game that has become the current one since this was opened."""
        self._lock = RLock()
        # The clock as the file last had it, and how many rounds had been scored when it was last looked at.
        self._saved, self._round = saved, len(game.rounds)
        # What has happened here that the file does not have yet: a move, turns that ended, and turns taken back.
        self._moved = False
        self._new_turns: list[TimedTurn] = []
        self._taken_back = 0
        self._synced_at, self._stamp = -math.inf, games.store.stamp()

    @property
    def in_force(self) -> RulesInForce:
        """The rules for the player whose turn it is."""
        with self._lock:
            return rules_of(self.game).for_player(None if self.game.finished else self.clock.player.name)

    def status(self) -> GameStatus:
        with self._lock:
            return GameStatus(self.game, None if self.game.finished or self.clock.unstarted else self.clock.player.name)

    def tick(self) -> None:
        with self._lock:
            super().tick()

    def move(self, move: ClockMove, turn: int | None = None) -> None:
        """A move is meant for the turn with this number, by default the one last seen here.

        If that turn is over, nothing happens, so two presses at once pass one turn.
        """
        with self._lock:
            meant_for = self.clock.number if turn is None else turn
            self._sync(lambda clock, now: move(clock, now) if clock.number == meant_for else clock)

    def move_without_saving(self, move: ClockMove, turn: int | None = None) -> None:
        """The same, at once. The next `sync` saves it, unless a move made elsewhere was saved first."""
        with self._lock:
            if turn in (None, self.clock.number):
                self._apply(move)

    def poll(self) -> bool:
        """Save a running clock once a second, and take in changes as soon as the file shows any. True if it looked."""
        with self._lock:
            due = self.now() - self._synced_at >= SYNC_SECONDS or self.games.store.stamp() != self._stamp
            if due:
                self.sync()
            return due

    def has_news(self) -> bool:
        """Whether someone else has changed the game or moved its clock. Unlike `sync`, it never writes."""
        try:
            with self.games.store.reading(_WAIT_SECONDS) as repository:
                updated, saved = repository.updated_and_clock(self.game.id)
        except (StoreError, RefusedError):
            return True
        moves = [clock.moves if clock else 0 for clock in (saved, self._saved)]
        return updated != self.game.updated.isoformat() or moves[0] != moves[1]

    def sync(self) -> None:
        """Save what is unsaved, and take in what has changed."""
        with self._lock:
            self._sync(None)

    def _sync(self, move: ClockMove | None) -> None:
        """A move is made even if the file cannot be reached."""
        store = self.games.store
        self._synced_at = self.now()
        try:
            if not (move or self._needs_saving()):
                self._stamp = store.stamp()
                with store.reading(_WAIT_SECONDS) as repository:
                    self._catch_up(repository)
            if move or self._needs_saving():  # Catching up may have set the clock going.
                with store.writing(_WAIT_SECONDS, create=False, durable=False) as repository:
                    self._catch_up(repository)
                    if move:
                        self._apply(move)
                        move = None  # So that it is not made twice, should the save fail.
                    game, saved = self._save(repository)
                self.game, self._saved, self._stamp = game, saved, store.stamp()
                self._forget_unsaved()
            self.trouble = None
        except (StoreError, RefusedError) as error:
            self.trouble = error
            self.deleted = isinstance(error, RefusedError)  # The one refusal here is that there is no such game.
            if move:
                self._apply(move)

    def _needs_saving(self) -> bool:
        return self._moved or self.clock.running

    def _catch_up(self, repository: GameRepository) -> None:
        updated, saved = repository.updated_and_clock(self.game.id)
        game = self.game if updated == self.game.updated.isoformat() else repository.game(self.game.id)
        under_way = repository.under_way_id()
        self.newer_game = None if under_way in (game.id, self._under_way_at_start) else under_way
        if saved and saved != self._saved:
            moved_elsewhere = self._saved is None or saved.moves != self._saved.moves
            if moved_elsewhere or not self._moved:  # Where both have moved, the first to be saved stands.
                self.clock, self._round = saved.clock._replace(pressed=self.clock.pressed), saved.round
                self._forget_unsaved()
            self._saved = saved
        self.game, self.penalty = game, penalty(game.agreement.rules())
        self.clock = self.clock.at(self.now()).reseated(game.clock_players)
        if len(game.rounds) != self._round:
            self._change_round(len(game.rounds))
        if game.finished and self.clock.running:
            self.clock, self._moved = self.clock.paused(self.now()), True

    def _change_round(self, scored: int) -> None:
        """A round that has been scored ends the turn in hand. One that has been taken back leaves the clock alone."""
        if scored > self._round:
            if self.clock.elapsed >= _SHORTEST_TURN_RECORDED:
                self._record(self.clock.passed(self.now()).history[-1])
            self.clock = self.clock.for_next_round()
        self.clock = self._with_starter(self.clock, scored)
        self._round, self._moved = scored, True

    def _with_starter(self, clock: Clock, scored: int) -> Clock:
        """At a tournament's table the start moves one seat on with each round."""
        return clock.with_starter(scored - clock.seat) if self.tournament_id else clock

    def _apply(self, move: ClockMove) -> None:
        old, new = self.clock, move(self.clock, self.now())
        if new == old:
            return
        first = max(old.oldest_number, new.oldest_number)  # In a long round, their histories begin at different turns.
        before, after = old.history[first - old.oldest_number :], new.history[first - new.oldest_number :]
        kept = shared_length(before, after)
        for _ in before[kept:]:
            if self._new_turns:
                self._new_turns.pop()
            else:
                self._taken_back += 1
        for past in after[kept:]:
            self._record(past)
        self.clock, self._moved = new._replace(history=new.history[-_TURNS_TO_GO_BACK:]), True

    def _record(self, past: PastTurn) -> None:
        seat = self.game.present[past.player]
        self._new_turns.append(TimedTurn(self._round + 1, seat, round(past.elapsed, 1), past.timed_out))

    def _save(self, repository: GameRepository) -> tuple[Game, SavedClock]:
        moves = self._saved.moves if self._saved else 0
        saved = SavedClock(self._round, self.clock._replace(pressed=-math.inf), moves + 1 if self._moved else moves)
        repository.set_clock(self.game.id, saved)
        if not self._new_turns and not self._taken_back:
            return self.game, saved
        game = with_turns(self.game, self._taken_back, self._new_turns, system.now())
        repository.set_turns(game, start=max(0, len(self.game.turns) - self._taken_back))
        return game, saved

    def _forget_unsaved(self) -> None:
        self._moved, self._new_turns, self._taken_back = False, [], 0
