"""How much a phone may ask for. Every limit is far above what an evening needs."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock, Semaphore

from starlette.exceptions import HTTPException

from referee.text.messages import Message

MAX_BODY_BYTES = 64_000
BODY_SECONDS = 30
MAX_STREAMS = 500
MAX_STREAMS_PER_ADDRESS = 100
MAX_SOLVES_WAITING = 12
REQUESTS_PER_SECOND, REQUESTS_AT_ONCE = 300, 1_500
LOOK_UPS_PER_SECOND, LOOK_UPS_AT_ONCE = 10, 100
"""How often an unknown token is looked for in the scores file."""

_ADDRESSES_REMEMBERED = 4_096


class RateLimit:
    """A token bucket for each address."""

    def __init__(self, per_second: float, at_once: int, now: Callable[[], float] = time.monotonic) -> None:
        self._per_second, self._at_once, self._now = per_second, at_once, now
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, address: str) -> bool:
        now = self._now()
        left, then = self._buckets.pop(address, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._per_second)
        self._buckets[address] = (left - 1 if left >= 1 else left), now
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return left >= 1


class SolverTurns:
    """One solve runs at a time, and only a few may wait, so that solves never take the threads that the clock needs."""

    def __init__(self) -> None:
        self._queue, self._solver = Semaphore(MAX_SOLVES_WAITING), Lock()

    @contextmanager
    def taken(self) -> Iterator[None]:
        if not self._queue.acquire(blocking=False):
            raise HTTPException(429, Message("The referee is busy solving. Try again in a moment."))
        try:
            with self._solver:
                yield
        finally:
            self._queue.release()
