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
from referee.service.live_game import Evening
from referee.store.current_rules import peek
from referee.store.database import Store
from referee.system.speech import Speaker

SYNC_SECONDS = 1.0


class TableApp(RefereeApp[None]):
    def __init__(self, store: Store, speaker: Speaker, now: Callable[[], float] = system.steady_seconds) -> None:
        """Raises `StoreError` if the scores file cannot be read, before the terminal has been taken over."""
        super().__init__()
        self._store, self._speaker, self._now = store, speaker, now
        self.evening: Evening | None = None
        self._first = self._for_the_current_game()
        self._main: Screen[None] | None = None

    def on_mount(self) -> None:
        self._main = self._first()
        self.push_screen(self._main)
        self.set_interval(SYNC_SECONDS, self.sync)

    def on_unmount(self) -> None:
        if self.evening:
            self.evening.keep(self.evening.clock.paused(self._now()))

    def sync(self) -> None:
        """Save the clock, and show whatever has changed in the scores file."""
        if isinstance(self.screen, GameScreen) and self.screen.is_mounted:
            self.screen.tick()
        if self.evening:
            self.evening.sync()
        self.follow_the_game()
        if isinstance(self.screen, (GameScreen, SheetScreen, WinnerScreen)):
            self.screen.redraw()

    def follow_the_game(self) -> None:
        """Change the main screen if the game has ended, reopened or been replaced. An open dialog is left alone."""
        if self.screen is not self._main:
            return
        if self.evening is None:
            with suppress(StoreError):
                if peek(self._store.path).game:
                    self._show(self._for_the_current_game()())
        elif not self.evening.current:
            self._attempt(lambda: self._show(self._for_the_current_game()()))
        elif self.evening.game.finished != isinstance(self._main, WinnerScreen):
            self.evening.keep(self.evening.clock.paused(self._now()))
            self._show(self._for(self.evening))

    def action_rematch(self) -> None:
        if evening := self.evening:
            self._attempt(lambda: self._begin(changes.rematch(evening.game, system.new_uid(), system.now()), 0))

    def action_new_game(self) -> None:
        self._attempt(lambda: self._show(self._for_the_current_game()()))

    def _begin(self, game: Game, starter: int) -> None:
        with self._store.writing() as shelf:
            game, _ = shelf.start(game)
        self.evening = Evening(self._store, game)
        self.evening.keep(self.evening.clock.with_starter(starter))
        self._show(self._for(self.evening))

    def _for_the_current_game(self) -> Callable[[], Screen[None]]:
        """Read the file now. The screen is made later, as widgets need a running app."""
        with self._store.reading() as shelf:
            game = shelf.current()
            if game is None or game.finished:
                self.evening = None
                return partial(StartScreen, shelf.last_played(), shelf.defaults(), self._begin)
            self.evening = Evening(self._store, game, shelf.clock(game.id))
        return partial(self._for, self.evening)

    def _for(self, evening: Evening) -> Screen[None]:
        if evening.game.finished:
            return WinnerScreen(evening)
        return GameScreen(evening, self._speaker, self._now, self.follow_the_game)

    def _show(self, screen: Screen[None]) -> None:
        self._main = screen
        self.switch_screen(screen)

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except RefereeError as error:
            self.notify(str(error), severity="error", markup=False)
