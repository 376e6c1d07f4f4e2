"""The picker for tonight's rules: the common choices first, and the rest behind them."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import OptionList

from referee.editions import shipped_editions
from referee.ruleset import CLASSIC, Agreement
from referee.ruleset.switches import SWITCHES, Value
from referee.screen.widgets import KeyBar, Line, shortened

_NO_YES: dict[Value, str] = {False: "no", True: "yes"}
_TILES: dict[Value, str] = {3: "3 tiles", 1: "1 tile", 0: "nothing"}
_CHOICES: dict[str, tuple[str, dict[Value, str]]] = {
    "opening-points": ("Open on", {30: "30", 20: "20", 0: "anything"}),
    "play-after-draw": ("Play after drawing", _NO_YES),
    "turn-seconds": ("Timer", {60: "60 s", 120: "relaxed, 2 min", 0: "off"}),
    "opening-then-table": ("Use table as you open", _NO_YES),
    "one-after-13": ("1 after 13", _NO_YES),
    "timeout-tiles": ("Unfinished move", _TILES),
    "idle-timeout-tiles": ("Time-out, no move", _TILES),
    "joker-penalty": ("Joker on the rack", {30: "30", 25: "25", 50: "50", 100: "100"}),
    "joker-retrieval": ("Freeing a joker", {"swap": "swap", "rack-swap": "from the rack", "free": "any way"}),
    "joker-both-colours": ("Both missing colours", _NO_YES),
    "joker-reuse-tiles": ("Rack tiles with joker", {1: "1", 2: "2", 0: "0"}),
    "unopened-penalty": ("Never opening", {0: "the rack", 100: "100"}),
    "match-winner": ("Winner by", {"points": "points", "wins": "rounds won"}),
    "tile-set": ("Box", {"classic": "classic", "xp": "XP"}),
}
_ROWS = {
    "for": "For a child's own rules, pick the child first, then change the rules below.",
    "edition": "The rulebook in your box. Choosing one clears the house rules.",
    "more": "Editions, jokers, penalties and scoring.",
    "done": "Everything else follows the official rules.",
}


class RulesScreen(Screen[Agreement | None]):
    """Ends with the new agreement, or None if it was cancelled."""

    # All with priority, so that keys which arrive together are acted on in order.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("down", "move(1)", priority=True),
        Binding("up", "move(-1)", priority=True),
        Binding("right,space", "turn(1)", priority=True),
        Binding("left", "turn(-1)", priority=True),
        Binding("enter", "enter", priority=True),
    ]

    def __init__(self, agreement: Agreement, players: Sequence[str], player: str | None = None) -> None:
        super().__init__()
        self._agreement, self._players, self._player, self._more = agreement, players, player, False
        self._list, self._meaning = OptionList(compact=True), Line(id="message")

    def compose(self) -> ComposeResult:
        yield Line("Our rules for tonight", classes="title")
        yield self._list
        yield self._meaning
        yield KeyBar(
            [("←→", "change", "screen.turn(1)"), ("enter", "done", "screen.done"), ("esc", "cancel", "screen.dismiss")]
        )

    def on_mount(self) -> None:
        self._redraw(1 if self._players else 0)

    def on_option_list_option_highlighted(self) -> None:
        row = self._row()
        value = self._agreement.rules(self._player).settings().get(row)
        self._meaning.say(_ROWS[row] if row in _ROWS else SWITCHES[row].describe(value))

    def on_option_list_option_selected(self) -> None:
        """A click."""
        if self._row() == "done":
            self.action_done()
        else:
            self.action_turn(1)

    def action_move(self, step: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + step) % self._list.option_count

    def action_enter(self) -> None:
        if self._row() == "more":
            self.action_turn(1)
        else:
            self.action_done()

    def action_done(self) -> None:
        self.dismiss(self._agreement)

    def action_turn(self, step: int) -> None:
        row, agreement = self._row(), self._agreement
        if row == "more":
            self._more = True
        elif row == "for":
            people = [None, *self._players]
            self._player = people[(people.index(self._player) + step) % len(people)]
        elif row == "edition":
            editions = {edition.name: edition for edition in shipped_editions()}
            self._agreement = agreement.with_edition(
                editions[str(_after(agreement.edition.name, list(editions), step))]
            )
        elif row in _CHOICES:
            setting = {row: _after(agreement.rules(self._player).settings()[row], list(_CHOICES[row][1]), step)}
            self._agreement = (
                agreement.with_personal(self._player, setting) if self._player else agreement.with_house(setting)
            )
        self._redraw(self._list.highlighted or 0)

    def _rows(self) -> list[str]:
        common = [key for key in _CHOICES if SWITCHES[key].personal]
        rest = ["edition", *(key for key in _CHOICES if key not in common)] if self._more else ["more"]
        return [*["for"] * bool(self._players), *common, *([] if self._player else rest), "done"]

    def _row(self) -> str:
        return self._rows()[self._list.highlighted or 0]

    def _redraw(self, highlighted: int) -> None:
        self._list.set_options(Text(self._label(row)) for row in self._rows())
        self._list.highlighted = highlighted
        self.on_option_list_option_highlighted()

    def _label(self, row: str) -> str:
        if row in _CHOICES:
            name, values = _CHOICES[row]
            value = self._agreement.rules(self._player).settings()[row]
            return f"{name:<22}{values.get(value, value)}{'' if value == CLASSIC.settings()[row] else ' *'}"
        return {
            "for": f"{'Rules for':<22}{shortened(self._player or 'everyone', 14)}",
            "edition": f"{'Edition':<22}{self._agreement.edition.name}",
            "more": "More rules…",
            "done": "Done",
        }[row]


def _after(value: Value, values: Sequence[Value], step: int) -> Value:
    return values[(values.index(value) + step) % len(values)] if value in values else values[0]
