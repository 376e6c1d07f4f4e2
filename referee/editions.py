"""Loads editions: the shipped ones in `rules/editions/`, and files of the user's own."""

import re
import tomllib
from functools import cache
from pathlib import Path

from referee.errors import RefereeError, UnreadableError
from referee.resources import rules_folder
from referee.ruleset import CLASSIC, Edition
from referee.ruleset.switches import validated
from referee.system.textfile import read_text
from referee.text.cleaning import plain, printable, quoted
from referee.text.phrases import listed

MAX_EDITION_BYTES = 100_000
_FOLDER = rules_folder() / "editions"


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
    if re.search(r"[./\\]", typed) or (len(typed) < 60 and Path(typed).is_file()):
        text = read_text(typed, limit=MAX_EDITION_BYTES)
        name = printable(Path(typed).stem)
        try:
            return parse_edition(f"{name} (own file)" if name in edition_names() else name, text)
        except RefereeError as error:
            raise UnreadableError(f"{typed}: {error}") from error
    begun = [name for name in edition_names() if wanted and name.startswith(wanted)]
    if len(begun) == 1:
        return shipped_edition(begun[0])
    raise UnreadableError(
        f"There is no edition called {quoted(typed)}. Choose {listed(edition_names(), 'or')}, "
        "or give the path of your own TOML file."
    )


def parse_edition(name: str, text: str) -> Edition:
    """Read an edition's text: an optional `title` and `based-on`, then the switches that differ."""
    # Whoever writes one by hand types `= yes` or `= free`, as on the command line. TOML wants quotes.
    text = re.sub(r"(?m)^([\w \t-]+=[ \t]*)([A-Za-z][\w-]*)(?=[ \t]*(#.*)?$)", r'\1"\2"', plain(text))
    try:
        table = {key.lower().replace("_", "-"): value for key, value in tomllib.loads(text).items()}
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"{error}. Each line should look like: opening-points = 20") from error
    if not table:
        raise UnreadableError("it is empty. Each line should look like: opening-points = 20")
    title = str(table.pop("title", ""))
    base = str(table.pop("based-on", "")).strip().lower()
    if base and base not in edition_names():
        raise UnreadableError(f"based-on cannot be {quoted(base)}. Choose {listed(edition_names(), 'or')}.")
    rules = (shipped_edition(base).rules if base else CLASSIC).changed(validated(table.items()))
    return Edition(name, rules.differences(CLASSIC), printable(title))
