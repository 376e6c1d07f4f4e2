"""One line for a question or a layout, and the answer as the commands give it."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Input, Static

from referee.errors import RefereeError
from referee.ruleset.switches import Settings
from referee.screen.advice import advice, explained
from referee.screen.base import RefereeScreen
from referee.screen.photo_names import spell_out_photos
from referee.screen.widgets import ESC, MAX_TYPED, TAB, KeyBar, KeyLabel, Line
from referee.service.rules_in_force import RulesInForce
from referee.text.answers import is_among
from referee.text.messages import Message, worded
from referee.views.terminal.layout import BAD, FAINT, Paragraph

if TYPE_CHECKING:
    from referee.service.conversation import Conversation, Reply
    from referee.service.live_game import LiveGame

# Translators: not a translation. List, in lower case, the words beginning with d that a question in your language
# is likely to start with.
_WORDS_THAT_BEGIN_WITH_D = Message(
    "do does did dad dads dad's don't dont doesn't doesnt didn't didnt draw drew drawing"
)
"""`d` opens this screen, so the first letter of these words is taken for the key, and has to be given back."""


def _help() -> Group:
    return Group(
        Paragraph(Message("Type a question, or tiles:"), style=FAINT),
        Paragraph(Message("can I take a joker back"), label="  ", style=FAINT),
        Paragraph("r4 r5 r6, k7 b7 j", label="  ", style=FAINT),
        # Translators: this is typed. Keep the tiles, and use keywords that the referee reads.
        Paragraph(Message("k10 b10 j opening"), label="  ", style=FAINT),
        # Translators: this is typed. Keep the tiles, and use keywords that the referee reads.
        Paragraph(Message("r4-7 before: r4-6 rack: r7 k2"), label="  ", style=FAINT),
        Paragraph(Message("Could I have gone out?"), style=FAINT),
        # Translators: this is typed. Keep the tiles, and use keywords that the referee reads.
        Paragraph(Message("best: r4 k8 b8 table: r5-8"), label="  ", style=FAINT),
    )


class DisputeScreen(RefereeScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("tab", "before"),
        Binding("ctrl+r", "rescue"),
        Binding("ctrl+t", "adopt"),
        Binding("up,pageup", "scroll(-1)"),
        Binding("down,pagedown", "scroll(1)"),
    ]

    def __init__(
        self, rules: Callable[[], RulesInForce], typed: str, live: "LiveGame | None" = None, opened_by: str = ""
    ) -> None:
        """`typed` is what the line starts with, and `opened_by` the letter that opened it, if one did."""
        super().__init__()
        self._rules, self._live, self._opened_by = rules, live, opened_by
        self._answered: str | None = None
        self._adoptable: Settings = {}
        hint = worded(Message("A question, or tiles"))
        self._line = Input(
            typed[:MAX_TYPED], hint, max_length=MAX_TYPED, select_on_focus=False, compact=True, id="dispute"
        )
        self._answer, self._offer = Static(_help(), id="answer"), Line(id="message")

    def compose(self) -> ComposeResult:
        yield self._line
        yield VerticalScroll(self._answer, can_focus=False, classes="page")
        yield self._offer
        yield KeyBar(
            [
                KeyLabel(TAB, Message("before", "key hint"), "screen.before"),
                KeyLabel("^r", Message("rescue", "key hint"), "screen.rescue"),
                KeyLabel(ESC, Message("back", "key hint"), "screen.dismiss"),
            ]
        )

    def on_mount(self) -> None:
        self.set_focus(self._line)
        self._line.action_end()

    def on_input_changed(self) -> None:
        """The last answer must not be taken for the answer to a new line. It stays, dimmed, to be replied to."""
        if self._answered not in (None, self._line.value):
            self._answered, self._adoptable = None, {}
            self._answer.add_class("earlier")
            self._offer.say("")

    def on_input_submitted(self) -> None:
        first_word = self._opened_by + self._line.value.partition(" ")[0].lower()
        if self._opened_by and is_among(first_word, _WORDS_THAT_BEGIN_WITH_D):
            self._line.value = self._opened_by + self._line.value
        self._opened_by = ""
        if self._line.value.strip():
            self._settle(self._conversation.reply)
        else:
            self.dismiss()

    def action_rescue(self) -> None:
        self._settle(self._conversation.rescue)

    def action_before(self) -> None:
        # Translators: this is typed for the player, so use a keyword that the referee reads.
        keyword = worded(Message("before:"))
        if keyword not in self._line.value:
            self._line.value = f"{self._line.value.rstrip()} {keyword} "
        self._line.action_end()

    def action_adopt(self) -> None:
        """Make the other edition's rule the table's own."""
        live, settings = self._live, self._adoptable
        if not live or not settings:
            return
        if self.attempt(
            lambda: live.games.change_rules(live.game.id, lambda agreement: agreement.with_house(settings))
        ):
            live.sync()
            self._settle(self._conversation.reply)
            self._offer.say(live.game.log[-1].event.message)

    def action_scroll(self, direction: int) -> None:
        page = self.query_one(VerticalScroll)
        page.scroll_relative(y=direction * max(1, page.size.height // 2), animate=False)

    @cached_property
    def _conversation(self) -> "Conversation":
        # Imported on first use, so that the first frame does not wait for the rulebook, the judge and the solver.
        from referee.service.conversation import Conversation

        return Conversation(self._rules, self._live.status if self._live else lambda: None)

    def _settle(self, settle: Callable[[str], "Reply"]) -> None:
        from referee.views.terminal.answer import reply_view

        read = spell_out_photos(self._line)
        self._answered, self._adoptable = self._line.value, {}
        if read:
            self._answer.update(Paragraph(read))
            self._answer.remove_class("earlier")
            return
        try:
            reply = settle(self._line.value)
        except RefereeError as error:
            self._answer.update(Paragraph(explained(error), style=BAD))
        else:
            self._answer.update(reply_view(reply, advice))
            self._line.select_all()
            if self._live and not self._live.game.finished and (other := reply.other_edition) and other.legal:
                self._adoptable = other.settings
        self._answer.remove_class("earlier")
        self._offer.say(Message("ctrl+t makes that our rule.") if self._adoptable else "")
        self.query_one(VerticalScroll).scroll_home(animate=False)
