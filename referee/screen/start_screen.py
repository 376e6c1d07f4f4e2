"""A new game: who plays, how it ends, who starts, and by what rules."""

from collections.abc import Callable
from typing import ClassVar

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Button

from referee import system
from referee.errors import RefereeError
from referee.game import changes
from referee.game.ending import Ending, read_ending
from referee.game.state import Game
from referee.ruleset import Agreement
from referee.screen.rules_screen import RulesScreen
from referee.screen.widgets import Field, KeyBar, Line
from referee.text.names import find_name, split_names
from referee.text.phrases import listed
from referee.views.terminal.house import rule_lines


class StartScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "next_field", priority=True),
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
        Binding("ctrl+r", "rules"),
    ]

    def __init__(self, last: Game | None, defaults: Agreement, begin: Callable[[Game, int], None]) -> None:
        """`begin` is given the game and the seat that starts. If it raises `RefereeError`, the form stays."""
        super().__init__()
        self._agreement, self._begin = defaults, begin
        names = ", ".join(last.present_names) if last else ""
        self._names = Field("Players", names, hint="Ann, Bob, Cy", id="players")
        self._ending = Field("Play to", str(last.ending) if last else "", hint="200 points, or 4 rounds", id="ending")
        self._starter = Field("Starts", hint="who drew highest?", id="starter")
        self._message, self._rules = Line(id="message"), Line(id="rules")

    def compose(self) -> ComposeResult:
        yield Line("Rummikub: a new game", classes="title")
        with VerticalScroll(can_focus=False, classes="form"):
            yield from (self._names, self._ending, self._starter)
            with Horizontal(classes="buttons"):
                yield Button("Start", variant="primary", compact=True, id="start")
                yield Button("House rules", compact=True, id="house")
            yield from (self._message, self._rules)
        yield KeyBar([("enter", "next", "app.focus_next"), ("^r", "rules", "screen.rules"), ("^c", "quit", "app.quit")])

    def on_mount(self) -> None:
        self._agreed(self._agreement)

    def on_input_changed(self) -> None:
        """Say how the form is being read."""
        try:
            names, ending = split_names(self._names.input.value), read_ending(self._ending.input.value)
        except RefereeError:
            self._message.say("")
            return
        until = f"up to {ending}" if ending != Ending() else "until you stop"
        self._message.say(f"{listed(names)} play {until}." if len(names) > 1 else "")

    def action_next_field(self) -> None:
        """Moves on before the next key is delivered, so that fast typing lands in the right field."""
        if self.focused not in (self._names.input, self._ending.input):
            raise SkipAction
        self.focus_next()

    def on_input_submitted(self) -> None:
        self._start()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "start":
            self._start()
        else:
            self.action_rules()

    def action_rules(self) -> None:
        try:
            names = split_names(self._names.input.value)
        except RefereeError:
            names = ()
        self.app.push_screen(RulesScreen(self._agreement, names), self._agreed)

    def _agreed(self, agreement: Agreement | None) -> None:
        self._agreement = agreement or self._agreement
        self._rules.say("\n".join(meaning for meaning, _ in rule_lines(self._agreement)) or "Official rules.")

    def _start(self) -> None:
        field = self._ending
        try:
            ending = read_ending(field.input.value)
            field = self._names
            game = changes.new_game(
                split_names(field.input.value), self._agreement, ending, system.new_uid(), system.now()
            )
            field = self._starter
            self._begin(game, game.names.index(find_name(field.input.value.strip() or game.names[0], game.names)))
        except RefereeError as error:
            self._message.say(str(error))
            field.input.focus()
