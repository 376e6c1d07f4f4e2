"""Server-sent events: a snapshot on connecting, after each change, and as a heartbeat in between."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from referee.service.links import Need
from referee.service.shared_game import SharedGame, Watcher
from referee.text.messages import Message
from referee.web import limits
from referee.web.guard import address_of
from referee.web.snapshots import snapshot, snapshot_without_game
from referee.web.visits import GAME, Visit

HEARTBEAT_SECONDS = 0.7
"""`static/connection.js` takes two missed beats for a lost connection."""


class EventStream(StreamingResponse):
    """It ends when the phone goes, its link is renewed, its game is deleted, or the server stops."""

    def __init__(self, visit: Visit, state: Callable[[], dict[str, Any]], shared: SharedGame | None = None) -> None:
        """Without a game to wake it, it sends only heartbeats after the first event."""
        super().__init__(self._events(), media_type="text/event-stream")
        self._visit, self._state, self._shared = visit, state, shared
        self._changed = asyncio.Event()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._counted(), self._watching():
            await super().__call__(scope, receive, send)

    @contextmanager
    def _counted(self) -> Iterator[None]:
        streams, address = self._visit.site.streams, address_of(self._visit.request)
        if streams.total() >= limits.MAX_STREAMS or streams[address] >= limits.MAX_STREAMS_PER_ADDRESS:
            raise HTTPException(429, Message("Too many screens are watching. Close some."))
        streams[address] += 1
        try:
            yield
        finally:
            streams[address] -= 1

    @contextmanager
    def _watching(self) -> Iterator[None]:
        loop, fields, shared = asyncio.get_running_loop(), self._visit.fields, self._shared
        watcher = Watcher(
            lambda: loop.call_soon_threadsafe(self._changed.set), fields.get("phone", "")[:40], fields.get("player", "")
        )
        if shared:
            shared.watchers += (watcher,)
        try:
            yield
        finally:
            if shared:
                shared.watchers = tuple(other for other in shared.watchers if other is not watcher)

    async def _events(self) -> AsyncIterator[str]:
        site, shared = self._visit.site, self._shared
        self._changed.set()
        while not site.closing and self._visit.link.token in site.links and not (shared and shared.live.deleted):
            name = "" if self._changed.is_set() else "event: heartbeat\n"
            self._changed.clear()
            yield f"{name}data: {json.dumps(self._state())}\n\n"
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await self._changed.wait()


async def _game_events(request: Request) -> Response:
    visit = Visit(request)
    await run_in_threadpool(visit.require, Need.READ)
    shared = await run_in_threadpool(lambda: visit.shared)
    return EventStream(visit, lambda: snapshot(visit.site, shared), shared)


async def _events_without_game(request: Request) -> Response:
    visit = Visit(request)
    return EventStream(visit, lambda: snapshot_without_game(visit.site))


ROUTES = [Route(f"/api{GAME}/events", _game_events), Route("/api/events", _events_without_game)]
