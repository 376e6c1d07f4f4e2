"""Holds a turn clock, and shows it the time."""

from collections.abc import Callable, Sequence

from referee import system
from referee.game.clock import Clock

ClockMove = Callable[[Clock, float], Clock]
"""Something done to the clock at a time, such as `Clock.passed`."""


class ClockHolder:
    """A clock that is kept nowhere else, as a bare timer wants. `LiveGame` also stores it with a game."""

    def __init__(
        self,
        clock: Clock,
        penalty: str = "",
        notes: Sequence[str] = (),
        now: Callable[[], float] = system.steady_seconds,
    ) -> None:
        self.clock, self.penalty, self.notes, self.now = clock, penalty, notes, now

    def tick(self) -> None:
        self.clock = self.clock.at(self.now())

    def move(self, move: ClockMove) -> None:
        self.clock = move(self.clock, self.now())
