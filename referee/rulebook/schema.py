"""The format of a topic file: turns its TOML tables into entries, or says what is wrong with them."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from referee.errors import UnreadableError
from referee.rulebook.entry import BASES, Entry, Example, Variant
from referee.rulebook.wording import ALWAYS, PLACEHOLDER, PLACEHOLDERS, Condition, Piece, Text
from referee.ruleset.switches import validated
from referee.text.cleaning import quoted
from referee.text.phrases import listed

Table = Mapping[str, Any]


class _Kind(NamedTuple):
    """What a field may hold: a value of one of `types`, and if that is a list, items of one of `items`."""

    called: str
    types: tuple[type, ...]
    items: tuple[type, ...] = ()

    def fits(self, value: object) -> bool:
        if isinstance(value, list):
            return list in self.types and all(type(item) in self.items for item in value)
        return type(value) in self.types


_STRING = _Kind("text in quotes", (str,))
_NUMBER = _Kind("a whole number", (int,))
_FLAG = _Kind("true or false", (bool,))
_IDS = _Kind("a list of ids", (list,), (str,))
_TABLES = _Kind("tables headed in [[double brackets]]", (list,), (dict,))
_SETTINGS = _Kind("switches, as in { opening-points = 0 }", (dict,))
_TEXT = _Kind("text in quotes, or a list of pieces", (str, list), (str, dict))

_TEXTS = dict.fromkeys(("headline", "verdict", "ruling", "explanation", "house"), _TEXT)
_CONDITION = {"when": _SETTINGS, "unless": _SETTINGS}


def check_topic(table: Table) -> None:
    """Check the top level of a topic file."""
    _check(table, "a topic", required={"title": _STRING, "order": _NUMBER, "entry": _TABLES}, optional={})


def read_entry(table: Table, topic: str) -> Entry:
    _check(
        table,
        "an entry",
        required={"id": _STRING, "question": _STRING, **_TEXTS, "basis": _STRING},
        optional={"related": _IDS, "shown-with": _IDS, "variant": _TABLES, "example": _TABLES},
    )
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", table["id"]):
        raise UnreadableError("An id is lower-case words joined by dashes, as in no-wrap.")
    if "{" in table["question"]:
        raise UnreadableError("A question is the same under any rules. Take out its placeholder.")
    return Entry(
        id=table["id"],
        topic=topic,
        question=table["question"],
        basis=_basis(table["basis"]),
        related=tuple(table.get("related", ())),
        shown_with=tuple(table.get("shown-with", ())),
        examples=tuple(map(_example, table.get("example", ()))),
        texts=_texts(table),
        variants=tuple(map(_variant, table.get("variant", ()))),
    )


def _check(table: Table, called: str, *, required: Mapping[str, _Kind], optional: Mapping[str, _Kind]) -> None:
    kinds = {**required, **optional}
    for field, value in table.items():
        if field not in kinds:
            raise UnreadableError(f"There is no field {quoted(field)} in {called}. It takes {listed(kinds)}.")
        if not kinds[field].fits(value):
            raise UnreadableError(f"The {field} of {called} must be {kinds[field].called}.")
    if missing := [field for field in required if table.get(field, "") in ("", [])]:
        raise UnreadableError(f"{called.capitalize()} needs its {listed(missing)}.")


def _basis(basis: str) -> str:
    if basis not in BASES:
        raise UnreadableError(f"The basis cannot be {quoted(basis)}. It takes {listed(BASES, 'or')}.")
    return basis


def _example(table: Table) -> Example:
    _check(
        table,
        "an example",
        required={"layout": _STRING, "note": _STRING},
        optional={"before": _STRING, "rack": _STRING, "opening": _FLAG, "breaks": _STRING},
    )
    return Example(
        layout=table["layout"],
        legal="breaks" not in table,
        note=table["note"],
        before=table.get("before"),
        rack=table.get("rack"),
        opening=table.get("opening", False),
        rule=table.get("breaks"),
    )


def _variant(table: Table) -> Variant:
    _check(table, "a variant", required={}, optional={**_CONDITION, **_TEXTS, "basis": _STRING})
    return Variant(_condition(table, "A variant"), _texts(table), _basis(table["basis"]) if "basis" in table else None)


def _condition(table: Table, called: str) -> Condition:
    when, unless = (tuple(validated(table.get(field, {}).items()).items()) for field in _CONDITION)
    if not when and not unless:
        raise UnreadableError(f"{called} needs a when or an unless, as in when = {{ opening-points = 0 }}.")
    return Condition(when, unless)


def _texts(table: Table) -> Mapping[str, Text]:
    return MappingProxyType({field: _text(table[field]) for field in _TEXTS if field in table})


def _text(written: str | list[str | Table]) -> Text:
    return Text(tuple(map(_piece, [written] if isinstance(written, str) else written)))


def _piece(written: str | Table) -> Piece:
    if isinstance(written, str):
        return Piece(_words(written), ALWAYS)
    _check(written, "a conditional piece", required={"say": _STRING}, optional=_CONDITION)
    return Piece(_words(written["say"]), _condition(written, "A conditional piece"))


def _words(words: str) -> str:
    for name in PLACEHOLDER.findall(words):
        if name not in PLACEHOLDERS:
            raise UnreadableError(f"There is no placeholder {quoted(name)}. The choices: {', '.join(PLACEHOLDERS)}.")
    if not words.count("{") == words.count("}") == len(PLACEHOLDER.findall(words)):
        raise UnreadableError(f"A brace has no partner in {quoted(words)}. Write a placeholder as {{jokers}}.")
    return words
