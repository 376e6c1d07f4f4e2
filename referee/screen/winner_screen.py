"""The end of a game: the winner, how the totals went, and what next."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center
from textual.widgets import Static

from referee.screen.base import RefereeScreen, hot_key
from referee.screen.clock_screen import QUIT_KEY
from referee.screen.lettering import block_letters, largest_scale
from referee.screen.sheet_screen import SheetScreen
from referee.screen.widgets import BigText, KeyBar, KeyLabel, Line, switch_offer, totals_line
from referee.service.live_game import LiveGame
from referee.text.messages import Joined, Message
from referee.views.outcome import outcome
from referee.views.terminal.chart import Chart

_TALLEST_CHART = 14


class WinnerScreen(RefereeScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        hot_key("r,R", "app.unless_typing('rematch')"),
        hot_key("n,N", "app.unless_typing('new_game')"),
        hot_key("s,S", "sheet"),
        hot_key("q,Q", "app.unless_typing('quit')"),
        hot_key("ctrl+g", "app.switch_game"),
    ]

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live = live
        self._winner, self._outcome, self._chart = BigText(id="winner"), Line(id="outcome"), Static(id="chart")
        self._totals = Line(id="footing")
        self._shown: object = None

    def compose(self) -> ComposeResult:
        yield from (self._winner, self._outcome, Center(self._chart), self._totals)
        yield KeyBar(
            [
                KeyLabel("r", Message("rematch", "key hint"), "app.rematch"),
                KeyLabel("n", Message("new", "key hint: a new game"), "app.new_game"),
                KeyLabel("s", Message("sheet", "key hint"), "screen.sheet"),
                QUIT_KEY,
            ]
        )

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        game = self._live.game
        self._outcome.say(Joined("\n", filter(None, (outcome(game), switch_offer(self._live.newer_game)))))
        if self._shown == (game, self.size):
            return
        self._shown = game, self.size
        name = " - ".join(game.leaders)
        self._winner.show(lambda width, height: block_letters(name, largest_scale(name, width - 2, height - 1)))
        self._chart.update(
            Chart(game, min(_TALLEST_CHART, self.size.height * 2 // 5), stretch=True) if game.rounds else ""
        )
        self._totals.say(totals_line(list(zip(game.names, game.totals, strict=True)), self.size.width))

    async def action_sheet(self) -> None:
        await self.open(SheetScreen(self._live))
