"""Settles the dates of a whole file: which way round they are written, and what to say about them."""

from collections.abc import Iterator
from datetime import datetime

from referee.files.spreadsheet.dates import DateOrder
from referee.files.spreadsheet.nights import RowDate, dates_of
from referee.files.spreadsheet.options import AmbiguousError, Answer
from referee.files.spreadsheet.reading import TableReading
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.text.phrases import day


def dates_of_rounds(reading: TableReading) -> list[RowDate]:
    dates = dates_of(reading.table)
    return [dates[played.row] for played in reading.rounds]


def moment_of(when: RowDate, order: DateOrder | None) -> datetime | None:
    return when.date.moment(order, when.year) if when.date else None


def date_question(played: list[RowDate]) -> AmbiguousError | None:
    """What to ask about the first date that could be either of two days."""
    for when in played:
        day_first, month_first = moment_of(when, "dmy"), moment_of(when, "mdy")
        if day_first and month_first and day_first != month_first:
            choices = [Answer("dmy", day(day_first)), Answer("mdy", day(month_first))]
            return AmbiguousError(
                Message("{date} could be either of two days.", date=quoted(when.text)), "dates", choices
            )
    return None


def remarks_on_dates(played: list[RowDate], order: DateOrder | None) -> Iterator[str]:
    if moments := sorted(filter(None, (moment_of(when, order) for when in played))):
        first, last = day(moments[0]), day(moments[-1])
        if first == last:
            yield Message("It was played on {day}.", day=first)
        else:
            yield Message("It was played from {first} to {last}.", first=first, last=last)
    if unread := [when.text for when in played if when.text and not moment_of(when, order)]:
        yield Message(
            "Dates such as {date} were not kept: a date needs a day, a month and a year. "
            "A game with none is dated today.",
            date=quoted(unread[0]),
        )
