"""`referee serve` on loopback: how soon a tap reaches the other phones, how soon it answers, and what it weighs."""

import asyncio
import json
import random
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlencode, urlsplit

from benchmarks.timing import REFEREE
from referee.game.ending import Ending
from referee.ruleset import Agreement
from referee.service.games import GameService

TABLES, PHONES_AT_A_TABLE = 10, 4
TAPS_AT_A_TABLE = 40
SECONDS_BETWEEN_TAPS = 1.0
"""At each table, on average: some thirty times faster than real play."""
TURNS = 10_000

TABLE = "r1-7, k1-9, b5-13, o2-8, k10 b10 o10, k11 o11 r11, k12 o12 r12 j, r3 r4 r5, b1 b2 b3 b4, k13 o13 r13"
MOVE = TABLE.replace("r1-7", "r1-3, r4-8")
QUESTIONS = (
    "how much is a joker",
    "can I open with black 8, 9 and a joker",
    "he took the joker off the table and put it back on his rack, is he allowed to do that",
    "what happens when the pool runs out",
)
HARD_SOLVE = {
    "table": "b11 o11 r11, k13 b13 o13, b1-6, r7-10, b6 b7 b8 j b10, o7-11, b9 o9 r9, j b7 r7, k10 b10 r10, "
    "k8 b8 o8 r8, k1-5, k4 b4 r4, k2 o2 r2, k5 b5 r5",
    "rack": "b13 r2 o6 o12",
}
"""It takes the solver about half a second."""


class Phone:
    """One connection that is kept open, as a browser's is."""

    def __init__(self, url: str) -> None:
        self.link, self.cookie = urlsplit(url), ""
        self._connection = HTTPConnection(self.link.netloc)
        self._connection.request("GET", self.link.path)
        with self._connection.getresponse() as response:
            self.cookie = response.headers["set-cookie"].split(";")[0]

    def fetch(self, path: str, record: object = None) -> bytes:
        body = None if record is None else json.dumps(record).encode()
        self._connection.request("POST" if body else "GET", path, body, {"Cookie": self.cookie})
        response = self._connection.getresponse()
        if response.status != 200:
            raise RuntimeError(f"{path} gave status {response.status}")
        return response.read()

    def pass_turn(self, game: int, turn: int) -> None:
        self.fetch(f"/api/games/{game}/clock", {"action": "pass", "turn": turn})


