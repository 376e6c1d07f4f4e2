"""What every app and every screen shares: above all, that a sentence typed anywhere becomes a dispute."""

import os
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.events import Event, Key, Paste
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Input

from referee import system
from referee.errors import RefereeError
from referee.screen.advice import explained
from referee.screen.stray_typing import Typing
from referee.text.messages import worded

if TYPE_CHECKING:
    from referee.screen.dispute_screen import DisputeScreen

_Result = TypeVar("_Result")

HESITATION_SECONDS = 0.5
"""How long a key that cannot be taken back, such as `q`, waits to see whether it began a word."""


def hot_key(keys: str, action: str) -> Binding:
    """With priority, a key is acted on before the next is delivered, so fast typing lands on the screen it opens."""
    return Binding(keys, action, priority=True)


class RefereeScreen(Screen[_Result]):
    def checkpoint(self) -> Callable[[], None]:
        """A function that takes back whatever hot keys do to this screen from now on."""
        return lambda: None

    async def open(self, screen: Screen[Any], then: Callable[[Any], None] | None = None) -> None:
        await self.app.push_screen(screen, then)

    def redraw(self) -> None:
        """Show whatever has changed elsewhere."""

    def attempt(self, action: Callable[[], object]) -> bool:
        """Whether an action worked. If it was refused, the user is told why."""
        try:
            action()
        except RefereeError as error:
            self.refuse(error)
            return False
        return True

    def refuse(self, error: RefereeError) -> None:
        self.notify(worded(explained(error)), severity="error", markup=False)


class RefereeApp(App[_Result]):
    TITLE = "Rummikub referee"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [hot_key("ctrl+c", "quit")]
    VERTICAL_BREAKPOINTS = [(0, "short"), (18, "tall")]  # noqa: RUF012 - Textual declares it without ClassVar.

    def __init__(self, now: Callable[[], float] = system.steady_seconds) -> None:
        # Under NO_COLOR, Textual paints greys unless it is told to keep to the terminal's own colours.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.now, self.typing = now, Typing()
        self._typing_began: tuple[Screen[Any], Callable[[], None]] | None = None
        self._hesitation: Timer | None = None

    def exit_status(self) -> int:
        """Run until the user quits."""
        self.run()
        return self.return_code or 0

    def dispute_screen(self, typed: str) -> "DisputeScreen":
        raise NotImplementedError

    async def on_event(self, event: Event) -> None:
        """Every key comes here first, in the order typed."""
        if isinstance(event, Key | Paste) and not event.is_forwarded and self._became_words(event):
            await self.dispute_what_was_typed()
        else:
            await super().on_event(event)

    async def dispute_what_was_typed(self) -> None:
        """Undo what the typing did as hot keys, and open the dispute line with it."""
        typed = self.typing.text
        self.typing.clear()
        if self._typing_began:
            origin, take_back = self._typing_began
            while origin in self.screen_stack and self.screen is not origin:
                await self.pop_screen()
            take_back()
        if isinstance(self.screen, RefereeScreen):
            await self.screen.open(self.dispute_screen(typed))

    def action_unless_typing(self, action: str) -> None:
        """Run one of the app's actions in a moment, unless another letter follows."""

        def go_ahead() -> Awaitable[bool]:
            self._hesitation = None
            self.typing.clear()
            return self.run_action(action)

        self._hesitation = self.set_timer(HESITATION_SECONDS, go_ahead)

    def _became_words(self, event: Key | Paste) -> bool:
        in_a_field = isinstance(self.focused, Input)
        if isinstance(event, Key) and not (event.is_printable and event.character):
            if event.key != "enter" or not in_a_field:  # A form may yet find that its field holds a sentence.
                self.typing.clear()
            return False
        if self.typing.begins_anew(self.now()) and isinstance(self.screen, RefereeScreen):
            self._typing_began = self.screen, self.screen.checkpoint()
        if isinstance(event, Paste):
            self.typing.text = "" if in_a_field else " ".join(event.text.split())
            return bool(self.typing.text)
        meant_something = in_a_field or event.key in self.screen.active_bindings
        if self._hesitation:
            self._hesitation.stop()
            self._hesitation, meant_something = None, False
        self.typing.add(event.character or "", self.now(), meant_something=meant_something)
        return self.typing.is_words and not in_a_field
