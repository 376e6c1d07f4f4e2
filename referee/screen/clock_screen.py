"""The clock that fills the window, for `referee timer` and for the table screen alike."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import Click
from textual.screen import Screen
from textual.timer import Timer

from referee.game.clock import EXTENSION_SECONDS, Clock
from referee.screen.lettering import clock_face
from referee.screen.widgets import BigText, Key, KeyBar, Line, shortened
from referee.service.clock_holder import ClockHolder
from referee.system.speech import NO_VOICE, Speaker, voice

_JUST_AFTER = 0.005


class ClockScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "press"),
        Binding("enter", "enter"),
        Binding("p,P", "pause"),
        Binding("b,B,backspace", "back"),
        Binding("plus,equals_sign", "extend"),
        Binding("right", "starter(1)"),
        Binding("left", "starter(-1)"),
        Binding("v,V", "voice"),
        Binding("q,Q", "app.quit"),
    ]
    KEYS: ClassVar[list[Key]] = [
        ("space", "pass", "screen.press"),
        ("p", "pause", "screen.pause"),
        ("b", "back", "screen.back"),
        ("+", f"{EXTENSION_SECONDS}s", "screen.extend"),
        ("q", "quit", "app.quit"),
    ]

    def __init__(self, holder: ClockHolder, speaker: Speaker, now: Callable[[], float]) -> None:
        super().__init__()
        self.holder, self.speaker, self.now = holder, speaker, now
        self._next_tick: Timer | None = None
        self._heading, self._face, self._status = Line(id="heading"), BigText(id="face"), Line(id="status")
        self._footing = Line(id="footing")

    def compose(self) -> ComposeResult:
        yield from (
            self._heading,
            self._face,
            self._status,
            self._footing,
            KeyBar(self.KEYS, if_room=[("v", "voice", "screen.voice")]),
        )

    def on_mount(self) -> None:
        self.tick()

    def on_resize(self) -> None:
        self.redraw()

    def on_click(self, event: Click) -> None:
        if event.widget is self._face:
            self.action_press()

    def tick(self) -> None:
        self.step(Clock.at)

    def step(self, move: Callable[[Clock, float], Clock]) -> None:
        """Move the clock on, sound what is due, and wake again just as the digits next change."""
        old = self.holder.clock
        new = move(old, self.now())
        self.holder.keep(new)
        if new.history == old.history and new.elapsed > old.elapsed and new.phase not in (old.phase, "calm"):
            self.app.bell()
            for delay in (0.25, 0.5) if new.phase == "time-up" else ():
                self.set_timer(delay, self.app.bell)
        if new.history != old.history or (old.unstarted and new.running):
            self.speaker.say(new.player.name)
        if self._next_tick:
            self._next_tick.stop()
        if new.running:
            self._next_tick = self.set_timer(new.until_next_second + _JUST_AFTER, self.tick)
        self.redraw()

    def redraw(self) -> None:
        clock = self.holder.clock
        for state, holds in (("warning", clock.phase == "warning"), ("time-up", clock.phase == "time-up")):
            self.set_class(holds, state)
        self.set_class(not clock.running, "paused")
        self._heading.say("  ·  ".join(filter(None, (self._warning() or self.occasion(), self._next()))) or " ")
        self._face.show(partial(clock_face, clock.player.name, clock.display))
        self._status.say(self.status())
        self._footing.say(self.footing())

    def occasion(self) -> str:
        return ""

    def _warning(self) -> str:
        """It goes in the heading, so that the digits keep their size when they matter most."""
        return "!! HURRY !!" if self.holder.clock.phase == "warning" else ""

    def _next(self) -> str:
        clock = self.holder.clock
        name = shortened(clock.next_player.name, max(12, self.size.width // 2))
        return f"Next: {name}" if len(clock.players) > 1 else ""

    def status(self) -> str:
        clock = self.holder.clock
        if clock.phase == "time-up":
            return f"TIME UP! {self.holder.penalty}"
        if clock.unstarted:
            return "← → who starts; space begins"
        if not clock.running:
            return "PAUSED. Space carries on."
        return ""

    def footing(self) -> str:
        return " ".join(self.holder.notes)

    def action_press(self) -> None:
        self.step(Clock.press)

    def action_enter(self) -> None:
        """Enter also saves a round, and one too many should not begin the next before its starter is chosen."""
        if not self.holder.clock.unstarted:
            self.action_press()

    def action_pause(self) -> None:
        self.step(Clock.toggled)

    def action_back(self) -> None:
        self.step(Clock.back)

    def action_extend(self) -> None:
        self.step(Clock.extended)

    def action_starter(self, step: int) -> None:
        self.step(lambda clock, _: clock.with_starter(step))

    def action_voice(self) -> None:
        self.speaker.on = not self.speaker.on and voice() is not None
        state = "Names are spoken." if self.speaker.on else "Names are not spoken." if voice() else NO_VOICE
        self.notify(state, timeout=2, markup=False)
        self.speaker.say(self.holder.clock.player.name)
