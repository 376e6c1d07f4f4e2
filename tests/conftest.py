import json
import os
import re
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from support import MadeUpCatalogue

from referee.cli.app import run
from referee.text.language import languages, load_catalogue, speaking

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    # Tests read English, whatever the developer does. Set here, it also holds for fixtures that outlive a test.
    os.environ.pop("REFEREE_LANG", None)
    os.environ["LANGUAGE"] = "en"
    config.addinivalue_line("markers", "permissions: needs a user whom file permissions bind")


def pytest_runtest_setup(item):
    if item.get_closest_marker("permissions") and (not hasattr(os, "geteuid") or os.geteuid() == 0):
        pytest.skip("file permissions do not bind root, nor work this way on Windows")


class Shouting(MadeUpCatalogue):
    """Stands for any other language: a lower-case word in the output has gone round the catalogue."""

    def gettext(self, message):
        return re.sub(r"\{[^}]*\}|([a-z]+)", lambda match: match[0].upper() if match[1] else match[0], message)


@pytest.fixture
def catalogues(monkeypatch):
    """Catalogues that stand in for the shipped ones, by language. To begin with, `nl` shouts."""
    made_up = {"nl": Shouting()}
    monkeypatch.setattr("referee.text.messages.load_catalogue", lambda code: made_up.get(code) or load_catalogue(code))
    return made_up


@pytest.fixture(params=languages())
def each_language(request):
    with speaking(request.param):
        yield request.param


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    """Every test has its own scores file, and plain output."""
    path = tmp_path / "scores" / "referee.db"
    monkeypatch.setenv("REFEREE_DB", str(path))
    for name in ("COLUMNS", "FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    return path


@pytest.fixture
def referee(capsys):
    """Runs a command line. Every refusal is held to the contract: one message, on stderr."""

    def invoke(*arguments):
        status = run([str(argument) for argument in arguments])
        result = Result(status, *capsys.readouterr())
        if status == 2:
            assert len(result.err.strip().splitlines()) == 1
            assert list(result.json) == ["error"] if "--json" in arguments else not result.out
        return result

    return invoke


@pytest.fixture
def game(referee):
    """A game of Ann, Bob and Cy with two rounds scored."""
    assert referee("game", "new", "Ann", "Bob", "Cy").status == 0
    assert referee("score", "Ann=out", "Bob=5", "Cy=j 2").status == 0
    assert referee("score", "Ann=10", "Bob=out", "Cy=r4 k13").status == 0
