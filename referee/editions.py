"""Loads editions: the shipped ones in `rules/editions/`, and files of the user's own."""

import re
import stat
from functools import cache
from pathlib import Path
from typing import Any

import tomli

from referee.errors import RefereeError, UnreadableError
from referee.resources import rules_folder
from referee.ruleset import CLASSIC, Edition
from referee.ruleset.switches import validated
from referee.system.textfile import read_text
from referee.text.cleaning import plain, printable, quoted
from referee.text.messages import Message, Template
from referee.text.phrases import listed

__all__ = ["MAX_EDITION_BYTES", "edition_names", "load_edition", "parse_edition", "shipped_edition", "shipped_editions"]

MAX_EDITION_BYTES = 100_000
_FOLDER = rules_folder() / "editions"
_LONGEST_BARE_NAME = 60
_BARE_WORD = r"^([\w \t-]+=[ \t]*)([A-Za-z][\w-]*)(?=[ \t]*(#.*)?$)"
_WITH_EXAMPLE = Template("{problem}. Each line should look like: opening-points = 20")


@cache
def edition_names() -> tuple[str, ...]:
    """The shipped editions, the default first."""
    return tuple(sorted((file.stem for file in _FOLDER.glob("*.toml")), key=lambda name: (name != "classic", name)))


@cache
def shipped_edition(name: str) -> Edition:
    return parse_edition(name, (_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def shipped_editions() -> tuple[Edition, ...]:
    return tuple(map(shipped_edition, edition_names()))


def load_edition(typed: str) -> Edition:
    """A shipped edition by its name or a unique beginning of it, or else a TOML file."""
    wanted = plain(typed).strip().lower()
    if wanted in edition_names():
        return shipped_edition(wanted)
    if _is_a_path(typed):
        return _own_edition(typed)
    begun = [name for name in edition_names() if wanted and name.startswith(wanted)]
    if len(begun) == 1:
        return shipped_edition(begun[0])
    raise UnreadableError(
        Message(
            "There is no edition called {name}. Choose {editions}, or give the path of your own TOML file.",
            name=quoted(typed),
            editions=listed(edition_names(), "or"),
        )
    )


def _is_a_path(typed: str) -> bool:
    if re.search(r"[./\\]", typed):
        return True
    try:  # `Path.is_file` would take a file that is out of reach for one that is not there.
        return len(typed) < _LONGEST_BARE_NAME and stat.S_ISREG(Path(typed).stat().st_mode)
    except PermissionError:
        return True  # Reading it reports the cause.
    except (OSError, ValueError):
        return False


def _own_edition(path: str) -> Edition:
    text = read_text(path, limit=MAX_EDITION_BYTES)
    name = printable(Path(path).stem)
    try:
        return parse_edition(f"{name} (own file)" if name in edition_names() else name, text)
    except RefereeError as error:
        raise error.reworded(Message("{place}: {problem}", place=path, problem=error.message)) from error


def parse_edition(name: str, text: str) -> Edition:
    """Read an edition's text: an optional `title` and `based-on`, then the switches that differ."""
    try:
        table = _toml(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise UnreadableError(_WITH_EXAMPLE(problem=str(error))) from error
    if not table:
        raise UnreadableError(_WITH_EXAMPLE(problem=Message("it is empty")))
    entries = [(plain(key).lower().replace("_", "-"), value) for key, value in table.items()]
    title = str(dict(entries).get("title", ""))
    base = plain(str(dict(entries).get("based-on", ""))).strip().lower()
    if base and base not in edition_names():
        editions = listed(edition_names(), "or")
        raise UnreadableError(
            Message("based-on cannot be {name}. Choose {editions}.", name=quoted(base), editions=editions)
        )
    settings = validated((key, value) for key, value in entries if key not in ("title", "based-on"))
    rules = (shipped_edition(base).rules if base else CLASSIC).changed(settings)
    return Edition(name, rules.differences(CLASSIC), printable(title))


def _toml(text: str) -> dict[str, Any]:
    """Valid TOML is read as it stands. Otherwise each line that is not valid is given a second chance."""
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError:
        return tomli.loads("\n".join(map(_forgiven, text.replace("\r\n", "\n").split("\n"))))


def _forgiven(line: str) -> str:
    """A word processor curls quotes, and whoever writes by hand types `= yes` or `= free`, without any."""
    try:
        tomli.loads(line)
    except tomli.TOMLDecodeError:
        return re.sub(_BARE_WORD, r'\1"\2"', plain(line))
    return line
