"""Reads a typed date."""

import re
from datetime import datetime, time, timedelta

from referee.errors import UnreadableError
from referee.text.cleaning import plain, quoted
from referee.text.messages import Message


def read_since(typed: str, now: datetime) -> datetime:
    """The local midnight that starts a day, a month or a year, or that was so many days ago."""
    text = plain(typed).strip().lower()
    if match := re.fullmatch(r"today|([0-9]{1,4}) ?d(?:ays?)?", text):
        # The day is found first and its offset after, as summer time may have begun or ended since.
        return datetime.combine(now.astimezone().date() - timedelta(days=int(match[1] or 0)), time()).astimezone()
    if match := re.fullmatch(r"((?:19[7-9]|2[0-9]{2})[0-9])(?:[-/.]([0-9]{1,2})(?:[-/.]([0-9]{1,2}))?)?", text):
        try:
            return datetime(int(match[1]), int(match[2] or 1), int(match[3] or 1)).astimezone()
        except (ValueError, OSError):
            pass
    raise UnreadableError(
        Message("Cannot read the date {typed}. Type the year first, as in 2026-03-01, or 30d.", typed=quoted(typed))
    )
