"""Asks for one line, such as a name."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from referee.errors import RefereeError
from referee.screen.advice import explained
from referee.screen.base import RefereeScreen
from referee.screen.choice_screen import Next
from referee.screen.widgets import ENTER, ESC, Field, KeyBar, KeyLabel, Line
from referee.text.messages import Message


class PromptScreen(RefereeScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, question: str, label: str, answered: Callable[[str], Next], offered: str = "") -> None:
        """If `answered` raises `RefereeError`, the line stays to be corrected."""
        super().__init__()
        self._question, self._answered = question, answered
        self._field, self._message = Field(label, offered), Line(id="message")

    def compose(self) -> ComposeResult:
        yield Line(self._question, classes="title")
        yield VerticalScroll(self._field, self._message, can_focus=False, classes="form")
        yield KeyBar(
            [
                KeyLabel(ENTER, Message("next", "key hint")),
                KeyLabel(ESC, Message("cancel", "key hint"), "screen.dismiss"),
            ]
        )

    def on_mount(self) -> None:
        self.set_focus(self._field.input)

    def on_input_submitted(self) -> None:
        try:
            following = self._answered(self._field.input.value)
        except RefereeError as error:
            self._message.say(explained(error))
            return
        if following:
            self.app.call_later(self.app.switch_screen, following)
        else:
            self.dismiss()
