"""The small parts that the screens are made of."""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult, RenderResult
from textual.containers import Horizontal
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input, Static

from referee.text.messages import Message, worded
from referee.text.phrases import signed

MAX_TYPED = 2_000

SPACE, ENTER = Message("space", "name of a key"), Message("enter", "name of a key")
ESC, TAB = Message("esc", "name of a key"), Message("tab", "name of a key")


class KeyLabel(NamedTuple):
    """A letter's key is the same in every language, so its label need not begin with it."""

    key: str
    label: str
    action: str = ""
    """What a click on it runs."""


def flowed(items: Iterable[Text], width: int) -> list[Text]:
    """Lines of items, two spaces apart, with no item broken."""
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + 2 + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], "  ", item)
        else:
            lines.append(item)
    return lines


def totals_line(totals: Sequence[tuple[str, int]], width: int) -> str:
    """Everyone's total on one line, with long names shortened; on more if short names would not be enough."""
    for longest in range(24, 2, -1):
        lines = flowed((Text(f"{shortened(name, longest)} {signed(total)}") for name, total in totals), width)
        if len(lines) == 1:
            break
    return "\n".join(line.plain for line in lines)


def switch_offer(newer_game: int | None) -> str:
    return Message("Game {number} has begun elsewhere. ctrl+g goes to it.", number=newer_game) if newer_game else ""


def shortened(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)).rstrip() + "…"


class BigText(Widget):
    """Centred lines that are drawn to suit the widget's size."""

    ALLOW_SELECT = False

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw: Callable[[int, int], list[str]] = lambda width, height: []
        self.lines: list[str] = []

    def show(self, draw: Callable[[int, int], list[str]]) -> None:
        """`draw` is given the width and the height, now and after every resize."""
        self._draw = draw
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size
        drawn = self._draw(width, height)
        lines = [""] * ((height - len(drawn)) // 2) + drawn
        rows = enumerate(zip_longest(self.lines, lines))
        changed = [Region(0, y, width, 1) for y, (old, new) in rows if old != new]
        self.lines = lines
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        width = self.size.width
        line = shortened(self.lines[y], width) if y < len(self.lines) else ""
        margin = " " * ((width - cell_len(line)) // 2)
        return Strip([Segment(set_cell_size(margin + line, width), self.rich_style)], width)


class Line(Static):
    """Text that is never taken for markup, takes no room while empty, and is laid out again only if it changes."""

    def __init__(self, text: str = "", id: str | None = None, classes: str | None = None) -> None:
        super().__init__(Text(worded(text)), id=id, classes=classes)
        self.text = text
        self.display = bool(text)

    def say(self, text: str) -> None:
        if text != self.text:
            self.text, self.display = text, bool(text)
            self.update(Text(worded(text)))


class KeyBar(Widget):
    """The keys of a screen, each of which can also be clicked. It wraps where Textual's footer would hide some."""

    ALLOW_SELECT = False

    def __init__(self, keys: Iterable[KeyLabel], if_room: Iterable[KeyLabel] = ()) -> None:
        """The keys `if_room` are shown only where they cost no extra line."""
        super().__init__()
        self._keys, self._if_room = list(map(_key_text, keys)), list(map(_key_text, if_room))

    def _lines(self, width: int) -> list[Text]:
        choices = [flowed(self._keys + self._if_room[:extra], width) for extra in range(len(self._if_room) + 1)]
        return [lines for lines in choices if len(lines) == len(choices[0])][-1]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> RenderResult:
        return Text("\n").join(self._lines(self.size.width))


def _key_text(key: KeyLabel) -> Text:
    shown, label, action = key
    return Text.assemble(
        (worded(shown), "bold"), f" {worded(label)}", style=Style(meta={"@click": action} if action else {})
    )


class Field(Horizontal):
    """A label, a line to type on, and a note on what was typed."""

    def __init__(self, label: str, value: str = "", *, hint: str = "", id: str | None = None) -> None:
        super().__init__(id=id)
        self.label = Line(label, classes="label")
        self.input = Input(value, placeholder=worded(hint), max_length=MAX_TYPED, compact=True)
        self.note = Line(classes="note")

    def compose(self) -> ComposeResult:
        yield self.label
        yield self.input
        yield self.note


def fit_fields(fields: Sequence[Field], width: int) -> None:
    """Make room for the longest label. Where that would cut a hint short, the labels go above their lines."""
    labels = max(cell_len(worded(field.label.text)) for field in fields) + 1
    hints = max(cell_len(field.input.placeholder) for field in fields)
    for field in fields:
        field.label.styles.min_width = labels
        field.set_class(max(labels, width // 4) + hints > width, "stacked")
