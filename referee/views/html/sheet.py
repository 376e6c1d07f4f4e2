"""A game as one self-contained, printable page."""

from referee.game.state import Game
from referee.views.house import NO_HOUSE_RULES, THE_REST, rule_lines
from referee.views.html.chart import chart_layout
from referee.views.html.pages import printable_page
from referee.views.outcome import outcome, title
from referee.views.rounds import TURN_HEADINGS, footnotes, round_marks, turn_times

_ROWS_TO_FILL_IN = 8
_LINES_ON_A_PAGE = 46
_LINES_BESIDES_ROUNDS = 27
_LINES_A_ROW = 1.4
_SMALLEST_SCALE = 0.4


def page_html(game: Game) -> str:
    rules = [line.meaning for line in rule_lines(game.agreement)]
    remarks, turns, blank_rows = list(footnotes(game)), turn_times(game), _blank_rows(game)
    rows = len(game.rounds) + blank_rows + (len(turns) + 1 if turns else 0)
    lines = _LINES_BESIDES_ROUNDS + _LINES_A_ROW * rows + len(rules) + len(remarks)
    return printable_page(
        "sheet.html",
        game=game,
        title=title(game),
        outcome=outcome(game),
        running=game.running_totals(),
        round_marks=round_marks,
        blank_rows=blank_rows,
        remarks=remarks,
        chart=chart_layout(game) if game.rounds else None,
        turn_headings=TURN_HEADINGS,
        turns=turns,
        rules=rules or [NO_HOUSE_RULES],
        the_rest=THE_REST,
        scale=max(_SMALLEST_SCALE, min(1.0, _LINES_ON_A_PAGE / lines)),
    )


def _blank_rows(game: Game) -> int:
    """Rows to fill in by hand, in a game that is not over."""
    if game.finished:
        return 0
    to_play = (game.ending.rounds or _ROWS_TO_FILL_IN) - len(game.rounds)
    return max(0, min(to_play, 2 * _ROWS_TO_FILL_IN))
