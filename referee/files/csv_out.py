"""A game, or any rows, as CSV that a spreadsheet opens properly."""

import csv
import io
from collections.abc import Sequence

from referee.game.state import Game

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads UTF-8 as the local code page and garbles accents."""


def sheet_csv(game: Game) -> str:
    """Players across and rounds down, then the totals. Scores are bare numbers; someone who sat out has no cell.

    It is for scripts, so its headings are the same in every language.
    """
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerow(["Round", *map(_as_text, game.names)])
    writer = csv.writer(text)
    for number, played in enumerate(game.rounds, start=1):
        writer.writerow([number, *(hand.score if (hand := played.hand(at)) else "" for at in range(len(game.seats)))])
    writer.writerow(["Total", *game.totals])
    return text.getvalue()


def rows_csv(rows: Sequence[Sequence[str | float]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        [_as_text(cell) if cell and isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe stops a name that does not begin with a letter from becoming a formula, a number or a date."""
    return name if name[0].isalpha() and name.upper() not in ("TRUE", "FALSE") else f"'{name}"
