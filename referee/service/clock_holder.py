"""Holds the clock for the clock screen."""

from collections.abc import Sequence

from referee.game.clock import Clock


class ClockHolder:
    """A clock that is kept nowhere else, as `referee timer` wants. `LiveGame` also stores it with a game."""

    def __init__(self, clock: Clock, penalty: str = "", notes: Sequence[str] = ()) -> None:
        self.clock, self.penalty, self.notes = clock, penalty, notes

    def keep(self, clock: Clock) -> None:
        self.clock = clock
