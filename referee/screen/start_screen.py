"""A new game: who plays, how it ends, who starts, and by what rules. Last time's answers are offered."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button

from referee.errors import RefereeError
from referee.game.ending import read_ending
from referee.hints import Hint
from referee.ruleset import Agreement
from referee.screen.advice import explained
from referee.screen.base import RefereeApp, RefereeScreen, hot_key
from referee.screen.choice_screen import ConfirmScreen
from referee.screen.clock_screen import PHONES_KEY
from referee.screen.players import slip_question, xp_box_question
from referee.screen.rules_screen import RulesScreen
from referee.screen.widgets import Field, KeyBar, KeyLabel, Line, fit_fields
from referee.service.games import GameService
from referee.service.house import with_xp_box
from referee.service.next_game import Offer, ProposedRules
from referee.service.people import likely_slips
from referee.text.messages import Joined, Message, worded
from referee.text.names import find_name, split_names
from referee.text.phrases import listed
from referee.views.house import rule_lines

_FORM_MARGINS = 5


class StartScreen(RefereeScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        hot_key("enter", "enter"),
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
        Binding("ctrl+r", "rules"),
        Binding("ctrl+o", "official"),
    ]

    def __init__(self, games: GameService, offer: Offer, begin: Callable[[int, int], None]) -> None:
        """`begin` is given the new game's number, and the seat that starts."""
        super().__init__()
        self._games, self._begin = games, begin
        self._proposed = ProposedRules(games, offer.agreement, offer.names)
        self._offered_names = ", ".join(offer.names)
        # Translators: three first names, as an example.
        names_hint = Message("Ann, Bob, Cy")
        self._names = Field(Message("Players"), self._offered_names, hint=names_hint, id="players")
        # Translators: an example of what can be typed, so use words that the referee reads.
        ending_hint = Message("200 points, or 4 rounds")
        self._ending = Field(
            Message("Play to", "label: when the game ends"), worded(offer.ending.message), hint=ending_hint, id="ending"
        )
        self._starter = Field(
            Message("Starts", "label: the player who starts"), hint=Message("who drew highest?"), id="starter"
        )
        self._message, self._rules = Line(id="message"), Line(id="rules")
        self._meant: set[str] = set()
        """New names that look like slips, but were confirmed."""

    def compose(self) -> ComposeResult:
        again = Message("Rummikub: Enter starts the same again")
        yield Line(again if self._offered_names else Message("Rummikub: a new game"), classes="title")
        with VerticalScroll(can_focus=False, classes="form"):
            yield from (self._names, self._ending, self._starter)
            with Horizontal(classes="buttons"):
                yield Button(worded(Message("Start", "button")), variant="primary", compact=True, id="start")
                yield Button(worded(Message("House rules")), compact=True, id="house")
            yield from (self._message, self._rules)
        yield KeyBar(
            [
                KeyLabel("↓", Message("next", "key hint"), "app.focus_next"),
                KeyLabel("^r", Message("rules", "key hint"), "screen.rules"),
                KeyLabel("^o", Message("official", "key hint"), "screen.official"),
                KeyLabel("^c", Message("quit", "key hint"), "app.quit"),
            ],
            if_room=[PHONES_KEY],
        )

    def on_mount(self) -> None:
        self._show_rules()

    def on_resize(self) -> None:
        fit_fields([self._names, self._ending, self._starter], self.size.width - _FORM_MARGINS)

    def on_input_changed(self) -> None:
        """Say how the form is being read."""
        self._show_rules()
        names = self._seated()
        try:
            ending = read_ending(self._ending.input.value).message
        except RefereeError:
            names = ()
        if len(names) < 2:
            self._message.say("")
        elif ending:
            self._message.say(Message("{names} play up to {ending}.", names=listed(names), ending=ending))
        else:
            self._message.say(Message("{names} play until you stop.", names=listed(names)))

    def action_enter(self) -> None:
        """Moves on before the next key is delivered, so that fast typing lands in the right field."""
        typed_something = isinstance(self.app, RefereeApp) and self.app.typing.text
        as_offered = self._offered_names and self._names.input.value == self._offered_names and not typed_something
        if self.focused is self._names.input and as_offered:
            self._start()
        elif self.focused in (self._names.input, self._ending.input):
            self.focus_next()
        else:
            raise SkipAction

    def on_input_submitted(self) -> None:
        self._start()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "start":
            self._start()
        else:
            self.action_rules()

    def action_rules(self) -> None:
        names = self._seated()

        def picked(agreement: Agreement | None) -> None:
            if agreement is not None:
                self._proposed.agree(agreement, names)
                self._show_rules()

        self.app.push_screen(RulesScreen(self._proposed.for_players(names), names), picked)

    def action_official(self) -> None:
        self._proposed.make_official()
        self._show_rules()

    def _seated(self) -> tuple[str, ...]:
        try:
            return split_names(self._names.input.value)
        except RefereeError:
            return ()

    def _show_rules(self) -> None:
        lines = rule_lines(self._proposed.for_players(self._seated()))
        self._rules.say(Joined("\n", (line.meaning for line in lines)) or Message("Official rules."))

    def _start(self) -> None:
        field = self._ending  # The one to go back to, if the next step is refused.
        try:
            ending = read_ending(field.input.value)
            field = self._names
            names = split_names(field.input.value)
            if self._asks_about_a_slip(names):
                return
            field = self._starter
            starter = names.index(find_name(typed, names)) if (typed := field.input.value.strip()) else 0
            field = self._names
            self._begin(self._games.start(names, self._proposed.for_players(names), ending).game.id, starter)
        except RefereeError as error:
            self._message.say(explained(error))
            field.input.focus()
            if error.hint is Hint.USE_THE_XP_BOX:
                self.app.push_screen(ConfirmScreen(xp_box_question(len(self._seated())), self._use_the_xp_box))

    def _asks_about_a_slip(self, names: tuple[str, ...]) -> bool:
        for new, known in likely_slips(self._games, names).items():
            if new not in self._meant:
                corrected = ", ".join(known if name == new else name for name in names)
                yes, no = partial(self._correct_names, corrected), partial(self._keep_name, new)
                self.app.push_screen(ConfirmScreen(slip_question(new, known), yes, no))
                return True
        return False

    def _correct_names(self, corrected: str) -> None:
        """The form comes back, as the player may have rules of their own to show."""
        self._names.input.value = corrected
        self.query_one("#start").focus()

    def _keep_name(self, name: str) -> None:
        self._meant.add(name)
        self.app.call_later(self._start)

    def _use_the_xp_box(self) -> None:
        names = self._seated()
        self._proposed.agree(with_xp_box(self._proposed.for_players(names)), names)
        self.app.call_later(self._start)
