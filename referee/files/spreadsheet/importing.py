"""From the lines of one or more worksheets to games, with their dates and an account of how they were read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from referee.errors import RefereeError
from referee.files.spreadsheet.cells import SheetLine
from referee.files.spreadsheet.choice import NoTableError, SheetReading, choose
from referee.files.spreadsheet.dates import DateOrder, order_shown
from referee.files.spreadsheet.games import games_of
from referee.files.spreadsheet.nights import RowDate, dates_of
from referee.files.spreadsheet.options import AmbiguousError, Answer, Options
from referee.files.spreadsheet.remarks import remarks_on
from referee.game.state import Game
from referee.text.cleaning import quoted
from referee.text.messages import Message, Plural
from referee.text.phrases import day, listed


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
    whens = {id(reading): dates_of(reading.table) for sheet in sheets.values() for reading in sheet.readings}
    played = [whens[id(each)][one.row] for sheet in sheets.values() for each in sheet.readings for one in each.rounds]
    order = options.dates or order_shown(when.date for when in played if when.date)
    question = None if order else _date_question(played)
    if question and options.split:
        raise question
    games: dict[str, list[Game]] = {}
    for name, sheet in sheets.items():
        games[name] = []
        for reading in sheet.readings:
            dates = [None if question else _moment(when, order) for when in whens[id(reading)]]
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
        remarks += _remarks_on_dates(played, order)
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


def _moment(when: RowDate, order: DateOrder | None) -> datetime | None:
    return when.date.moment(order, when.year) if when.date else None


def _date_question(played: list[RowDate]) -> AmbiguousError | None:
    for when in played:
        day_first, month_first = _moment(when, "dmy"), _moment(when, "mdy")
        if day_first and month_first and day_first != month_first:
            choices = [Answer("dmy", day(day_first)), Answer("mdy", day(month_first))]
            return AmbiguousError(
                Message("{date} could be either of two days.", date=quoted(when.text)), "dates", choices
            )
    return None


def _remarks_on_dates(played: list[RowDate], order: DateOrder | None) -> Iterator[str]:
    if moments := sorted(filter(None, (_moment(when, order) for when in played))):
        first, last = day(moments[0]), day(moments[-1])
        if first == last:
            yield Message("It was played on {day}.", day=first)
        else:
            yield Message("It was played from {first} to {last}.", first=first, last=last)
    if unread := [when.text for when in played if when.text and not _moment(when, order)]:
        yield Message(
            "Dates such as {date} were not kept: a date needs a day, a month and a year. "
            "A game with none is dated today.",
            date=quoted(unread[0]),
        )
