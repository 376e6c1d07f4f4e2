"""Paragraphs and rows of tiles that wrap well in a narrow window, and carry no trailing spaces into a pipe."""

from collections.abc import Iterable, Iterator

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from referee.text.messages import worded
from referee.tiles import Colour, Tile

GOOD, BAD, NOTE, FAINT = "bold green", "bold red", "cyan", "dim"
WIDEST_PROSE = 88
_NARROWEST_PROSE = 9
"""A long label that leaves less room than this gets a line of its own."""
UNWRAPPED = 1_000
"""The width given to a pipe, where a reader would rather have each sentence on one line."""

BLANK = Text()

_INKS = {
    Colour.BLACK: "#000000",
    Colour.BLUE: "#0050d0",
    Colour.ORANGE: "#d07000",
    Colour.RED: "#d00020",
    Colour.WILD: "#8000a0",
}


class Paragraph:
    """Text after a label, with later lines indented to match. Messages among the parts are worded here."""

    def __init__(self, *parts: str | Text | tuple[str, str], label: str = "", style: str = "") -> None:
        self._text = Text.assemble(*map(_worded_part, parts), style=style)
        self._label = Text(worded(label), style=style)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = options.max_width if options.max_width >= UNWRAPPED else min(options.max_width, WIDEST_PROSE)
        label = self._label
        if width - label.cell_len < _NARROWEST_PROSE < label.cell_len:
            yield from _hanging(Text(), label.wrap(console, width, overflow="fold"))
            label = Text("  ")
        yield from _hanging(label, self._text.wrap(console, max(1, width - label.cell_len), overflow="fold"))


def _worded_part(part: str | Text | tuple[str, str]) -> str | Text | tuple[str, str]:
    if isinstance(part, tuple):
        return worded(part[0]), part[1]
    return worded(part) if isinstance(part, str) else part


class TileRow:
    """Tiles after a label, then a remark. Each tile shows its colour as a letter too."""

    def __init__(self, tiles: Iterable[Tile], remark: str | Text = "", *, label: str = "") -> None:
        self._tiles = tuple(tiles)
        self._remark = Text(worded(remark), style=FAINT) if isinstance(remark, str) else remark
        self._label = Text(worded(label), style=FAINT)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = max(1, options.max_width - self._label.cell_len)
        coloured = console.color_system is not None and not console.no_color
        lines = [Text()]
        for tile in self._tiles:
            drawn = Text(f" {tile} ", style=f"bold {_INKS[tile.colour]} on #f5ecd7") if coloured else Text(str(tile))
            if lines[-1] and lines[-1].cell_len + 1 + drawn.cell_len > width:
                lines.append(Text())
            lines[-1] = Text.assemble(lines[-1], " " if lines[-1] else "", drawn)
        if self._remark and lines[-1].cell_len + 2 + self._remark.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], "  ", self._remark)
        elif self._remark:
            lines += self._remark.wrap(console, width)
        yield from _hanging(self._label, lines, trim=not coloured)


def _hanging(label: Text, lines: Iterable[Text], *, trim: bool = True) -> Iterator[Text]:
    for at, line in enumerate(lines):
        whole = Text.assemble(" " * label.cell_len if at else label, line, no_wrap=True)
        if trim:
            whole.rstrip()
        yield whole


def notes(lines: Iterable[str]) -> list[Paragraph]:
    """Remarks on the rules in force."""
    return [Paragraph(line, style=NOTE) for line in lines]
