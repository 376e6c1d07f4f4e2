"""The scoresheet, with keys to correct a round, undo, and end the game."""

from collections.abc import Callable
from typing import ClassVar

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from referee import system
from referee.errors import RefereeError
from referee.game import changes, log
from referee.game.state import Game
from referee.screen.choice_screen import ChoiceScreen
from referee.screen.racks_screen import RacksScreen
from referee.screen.widgets import KeyBar, Line
from referee.service.live_game import LiveGame
from referee.text.phrases import signed
from referee.views.terminal.layout import BLANK
from referee.views.terminal.sheet import log_view, sheet_view


class SheetScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,s,S,q,Q", "dismiss"),
        Binding("c,C", "correct"),
        Binding("u,U", "undo"),
        Binding("l,L", "log"),
        Binding("f,F", "finish"),
    ]

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live, self._with_log = live, False
        self._shown: tuple[Game, bool] | None = None
        self._sheet, self._message = Static(id="sheet"), Line(id="message")

    def compose(self) -> ComposeResult:
        yield VerticalScroll(self._sheet, classes="page")
        yield self._message
        keys = [("c", "correct", "correct"), ("u", "undo", "undo"), ("l", "log", "log"), ("f", "finish game", "finish")]
        yield KeyBar((key, label, f"screen.{action}") for key, label, action in [*keys, ("esc", "back", "dismiss")])

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        game = self._live.game
        if self._shown != (game, self._with_log):
            self._shown = game, self._with_log
            self._sheet.update(Group(log_view(game), BLANK) if self._with_log else sheet_view(game, chart=True))

    def action_log(self) -> None:
        self._with_log = not self._with_log
        self.redraw()

    def action_correct(self) -> None:
        game = self._live.game
        rows = [
            ", ".join(f"{game.names[hand.seat]} {signed(hand.score)}" for hand in played.hands)
            for played in game.rounds
        ]

        def racks(index: int) -> RacksScreen:
            return RacksScreen.for_correction(self._live, game, index + 1)

        if rows:
            self.app.push_screen(ChoiceScreen("Correct which round?", rows, racks, len(rows) - 1))
        else:
            self._message.say("There is no round to correct yet.")

    def action_undo(self) -> None:
        game = self._live.game
        try:
            at, _ = log.last_change(game)
        except RefereeError as error:
            self._message.say(str(error))
            return
        # Only the change that was shown is undone, even if another terminal has made a later one.
        self._confirm(
            f"Undo this? {game.log[at].text}", lambda now: log.undo(now, system.now()) if now.log == game.log else now
        )

    def action_finish(self) -> None:
        self._confirm("End the game now?", lambda game: changes.end(game, system.now()))

    def _confirm(self, question: str, change: Callable[[Game], Game]) -> None:
        def answered(choice: int) -> None:
            try:
                if choice == 0:
                    self._live.change(change)
                    self._message.say(self._live.game.log[-1].text)
            except RefereeError as error:
                self._message.say(str(error))

        self.app.push_screen(ChoiceScreen(question, ["Yes", "No"], answered))