@contextmanager
def server(tables: int) -> Iterator[tuple[int, str]]:
    """Its process's id and its join link, with a game of four at each table."""
    with TemporaryDirectory() as folder:
        games = GameService(Path(folder) / "referee.db")
        for _ in range(tables):
            games.start(["Ann", "Bob", "Cy", "Dee"], Agreement(), Ending())
        command = [*REFEREE, "serve", "--host", "127.0.0.1", "--port", "0", "--json", "--db", games.path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            try:
                url = json.loads(process.stdout.readline())["url"]
                Phone(url).fetch("/ask?q=" + QUESTIONS[1].replace(" ", "+"))
                yield process.pid, url
            finally:
                process.kill()


async def watch(phone: Phone, game: int, tapped: dict[tuple[int, int], float], delays: list[float]) -> None:
    reader, writer = await asyncio.open_connection(phone.link.hostname, phone.link.port)
    head = f"GET /api/games/{game}/events HTTP/1.1\r\nHost: {phone.link.netloc}\r\nCookie: {phone.cookie}\r\n\r\n"
    writer.write(head.encode())
    seen = 0
    try:
        async for line in reader:
            if line.startswith(b"data:") and (turn := json.loads(line[5:])["clock"]["turn"]) > seen:
                seen = turn
                if (game, turn) in tapped:
                    delays.append(perf_counter() - tapped[game, turn])
    finally:
        writer.close()


async def tap_delays(url: str, *, solving: bool) -> list[float]:
    """From sending each tap to its arrival on each of that table's streams."""
    tapped, delays, chance = {}, [], random.Random(1)
    phones = {game: Phone(url) for game in range(1, TABLES + 1)}

    async def play(game: int) -> None:
        for turn in range(1, TAPS_AT_A_TABLE + 1):
            await asyncio.sleep(chance.uniform(0.5, 1.5) * SECONDS_BETWEEN_TAPS)
            tapped[game, turn + 1] = perf_counter()
            await asyncio.to_thread(phones[game].pass_turn, game, turn)
        await asyncio.sleep(1)

    async def solve(phone: Phone) -> None:
        while solving:
            await asyncio.to_thread(phone.fetch, f"/tiles/best?{urlencode(HARD_SOLVE)}")

    streams = [watch(phone, game, tapped, delays) for game, phone in phones.items() for _ in range(PHONES_AT_A_TABLE)]
    background = list(map(asyncio.create_task, [*streams, solve(Phone(url))]))
    await asyncio.gather(*map(play, phones))
    for task in background:
        if task.done():
            task.result()
        task.cancel()
    if len(delays) != TABLES * PHONES_AT_A_TABLE * TAPS_AT_A_TABLE:
        raise RuntimeError(f"Only {len(delays)} taps arrived")
    return delays


def reply_times(phone: Phone, paths: list[str]) -> list[float]:
    times = []
    for path in paths * (200 // len(paths)):
        start = perf_counter()
        phone.fetch(path)
        times.append(perf_counter() - start)
    return times


def first_page_bytes(phone: Phone) -> int:
    """The clock's page, with every file that it or its styles name. Nothing is compressed."""
    page = phone.fetch("/games/1")
    files = {path: phone.fetch(path) for path in re.findall(r'"(/static/[^"]+)"', page.decode())}
    for path, content in list(files.items()):
        for name in re.findall(rb'url\("([^"]+)"\)', content):
            files[name] = phone.fetch(f"{path.rpartition('/')[0]}/{name.decode()}")
    return len(page) + sum(map(len, files.values()))


def resident_megabytes(pid: int) -> float:
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6


async def memory_over_turns(pid: int, url: str) -> dict[int, float]:
    phone, sizes = Phone(url), {}
    games = range(1, TABLES + 1)
    streams = [asyncio.create_task(watch(phone, game, {}, [])) for game in games for _ in range(PHONES_AT_A_TABLE)]
    for played in range(1, TURNS + 1):
        turn, game = divmod(played - 1, TABLES)
        await asyncio.to_thread(phone.pass_turn, game + 1, turn + 1)
        if played in (TURNS // 10, TURNS // 2, TURNS):
            sizes[played] = resident_megabytes(pid)
    for stream in streams:
        stream.cancel()
    return sizes


def spread(seconds: list[float]) -> str:
    return f"median {median(seconds) * 1000:.1f} ms, p95 {quantiles(seconds, n=20)[-1] * 1000:.1f} ms"


def report() -> None:
    for solving in (False, True):
        with server(TABLES) as (_, url):
            delays = asyncio.run(tap_delays(url, solving=solving))
            print(f"A tap reaches the table's phones{', during a solve' if solving else ''}: {spread(delays)}")
    with server(1) as (_, url):
        phone = Phone(url)
        verdicts = [f"/games/1/tiles/verdict?{urlencode({'table': TABLE, 'move': MOVE})}"]
        print(f"A verdict on a move: {spread(reply_times(phone, verdicts))}")
        answers = [f"/games/1/ask?{urlencode({'q': question})}" for question in QUESTIONS]
        print(f"An answer: {spread(reply_times(phone, answers))}")
        print(f"The first page: {first_page_bytes(phone) / 1000:.0f} kB")
    with server(TABLES) as (pid, url):
        for played, megabytes in asyncio.run(memory_over_turns(pid, url)).items():
            print(f"Memory after {played:,} turns: {megabytes:.1f} MB")
