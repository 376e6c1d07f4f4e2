"""The turn clock: an immutable value that is handed the time, in seconds from any steady source."""

import math
from typing import Literal, NamedTuple

from referee.ruleset import Ruleset
from referee.text.messages import Joined, Message, Plural

WARNING_SECONDS = 10
EXTENSION_SECONDS = 30

LONG_GAP_SECONDS = 5.0
"""A running clock is shown the time at least once a second. A gap this long means that the computer slept."""

REPEAT_SECONDS = 0.7
"""Presses closer together than this are one press. Keyboards wait up to about 0.66 s before they repeat."""

Phase = Literal["calm", "warning", "time-up"]


class Player(NamedTuple):
    name: str
    limit: int
    """Seconds for a turn. 0 is untimed."""


class PastTurn(NamedTuple):
    player: int
    elapsed: float
    extra: int
    timed_out: bool


class Clock(NamedTuple):
    players: tuple[Player, ...]
    seat: int = 0
    """Whose turn it is, as an index into `players`."""
    elapsed: float = 0.0
    extra: int = 0
    seen: float | None = None
    """When it last saw the time. None while it is paused."""
    pressed: float = -math.inf
    history: tuple[PastTurn, ...] = ()
    number: int = 1
    """Counts the turns of the whole game, so that a press can say which turn it was meant for."""

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def next_player(self) -> Player:
        return self.players[(self.seat + 1) % len(self.players)]

    @property
    def oldest_number(self) -> int:
        """The number of the first turn in `history`."""
        return self.number - len(self.history)

    @property
    def running(self) -> bool:
        return self.seen is not None

    @property
    def unstarted(self) -> bool:
        return not (self.running or self.elapsed or self.history)

    @property
    def remaining(self) -> float:
        """Infinite in an untimed turn."""
        return max(0.0, self.player.limit + self.extra - self.elapsed) if self.player.limit else math.inf

    @property
    def phase(self) -> Phase:
        if self.remaining == 0:
            return "time-up"
        # A turn no longer than the warning would be all warning, so there it comes halfway.
        threshold = WARNING_SECONDS if self.player.limit > WARNING_SECONDS else self.player.limit / 2
        return "warning" if self.remaining <= threshold else "calm"

    @property
    def display(self) -> str:
        """`0:59`: the time left, or in an untimed turn the time taken."""
        minutes, seconds = divmod(math.ceil(self.remaining) if self.player.limit else int(self.elapsed), 60)
        return f"{minutes}:{seconds:02}"

    @property
    def until_next_second(self) -> float:
        """How long the display stays as it is, if the clock is running."""
        return 1 - self.elapsed % 1

    def at(self, now: float) -> "Clock":
        """The clock at a later time. It waits at zero, and a long gap pauses it with no time lost."""
        if self.seen is None:
            return self
        gap = max(0.0, now - self.seen)
        if gap > LONG_GAP_SECONDS:
            return self._replace(seen=None)
        if gap >= self.remaining:
            return self._replace(elapsed=max(self.elapsed, float(self.player.limit + self.extra)), seen=now)
        return self._replace(elapsed=self.elapsed + gap, seen=now)

    def paused(self, now: float) -> "Clock":
        return self.at(now)._replace(seen=None)

    def resumed(self, now: float) -> "Clock":
        return self.at(now)._replace(seen=now)

    def toggled(self, now: float) -> "Clock":
        return self.paused(now) if self.running else self.resumed(now)

    def passed(self, now: float) -> "Clock":
        """The next player's turn, running."""
        clock = self.at(now)
        past = PastTurn(clock.seat, clock.elapsed, clock.extra, clock.phase == "time-up")
        seat = (clock.seat + 1) % len(clock.players)
        return clock._replace(
            seat=seat, elapsed=0.0, extra=0, seen=now, history=(*clock.history, past), number=clock.number + 1
        )

    def press(self, now: float) -> "Clock":
        """The big button: start a paused clock, or pass the turn. A bounce or a held key counts once."""
        clock = self.at(now)._replace(pressed=now)
        if now - self.pressed < REPEAT_SECONDS:
            return clock
        return clock.passed(now) if clock.running or clock.phase == "time-up" else clock.resumed(now)

    def back(self, now: float) -> "Clock":
        """The previous turn, with the time that it had left."""
        clock = self.at(now)
        if not clock.history:
            return clock
        seat, elapsed, extra, _ = clock.history[-1]
        return clock._replace(
            seat=seat, elapsed=elapsed, extra=extra, history=clock.history[:-1], number=clock.number - 1
        )

    def extended(self, now: float) -> "Clock":
        return self.at(now)._replace(extra=self.extra + EXTENSION_SECONDS)

    def with_starter(self, step: int) -> "Clock":
        """Before the first turn, let a later or an earlier seat start."""
        return self._replace(seat=(self.seat + step) % len(self.players)) if self.unstarted else self

    def for_next_round(self) -> "Clock":
        return Clock(self.players, number=self.number if self.unstarted else self.number + 1)

    def reseated(self, players: tuple[Player, ...]) -> "Clock":
        """The same moment after someone came, left, was renamed or got another limit."""
        old, new = [player.name for player in self.players], [player.name for player in players]
        if len(old) == len(new) and all(was == name or was not in new for was, name in zip(old, new, strict=True)):
            return self._replace(players=players)
        waiting = old[self.seat :] + old[: self.seat]
        seat = next((new.index(name) for name in waiting if name in new), 0)
        clock = self._replace(players=players, seat=seat, history=())
        return clock if self.player.name in new else clock._replace(elapsed=0.0, extra=0, number=self.number + 1)


def penalty(rules: Ruleset) -> str:
    """What running out of time costs."""
    unfinished, idle = rules.timeout_tiles, rules.idle_timeout_tiles
    usual: str = Message("Put the table back as it was.")
    if unfinished:
        usual = Plural(
            "Put the table back as it was and draw {count} tile.",
            "Put the table back as it was and draw {count} tiles.",
            unfinished,
        )
    if idle == unfinished:
        return usual
    if not idle:
        return Joined(" ", [usual, Message("If it is untouched, draw nothing.")])
    untouched = Plural("If it is untouched, draw {count} tile.", "If it is untouched, draw {count} tiles.", idle)
    return Joined(" ", [usual, untouched])
