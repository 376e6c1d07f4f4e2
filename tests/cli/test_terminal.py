"""The program in a process of its own: a real pseudo-terminal, pipes, completion and what start-up imports."""

import errno
import os
import re
import select
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest
from rich.cells import cell_len
from support import COMMAND, spawn

from referee import __version__
from referee.cli.output import is_closed_pipe
from referee.service.games import GameService

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX pseudo-terminal")
PATIENCE = 60


class Terminal:
    def __init__(self, *arguments, **environment):
        import pty

        self.keyboard, screen = pty.openpty()
        environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"} | environment
        self.process = subprocess.Popen(
            [*COMMAND, *arguments], stdin=screen, stdout=screen, stderr=screen, env=environment
        )
        os.close(screen)
        self.raw = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def type(self, keys, then):
        """Type, and read until some words have been shown."""
        self.raw = b""
        os.write(self.keyboard, keys.encode())
        deadline = time.monotonic() + PATIENCE
        while then not in re.sub(r"\x1b\[[0-9;?<>=$]*[a-zA-Z]", "", self.raw.decode(errors="replace")):
            assert time.monotonic() < deadline, self.raw
            if select.select([self.keyboard], [], [], 0.1)[0]:
                self.raw += os.read(self.keyboard, 65536)

    def status(self):
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            if select.select([self.keyboard], [], [], 0.1)[0]:
                try:
                    os.read(self.keyboard, 65536)
                except OSError:
                    break
        return self.process.wait(PATIENCE)


@posix
def test_a_whole_evening_through_a_pseudo_terminal_with_a_crash_in_it(db):
    with Terminal() as terminal:
        terminal.type("", "a new game")
        terminal.type("Ann Bob", "play until you stop")
        terminal.type("\r2", "2 rounds")
        terminal.type("\r\r", "Next: Bob")
        terminal.type("?b12 b13 b1\r", "no-wrap")  # In one burst: no b may be taken for the hot key.
        terminal.type("\x1b", "Next: Bob")
        terminal.type("e", "The pool ran out")
        terminal.type("1", "what is left")
        terminal.type("4 j", "+34")
        terminal.type("\r", "Save")
        terminal.type("\r", "Round 2/2")
        terminal.process.send_signal(signal.SIGKILL)
    with Terminal() as terminal:
        terminal.type("", "Ann +34")
        terminal.type("h\x1b[B\x1b[B\x1b[C\r", "2 minutes")  # Down, down, right: in bursts, keys keep their order.
        terminal.type("s", "correct")
        terminal.type("s", "Next: Bob")
        terminal.type("e2r4 k11\r\r", "Ann wins the game with +19")
        os.write(terminal.keyboard, b"\x03")
        assert terminal.status() == 0
    assert GameService(db).game(1).totals == (19, -19)
    assert GameService(db).game(1).agreement.house == {"turn-seconds": 120}


@posix
@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_check_prompts_at_a_terminal_and_draws_in_colour_unless_told_not_to(environment, coloured):
    with Terminal("check", **environment) as terminal:
        terminal.type("", "Tiles")
        terminal.type("r1 r2 *; [kbo7]\r", "21 points")
        assert bool(re.search(rb"\x1b\[[0-9;]*[34]8;", terminal.raw)) == coloured
        assert terminal.status() == 0


def test_without_a_terminal_the_bare_command_prints_help():
    result = spawn(stdin=subprocess.DEVNULL)
    assert (result.returncode, "Settle a rules question" in result.stdout) == (0, True)


def test_version(referee):
    assert referee("--version").out == f"referee {__version__}\n"


def test_a_mistyped_command_suggests_the_right_one(referee):
    assert "referee score" in referee("scroe", "--json").json["error"]


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("referee sh", "sheet"),
        ("referee game rem", "rematch"),
        ("referee rules no-w", "no-wrap"),
        ("referee check --edition p", "pressman"),
    ],
)
def test_shell_completion(line, offered):
    words = {"_REFEREE_COMPLETE": "complete_bash", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    assert offered in spawn(env=os.environ | words).stdout.split()


@pytest.mark.parametrize(
    "arguments",
    [["check", "r1 j r3 r4", "--before", "r3 r4 j"], ["ask", "is there a time limit"], ["best", "--rack", "r1-3"]],
    ids=lambda arguments: arguments[0],
)
def test_the_quick_commands_import_nothing_heavy_even_during_a_game(game, arguments):
    imports = spawn(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "referee.store.current_rules" in loaded
    assert not loaded & {"sqlmodel", "sqlalchemy", "textual", "pydantic", "numpy", "sklearn"}


def test_an_ascii_pipe_and_a_closed_one_cause_no_traceback():
    assert spawn("sheet", "--sample", env=os.environ | {"PYTHONIOENCODING": "ascii"}).returncode == 0
    with subprocess.Popen([*COMMAND, "rules"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    "command",
    [
        "check r1-13,k7,k7",
        "ask is there a time limit",
        "rules",
        "rules joker-reuse",
        "sheet --log",
        "stats",
        "game list",
        "house",
    ],
)
def test_output_fits_40_columns_with_no_figure_cut_short(referee, monkeypatch, command):
    names = ["Annabella Maria", "Bartholomew", "田中さくら", "Di", "Eve", "Fitzwilliam"]
    referee("game", "new", *names, "--edition", "xp", "--rounds", "1")
    referee("score", f"{names[0]}=out", *(f"{name}={101 + at}" for at, name in enumerate(names[1:])))
    figures = re.findall(r"[+-]\d+", referee(*command.split()).out)
    monkeypatch.setenv("COLUMNS", "40")
    out = referee(*command.split()).out
    assert max(map(cell_len, out.splitlines())) <= 40
    assert all(figure in out for figure in figures)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_saved_round_is_not_called_refused_because_its_report_failed(game, db):
    with Path("/dev/full").open("w") as full:
        ran = partial(subprocess.run, stdout=full, stderr=subprocess.PIPE, text=True)
        scored, shown = ran([*COMMAND, "score", "Ann=out", "Bob=1", "Cy=1"]), ran([*COMMAND, "sheet", "--json"])
    assert (scored.returncode, shown.returncode, len(GameService(db).game(1).rounds)) == (0, 2, 3)
    assert scored.stderr.endswith("The change itself was saved.\n")
    assert shown.stderr == "Cannot write the output: no space left on device.\n"


@pytest.mark.parametrize(("platform", "closed"), [("win32", True), ("linux", False)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, platform, closed):
    monkeypatch.setattr("sys.platform", platform)
    assert is_closed_pipe(OSError(errno.EINVAL, "Invalid argument")) == closed
