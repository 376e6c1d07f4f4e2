"""The table screen's app. It only decides which screen suits the state of the game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual.screen import Screen

from referee import system
from referee.errors import RefereeError, StoreError
from referee.game import changes
from referee.game.state import Game
from referee.screen.base import RefereeApp
from referee.screen.game_screen import GameScreen
from referee.screen.sheet_screen import SheetScreen
from referee.screen.start_screen import StartScreen
from referee.screen.winner_screen import WinnerScreen
from referee.service.live_game import LiveGame
from referee.store.current_rules import read_stored_rules
from referee.store.database import Store
from referee.system.speech import Speaker

SYNC_SECONDS = 1.0


class TableApp(RefereeApp[None]):
    def __init__(self, store: Store, speaker: Speaker, now: Callable[[], float] = system.steady_seconds) -> None:
        """Raises `StoreError` if the scores file cannot be read, before the terminal has been taken over."""
        super().__init__()
        self._store, self._speaker, self._now = store, speaker, now
        self.live: LiveGame | None = None
        self._first = self._for_the_current_game()
        self._main: Screen[None] | None = None

    def on_mount(self) -> None:
        self._main = self._first()
        self.push_screen(self._main)
        self.set_interval(SYNC_SECONDS, self.sync)

    def on_unmount(self) -> None:
        if self.live:
            self.live.keep(self.live.clock.paused(self._now()))

    def sync(self) -> None:
        """Save the clock, and show whatever has changed in the scores file."""
        if isinstance(self.screen, GameScreen) and self.screen.is_mounted:
            self.screen.tick()
        if self.live:
            self.live.sync()
        self.follow_the_game()
        if isinstance(self.screen, (GameScreen, SheetScreen, WinnerScreen)):
            self.screen.redraw()

    def follow_the_game(self) -> None:
        """Change the main screen if the game has ended, reopened or been replaced. An open dialog is left alone."""
        if self.screen is not self._main:
            return
        if self.live is None:
            with suppress(StoreError):
                if read_stored_rules(self._store.path, None).game:
                    self._show(self._for_the_current_game()())
        elif not self.live.current:
            self._attempt(lambda: self._show(self._for_the_current_game()()))
        elif self.live.game.finished != isinstance(self._main, WinnerScreen):
            self.live.keep(self.live.clock.paused(self._now()))
            self._show(self._for(self.live))

    def action_rematch(self) -> None:
        if live := self.live:
            self._attempt(lambda: self._begin(changes.rematch(live.game, system.new_uid(), system.now()), 0))

    def action_new_game(self) -> None:
        self._attempt(lambda: self._show(self._for_the_current_game()()))

    def _begin(self, game: Game, starter: int) -> None:
        with self._store.writing() as repository:
            game, _ = repository.start(game)
        self.live = LiveGame(self._store, game)
        self.live.keep(self.live.clock.with_starter(starter))
        self._show(self._for(self.live))

    def _for_the_current_game(self) -> Callable[[], Screen[None]]:
        """Read the file now. The screen is made later, as widgets need a running app."""
        with self._store.reading() as repository:
            game = repository.current()
            if game is None or game.finished:
                self.live = None
                return partial(StartScreen, repository.last_played(), repository.defaults(), self._begin)
            self.live = LiveGame(self._store, game, repository.clock(game.id))
        return partial(self._for, self.live)

    def _for(self, live: LiveGame) -> Screen[None]:
        if live.game.finished:
            return WinnerScreen(live)
        return GameScreen(live, self._speaker, self._now, self.follow_the_game)

    def _show(self, screen: Screen[None]) -> None:
        self._main = screen
        self.switch_screen(screen)

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except RefereeError as error:
            self.notify(str(error), severity="error", markup=False)
