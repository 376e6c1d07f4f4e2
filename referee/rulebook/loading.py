"""Loads the rulebook from `rules/faq/`, where each topic is a TOML file.

The files are the program's own, so their format is checked by `tests/rulebook/test_format.py`, not at every start.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import tomli

from referee.errors import UnreadableError
from referee.resources import rules_folder
from referee.rulebook.entry import WORDED_FIELDS, Entry, Example, Variant
from referee.rulebook.wording import Condition, Piece, Wording
from referee.text.messages import Message, Prose

_Table = Mapping[str, Any]


class Topic(NamedTuple):
    """The entries of one file. `name` is the file's, without `.toml`."""

    name: str
    title: str
    entries: tuple[Entry, ...]
    order: int


class Rulebook(NamedTuple):
    topics: tuple[Topic, ...]
    entries: Mapping[str, Entry]
    """Every entry by its id, topic after topic."""


@cache
def load_rulebook(folder: Path | None = None) -> Rulebook:
    """The shipped rulebook, or the one in `folder`."""
    folder = folder or rules_folder() / "faq"
    files = folder.glob("[!.]*.toml")  # An editor's hidden files may lie beside the topics.
    topics = sorted(map(_topic, files), key=lambda topic: topic.order)
    if not topics:
        raise UnreadableError(
            Message("There is no rulebook in {folder}. It should hold one TOML file for each topic.", folder=folder)
        )
    entries = {entry.id: entry for topic in topics for entry in topic.entries}
    return Rulebook(tuple(topics), MappingProxyType(entries))


def _topic(file: Path) -> Topic:
    try:
        table = tomli.loads(file.read_text(encoding="utf-8-sig"))
        entries = tuple(_entry(entry, file.stem) for entry in table["entry"])
        return Topic(file.stem, Prose(table["title"]), entries, table["order"])
    except KeyError as error:
        raise UnreadableError(Message("{file} lacks the field {field}.", file=file, field=error)) from error
    except (OSError, ValueError, TypeError) as error:
        raise UnreadableError(Message("{file} cannot be read: {problem}.", file=file, problem=error)) from error


def _entry(table: _Table, topic: str) -> Entry:
    return Entry(
        id=table["id"],
        topic=topic,
        question=Prose(table["question"]),
        basis=table["basis"],
        related=tuple(table.get("related", ())),
        shown_with=tuple(table.get("shown-with", ())),
        examples=tuple(map(_example, table.get("example", ()))),
        wordings={field: _wording(table[field]) for field in WORDED_FIELDS},
        variants=tuple(map(_variant, table.get("variant", ()))),
    )


def _example(table: _Table) -> Example:
    return Example(
        layout=table["layout"],
        legal="breaks" not in table,
        note=Prose(table["note"]),
        before=table.get("before"),
        rack=table.get("rack"),
        opening=table.get("opening", False),
        rule=table.get("breaks"),
    )


def _variant(table: _Table) -> Variant:
    wordings = {field: _wording(table[field]) for field in WORDED_FIELDS if field in table}
    return Variant(_condition(table), wordings, table.get("basis"))


def _condition(table: _Table) -> Condition:
    return Condition(tuple(table.get("when", {}).items()), tuple(table.get("unless", {}).items()))


def _wording(written: str | list[str | _Table]) -> Wording:
    return Wording(tuple(map(_piece, [written] if isinstance(written, str) else written)))


def _piece(written: str | _Table) -> Piece:
    return Piece(written) if isinstance(written, str) else Piece(written["text"], _condition(written))
