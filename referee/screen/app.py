"""The table screen's app. It only decides which screen suits the state of its game."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType

from referee import system
from referee.errors import StoreError
from referee.screen.base import RefereeApp, RefereeScreen, hot_key
from referee.screen.dispute_screen import DisputeScreen
from referee.screen.game_screen import GameScreen
from referee.screen.start_screen import StartScreen
from referee.screen.winner_screen import WinnerScreen
from referee.service.games import GameService
from referee.service.live_game import POLL_SECONDS, LiveGame
from referee.service.next_game import offer_for_next_game
from referee.service.rules_in_force import rules_in_force
from referee.system.speech import Speaker
from referee.text.messages import worded

if TYPE_CHECKING:
    from referee.web.server import PhoneServer

_RULING_SECONDS = 20


class TableApp(RefereeApp[None]):
    BINDINGS: ClassVar[list[BindingType]] = [hot_key("ctrl+p", "phones")]

    def __init__(
        self,
        games: GameService,
        game_id: int | None,
        speaker: Speaker,
        now: Callable[[], float] = system.steady_seconds,
    ) -> None:
        """Without a game's number it opens the one under way, or else the start form.

        Raises `RefereeError` if that cannot be read, before the terminal has been taken over.
        """
        super().__init__(now)
        self._games, self._speaker = games, speaker
        self._under_way = games.under_way_id()
        """As it was when the start form opened."""
        game_id = self._under_way if game_id is None else game_id
        self.live = None if game_id is None else LiveGame(games, game_id, now)
        self._offer = None if self.live else offer_for_next_game(games)
        self._main: RefereeScreen[None]
        self._server: PhoneServer | None = None

    def on_mount(self) -> None:
        self._main = self._main_screen()
        self.push_screen(self._main)
        self.set_interval(POLL_SECONDS, self.poll)

    def on_unmount(self) -> None:
        if self._server:
            self._server.close()
        if self.live:
            self.live.sync()

    def dispute_screen(self, typed: str) -> DisputeScreen:
        if live := self.live:
            return DisputeScreen(lambda: live.in_force, typed, live)
        return DisputeScreen(lambda: rules_in_force(self._games.path, None), typed)

    def poll(self) -> None:
        """Save the clock, and show whatever has changed in the scores file."""
        if self.live is None or self.live.poll():
            self.follow_the_game()
            if isinstance(self.screen, RefereeScreen) and self.screen.is_mounted:
                self.screen.redraw()

    def follow_the_game(self) -> None:
        """Change the main screen if the game has ended, reopened or been deleted. An open dialog is left alone."""
        if self.screen is not self._main:
            return
        if self.live is None:
            with suppress(StoreError):
                if (started := self._games.under_way_id()) not in (None, self._under_way):
                    self._open(started)
        elif self.live.deleted:
            self._open(None)
        elif self._server and self.live.game.finished and self.live.newer_game:
            self.action_switch_game()
        elif self.live.game.finished != isinstance(self._main, WinnerScreen):
            self._show()

    def action_phones(self) -> None:
        self._main.attempt(self._invite_phones)

    def _invite_phones(self) -> None:
        # Imported here so that a table without phones never loads the web server.
        from referee.screen.phones_screen import PhonesScreen
        from referee.web.server import PhoneServer

        if self._server is None:
            self._server = PhoneServer(self._games, now=self.now).start()
            self._server.site.on_ruling = self._show_ruling
        if self.live and self.live.game.id != self._games.under_way_id():
            self._server.site.game_id = self.live.game.id
        if isinstance(self.screen, PhonesScreen):
            self.pop_screen()
        else:
            self.push_screen(PhonesScreen(self._server))

    def _show_ruling(self, ruling: str) -> None:
        self.notify(worded(ruling), timeout=_RULING_SECONDS, markup=False)

    def action_rematch(self) -> None:
        if live := self.live:
            self._main.attempt(lambda: self._open(self._games.rematch(live.game.id).game.id))

    def action_new_game(self) -> None:
        self._main.attempt(lambda: self._open(None))

    def action_switch_game(self) -> None:
        if (live := self.live) and live.newer_game:
            self._main.attempt(lambda: self._open(live.newer_game))

    def _open(self, game_id: int | None, starter: int = 0) -> None:
        """Go to a game, or with None to the start form."""
        if self.live:
            self.live.sync()
        if self._server:
            self._server.site.game_id = None
        if game_id is None:
            self._offer, self._under_way = offer_for_next_game(self._games), self._games.under_way_id()
        self.live = None if game_id is None else LiveGame(self._games, game_id, self.now)
        if self.live and starter:
            self.live.move(lambda clock, _: clock.with_starter(starter))
        self._show()

    def _show(self) -> None:
        self._main = self._main_screen()
        self.switch_screen(self._main)

    def _main_screen(self) -> RefereeScreen[None]:
        if self.live is None:
            return StartScreen(self._games, self._offer or offer_for_next_game(self._games), self._open)
        if self.live.game.finished:
            return WinnerScreen(self.live)
        return GameScreen(self.live, self._speaker, self.follow_the_game)
