"""The turn clock without a terminal: plain lines out, and lines of input as keys."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from queue import Empty, Queue
from threading import Thread

from referee import system
from referee.game.clock import Clock
from referee.system.speech import Speaker
from referee.text.phrases import count, duration

_ACTIONS: dict[str, Callable[[Clock, float], Clock]] = {
    **dict.fromkeys(("p", "pause", "resume"), Clock.toggled),
    **dict.fromkeys(("b", "back"), Clock.back),
    **dict.fromkeys(("+", "more"), Clock.extended),
}
_QUIT = ("q", "quit")


def run_plain(clock: Clock, penalty: str, notes: Sequence[str], speaker: Speaker, lines: Iterable[str]) -> None:
    """Run until the input ends or says `quit`."""
    typed: Queue[str] = Queue()
    Thread(target=_pass_on, args=(lines, typed), daemon=True).start()
    clock = clock.resumed(system.steady_seconds())
    print(*notes, _turn(clock), sep="\n", flush=True)
    speaker.say(clock.player.name)
    while (line := _next_line(typed, clock.until_next_second)) not in _QUIT:
        now = system.steady_seconds()
        ticked = clock.at(now)
        acted = ticked if line is None else _ACTIONS.get(line, Clock.passed)(ticked, now)
        for announcement in (*announcements(clock, ticked, penalty), *announcements(ticked, acted, penalty)):
            print(announcement, flush=True)
        if acted.history != clock.history:
            speaker.say(acted.player.name)
        clock = acted


def _pass_on(lines: Iterable[str], typed: Queue[str]) -> None:
    for line in lines:
        word = line.strip().lower()
        typed.put(word)
        if word in _QUIT:
            return
    typed.put(_QUIT[0])


def _next_line(typed: Queue[str], seconds: float) -> str | None:
    try:
        return typed.get(timeout=seconds)
    except Empty:
        return None


def announcements(old: Clock, new: Clock, penalty: str) -> Iterator[str]:
    """What to say about one step of the clock."""
    if new.history != old.history or new.extra != old.extra:
        yield _turn(new)
    elif new.running != old.running:
        yield f"{'Resumed' if new.running else 'Paused'} at {new.display}."
    elif new.phase != old.phase and new.phase == "warning":
        yield f"{new.player.name}: {count(math.ceil(new.remaining), 'second')} left."
    elif new.phase != old.phase:
        yield f"\aTime is up for {new.player.name}. {penalty}"


def _turn(clock: Clock) -> str:
    return f"{clock.player.name}: {duration(math.ceil(clock.remaining)) if clock.player.limit else 'untimed'}."
