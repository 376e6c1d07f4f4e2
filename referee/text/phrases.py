"""Small pieces of English, and the cleaning of typed text, that many modules share."""

from collections.abc import Iterable
from datetime import datetime


def count(number: int, noun: str) -> str:
    """`1 tile`, `3 tiles`."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, final = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def duration(seconds: int) -> str:
    """`45 seconds`, `1 minute`, `90 seconds`, `2 minutes`."""
    return count(seconds // 60, "minute") if seconds and seconds % 60 == 0 else count(seconds, "second")


def sentence(text: str) -> str:
    """Give a clause its capital letter and its full stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def signed(points: int) -> str:
    """`+24`, `0`, `-5`."""
    return f"{points:+}" if points else "0"


def day(moment: datetime) -> str:
    """The local date: `5 Dec 2026`."""
    local = moment.astimezone()
    return f"{local.day} {local:%b %Y}"
