"""The scoresheet, with keys to correct a round, undo and redo, save it for printing, and end the game."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from referee.errors import RefereeError
from referee.game import log
from referee.game.state import Game
from referee.screen.advice import explained
from referee.screen.base import RefereeScreen, hot_key
from referee.screen.choice_screen import ChoiceScreen, ConfirmScreen
from referee.screen.players import PLAYERS_KEY, players_menu
from referee.screen.racks_screen import RacksScreen
from referee.screen.widgets import ESC, KeyBar, KeyLabel, Line
from referee.service.live_game import LiveGame
from referee.text.cleaning import printable
from referee.text.messages import Message
from referee.text.phrases import signed
from referee.views.terminal.sheet import log_view, sheet_view


class SheetScreen(RefereeScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        hot_key("escape,s,S,q,Q", "dismiss"),
        hot_key("c,C", "correct"),
        hot_key("u,U", "undo"),
        hot_key("r,R", "redo"),
        hot_key("l,L", "log"),
        hot_key("n,N", "players"),
        hot_key("p,P", "print"),
        hot_key("f,F", "finish"),
    ]

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live, self._with_log = live, False
        self._shown: tuple[Game, bool] | None = None
        self._sheet, self._message = Static(id="sheet"), Line(id="message")

    def compose(self) -> ComposeResult:
        yield VerticalScroll(self._sheet, classes="page")
        yield self._message
        yield KeyBar(
            [
                KeyLabel("c", Message("correct", "key hint"), "screen.correct"),
                KeyLabel("u", Message("undo", "key hint"), "screen.undo"),
                KeyLabel("r", Message("redo", "key hint"), "screen.redo"),
                KeyLabel("l", Message("log", "key hint"), "screen.log"),
                PLAYERS_KEY,
                KeyLabel("p", Message("print", "key hint"), "screen.print"),
                KeyLabel("f", Message("finish", "key hint"), "screen.finish"),
                KeyLabel(ESC, Message("back", "key hint"), "screen.dismiss"),
            ]
        )

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        game = self._live.game
        if self._shown != (game, self._with_log):
            self._shown = game, self._with_log
            self._sheet.update(log_view(game) if self._with_log else sheet_view(game, chart=True))

    def action_log(self) -> None:
        self._with_log = not self._with_log
        self.redraw()

    async def action_players(self) -> None:
        await self.open(players_menu(self, self._live))

    async def action_correct(self) -> None:
        game = self._live.game
        if not game.rounds:
            self._message.say(Message("There is no round to correct yet."))
            return
        rows = [
            ", ".join(f"{game.names[hand.seat]} {signed(hand.score)}" for hand in played.hands)
            for played in game.rounds
        ]

        def racks(index: int) -> RacksScreen:
            return RacksScreen.for_correction(self._live, game, index + 1)

        await self.open(ChoiceScreen(Message("Correct which round?"), rows, racks, len(rows) - 1))

    async def action_undo(self) -> None:
        game = self._live.game
        try:
            question = Message("Undo this? {change}", change=log.next_undo(game).change.message)
        except RefereeError as error:
            self._message.say(explained(error))
        else:
            await self._confirm(question, lambda: self._live.games.undo(game.id, seen=game))

    async def action_redo(self) -> None:
        game = self._live.game
        try:
            question = Message("Redo this? {change}", change=log.next_redo(game).change.message)
        except RefereeError as error:
            self._message.say(explained(error))
        else:
            await self._confirm(question, lambda: self._live.games.redo(game.id, seen=game))

    async def action_finish(self) -> None:
        await self._confirm(Message("End the game now?"), lambda: self._live.games.end(self._live.game.id))

    async def action_print(self) -> None:
        from referee.system.saving import save_file
        from referee.views.html.sheet import page_html

        game = self._live.game
        path = Path(f"rummikub-game-{game.id}.html").absolute()
        shown = printable(str(path))

        def save() -> None:
            if self.attempt(lambda: save_file(str(path), page_html(game))):
                self._message.say(Message("Saved as {file}. Open it in a browser to print it.", file=shown))

        question = Message("Save the sheet for printing, as {file}?", file=shown)
        if os.path.lexists(path):
            question = Message("{file} exists. Replace it?", file=shown)
        await self.open(ConfirmScreen(question, save))

    async def _confirm(self, question: str, change: Callable[[], Game]) -> None:
        def go_ahead() -> None:
            try:
                self._message.say(change().log[-1].event.message)
            except RefereeError as error:
                self._message.say(explained(error))
            self._live.sync()

        await self.open(ConfirmScreen(question, go_ahead))
