"""The turn clock without a terminal: plain lines out, and lines of input as keys."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import copy_context
from queue import Empty, Queue
from threading import Thread

from referee import system
from referee.game.clock import Clock
from referee.system.speech import Speaker
from referee.text.answers import is_among, meaning_of
from referee.text.messages import Joined, Message, Plural, worded
from referee.text.phrases import duration

_ACTIONS: dict[Message, Callable[[Clock, float], Clock]] = {
    # Translators: words that pause the clock or start it again, with spaces between them.
    Message("p pause resume", "typed answers"): Clock.toggled,
    # Translators: words that go back to the turn before, with spaces between them.
    Message("b back", "typed answers"): Clock.back,
    # Translators: words that give more time, with spaces between them.
    Message("+ more", "typed answers"): Clock.extended,
}
_BELL = "\a"
_END = "quit"
# Translators: words that stop the timer, with spaces between them.
_QUIT = Message("q quit", "typed answers")


def run_plain(clock: Clock, penalty: str, notes: Sequence[str], speaker: Speaker, lines: Iterable[str]) -> None:
    """Run until the input ends or says `quit`."""
    typed: Queue[str] = Queue()
    Thread(target=copy_context().run, args=(_pass_on, lines, typed), daemon=True).start()
    clock = clock.resumed(system.steady_seconds())
    print(*map(worded, notes), worded(_turn(clock)), sep="\n", flush=True)
    speaker.say(clock.player.name)
    while (line := _next_line(typed, clock.until_next_second)) != _END:
        now = system.steady_seconds()
        ticked = clock.at(now)
        acted = ticked if line is None else (meaning_of(line, _ACTIONS) or Clock.passed)(ticked, now)
        for announcement in (*announcements(clock, ticked, penalty), *announcements(ticked, acted, penalty)):
            print(worded(announcement), flush=True)
        if acted.history != clock.history:
            speaker.say(acted.player.name)
        clock = acted


def _pass_on(lines: Iterable[str], typed: Queue[str]) -> None:
    for line in lines:
        if is_among(line, _QUIT):
            break
        typed.put(line)
    typed.put(_END)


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
