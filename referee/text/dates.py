"""Reads a typed date."""

import re
from calendar import monthrange
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from referee.errors import UnreadableError
from referee.text.cleaning import folded, plain, quoted
from referee.text.language import language
from referee.text.messages import Message
from referee.text.months import month_numbers
from referee.text.typed_words import any_of, pattern_for, understood_languages, word_file

_YEAR = r"(?P<year>(?:19[7-9]|2[0-9]{2})[0-9])"
_MONTH, _DAY = r"(?P<month>[0-9]{1,2})", r"(?P<day>[0-9]{1,2})"


def read_since(typed: str, now: datetime) -> datetime:
    """The local midnight that starts a day, a month or a year, or that was so many days ago."""
    return _read_period(typed, now)[0]


def read_until(typed: str, now: datetime) -> datetime:
    """The local midnight that ends it, so that the whole of the day, month or year comes before."""
    return _read_period(typed, now)[1]


def _read_period(typed: str, now: datetime) -> tuple[datetime, datetime]:
    text = " ".join(folded(plain(typed)).split())
    if match := re.fullmatch(rf"{pattern_for('dates', 'today')}|([0-9]{{1,4}}) ?{pattern_for('units', 'days')}", text):
        first = now.astimezone().date() - timedelta(days=int(match[1] or 0))
        return _midnight(first), _midnight(first + timedelta(days=1))
    months = month_numbers(understood_languages())
    if match := next(filter(None, (re.fullmatch(form, text) for form in _forms(months))), None):
        with suppress(ValueError, OSError):
            year, day = int(match["year"]), match["day"]
            month = months.get(match["month"], match["month"])
            last_month = int(month or 12)
            first = date(year, int(month or 1), int(day or 1))
            last = date(year, last_month, int(day or monthrange(year, last_month)[1]))
            return _midnight(first), _midnight(last + timedelta(days=1))
    raise UnreadableError(
        # Translators: the examples are typed. With `day-first` in typed-words.toml, 1.3.2026 and 1/3/2026 work too.
        Message("Cannot read the date {typed}. Type the year first, as in 2026-03-01, or 30d.", typed=quoted(typed))
    )


def _forms(months: Iterable[str]) -> Iterator[str]:
    """`2026-03-01` and `1 March 2026` are clear everywhere, `1/3/2026` only where the day always comes first."""
    yield rf"{_YEAR}(?:[-/.]{_MONTH}(?:[-/.]{_DAY})?)?"
    yield rf"(?:{_DAY}{pattern_for('dates', 'ordinal-endings')}?[-. ]*)?(?P<month>{any_of(months)})[-., ]*{_YEAR}"
    if word_file("typed-words", language())["dates"]["day-first"]:
        yield rf"(?:{_DAY}[-/.] ?)?{_MONTH}[-/.] ?{_YEAR}"


def _midnight(day: date) -> datetime:
    """The day is found first and its offset after, as summer time may have begun or ended since."""
    return datetime.combine(day, time()).astimezone()
