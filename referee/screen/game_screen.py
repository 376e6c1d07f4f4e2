"""The clock with a game behind it: the totals, and keys for disputes, scores and rules."""

from collections.abc import Callable
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.screen import Screen

from referee import system
from referee.errors import RefereeError
from referee.game import changes
from referee.game.clock import Clock
from referee.ruleset import Agreement
from referee.screen.choice_screen import ChoiceScreen
from referee.screen.clock_screen import ClockScreen
from referee.screen.dispute_screen import DisputeScreen
from referee.screen.racks_screen import RacksScreen
from referee.screen.rules_screen import RulesScreen
from referee.screen.sheet_screen import SheetScreen
from referee.screen.widgets import Key, totals_line
from referee.service.live_game import LiveGame
from referee.system.speech import Speaker

_ROOMY_ROWS = 20


class GameScreen(ClockScreen):
    # With priority, a key is acted on before the next is delivered, so fast typing lands on the screen that it opens.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,slash,d,D", "dispute", priority=True),
        Binding("e,E", "end_round", priority=True),
        Binding("s,S", "sheet", priority=True),
        Binding("h,H", "house", priority=True),
    ]
    KEYS: ClassVar[list[Key]] = [
        *ClockScreen.KEYS[:4],
        ("?", "ask", "screen.dispute"),
        ("e", "score", "screen.end_round"),
        ("s", "sheet", "screen.sheet"),
        ("h", "rules", "screen.house"),
        *ClockScreen.KEYS[4:],
    ]

    def __init__(
        self, live: LiveGame, speaker: Speaker, now: Callable[[], float], on_return: Callable[[], None]
    ) -> None:
        """`on_return` is called on coming back from a dialog, which may have ended the game."""
        super().__init__(live, speaker, now)
        self.live, self._on_return = live, on_return

        self._interrupted: int | None = None
        """If the clock was stopped to open another screen: how many rounds had been scored then."""

    def on_screen_resume(self) -> None:
        same_round = self._interrupted is not None and len(self.live.game.rounds) <= self._interrupted
        self._interrupted = None
        self.step(Clock.resumed if same_round else Clock.at)
        self.app.call_later(self._on_return)

    def occasion(self) -> str:
        game = self.live.game
        of = f"/{game.ending.rounds}" if game.ending.rounds else ""
        return f"Round {len(game.rounds) + 1}{of}"

    def status(self) -> str:
        return super().status() or self.live.trouble

    def footing(self) -> str:
        game, clock = self.live.game, self.live.clock
        totals = [(s.name, s.total) for s, seat in zip(game.standings(), game.seats, strict=True) if seat.present]
        return "\n".join([*self._unusual_rules(clock), totals_line(totals, self.size.width)])

    def _unusual_rules(self, clock: Clock) -> list[str]:
        """Where an unusual limit or penalty comes from, while the clock waits and if there is room."""
        if self.size.height < _ROOMY_ROWS or (clock.running and clock.phase != "time-up"):
            return []
        keys = ("timeout-tiles", "idle-timeout-tiles") if clock.phase == "time-up" else ("turn-seconds",)
        return [rule.message for rule in self.live.in_force.for_player(clock.player.name).departures(keys)]

    async def _visit(self, screen: Screen[Any], then: Callable[[Any], None] | None = None) -> None:
        """Open another screen. The clock stops meanwhile, and carries on afterwards if the round does."""
        self._interrupted = len(self.live.game.rounds) if self.live.clock.running else None
        self.step(Clock.paused)
        await self.app.push_screen(screen, then)

    async def action_dispute(self) -> None:
        await self._visit(DisputeScreen(self.live.in_force.for_player(self.live.clock.player.name)))

    async def action_sheet(self) -> None:
        await self._visit(SheetScreen(self.live))

    async def action_end_round(self) -> None:
        game = self.live.game
        endings = [*(f"{name} went out" for name in game.present_names), "The pool ran out"]

        def racks(choice: int) -> RacksScreen:
            return RacksScreen.for_new_round(self.live, game, (*game.present, None)[choice])

        await self._visit(
            ChoiceScreen(f"How did round {len(game.rounds) + 1} end?", endings, racks, self.live.clock.turn)
        )

    async def action_house(self) -> None:
        def agree(agreement: Agreement | None) -> None:
            try:
                if agreement is not None:
                    self.live.change(lambda game: changes.agree(game, agreement, system.now()))
            except RefereeError as error:
                self.notify(str(error), severity="error", markup=False)
            self.redraw()

        await self._visit(RulesScreen(self.live.game.agreement, self.live.game.present_names), agree)
