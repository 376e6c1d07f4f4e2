"""Lists, amounts and dates, to pass to a message as its arguments."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal

from referee.text.language import speaking
from referee.text.messages import Joined, Message, Plural, worded

_MONTHS = (
    *(Message("Jan"), Message("Feb"), Message("Mar"), Message("Apr"), Message("May"), Message("Jun")),
    *(Message("Jul"), Message("Aug"), Message("Sep"), Message("Oct"), Message("Nov"), Message("Dec")),
)


def listed(items: Iterable[object], last: Literal["and", "or"] = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    every = list(items)
    if len(every) < 2:
        return Joined("", every)
    if last == "or":
        return Message("{others} or {last}", others=Joined(", ", every[:-1]), last=every[-1])
    return Message("{others} and {last}", others=Joined(", ", every[:-1]), last=every[-1])


def language_name(code: str) -> str:
    """A language's name in itself, such as `Deutsch`."""
    with speaking(code):
        return worded(Message("English", "the name of the catalogue's own language"))


def duration(seconds: int) -> str:
    """`45 seconds`, `1 minute`, `90 seconds`, `2 minutes`."""
    if seconds and seconds % 60 == 0:
        return Plural("{count} minute", "{count} minutes", seconds // 60)
    return Plural("{count} second", "{count} seconds", seconds)


def signed(points: int) -> str:
    """`+24`, `0`, `-5`."""
    return f"{points:+}" if points else "0"


def day(when: date) -> str:
    """`5 Dec 2026`. For a moment, that is its local date."""
    local = when.astimezone() if isinstance(when, datetime) else when
    number = Message("1", "the first day of a month") if local.day == 1 else local.day
    return Message("{day} {month} {year}", day=number, month=_MONTHS[local.month - 1], year=local.year)
