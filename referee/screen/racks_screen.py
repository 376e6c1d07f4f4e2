"""The racks of one round, with the row that they make in view before it is saved."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Button, Input

from referee import system
from referee.errors import RefereeError
from referee.game import changes
from referee.game.rounds import read_racks
from referee.game.state import Game
from referee.screen.widgets import Field, KeyBar, Line
from referee.service.live_game import LiveGame
from referee.text.phrases import signed
from referee.views.terminal.sheet import rack_sum

Scorer = Callable[[Game, Mapping[str, str]], Game]


class RacksScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("enter", "next_field", priority=True),
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
    ]

    def __init__(self, live: LiveGame, game: Game, number: int, racks: Mapping[int, str], scorer: Scorer) -> None:
        super().__init__()
        self._live, self._game, self._number, self._scorer = live, game, number, scorer
        self._rules = (game.rounds[number - 1] if number <= len(game.rounds) else game).agreement.rules()
        self._fields = {seat: Field(game.names[seat], typed, hint="total, or tiles") for seat, typed in racks.items()}
        self._message, self._save = Line(id="message"), Button("Save", variant="primary", compact=True)

    @classmethod
    def for_new_round(cls, live: LiveGame, game: Game, out: int | None) -> "RacksScreen":
        """`out` is the seat that went out, or None if the pool did."""

        def scorer(game: Game, racks: Mapping[str, str]) -> Game:
            return changes.add_round(game, racks, system.now(), blocked=out is None)

        racks = {seat: "out" if seat == out else "" for seat in game.present}
        return cls(live, game, len(game.rounds) + 1, racks, scorer)

    @classmethod
    def for_correction(cls, live: LiveGame, game: Game, number: int) -> "RacksScreen":
        """With nobody out, the corrected round is a blocked one."""
        old = game.round_number(number)

        def scorer(game: Game, racks: Mapping[str, str]) -> Game:
            return changes.correct_round(game, number, racks, system.now(), blocked=None)

        racks = {hand.seat: old.typed_racks().get(hand.seat, "") for hand in old.hands}
        return cls(live, game, number, racks, scorer)

    def compose(self) -> ComposeResult:
        yield Line(f"Round {self._number}: what is left on each rack?", classes="title")
        with VerticalScroll(can_focus=False, classes="form"):
            yield from self._fields.values()
            yield self._message
            yield self._save
        yield KeyBar([("enter", "next", "app.focus_next"), ("esc", "cancel", "screen.dismiss")])

    def on_mount(self) -> None:
        self.set_focus(self._first_blank() or next(iter(self._fields.values())).input)

    def action_next_field(self) -> None:
        """Moves on before the next key is delivered, so that fast typing lands in the right field."""
        left = self.focused
        if not isinstance(left, Input):
            raise SkipAction
        inputs = [field.input for field in self._fields.values()]
        following = next((later for later in inputs[inputs.index(left) + 1 :] if not later.value), None)
        self.set_focus(following or self._save)
        left.call_later(self._check, left, last=following is None)  # After the keys that it has yet to take in.

    def _check(self, left: Input, *, last: bool) -> None:
        """Go back to a rack that cannot be read, or at the end to whatever stops the round from being saved."""
        seat = next(seat for seat, field in self._fields.items() if field.input is left)
        try:
            read_racks({seat: left.value}, self._game.names, self._rules)
            if last:
                self._scored(self._game)
        except RefereeError as error:
            self._message.say(str(error))
            self.set_focus((last and self._first_blank()) or left)

    def on_button_pressed(self) -> None:
        self._save_after([field.input for field in self._fields.values()])

    def _save_after(self, inputs: list[Input]) -> None:
        """Each input must first have taken in all the keys that were sent to it."""
        if inputs:
            inputs[0].call_later(self._save_after, inputs[1:])
            return
        if self.app.screen is not self:
            return
        try:
            self._live.change(self._scored)
        except RefereeError as error:
            self._message.say(str(error))
        else:
            self.dismiss()

    def _first_blank(self) -> Input | None:
        return next((field.input for field in self._fields.values() if not field.input.value.strip()), None)

    def _scored(self, game: Game) -> Game:
        changes.require_same_sheet(game, self._game)
        return self._scorer(game, {game.names[seat]: field.input.value for seat, field in self._fields.items()})

    def on_input_changed(self) -> None:
        """Show the row that the racks make, if they make one yet."""
        try:
            played = self._scored(self._game).round_number(self._number)
        except RefereeError:
            if any(field.note.text for field in self._fields.values()):
                for line in (self._message, *(field.note for field in self._fields.values())):
                    line.say("")
            return
        for seat, field in self._fields.items():
            hand = played.hand(seat)
            field.note.say(signed(hand.score) if hand else "")
        self._save.label = "Save: the pool ran out" if played.blocked else "Save"
        self._save.refresh(layout=True)
        sums = [f"{self._game.names[hand.seat]}: {rack_sum(hand, played)}" for hand in played.hands]
        self._message.say("\n".join(line for line in sums if " = " in line))
