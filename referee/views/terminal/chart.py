"""The running totals as a small line chart. Each line has its player's letter, so colour is never needed."""

from collections.abc import Sequence
from itertools import chain, pairwise
from string import ascii_uppercase, digits

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from referee.game.state import Game
from referee.text.messages import Message, worded
from referee.text.phrases import signed
from referee.views.terminal.layout import FAINT, Paragraph

PLAYER_STYLES = ("cyan", "magenta", "yellow", "green", "bright_blue", "red")
_TIE = "*"
_MOST_COLUMNS_A_ROUND = 14
_WIDEST = 64


class Chart:
    def __init__(self, game: Game, height: int = 9, *, stretch: bool = False) -> None:
        self._widest = _WIDEST if stretch else min(_WIDEST, len(game.rounds) * _MOST_COLUMNS_A_ROUND)
        self._names, self._series, self._height = game.names, game.totals_while_seated(), max(3, height)
        self._rounds = len(game.rounds)
        self._low, self._high = min(chain(*self._series)), max(chain(*self._series))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        labels = {self._row(value): signed(value) for value in (0, self._low, self._high)}
        margin = max(map(len, labels.values()))
        width = max(2, min(options.max_width - margin - 3, self._widest))
        marks = _marks(self._names)
        cells = self._plotted(marks, width)
        for row in range(self._height):
            line = Text.assemble((f"{labels.get(row, ''):>{margin}} {'┤' if row in labels else '│'}", FAINT))
            for column in range(1, width + 1):
                line.append(*cells.get((row, column), (" ", "")))
            line.rstrip()
            yield line
        key = [Text.assemble((mark, _style(at)), f"={self._names[at]}") for at, mark in enumerate(marks)]
        if any(mark == _TIE for mark, _ in cells.values()):
            key.append(Text(f"{_TIE}={worded(Message('several'))}"))
        yield Paragraph(Text("  ").join(key), label=" " * (margin + 2))

    def _row(self, total: float) -> int:
        return round((self._high - total) / max(1, self._high - self._low) * (self._height - 1))

    def _plotted(self, marks: list[str], width: int) -> dict[tuple[int, int], tuple[str, str]]:
        """Dots along each line, and its letter after every round, or as many rounds as there is room for."""
        dots: dict[tuple[int, int], tuple[str, str]] = {}
        letters: dict[tuple[int, int], tuple[str, str]] = {}
        shown = {number * width // max(1, self._rounds): number for number in range(1, self._rounds + 1)}
        for at, totals in enumerate(self._series):
            points = [
                (0, 0),
                *((column, totals[number]) for column, number in shown.items() if column and number < len(totals)),
            ]
            for (left, start), (right, end) in pairwise(points):
                for column in range(left + 1, right):
                    total = start + (end - start) * (column - left) / (right - left)
                    dots[self._row(total), column] = ("·", _style(at))
                cell = (self._row(end), right)
                letters[cell] = (_TIE, "bold") if cell in letters else (marks[at], _style(at))
        return dots | letters


def _style(seat: int) -> str:
    return f"bold {PLAYER_STYLES[seat % len(PLAYER_STYLES)]}"


def _marks(names: Sequence[str]) -> list[str]:
    """A different letter for each player, from their own name if it has one to spare."""
    marks: list[str] = []
    for name in names:
        choices = [letter for letter in name.upper() if letter in ascii_uppercase]
        spare = digits[1:] + ascii_uppercase + ascii_uppercase.lower()
        marks.append(next(mark for mark in (*choices, *spare) if mark not in marks))
    return marks
