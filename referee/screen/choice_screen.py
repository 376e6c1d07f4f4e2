"""Asks for one of a few things, or whether to go ahead."""

from collections.abc import Callable, Sequence
from string import ascii_lowercase
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen
from textual.widgets import OptionList

from referee.screen.base import RefereeScreen, hot_key
from referee.screen.widgets import ENTER, ESC, KeyBar, KeyLabel, Line
from referee.text.answers import YES_OR_NO, meaning_of
from referee.text.cleaning import unaccented
from referee.text.messages import Message, worded

Next = Screen[None] | None
"""A screen to take a dialog's place, or None to close it."""

_LETTER_KEYS = [hot_key(f"{letter},{letter.upper()}", f"letter('{letter}')") for letter in ascii_lowercase]


class _ListScreen(RefereeScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        hot_key("escape", "dismiss"),
        hot_key("down", "move(1)"),
        hot_key("up", "move(-1)"),
        hot_key("enter", "choose"),
    ]

    def __init__(self, question: str, rows: Sequence[str], chosen: Callable[[int], Next], likely: int = 0) -> None:
        super().__init__()
        self._question, self._chosen = question, chosen
        self._list = OptionList(*map(Text, rows), compact=True)
        self._list.highlighted = likely

    def compose(self) -> ComposeResult:
        yield Line(self._question, classes="title")
        yield self._list
        yield KeyBar(
            [
                KeyLabel("↑↓", Message("move", "key hint: up and down a list")),
                KeyLabel(ENTER, Message("choose", "key hint"), "screen.choose_later"),
                KeyLabel(ESC, Message("back", "key hint"), "screen.dismiss"),
            ]
        )

    def on_option_list_option_selected(self) -> None:
        self.action_choose_later()

    def action_choose_later(self) -> None:
        """A widget of this screen cannot wait for it to be removed, so a click leaves that to the app."""
        self.app.call_later(self.action_choose)

    def action_move(self, step: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + step) % self._list.option_count

    async def action_choose(self, index: int | None = None) -> None:
        index = (self._list.highlighted or 0) if index is None else index
        if index >= self._list.option_count or self.app.screen is not self:
            return
        if following := self._chosen(index):
            await self.app.switch_screen(following)
        elif self.app.screen is self:
            self.dismiss()


class ChoiceScreen(_ListScreen):
    """A choice is made by its number, by its first letter if no other has that, or with the arrows.

    One key is enough, so choosing must change nothing by itself.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        *(hot_key(str(digit), f"choose({digit - 1})") for digit in range(1, 10)),
        *_LETTER_KEYS,
    ]

    def __init__(self, question: str, choices: Sequence[str], chosen: Callable[[int], Next], likely: int = 0) -> None:
        """`chosen` is given the choice's index."""
        said = list(map(worded, choices))
        super().__init__(
            question, [f"{number}  {choice}" for number, choice in enumerate(said, start=1)], chosen, likely
        )
        self._initials = [unaccented(choice)[:1].lower() for choice in said]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "letter" or sum(initial == parameters[0] for initial in self._initials) == 1

    async def action_letter(self, letter: str) -> None:
        await self.action_choose(self._initials.index(letter))


class ConfirmScreen(_ListScreen):
    """No is the default. A letter only points at Yes, and Enter takes it, so that no sentence can say yes."""

    BINDINGS: ClassVar[list[BindingType]] = [*_LETTER_KEYS]

    def __init__(self, question: str, yes: Callable[[], Next], no: Callable[[], Next] = lambda: None) -> None:
        super().__init__(
            question, [worded(Message("No")), worded(Message("Yes"))], lambda index: yes() if index else no()
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "letter" or meaning_of(str(parameters[0]), YES_OR_NO) is not None

    def action_letter(self, letter: str) -> None:
        self._list.highlighted = 1 if meaning_of(letter, YES_OR_NO) else 0
