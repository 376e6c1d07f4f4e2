"""A server on loopback with a clock that the tests can put forward, and phones that speak plain HTTP to it."""

import html
import json
import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from referee import system
from referee.service.games import GameService
from referee.web.server import PhoneServer

HOST_NAME = "table.test"
"""Browsers trust `localhost`, which would hide what plain http takes away."""


class Table:
    def __init__(self, db):
        self.games, self._skipped = GameService(db), 0.0
        self.server = PhoneServer(self.games, "127.0.0.1", 0, host_names=[HOST_NAME], now=self.now).start()

    @property
    def url(self):
        return self.server.urls()[0]

    def now(self):
        return system.steady_seconds() + self._skipped

    def let_pass(self, seconds):
        """A second at a time, as a longer gap would look like a closed lid."""
        for _ in range(seconds):
            self._skipped += 1
            self.server.site.shared_games.poll()


@contextmanager
def serving(*arguments, command=("serve",)):
    """`referee serve` as a process of its own, and its join link."""
    line = [sys.executable, "-m", "referee", *command, "--host", "127.0.0.1", "--json", *map(str, arguments)]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, json.loads(process.stdout.readline())["url"]
        finally:
            process.kill()


def eventually(condition, seconds=10):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Response(NamedTuple):
    status: int
    headers: object
    body: str

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def text(self):
        """What a page says."""
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.body)).split())

    def field(self, name):
        return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', self.body)[1])


class Phone:
    def __init__(self, url, *, joined=True, language=None):
        """`language` is its browser's Accept-Language."""
        self.link, self.cookie = urlsplit(url), ""
        self.headers = {"Accept-Language": language} if language else {}
        if joined:
            self.cookie = self.send("GET", self.link.path).headers["set-cookie"].split(";")[0]

    def send(self, method, path, body=None, **headers):
        with closing(HTTPConnection(self.link.netloc, timeout=20)) as connection:
            connection.request(method, path, body, {"Cookie": self.cookie} | self.headers | headers)
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read().decode(errors="replace"))

    def get(self, path, **fields):
        return self._followed(self.send("GET", f"{path}?{urlencode(fields, doseq=True)}" if fields else path))

    def submit(self, path, fields=()):
        return self._followed(self.send("POST", path, urlencode(fields, doseq=True)))

    def _followed(self, response):
        return self.get(response.headers["location"]) if response.status == 303 else response

    def post(self, path, **record):
        return self.send("POST", path, json.dumps(record))

    def game(self, number=1):
        return self.get(f"/api/games/{number}").json

    def tap(self, action, **details):
        return self.post("/api/games/1/clock", action=action, **details)

    @contextmanager
    def stream(self, path="/api/games/1/events"):
        with closing(HTTPConnection(self.link.netloc, timeout=20)) as connection:
            connection.request("GET", path, headers={"Cookie": self.cookie} | self.headers)
            with connection.getresponse() as response:
                yield Stream(response)


class Stream:
    def __init__(self, response):
        self.response = response

    def events(self):
        """Each one's name and data, until the server ends the stream."""
        name = "message"
        for line in self.response:
            field, _, value = line.decode().strip().partition(": ")
            if field == "event":
                name = value
            elif field == "data":
                yield name, json.loads(value)
                name = "message"

    def until(self, condition):
        """The next change that meets a condition. Heartbeats do not count."""
        deadline = time.monotonic() + 10
        for name, data in self.events():
            if name == "message" and condition(data):
                return data
            assert time.monotonic() < deadline
        raise AssertionError("The stream ended.")
