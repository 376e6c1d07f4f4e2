"""What every app shares, and the two that are a single screen: the timer and the rules picker."""

import os
from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType

from referee import system
from referee.game.clock import Clock
from referee.ruleset import Agreement
from referee.screen.clock_screen import ClockScreen
from referee.screen.rules_screen import RulesScreen
from referee.service.clock_holder import ClockHolder
from referee.system.speech import Speaker

_Result = TypeVar("_Result")


class RefereeApp(App[_Result]):
    TITLE = "Rummikub referee"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]
    VERTICAL_BREAKPOINTS = [(0, "short"), (18, "tall")]  # noqa: RUF012 - Textual declares it without ClassVar.

    def __init__(self) -> None:
        # Under NO_COLOR, Textual paints greys unless it is told to keep to the terminal's own colours.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)

    def exit_status(self) -> int:
        """Run until the user quits."""
        self.run()
        return self.return_code or 0


class TimerApp(RefereeApp[None]):
    def __init__(self, holder: ClockHolder, speaker: Speaker, now: Callable[[], float] = system.steady_seconds) -> None:
        super().__init__()
        self._clock_screen = ClockScreen(holder, speaker, now)

    async def on_mount(self) -> None:
        await self.push_screen(self._clock_screen)
        self._clock_screen.step(Clock.resumed)


class PickerApp(RefereeApp[Agreement]):
    def __init__(self, agreement: Agreement, players: Sequence[str], player: str | None) -> None:
        super().__init__()
        self._picker = RulesScreen(agreement, players, player)

    def on_mount(self) -> None:
        self.push_screen(self._picker, self.exit)
