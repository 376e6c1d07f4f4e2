"""Drives the screens through Textual's Pilot, with a clock that the tests turn by hand."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from textual import events
from textual.keys import _character_to_key

from referee.screen.app import TableApp
from referee.screen.base import HESITATION_SECONDS
from referee.service.games import GameService
from referee.system.speech import Speaker


def asynchronous(test):
    return wraps(test)(lambda *arguments, **options: asyncio.run(test(*arguments, **options)))


class Table:
    """A running app, a hand on its keyboard, and the time."""

    def __init__(self):
        self.time, self.bells, self.spoken = 0.0, 0, []
        self.speaker = Speaker()
        self.speaker.say = self.spoken.append

    def now(self):
        return self.time

    def ring(self):
        self.bells += 1

    @asynccontextmanager
    async def running(self, app, size=(80, 24)):
        self.app, app.bell = app, self.ring
        async with app.run_test(size=size) as self.pilot:
            await self.pilot.pause()
            yield self

    def open(self, db, size=(80, 24), game=None):
        return self.running(TableApp(GameService(db), game, self.speaker, self.now), size)

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return " ".join(" ".join(self.lines).split())

    @property
    def clock(self):
        return self.app.screen.holder.clock

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def type(self, line):
        """A whole line and Enter at once, as from a fast typist."""
        for character in line:
            self.app.post_message(events.Key(_character_to_key(character), character))
        self.app.post_message(events.Key("enter", "\r"))
        for _ in range(4):
            await self.pilot.pause()

    async def hesitate(self):
        await self.pilot.pause(HESITATION_SECONDS + 0.1)
        await self.pilot.pause()

    async def enter(self, *lines):
        for line in lines:
            self.app.focused.value = line
            await self.press("enter")

    async def wait(self, seconds):
        for _ in range(seconds):
            self.time += 1
            self.app.poll() if isinstance(self.app, TableApp) else self.app.screen.redraw()
        await self.pilot.pause()

    async def click(self, label):
        y, line = next((y, line) for y, line in enumerate(self.lines) if label in line)
        await self.pilot.click(offset=(line.index(label), y))
        await self.pilot.pause()
