"""Where everything goes in the chart of running totals. `templates/chart.html` draws it."""

from itertools import chain
from typing import NamedTuple

from referee.game.state import Game

_INKS = ("#0b61a4", "#c2410c", "#15803d", "#7e22ce", "#b91c1c", "#374151")
_DASHES = ("none", "9 4", "2 4", "12 4 2 4", "5 5", "16 5")
_HEIGHT, _LEFT, _RIGHT, _MARGIN, _LABEL_HEIGHT = 240, 46, 130, 22, 14
_MOST_ROUNDS_LABELLED = 20
_LONGEST_LABEL = 14


class PlayerLine(NamedTuple):
    """Lines differ by their dashes and end in their names, so that a black-and-white print can be read."""

    label: str
    label_at: tuple[float, float]
    points: list[tuple[float, float]]
    ink: str
    dashes: str


class ChartLayout(NamedTuple):
    width: int
    height: int
    left: float
    right: float
    rounds_y: float
    levels: dict[int, float]
    """The totals that get a line across, each with its height."""
    rounds: dict[int, float]
    """The rounds that are labelled, each with its place across."""
    lines: list[PlayerLine]


def chart_layout(game: Game, width: int = 700, room_for_names: int = _RIGHT) -> ChartLayout:
    """For a game with at least one round. The line of someone who left stops where they did."""
    series, rounds = game.totals_while_seated(), len(game.rounds)
    low, high = min(chain(*series)), max(chain(*series))

    def x(number: int) -> float:
        return round(_LEFT + number / rounds * (width - _LEFT - room_for_names), 1)

    def y(total: int) -> float:
        return round(_MARGIN / 2 + (high - total) / max(1, high - low) * (_HEIGHT - 2 * _MARGIN), 1)

    lines = []
    lowest_label: dict[float, float] = {}  # Names that end at the same round are stacked, so that none overlap.
    for seat in sorted(range(len(series)), key=lambda seat: -series[seat][-1]):
        points = [(x(number), y(total)) for number, total in enumerate(series[seat])]
        end_x, end_y = points[-1]
        lowest_label[end_x] = label_y = round(max(lowest_label.get(end_x, 0) + _LABEL_HEIGHT, end_y + 4), 1)
        name = game.names[seat]
        label = name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"
        lines.append(
            PlayerLine(label, (end_x + 8, label_y), points, _INKS[seat % len(_INKS)], _DASHES[seat % len(_DASHES)])
        )
    apart = {round(y(level) / _LABEL_HEIGHT): level for level in (low, high, 0)}
    return ChartLayout(
        width=width,
        height=round(max(_HEIGHT, max(lowest_label.values()) + 6)),
        left=x(0),
        right=x(rounds),
        rounds_y=_HEIGHT - 8,
        levels={total: y(total) for total in apart.values()},
        rounds={number: x(number) for number in range(rounds, 0, -(rounds // _MOST_ROUNDS_LABELLED + 1))},
        lines=lines,
    )
