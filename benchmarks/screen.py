"""The table screen in a pseudo-terminal: its first frame, and its cost and drift over one ten-minute turn."""

import os
import pty
import select
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.timing import EMPTY, REFEREE, RUNS, seconds

TURN_SECONDS = 600
COLUMNS, LINES = 160, 48


@contextmanager
def table_screen(path: Path) -> Iterator[tuple[int, int]]:
    """The process's id, and its terminal."""
    terminal, far_end = pty.openpty()
    size = {"TERM": "xterm-256color", "COLUMNS": str(COLUMNS), "LINES": str(LINES)}
    process = subprocess.Popen(
        [*REFEREE, "--db", path], stdin=far_end, stdout=far_end, stderr=far_end, env=os.environ | size
    )
    os.close(far_end)
    try:
        yield process.pid, terminal
    finally:
        process.kill()
        process.wait()
        os.close(terminal)


def shown(terminal: int, text: str) -> float:
    """When some text next appears."""
    recent = b""
    while text.encode() not in recent:
        if not select.select([terminal], [], [], 30)[0]:
            raise TimeoutError(f"the screen never showed {text!r}")
        recent = recent[-100:] + os.read(terminal, 65536)
    return perf_counter()


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def first_frame(path: Path) -> float:
    yardstick, start = seconds([*EMPTY, "sqlmodel", "textual.app"]), perf_counter()
    with table_screen(path) as (_, terminal):
        return (shown(terminal, "█") - start) / yardstick


def report() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "referee.db"
        seconds([*REFEREE, "game", "new", "Ann", "Bob", "--house", f"turn-seconds={TURN_SECONDS}", "--db", path])
        ratio = median(first_frame(path) for _ in range(RUNS))
        print(f"first frame: {ratio:.2f} times the empty command importing sqlmodel and textual.app", flush=True)
        with table_screen(path) as (pid, terminal):
            shown(terminal, "█")
            while select.select([terminal], [], [], 1)[0]:
                os.read(terminal, 65536)
            sleep(1)
            cpu, start = cpu_seconds(pid), perf_counter()
            os.write(terminal, b" ")
            taken = shown(terminal, "TIME UP") - start
            print(f"a running clock at {COLUMNS}x{LINES}: {(cpu_seconds(pid) - cpu) / taken:.1%} of a core")
            print(f"drift from key press to TIME UP, over {TURN_SECONDS} s: {taken - TURN_SECONDS:+.3f} s")
