"""The outside world: here the time and randomness that pure code is handed, and beside it files and the voice."""

import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def steady_seconds() -> float:
    """A clock that never jumps, but does run while the computer sleeps, so that a closed lid shows as a gap."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":  # noqa: RET505 - mypy follows only this form of platform check.
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    else:
        return time.monotonic()


def deadline(seconds: float) -> Callable[[], bool]:
    """A function that tells whether so many seconds have passed."""
    end = time.monotonic() + seconds
    return lambda: time.monotonic() >= end


def new_uid() -> str:
    from uuid import uuid4

    return uuid4().hex
