"""Reads the dates in a sheet. Whether `01/02/2024` is in January is settled by the other dates, or by the user."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from referee.text.cleaning import folded, plain
from referee.text.language import languages
from referee.text.months import month_numbers
from referee.text.typed_words import any_of, word_file

DateOrder = Literal["dmy", "mdy"]
YEARS = range(1971, 2200)

_DAY_ZERO, _SERIAL_DAYS = date(1899, 12, 30), range(36_526, 54_789)
"""A date that has lost its format shows as a count of days. These are the years 2000 to 2049."""
_YEAR = r"(?P<year>\d{4}|\d\d(?!:))"
_TIME = r"(?:[t, ]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d(?:\.\d+)?)? ?(?P<half>[ap]m)?(?:z|[+-]\d\d:?\d\d)?)?"


class WrittenDate(NamedTuple):
    year: int | None
    month: int
    day: int
    either_way: bool
    """Whether the day and the month might be the other way round."""
    hour: int
    minute: int

    def moment(self, order: DateOrder | None, year: int | None = None) -> datetime | None:
        """In local time. None if it needs an order or a year that is not given, or if there is no such day."""
        year = self.year or year
        if year is None or year not in YEARS or (self.either_way and order is None and self.day != self.month):
            return None
        month, day = (self.day, self.month) if self.either_way and order == "mdy" else (self.month, self.day)
        with suppress(ValueError):
            return datetime(year, month, day, self.hour, self.minute).astimezone(UTC)
        return None


@lru_cache(maxsize=4096)
def date_in(text: str) -> WrittenDate | None:
    """The date in a cell or a title. One with no time is at noon, which stays on its day in most time zones."""
    match = _search(text)
    if match is None:
        return None
    parts = match.groupdict()
    year = int(parts["year"]) if parts.get("year") else None
    if year is not None and year < 100:
        year += 1900 if year + 1900 in YEARS else 2000
    hour = int(parts["hour"] or 12)
    if parts["half"]:
        hour = hour % 12 + (12 if parts["half"] == "pm" else 0)
    month = _months().get(parts["month"]) or int(parts["month"])
    return WrittenDate(year, month, int(parts["day"]), "either_way" in parts, hour, int(parts["minute"] or 0))


@lru_cache(maxsize=4096)
def is_date(cell: str) -> bool:
    """Whether a cell holds a date and no more, apart from a weekday before it."""
    match = _search(cell)
    return match is not None and match.end() == len(match.string) and len(match.string[: match.start()].split()) < 2


def year_in(text: str) -> int | None:
    return next((int(found) for found in re.findall(r"\b[0-9]{4}\b", text) if int(found) in YEARS), None)


def order_shown(dates: Iterable[WrittenDate]) -> DateOrder | None:
    """The order that a number above 12 gives away."""
    doubtful = [each for each in dates if each.either_way]
    day_first, month_first = any(each.day > 12 for each in doubtful), any(each.month > 12 for each in doubtful)
    if day_first == month_first:
        return None
    return "dmy" if day_first else "mdy"


def _search(text: str) -> re.Match[str] | None:
    if text.isascii() and text.isdigit() and len(text) == 5 and int(text) in _SERIAL_DAYS:
        text = (_DAY_ZERO + timedelta(int(text))).isoformat()
    text = folded(plain(text[:200]))
    return next((match for form in _forms() if (match := form.search(text))), None)


@cache
def _months() -> dict[str, int]:
    return month_numbers(languages())


@cache
def _forms() -> list[re.Pattern[str]]:
    """The ways to write a date, in any language."""
    endings, of = (
        any_of(word for code in languages() for word in word_file("typed-words", code)["dates"][kind])
        for kind in ("ordinal-endings", "of")
    )
    day, month = rf"(?P<day>\d\d?){endings}?", f"(?P<month>{any_of(_months())})"
    forms = (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
        rf"(?P<day>\d\d?)(?P<either_way>[-/])(?P<month>\d\d?)[-/]{_YEAR}",
        r"(?P<day>\d\d?)(?P<either_way>/)(?P<month>\d\d?)",
        rf"{day}[-./ ]*(?:{of} )?{month}\.?(?:[-/, ]+{_YEAR})?",
        rf"{month}[-. ]+{day}(?:[, ]+{_YEAR})?",
    )
    return [re.compile(rf"(?<![\w./-]){form}{_TIME}(?![\w/])", re.ASCII) for form in forms]
