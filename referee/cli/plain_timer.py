"""The turn clock without a terminal: plain lines out, and lines of input as keys."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from queue import Empty, Queue
from threading import Thread

from referee import system
from referee.game.clock import Clock
from referee.system.speech import Speaker
from referee.text.messages import Joined, Message, Plural, worded
from referee.text.phrases import duration

_ACTIONS: dict[str, Callable[[Clock, float], Clock]] = {
    **dict.fromkeys(("p", "pause", "resume"), Clock.toggled),
    **dict.fromkeys(("b", "back"), Clock.back),
    **dict.fromkeys(("+", "more"), Clock.extended),
}
_BELL = "\a"
_QUIT = ("q", "quit")


def run_plain(clock: Clock, penalty: str, notes: Sequence[str], speaker: Speaker, lines: Iterable[str]) -> None:
    """Run until the input ends or says `quit`."""
    typed: Queue[str] = Queue()
    Thread(target=_pass_on, args=(lines, typed), daemon=True).start()
    clock = clock.resumed(system.steady_seconds())
    print(*map(worded, notes), worded(_turn(clock)), sep="\n", flush=True)
    speaker.say(clock.player.name)
    while (line := _next_line(typed, clock.until_next_second)) not in _QUIT:
        now = system.steady_seconds()
        ticked = clock.at(now)
        acted = ticked if line is None else _ACTIONS.get(line, Clock.passed)(ticked, now)
        for announcement in (*announcements(clock, ticked, penalty), *announcements(ticked, acted, penalty)):
            print(worded(announcement), flush=True)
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
    elif new.running and not old.running:
        yield Message("Resumed at {time}.", time=new.display)
    elif old.running and not new.running:
        yield Message("Paused at {time}.", time=new.display)
    elif new.phase != old.phase and new.phase == "warning":
        seconds = math.ceil(new.remaining)
        yield Plural("{name}: {count} second left.", "{name}: {count} seconds left.", seconds, name=new.player.name)
    elif new.phase != old.phase:
        yield Joined("", [_BELL, Message("Time is up for {name}. {penalty}", name=new.player.name, penalty=penalty)])


def _turn(clock: Clock) -> str:
    if not clock.player.limit:
        return Message("{name}: untimed.", name=clock.player.name)
    return Message("{name}: {time}.", name=clock.player.name, time=duration(math.ceil(clock.remaining)))
