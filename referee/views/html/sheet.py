"""A game as one self-contained, printable HTML page. Every piece of a user's text goes through `escape`."""

from collections.abc import Iterator
from html import escape
from itertools import chain

from referee.game.state import Game
from referee.resources import data_folder
from referee.text.phrases import signed
from referee.views.terminal.house import THE_REST, rule_lines
from referee.views.terminal.sheet import footnotes, outcome, round_marks, title, turn_times

_INKS = ("#0b61a4", "#c2410c", "#15803d", "#7e22ce", "#b91c1c", "#374151")
_DASHES = ("none", "9 4", "2 4", "12 4 2 4", "5 5", "16 5")
_ROWS_TO_FILL_IN = 8
_LINES_ON_A_PAGE = 46
_LINES_BESIDES_ROUNDS = 27
_WIDTH, _HEIGHT, _LEFT, _RIGHT, _MARGIN, _LABEL_HEIGHT = 700, 240, 46, 130, 22, 14


def page_html(game: Game) -> str:
    rules = [meaning for meaning, _ in rule_lines(game.agreement)]
    remarks = [*footnotes(game), *turn_times(game)]
    blank_rows = 0 if game.finished else max(0, (game.ending.rounds or _ROWS_TO_FILL_IN) - len(game.rounds))
    blank_rows = min(blank_rows, _ROWS_TO_FILL_IN * 2)
    lines = _LINES_BESIDES_ROUNDS + 1.4 * (len(game.rounds) + blank_rows) + len(rules) + len(remarks)
    style = (data_folder() / "sheet.css").read_text(encoding="utf-8")
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rummikub: {escape(title(game))}</title>
<style>
{style}</style>
</head>
<body style="--print-scale: {max(0.4, min(1.0, _LINES_ON_A_PAGE / lines)):.2f}">
<h1>Rummikub <small>{escape(title(game))}</small></h1>
<p class="outcome">{escape(outcome(game))}</p>
<table>
{"".join(_rows(game, blank_rows))}</table>
<p class="notes">{"<br>".join(map(escape, ["Each score is followed by the running total.", *remarks]))}</p>
{_chart(game) if game.rounds else ""}
<h2>Our rules</h2>
<ul>{"".join(f"<li>{escape(rule)}</li>" for rule in rules or ["No house rules."])}</ul>
<p>{THE_REST}</p>
</body>
</html>
"""


def _rows(game: Game, blank_rows: int) -> Iterator[str]:
    names = "".join(f'<th scope="col"><bdi>{escape(name)}</bdi></th>' for name in game.names)
    yield f'<thead><tr><th scope="col">Round</th>{names}</tr></thead>\n<tbody>\n'
    running = game.running_totals()
    for number, played in enumerate(game.rounds, start=1):
        cells = "".join(
            f"<td{' class=won' * hand.won}>{signed(hand.score)} <small>{totals[number]}</small></td>"
            if (hand := played.hand(seat))
            else "<td></td>"
            for seat, totals in enumerate(running)
        )
        yield f'<tr><th scope="row">{number}{round_marks(played)}</th>{cells}</tr>\n'
    for number in range(len(game.rounds) + 1, len(game.rounds) + blank_rows + 1):
        yield f'<tr><th scope="row">{number}</th>{"<td></td>" * len(running)}</tr>\n'
    totals = "".join(f"<td>{signed(total) if game.rounds else ''}</td>" for total in game.totals)
    yield f'</tbody>\n<tfoot><tr><th scope="row">Total</th>{totals}</tr></tfoot>\n'


def _chart(game: Game) -> str:
    """Lines differ by their dashes and end in their names, so that a black-and-white print can be read."""
    series, rounds = game.running_totals(), len(game.rounds)
    low, high = min(chain(*series)), max(chain(*series))

    def x(number: int) -> float:
        return round(_LEFT + number / rounds * (_WIDTH - _LEFT - _RIGHT), 1)

    def y(total: int) -> float:
        return round(_MARGIN / 2 + (high - total) / max(1, high - low) * (_HEIGHT - 2 * _MARGIN), 1)

    shapes = []
    for total in {round(y(level) / _LABEL_HEIGHT): level for level in (low, high, 0)}.values():
        shapes.append(f'<path class="axis" d="M{x(0)} {y(total)}H{x(rounds)}"/>')
        shapes.append(f'<text x="{_LEFT - 6}" y="{y(total) + 4}" text-anchor="end">{signed(total)}</text>')
    for number in range(rounds, 0, -(rounds // 20 + 1)):
        shapes.append(f'<text x="{x(number)}" y="{_HEIGHT - 8}" text-anchor="middle">{number}</text>')
    label_y = 0.0
    for seat in sorted(range(len(series)), key=lambda seat: -series[seat][-1]):
        ink, dashes, name = _INKS[seat % len(_INKS)], _DASHES[seat % len(_DASHES)], game.names[seat]
        points = " ".join(f"{x(number)},{y(total)}" for number, total in enumerate(series[seat]))
        label_y = max(label_y + _LABEL_HEIGHT, y(series[seat][-1]) + 4)
        label = escape(name if len(name) <= 14 else f"{name[:13]}…")
        shapes.append(f'<polyline points="{points}" stroke="{ink}" stroke-dasharray="{dashes}"/>')
        shapes.append(f'<text class="name" x="{x(rounds) + 8}" y="{label_y:.1f}" style="fill: {ink}">{label}</text>')
    box = f"0 0 {_WIDTH} {max(_HEIGHT, label_y + 6):.0f}"
    return "\n".join([f'<svg viewBox="{box}" role="img" aria-label="Running totals by round">', *shapes, "</svg>"])
