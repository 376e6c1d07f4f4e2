"""The racks of one round, with the row that they make in view before it is saved."""

from collections.abc import Mapping
from typing import ClassVar

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Button, Input

from referee.errors import RefereeError
from referee.game.rack_words import OUT, rack_text
from referee.game.rounds import read_racks
from referee.game.state import Game
from referee.hints import Hint
from referee.screen.advice import explained
from referee.screen.base import RefereeApp, RefereeScreen, hot_key
from referee.screen.choice_screen import ConfirmScreen
from referee.screen.photo_names import spell_out_photos
from referee.screen.widgets import ENTER, ESC, Field, KeyBar, KeyLabel, Line
from referee.service.games import RoundEntry
from referee.service.live_game import LiveGame
from referee.text.messages import Joined, Message, worded
from referee.text.phrases import signed
from referee.views.rounds import rack_sum

_WORDS_IN_A_SENTENCE = 3


class RacksScreen(RefereeScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        hot_key("enter", "next_field"),
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
    ]

    def __init__(self, live: LiveGame, game: Game, racks: Mapping[int, str], entry: RoundEntry) -> None:
        """`entry` says which round this is. Its racks come from the fields."""
        super().__init__()
        self._live, self._game, self._blank_entry = live, game, entry
        self._round = game.numbered_round(entry.number) if entry.number else None
        hint = Message("total, or tiles")
        self._fields = {seat: Field(game.names[seat], typed, hint=hint) for seat, typed in racks.items()}
        self._message, self._save = Line(id="message"), Button(worded(Message("Save")), variant="primary", compact=True)

    @classmethod
    def for_new_round(cls, live: LiveGame, game: Game, out: int | None) -> "RacksScreen":
        """`out` is the seat that went out, or None if the pool did."""
        racks = {seat: worded(OUT) if seat == out else "" for seat in game.present}
        return cls(live, game, racks, RoundEntry({}, blocked=out is None))

    @classmethod
    def for_correction(cls, live: LiveGame, game: Game, number: int) -> "RacksScreen":
        old = game.numbered_round(number)
        racks = {hand.seat: worded(rack_text(old.typed_racks().get(hand.seat, ""))) for hand in old.hands}
        return cls(live, game, racks, RoundEntry({}, number=number))

    def compose(self) -> ComposeResult:
        number = self._blank_entry.number or len(self._game.rounds) + 1
        yield Line(Message("Round {number}: what is left on each rack?", number=number), classes="title")
        with VerticalScroll(can_focus=False, classes="form"):
            yield from self._fields.values()
            yield self._message
            yield self._save
        yield KeyBar(
            [
                KeyLabel(ENTER, Message("next", "key hint"), "app.focus_next"),
                KeyLabel(ESC, Message("cancel", "key hint"), "screen.dismiss"),
            ]
        )

    def on_mount(self) -> None:
        self.set_focus(self._first_blank() or next(iter(self._fields.values())).input)

    def on_input_changed(self) -> None:
        """Show the row that the racks make, if they make one yet."""
        try:
            played = self._entry().preview(self._game)
        except RefereeError:
            if any(field.note.text for field in self._fields.values()):
                for line in (self._message, *(field.note for field in self._fields.values())):
                    line.say("")
            return
        for seat, field in self._fields.items():
            hand = played.hand(seat)
            field.note.say(signed(hand.score) if hand else "")
        self._save.label = worded(Message("Save: the pool ran out") if played.blocked else Message("Save"))
        self._save.refresh(layout=True)
        added_up = [hand for hand in played.hands if hand.contents and hand.contents.kind in ("counted", "unopened")]
        sums = (Joined(": ", [self._game.names[hand.seat], rack_sum(hand, played)]) for hand in added_up)
        self._message.say(Joined("\n", (line for line in sums if " = " in line)))

    def action_next_field(self) -> None:
        """Moves on before the next key is delivered, so that fast typing lands in the right field."""
        left = self.focused
        if not isinstance(left, Input):
            raise SkipAction
        inputs = [field.input for field in self._fields.values()]
        following = next((later for later in inputs[inputs.index(left) + 1 :] if not later.value), None)
        self.set_focus(following or self._save)
        left.call_later(self._check, left, last=following is None)  # After the keys that it has yet to take in.

    def on_button_pressed(self) -> None:
        self._save_after([field.input for field in self._fields.values()])

    def _entry(self) -> RoundEntry:
        racks = {self._game.names[seat]: field.input.value for seat, field in self._fields.items()}
        return self._blank_entry._replace(racks=racks)

    def _first_blank(self) -> Input | None:
        return next((field.input for field in self._fields.values() if not field.input.value.strip()), None)

    def _check(self, left: Input, *, last: bool) -> None:
        """Go back to a rack that cannot be read, or at the end to whatever stops the round from being saved."""
        with left.prevent(Input.Changed):
            read = spell_out_photos(left, rack=True)
        if read:
            self.on_input_changed()
            self._message.say(read)
            self.set_focus(left)
            return
        seat = next(seat for seat, field in self._fields.items() if field.input is left)
        rules, known = (self._round or self._game).agreement.rules(), self._round.racks() if self._round else None
        try:
            read_racks({seat: left.value}, self._game.names, rules, known)
        except RefereeError as error:
            self._refuse(error, (last and self._first_blank()) or left)
            self._dispute_a_sentence(left)
            return
        try:
            if last:
                self._entry().preview(self._game)
        except RefereeError as error:
            self._refuse(error, self._first_blank() or left)

    def _refuse(self, error: RefereeError, focus: Input | None = None) -> None:
        self._message.say(explained(error))
        if focus:
            self.set_focus(focus)
        if error.hint is Hint.SAY_HOW_IT_ENDED and self.app.screen is self:
            question = Message("Nobody went out. Did the pool run out, with nobody able to play?")
            self.app.push_screen(ConfirmScreen(question, self._make_blocked))

    def _make_blocked(self) -> None:
        self._blank_entry = self._blank_entry._replace(blocked=True)
        self.on_input_changed()
        self.set_focus(self._save)

    def _dispute_a_sentence(self, field: Input) -> None:
        """`each player...` opens this form by its first two letters, and the rest lands in a field."""
        app = self.app
        if not isinstance(app, RefereeApp) or sum(map(str.isalpha, field.value.split())) < _WORDS_IN_A_SENTENCE:
            return
        if app.typing.text != field.value and app.typing.text.endswith(field.value):
            app.call_later(app.dispute_what_was_typed)

    def _save_after(self, inputs: list[Input]) -> None:
        """Each input must first have taken in all the keys that were sent to it."""
        if inputs:
            inputs[0].call_later(self._save_after, inputs[1:])
            return
        if self.app.screen is not self:
            return
        try:
            self._live.games.score(self._game.id, self._entry(), seen=self._game)
        except RefereeError as error:
            self._refuse(error)
        else:
            self._live.sync()
            self.dismiss()
