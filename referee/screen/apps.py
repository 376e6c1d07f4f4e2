"""The two apps that are a single screen: the bare timer, and the rules picker."""

from collections.abc import Sequence

from referee.game.clock import Clock
from referee.ruleset import Agreement
from referee.screen.base import RefereeApp
from referee.screen.clock_screen import ClockScreen
from referee.screen.dispute_screen import DisputeScreen
from referee.screen.rules_screen import RulesScreen
from referee.service.clock_holder import ClockHolder
from referee.service.rules_in_force import RulesInForce
from referee.system.speech import Speaker


class TimerApp(RefereeApp[None]):
    def __init__(self, holder: ClockHolder, speaker: Speaker, rules: RulesInForce) -> None:
        super().__init__(holder.now)
        self._clock_screen, self._rules = ClockScreen(holder, speaker), rules

    async def on_mount(self) -> None:
        await self.push_screen(self._clock_screen)
        self._clock_screen.move(Clock.resumed)

    def dispute_screen(self, typed: str) -> DisputeScreen:
        return DisputeScreen(lambda: self._rules, typed)


class PickerApp(RefereeApp[Agreement]):
    def __init__(self, rules: RulesInForce, players: Sequence[str], player: str | None) -> None:
        super().__init__()
        self._picker, self._rules = RulesScreen(rules.agreement, players, player), rules

    def on_mount(self) -> None:
        self.push_screen(self._picker, self.exit)

    def dispute_screen(self, typed: str) -> DisputeScreen:
        return DisputeScreen(lambda: self._rules, typed)
