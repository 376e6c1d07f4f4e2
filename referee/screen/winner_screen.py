"""The end of a game: the winner, how the totals went, and what next."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center
from textual.screen import Screen
from textual.widgets import Static

from referee.screen.lettering import block_letters, largest_scale
from referee.screen.sheet_screen import SheetScreen
from referee.screen.widgets import BigText, KeyBar, Line, totals_line
from referee.service.live_game import LiveGame
from referee.views.terminal.chart import Chart
from referee.views.terminal.sheet import outcome

_TALLEST_CHART = 14


class WinnerScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r,R", "app.rematch"),
        Binding("n,N", "app.new_game"),
        Binding("s,S", "sheet"),
        Binding("q,Q", "app.quit"),
    ]

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live = live
        self._winner, self._outcome, self._chart = BigText(id="winner"), Line(id="outcome"), Static(id="chart")
        self._totals = Line(id="footing")
        self._shown: object = None

    def compose(self) -> ComposeResult:
        yield from (self._winner, self._outcome, Center(self._chart), self._totals)
        keys = [("r", "rematch", "app.rematch"), ("n", "new", "app.new_game"), ("s", "sheet", "screen.sheet")]
        yield KeyBar([*keys, ("q", "quit", "app.quit")])

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        game = self._live.game
        if self._shown == (game, self.size):
            return
        self._shown = game, self.size
        name = " - ".join(game.leaders)
        self._winner.show(lambda width, height: block_letters(name, largest_scale(name, width - 2, height - 1)))
        self._outcome.say(outcome(game))
        self._chart.update(
            Chart(game, min(_TALLEST_CHART, self.size.height * 2 // 5), stretch=True) if game.rounds else ""
        )
        self._totals.say(totals_line(list(zip(game.names, game.totals, strict=True)), self.size.width))

    def action_sheet(self) -> None:
        self.app.push_screen(SheetScreen(self._live))
