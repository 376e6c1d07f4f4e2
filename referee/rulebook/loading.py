"""Loads the rulebook from `rules/faq/`, where each topic is a TOML file."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.resources import rules_folder
from referee.rulebook.entry import Entry
from referee.rulebook.schema import Table, check_topic, read_entry
from referee.system.textfile import read_text
from referee.text.cleaning import quoted

MAX_TOPIC_BYTES = 1_000_000


class Topic(NamedTuple):
    """The entries of one file. `name` is the file's, without `.toml`."""

    name: str
    title: str
    entries: tuple[Entry, ...]


class Rulebook(NamedTuple):
    topics: tuple[Topic, ...]
    entries: Mapping[str, Entry]
    """Every entry by its id, topic after topic."""


@cache
def load_rulebook(folder: Path | None = None) -> Rulebook:
    """The shipped rulebook, or the one in `folder`. Any mistake is an `UnreadableError` that says where it is."""
    folder = folder or rules_folder() / "faq"
    tables = {file: _parsed(file) for file in sorted(folder.glob("*.toml")) if _is_topic(file)}
    if not tables:
        raise UnreadableError(f"There is no rulebook in {folder}. It should hold one TOML file for each topic.")
    topics = {file: _topic(file, tables[file]) for file in sorted(tables, key=lambda file: tables[file]["order"])}
    entries = _by_id(topics)
    for file, topic in topics.items():
        for entry in topic.entries:
            if dangling := [other for other in _references(entry) if other not in entries]:
                raise _mistake(file, entry.id, f"It refers to {quoted(dangling[0])}, but no entry has that id.")
    return Rulebook(tuple(topics.values()), MappingProxyType(entries))


def _is_topic(file: Path) -> bool:
    """An editor's hidden files may lie beside the topics."""
    return not file.name.startswith(".")


def _parsed(file: Path) -> Table:
    text = read_text(str(file), limit=MAX_TOPIC_BYTES)
    try:
        table = tomllib.loads(text)
        check_topic(table)
    except tomllib.TOMLDecodeError as error:
        raise UnreadableError(f"{file} is not valid TOML: {error}.") from error
    except UnreadableError as error:
        raise UnreadableError(f"{file}: {error}") from error
    return table


def _topic(file: Path, table: Table) -> Topic:
    entries = []
    for number, written in enumerate(table["entry"], start=1):
        try:
            entries.append(read_entry(written, file.stem))
        except UnreadableError as error:
            raise _mistake(file, written.get("id") or f"number {number}", str(error)) from error
    return Topic(file.stem, table["title"], tuple(entries))


def _by_id(topics: Mapping[Path, Topic]) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for file, topic in topics.items():
        for entry in topic.entries:
            if first := entries.get(entry.id):
                raise _mistake(file, entry.id, f"That id is already used in {first.topic}.toml. Choose another.")
            entries[entry.id] = entry
    return entries


def _references(entry: Entry) -> tuple[str, ...]:
    broken = (example.rule for example in entry.examples if example.rule is not None)
    return (*entry.related, *entry.shown_with, *broken)


def _mistake(file: Path, entry: str, message: str) -> UnreadableError:
    return UnreadableError(f"{file}, entry {entry}: {message}")
