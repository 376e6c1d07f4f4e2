"""Ties the clock to the stored game."""

import json
from collections.abc import Callable

from referee import system
from referee.errors import StoreError
from referee.game.changes import with_turns
from referee.game.clock import Clock, PastTurn, Player, penalty
from referee.game.state import Game, TimedTurn
from referee.service.clock_holder import ClockHolder
from referee.service.rules_in_force import RulesInForce, from_stored
from referee.store.current_rules import StoredRules
from referee.store.database import Store

_BRIEF_WAIT = 0.05
"""The clock never stalls for a lock. What it cannot save now, it saves a second later."""

_SHORTEST_TURN_RECORDED = 1.0


class LiveGame(ClockHolder):
    """The current game and its clock. The clock is saved as it runs, and its finished turns join the game."""

    def __init__(self, store: Store, game: Game, saved_clock: str | None = None) -> None:
        super().__init__(_restored(saved_clock, game) or Clock(_players(game)))
        self.store, self.game = store, game
        self.current = True
        """False once another terminal has made another game current."""
        self.trouble = ""
        self._saved = saved_clock
        self._new_turns: list[TimedTurn] = []
        self._taken_back = 0
        self._follow(game)

    @property
    def in_force(self) -> RulesInForce:
        game = self.game
        return from_stored(StoredRules(game.agreement, game.id, game.updated, game.present_names))

    def keep(self, clock: Clock) -> None:
        old, self.clock = self.clock, clock
        if len(clock.history) > len(old.history):
            self._record(clock.history[-1])
        elif len(clock.history) < len(old.history):
            if self._new_turns:
                self._new_turns.pop()
            else:
                self._taken_back += 1
        if (clock.turn, clock.history, clock.extra, clock.running) != (old.turn, old.history, old.extra, old.running):
            self.sync()

    def sync(self) -> None:
        """Save the clock if it has moved, and pick up what other terminals have changed."""
        state = json.dumps({"round": len(self.game.rounds), "clock": self.clock._replace(seen=None, pressed=0)})
        unsaved = state != self._saved or self._new_turns or self._taken_back
        game = self.game
        try:
            with self.store.writing(_BRIEF_WAIT) if unsaved else self.store.reading(_BRIEF_WAIT) as repository:
                revision = repository.revision()
                self.current = revision is not None and revision[0] == game.id
                if not self.current:
                    return
                if unsaved:
                    repository.set_clock(game.id, state)
                if self._new_turns or self._taken_back:
                    game = repository.change(
                        lambda old: with_turns(old, self._taken_back, self._new_turns, system.now())
                    )
                elif revision != (game.id, game.updated.isoformat()):
                    game = repository.game()
        except StoreError as error:
            self.trouble = str(error)
            return
        self._saved, self._new_turns, self._taken_back, self.trouble = state, [], 0, ""
        if game is not self.game:
            self._follow(game)

    def change(self, change: Callable[[Game], Game]) -> None:
        """Apply a change to the stored game. Raises `RefereeError`, with nothing changed, if it cannot be made."""
        self._follow(self.store.change(change, self.game.id))
        self.sync()

    def _follow(self, game: Game) -> None:
        if len(game.rounds) > len(self.game.rounds):
            if self.clock.elapsed >= _SHORTEST_TURN_RECORDED:
                self._record(self.clock.passed(self.clock.seen or 0).history[-1])
            self.clock = Clock(_players(game))
        self.game, self.clock = game, self.clock.reseated(_players(game))
        self.penalty = penalty(game.agreement.rules())

    def _record(self, past: PastTurn) -> None:
        turn = TimedTurn(
            len(self.game.rounds) + 1, self.game.present[past.player], round(past.elapsed, 1), past.timed_out
        )
        self._new_turns.append(turn)


def _players(game: Game) -> tuple[Player, ...]:
    return tuple(Player(name, game.agreement.rules(name).turn_seconds) for name in game.present_names)


def _restored(saved: str | None, game: Game) -> Clock | None:
    """The saved clock, paused. None if a round has been scored since, or it cannot be read."""
    try:
        state = json.loads(saved or "")
        players, turn, elapsed, extra, _, _, history = state["clock"]
        seats = tuple(Player(*player) for player in players)
        clock = Clock(
            seats, turn % len(seats), float(elapsed), int(extra), history=tuple(PastTurn(*t) for t in history)
        )
        return clock if state["round"] >= len(game.rounds) else None
    except (ArithmeticError, KeyError, TypeError, ValueError):
        return None
