"""Reads a typed date."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from referee.errors import UnreadableError
from referee.text.cleaning import plain, quoted
from referee.text.messages import Message


def read_since(typed: str, now: datetime) -> datetime:
    """The local midnight that starts a day, a month or a year, or that was so many days ago."""
    return _read_period(typed, now)[0]


def read_until(typed: str, now: datetime) -> datetime:
    """The local midnight that ends it, so that the whole of the day, month or year comes before."""
    return _read_period(typed, now)[1]


def _read_period(typed: str, now: datetime) -> tuple[datetime, datetime]:
    text = plain(typed).strip().lower()
    if match := re.fullmatch(r"today|([0-9]{1,4}) ?d(?:ays?)?", text):
        first = now.astimezone().date() - timedelta(days=int(match[1] or 0))
        return _midnight(first), _midnight(first + timedelta(days=1))
    if match := re.fullmatch(r"((?:19[7-9]|2[0-9]{2})[0-9])(?:[-/.]([0-9]{1,2})(?:[-/.]([0-9]{1,2}))?)?", text):
        with suppress(ValueError, OSError):
            year, last_month = int(match[1]), int(match[2] or 12)
            first = date(year, int(match[2] or 1), int(match[3] or 1))
            last = date(year, last_month, int(match[3] or monthrange(year, last_month)[1]))
            return _midnight(first), _midnight(last + timedelta(days=1))
    raise UnreadableError(
        Message("Cannot read the date {typed}. Type the year first, as in 2026-03-01, or 30d.", typed=quoted(typed))
    )


def _midnight(day: date) -> datetime:
    """The day is found first and its offset after, as summer time may have begun or ended since."""
    return datetime.combine(day, time()).astimezone()
