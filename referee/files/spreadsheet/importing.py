"""From the lines of one or more worksheets to games, with their dates and an account of how they were read."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from referee.errors import RefereeError
from referee.files.spreadsheet.candidates import SheetReading
from referee.files.spreadsheet.cells import SheetLine
from referee.files.spreadsheet.choice import NoTableError, choose
from referee.files.spreadsheet.dates import order_shown
from referee.files.spreadsheet.dating import date_question, dates_of_rounds, moment_of, remarks_on_dates
from referee.files.spreadsheet.games import games_of
from referee.files.spreadsheet.nights import dates_of
from referee.files.spreadsheet.options import AmbiguousError, Options
from referee.files.spreadsheet.remarks import remarks_on
from referee.game.state import Game
from referee.text.cleaning import quoted
from referee.text.messages import Message, Plural
from referee.text.phrases import listed


class Spreadsheet(NamedTuple):
    games: list[Game]
    sheets: list[SheetReading]
    remarks: list[str]
    date_question: AmbiguousError | None
    """Set if the dates were not kept because they can be read in two ways."""


def read_spreadsheet(
    worksheets: Mapping[str, Sequence[SheetLine]], options: Options, new_uid: Callable[[], str], now: datetime
) -> Spreadsheet:
    """A CSV file is one worksheet."""
    sheets = _chosen(worksheets, options)
    played = [date for sheet in sheets.values() for reading in sheet.readings for date in dates_of_rounds(reading)]
    order = options.dates or order_shown(when.date for when in played if when.date)
    question = None if order else date_question(played)
    if question and options.split:
        raise question
    games: dict[str, list[Game]] = {name: [] for name in sheets}
    for name, sheet in sheets.items():
        for reading in sheet.readings:
            dates = [None if question else moment_of(when, order) for when in dates_of(reading.table)]
            try:
                games[name] += games_of(reading, dates, options.split, new_uid, now)
            except RefereeError as error:
                raise _with_worksheet(error, name, worksheets) from error
    for name in list(sheets):
        if _only_sums_up(games[name], [game for other in sheets if other != name for game in games[other]]):
            del sheets[name]
    kept = [game for name in sheets for game in games[name]]
    remarks = remarks_on(list(sheets.values()), {name for game in kept for name in game.names})
    if skipped := [quoted(name) for name, lines in worksheets.items() if lines and name not in sheets]:
        remarks.append(
            Plural(
                "The worksheet {names} holds no rounds, and was left out.",
                "The worksheets {names} hold no rounds, and were left out.",
                len(skipped),
                names=listed(skipped),
            )
        )
    if not question:
        remarks += remarks_on_dates(played, order)
    return Spreadsheet(kept, list(sheets.values()), remarks, question)


def _chosen(worksheets: Mapping[str, Sequence[SheetLine]], options: Options) -> dict[str, SheetReading]:
    """The worksheets that fit; if none does, those that hold a table at all."""
    sheets, errors = {}, []
    for name, lines in worksheets.items():
        try:
            sheets[name] = choose(lines, options)
        except NoTableError as error:
            errors.append(_with_worksheet(error, name, worksheets))
        except RefereeError as error:
            raise _with_worksheet(error, name, worksheets) from error
    if not sheets:
        raise errors[0]
    return {name: sheet for name, sheet in sheets.items() if sheet.fits} or sheets


def _with_worksheet(error: RefereeError, name: str, worksheets: Mapping[str, object]) -> RefereeError:
    if len(worksheets) == 1:
        return error
    return error.reworded(Message("worksheet {name}, {problem}", name=quoted(name), problem=error.message))


def _only_sums_up(games: list[Game], others: list[Game]) -> bool:
    """Whether every row of a worksheet holds the totals of a game on another, or of them all."""
    results = [sorted(filter(None, game.totals)) for game in others]
    overall: dict[str, int] = {}
    for game in others:
        for name, total in zip(game.names, game.totals, strict=True):
            overall[name] = overall.get(name, 0) + total
    results.append(sorted(filter(None, overall.values())))
    rows = [sorted(hand.score for hand in played.hands if hand.score) for game in games for played in game.rounds]
    return len(rows) < sum(len(game.rounds) for game in others) and all(row in results for row in rows)
