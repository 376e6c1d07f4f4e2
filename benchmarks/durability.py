"""Kills `score` at random moments, and runs many at once. Fails if a round is lost or half written."""

import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.timing import REFEREE, seconds
from referee.service.games import GameService

KILLS, PROCESSES, ROUNDS_EACH = 200, 8, 10


def score(path: Path, mark: int) -> subprocess.Popen:
    """Bob's rack marks the round, so that it can be found again."""
    command = [*REFEREE, "score", "Ann=out", f"Bob={mark}", "Cy=1", "--json", "--db", path]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def stored_marks(path: Path) -> list[int]:
    game = GameService(path).game(1)
    with closing(sqlite3.connect(path)) as connection:
        intact = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    whole = all(len(played.hands) == 3 and not played.imbalance for played in game.rounds)
    if not (intact and whole and len(game.log) == len(game.rounds) + 1):
        sys.exit("FAILED: the file is damaged, or holds half a round")
    return [played.hands[1].rack for played in game.rounds]


def kills(path: Path) -> None:
    """Start-up is most of a command's life, so every other kill waits for the write to begin."""
    random, journal = Random(1), path.with_name(f"{path.name}-journal")
    lifetime = seconds([*REFEREE, "sheet", "--db", path])
    acknowledged, killed, mid_write, mark = set(), 0, 0, 0
    while killed < KILLS:
        mark += 1
        journal.unlink(missing_ok=True)  # One that SQLite left after `stored_marks` read the file is not hot.
        process = score(path, mark)
        if mark % 2:
            time.sleep(random.uniform(0, lifetime * 1.1))
        else:
            while process.poll() is None and not journal.exists():
                pass
            time.sleep(random.uniform(0, 0.015))
        process.kill()
        if process.communicate()[0]:
            acknowledged.add(mark)
        killed += process.returncode < 0
        mid_write += journal.exists()
        if not acknowledged <= set(stored_marks(path)):
            sys.exit("FAILED: an acknowledged round was lost")
    print(f"{killed} kills, {mid_write} in mid-write: all {len(acknowledged)} acknowledged rounds kept, none by half")


def crowd(path: Path) -> None:
    def scored(mark: int) -> bool:
        return b"rounds" in score(path, mark).communicate()[0]

    marks = range(1, PROCESSES * ROUNDS_EACH + 1)
    with ThreadPoolExecutor(PROCESSES) as pool:
        if not all(list(pool.map(scored, marks))) or sorted(stored_marks(path)) != list(marks):
            sys.exit("FAILED: a concurrent round was refused or lost")
    print(f"{PROCESSES} processes scoring at once: all {len(marks)} rounds kept")


def report() -> None:
    for trial in (kills, crowd):
        with TemporaryDirectory() as folder:
            path = Path(folder) / "referee.db"
            seconds([*REFEREE, "game", "new", "Ann", "Bob", "Cy", "--db", path])
            trial(path)
