"""The clock that fills the window, for `referee timer` and for the table screen alike."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.events import Click
from textual.screen import Screen
from textual.timer import Timer

from referee.game.clock import EXTENSION_SECONDS, Clock
from referee.screen.base import RefereeScreen, hot_key
from referee.screen.lettering import clock_face
from referee.screen.widgets import SPACE, BigText, KeyBar, KeyLabel, Line, shortened
from referee.service.clock_holder import ClockHolder, ClockMove
from referee.system.speech import NO_VOICE, Speaker, voice
from referee.text.messages import Joined, Message, worded

_JUST_AFTER = 0.005
_ALARM_BEATS = (0, 0.5, 1.0)
_FLASH_SECONDS = 0.25
_SHORTEST_NAME = 8

CLOCK_KEYS = [
    KeyLabel(SPACE, Message("pass", "key hint: to the next player"), "screen.press"),
    KeyLabel("p", Message("pause", "key hint"), "screen.pause"),
    KeyLabel("b", Message("back", "key hint: to the turn before"), "screen.back"),
    KeyLabel("+", Message("{seconds}s", seconds=EXTENSION_SECONDS), "screen.extend"),
]
QUIT_KEY = KeyLabel("q", Message("quit", "key hint"), "app.quit")
PHONES_KEY = KeyLabel("^p", Message("phones", "key hint"), "app.phones")
VOICE_KEY = KeyLabel("v", Message("voice", "key hint"), "screen.voice")


class ClockScreen(RefereeScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        hot_key("space", "press"),
        hot_key("enter", "enter"),
        hot_key("p,P", "pause"),
        hot_key("b,B,backspace", "back"),
        hot_key("plus,equals_sign,add", "extend"),
        hot_key("right", "starter(1)"),
        hot_key("left", "starter(-1)"),
        hot_key("v,V", "voice"),
        hot_key("q,Q", "app.unless_typing('quit')"),
    ]

    def __init__(self, holder: ClockHolder, speaker: Speaker) -> None:
        super().__init__()
        self.holder, self.speaker = holder, speaker
        self._shown = holder.clock
        self._next_tick: Timer | None = None
        self._interrupted = False
        """Whether the clock was stopped to open another screen."""
        self._heading, self._face, self._status = Line(id="heading"), BigText(id="face"), Line(id="status")
        self._footing = Line(id="footing")

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._face, self._status, self._footing, self.key_bar())

    def key_bar(self) -> KeyBar:
        return KeyBar([*CLOCK_KEYS, QUIT_KEY], if_room=[VOICE_KEY])

    def on_resize(self) -> None:
        self.redraw()

    def on_click(self, event: Click) -> None:
        if event.widget is self._face:
            self.action_press()

    def on_screen_resume(self) -> None:
        if self.app.screen is not self:
            return
        interrupted, self._interrupted = self._interrupted, False
        if interrupted and not self.holder.clock.unstarted:
            self.move(Clock.resumed)
        self.redraw()

    async def open(self, screen: Screen[Any], then: Callable[[Any], None] | None = None) -> None:
        """The clock stops meanwhile, and carries on afterwards if the round does."""
        if self.holder.clock.running:
            self._interrupted = True
            self.move(_paused_once_started)
        await super().open(screen, then)

    def checkpoint(self) -> Callable[[], None]:
        was, spoke = self.holder.clock.at(self.holder.now()), self.speaker.on

        def take_back() -> None:
            self.speaker.on, self._interrupted = spoke, False
            self.move(lambda clock, now: was._replace(seen=now if was.running else None).reseated(clock.players))

        return take_back

    def move(self, move: ClockMove) -> None:
        self.holder.move(move)
        self.redraw()

    def redraw(self) -> None:
        """Show the clock as it is now, sound what is due, and wake again just as the digits next change."""
        self.holder.tick()
        clock = self.holder.clock
        self._announce(self._shown, clock)
        self._shown = clock
        if self._next_tick:
            self._next_tick.stop()
        if clock.running:
            self._next_tick = self.set_timer(clock.until_next_second + _JUST_AFTER, self.redraw)
        self.set_class(clock.phase == "warning", "warning")
        self.set_class(clock.phase == "time-up", "time-up")
        self.set_class(not clock.running, "paused")
        # The warning goes in the heading, so that the digits keep their size when they matter most.
        occasion = Message("!! HURRY !!") if clock.phase == "warning" else self.occasion()
        self._heading.say(self._with_next_player(occasion) or " ")
        self._face.show(partial(clock_face, worded(clock.player.name), clock.display))
        self._status.say(self.status())
        self._footing.say(self.footing())

    def _announce(self, old: Clock, new: Clock) -> None:
        if new.number != old.number or (old.unstarted and new.running):
            if not new.unstarted:
                self.speaker.say(new.player.name)
        elif new.elapsed > old.elapsed and new.phase != old.phase and new.phase == "warning":
            self.app.bell()
        elif new.elapsed > old.elapsed and new.phase != old.phase and new.phase == "time-up":
            self.speaker.say(worded(Message("Time is up.")))
            self._ring()
            for delay in _ALARM_BEATS[1:]:
                self.set_timer(delay, self._ring)

    def _ring(self) -> None:
        """The screen flashes too, as some terminals have no bell."""
        self.app.bell()
        self.add_class("flash")
        self.set_timer(_FLASH_SECONDS, lambda: self.remove_class("flash"))

    def occasion(self) -> str:
        return ""

    def _with_next_player(self, occasion: str) -> str:
        """The name is shortened to keep the heading on one line, but not beyond recognition."""
        clock = self.holder.clock
        if len(clock.players) < 2:
            return occasion

        def heading(name: str) -> str:
            return Joined("  ·  ", filter(None, (occasion, Message("Next: {name}", name=name))))

        room = min(self.size.width // 2, self.size.width - cell_len(worded(heading(""))))
        return heading(shortened(clock.next_player.name, max(_SHORTEST_NAME, room)))

    def status(self) -> str:
        clock = self.holder.clock
        if clock.phase == "time-up":
            return Message("TIME UP! {penalty}", penalty=self.holder.penalty)
        if clock.unstarted:
            return Message("← → who starts; space begins")
        if not clock.running:
            return Message("PAUSED. Space carries on.")
        return ""

    def footing(self) -> str:
        return Joined(" ", self.holder.notes)

    def action_press(self) -> None:
        self.move(Clock.press)

    def action_enter(self) -> None:
        """Enter also saves a round, and one too many should not begin the next before its starter is chosen."""
        if not self.holder.clock.unstarted:
            self.action_press()

    def action_pause(self) -> None:
        self.move(Clock.paused if self.holder.clock.running else Clock.resumed)

    def action_back(self) -> None:
        self.move(Clock.back)

    def action_extend(self) -> None:
        self.move(Clock.extended)

    def action_starter(self, step: int) -> None:
        self.move(lambda clock, _: clock.with_starter(step))

    def action_voice(self) -> None:
        self.speaker.on = not self.speaker.on and voice() is not None
        state = Message("Names are spoken.") if self.speaker.on else Message("Names are not spoken.")
        self.notify(worded(state if voice() else NO_VOICE), timeout=2, markup=False)
        self.speaker.say(self.holder.clock.player.name)


def _paused_once_started(clock: Clock, now: float) -> Clock:
    """A clock that is stopped in its first instant must not look as if it had never been started."""
    paused = clock.paused(now)
    return paused._replace(elapsed=max(paused.elapsed, _JUST_AFTER))
