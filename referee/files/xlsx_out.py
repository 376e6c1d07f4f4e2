"""A game, or any rows, as an Excel workbook, which opens alike whatever the country's list separator."""

import io
from collections.abc import Sequence

from referee.game.state import Game
from referee.text.messages import Message, worded

# Translators: `referee import` must know the three headings when it reads the sheet back. A test checks that it does.
_ROUND = Message("Round", "spreadsheet heading")
_DATE = Message("Date", "spreadsheet heading")
_TOTAL = Message("Total", "spreadsheet heading")


def sheet_xlsx(game: Game) -> bytes:
    """Laid out like the CSV, with each round's day. Names are written as text, so none becomes a formula."""
    import xlsxwriter  # type: ignore[import-untyped]
    from xlsxwriter.utility import xl_range  # type: ignore[import-untyped]

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(worded(Message("Game {number}", number=game.id)))
        bold, day = book.add_format({"bold": True}), book.add_format({"num_format": "yyyy-mm-dd"})
        name_format = book.add_format({"bold": True, "align": "right", "num_format": "@"})
        for column, heading in enumerate((worded(_ROUND), worded(_DATE), *game.names)):
            sheet.write_string(0, column, heading, name_format)
            sheet.set_column(column, column, max(11, len(heading) + 2))
        for row, played in enumerate(game.rounds, start=1):
            sheet.write_number(row, 0, row)
            sheet.write_datetime(row, 1, played.played.astimezone().date(), day)
            for hand in played.hands:
                sheet.write_number(row, 2 + hand.seat, hand.score)
        last = len(game.rounds)
        sheet.write_string(last + 1, 0, worded(_TOTAL), bold)
        for column, total in enumerate(game.totals, start=2):
            formula = f"=SUM({xl_range(1, column, last, column)})" if last else "=0"
            sheet.write_formula(last + 1, column, formula, bold, total)
        sheet.freeze_panes(1, 0)
    return file.getvalue()


def rows_xlsx(rows: Sequence[Sequence[str | float]]) -> bytes:
    """The first row holds the headings. Text stays text."""
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if not isinstance(cell, str):
                    sheet.write_number(row, column, cell)
                elif cell:
                    sheet.write_string(row, column, cell, None if row else bold)
        sheet.autofit()
        sheet.freeze_panes(1, 0)
    return file.getvalue()
