"""The picker for tonight's rules: the common choices first, and the rest behind them."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import OptionList

from referee.editions import shipped_editions
from referee.errors import RefereeError
from referee.ruleset import CLASSIC, Agreement
from referee.ruleset.switches import SWITCHES, Settings, Value
from referee.screen.advice import explained
from referee.screen.base import RefereeScreen, hot_key
from referee.screen.widgets import ENTER, ESC, KeyBar, KeyLabel, Line, shortened
from referee.service.house import has_kids_rules, with_kids_rules
from referee.text.messages import Joined, Message, worded

_T = TypeVar("_T")
_LABEL_WIDTH = 22
_MEANINGS = {
    "for": Message("For a child's own rules, pick the child first, then change the rules below."),
    "kids": Message("Open on 20, play after drawing, and no timer."),
    "edition": Message("The rulebook in your box. Choosing one clears the house rules."),
    "more": Message("Editions, jokers, penalties and scoring."),
    "done": Message("Everything else follows the official rules."),
}


class RulesScreen(RefereeScreen[Agreement | None]):
    """Ends with the new agreement, or None if it was cancelled. A row is a switch's key, or one of `_MEANINGS`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        hot_key("escape", "dismiss"),
        hot_key("down", "move(1)"),
        hot_key("up", "move(-1)"),
        hot_key("right,space", "cycle(1)"),
        hot_key("left", "cycle(-1)"),
        hot_key("enter", "enter"),
        hot_key("backspace", "erase"),
        *(hot_key(str(digit), f"digit('{digit}')") for digit in range(10)),
    ]

    def __init__(self, agreement: Agreement, players: Sequence[str], player: str | None = None) -> None:
        super().__init__()
        self._agreement, self._players, self._player, self._more = agreement, players, player, False
        self._digits = ""
        """The number being typed on this row."""
        self._before_typing = agreement
        self._list, self._meaning = OptionList(compact=True), Line(id="message")

    def compose(self) -> ComposeResult:
        yield Line(Message("Our rules for tonight"), classes="title")
        yield self._list
        yield self._meaning
        yield KeyBar(
            [
                KeyLabel("←→", Message("change", "key hint"), "screen.cycle(1)"),
                KeyLabel(ENTER, Message("done", "key hint"), "screen.done"),
                KeyLabel(ESC, Message("cancel", "key hint"), "screen.dismiss"),
            ]
        )

    def on_mount(self) -> None:
        self._show(self._rows().index("opening-points"))

    def checkpoint(self) -> Callable[[], None]:
        agreement, player = self._agreement, self._player

        def take_back() -> None:
            self._agreement, self._player, self._digits = agreement, player, ""
            self._show()

        return take_back

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "digit" or self._takes_a_number(self._row())

    def on_option_list_option_highlighted(self) -> None:
        row = self._row()
        if row in _MEANINGS:
            self._meaning.say(_MEANINGS[row])
        elif self._refusal():
            self._meaning.say(self._refusal())
        else:
            typeable = [Message("Or type a number.")] if self._takes_a_number(row) else []
            self._meaning.say(Joined(" ", [SWITCHES[row].describe(self._value(row)), *typeable]))
        self.call_after_refresh(self._list.scroll_to_highlight)  # A longer meaning leaves the list less room.

    def on_option_list_option_selected(self) -> None:
        """A click."""
        if self._row() == "done":
            self.action_done()
        else:
            self.action_cycle(1)

    def action_move(self, step: int) -> None:
        self._digits = ""
        self._show(((self._list.highlighted or 0) + step) % self._list.option_count)

    def action_enter(self) -> None:
        if self._row() == "more":
            self.action_cycle(1)
        elif not self._refusal():
            self.action_done()

    def action_done(self) -> None:
        self.dismiss(self._agreement)

    def action_digit(self, digit: str) -> None:
        self._type_number(self._digits + digit)

    def action_erase(self) -> None:
        self._type_number(self._digits[:-1])

    def action_cycle(self, step: int) -> None:
        row, agreement, self._digits = self._row(), self._agreement, ""
        if row == "more":
            self._more = True
        elif row == "for":
            self._player = _cycled(self._player, [None, *self._players], step)
        elif row == "kids" and self._player:
            self._agreement = with_kids_rules(agreement, self._player, not has_kids_rules(agreement, self._player))
        elif row == "edition":
            editions = {edition.name: edition for edition in shipped_editions()}
            self._agreement = agreement.with_edition(editions[_cycled(agreement.edition.name, list(editions), step)])
        elif row in SWITCHES:
            self._set({row: _cycled(self._value(row), list(SWITCHES[row].presets), step)})
        self._show()

    def _type_number(self, digits: str) -> None:
        """A number that is out of range is shown with the reason, and never saved."""
        if not self._digits:
            self._before_typing = self._agreement
        self._digits, self._agreement = digits[:6], self._before_typing
        if self._digits and not self._refusal():
            self._set({self._row(): int(self._digits)})
        self._show()

    def _refusal(self) -> str:
        try:
            if self._digits and self._row() in SWITCHES:
                SWITCHES[self._row()].read(self._digits)
        except RefereeError as error:
            return explained(error)
        return ""

    def _set(self, setting: Settings) -> None:
        agreement = self._agreement
        self._agreement = (
            agreement.with_personal(self._player, setting) if self._player else agreement.with_house(setting)
        )

    def _value(self, key: str) -> Value:
        return self._agreement.rules(self._player).settings()[key]

    @staticmethod
    def _takes_a_number(row: str) -> bool:
        return row in SWITCHES and SWITCHES[row].most is not None

    def _rows(self) -> list[str]:
        common = [key for key, switch in SWITCHES.items() if switch.personal]
        if self._player:
            return ["for", "kids", *common, "done"]
        rest = ["edition", *(key for key in SWITCHES if key not in common)] if self._more else ["more"]
        return [*(["for"] if self._players else []), *common, *rest, "done"]

    def _row(self) -> str:
        return self._rows()[self._list.highlighted or 0]

    def _show(self, highlighted: int | None = None) -> None:
        highlighted = (self._list.highlighted or 0) if highlighted is None else highlighted
        labels = (self._label(row, typing=at == highlighted) for at, row in enumerate(self._rows()))
        self._list.set_options(_in_columns(labels, self.app.size.width))
        self._list.highlighted = highlighted
        self.on_option_list_option_highlighted()

    def _label(self, row: str, *, typing: bool) -> tuple[str, str]:
        """A row's name, and its value."""
        if row in SWITCHES:
            switch, value = SWITCHES[row], self._value(row)
            shown = f"{self._digits}_" if typing and self._digits else worded(switch.presets.get(value, str(value)))
            return switch.label, shown if value == CLASSIC.settings()[row] else f"{shown} *"
        if row == "for":
            return Message("Rules for"), shortened(self._player or worded(Message("everyone")), 14)
        if row == "kids":
            is_a_kid = has_kids_rules(self._agreement, self._player)
            return Message("Kids' rules"), Message("yes") if is_a_kid else Message("no")
        if row == "edition":
            return Message("Edition"), self._agreement.edition.name
        return Message("More rules…") if row == "more" else Message("Done"), ""


def _in_columns(rows: Iterable[tuple[str, str]], width: int) -> list[Text]:
    """The values line up, except that in a narrow window a long name pushes its own along."""
    said = [(f"{worded(name)} ", worded(value)) for name, value in rows]
    column = max(_LABEL_WIDTH, min(width // 2, max(len(name) for name, _ in said)))
    return [Text(f"{name:<{column}}{value}") for name, value in said]


def _cycled(value: _T, values: Sequence[_T], step: int) -> _T:
    return values[(values.index(value) + step) % len(values)] if value in values else values[0]
