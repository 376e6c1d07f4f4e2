"""Finds every English text that a player may be shown, in the program and in the rulebook."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from itertools import product, takewhile
from pathlib import Path
from typing import NamedTuple

from jinja2.ext import babel_extract

import referee
from referee.rulebook.entry import Entry
from referee.rulebook.loading import load_rulebook
from referee.rulebook.wording import Wording
from referee.ruleset import CLASSIC, Ruleset
from referee.ruleset.switches import SWITCHES

_PACKAGE = Path(referee.__file__).parent
_MAKERS = ("Message", "Plural", "Template")
_TAG = "Translators:"


class Source(NamedTuple):
    text: str | tuple[str, str]
    """Both forms, if it has a plural."""
    place: str
    context: str | None = None
    note: str = ""
    """What its translator should know."""


def sources(domain: str) -> list[Source]:
    return list(_in_the_rulebook() if domain == "rulebook" else _in_the_program())


def _in_the_program() -> Iterator[Source]:
    for file in sorted(_PACKAGE.rglob("*.py")):
        yield from _in_python(file)
    for file in sorted(_PACKAGE.rglob("*.html")):
        with file.open("rb") as template:
            for _, maker, arguments, notes in babel_extract(template, _MAKERS, [_TAG], {"silent": "false"}):
                yield from _called(maker, arguments if isinstance(arguments, tuple) else [arguments], file, notes)


def _in_python(file: Path) -> Iterator[Source]:
    """Babel's own reader would take a named argument for a context, and miss a message inside another."""
    code = file.read_text(encoding="utf-8")
    lines = code.splitlines()
    calls = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in _MAKERS:
            arguments = [argument.value if isinstance(argument, ast.Constant) else None for argument in call.args]
            yield from _called(call.func.id, arguments, file, _note_above(call.lineno, lines))


def _note_above(line: int, lines: Sequence[str]) -> list[str]:
    comment = list(takewhile(lambda text: text.lstrip().startswith("#"), reversed(lines[: line - 1])))
    _, _, note = " ".join(text.strip("# ") for text in reversed(comment)).partition(_TAG)
    return [note]


def _called(maker: str, arguments: Sequence[object], file: Path, notes: Iterable[str]) -> Iterator[Source]:
    first, second, *_ = (*(each if isinstance(each, str) else None for each in arguments), None, None)
    place, note = file.relative_to(_PACKAGE.parent).as_posix(), " ".join(notes).strip()
    if first and second and maker == "Plural":
        yield Source((first, second), place, note=note)
    elif first:
        yield Source(first, place, second, note)


def _in_the_rulebook() -> Iterator[Source]:
    for topic in load_rulebook().topics:
        yield Source(topic.title, f"{topic.name}.title")
        for entry in topic.entries:
            yield from _in_an_entry(entry)


def _in_an_entry(entry: Entry) -> Iterator[Source]:
    yield Source(entry.question, f"{entry.id}.question")
    for wordings in (entry.wordings, *(variant.wordings for variant in entry.variants)):
        for field, wording in wordings.items():
            for rules in _every_case(wording):
                yield from (Source(sentence, f"{entry.id}.{field}") for sentence in wording.sentences(rules))
    yield from (Source(example.note, f"{entry.id}.example") for example in entry.examples)


def _every_case(wording: Wording) -> Iterator[Ruleset]:
    """A rule set for each way in which the wording's conditions can fall."""
    named = [setting for piece in wording.pieces for setting in (*piece.condition.when, *piece.condition.unless)]
    choices = []
    for key in dict(named):
        others = (value for value in SWITCHES[key].values if (key, value) not in named)
        values = [*(value for name, value in named if name == key), next(others, CLASSIC.settings()[key])]
        choices.append([(key, value) for value in dict.fromkeys(values)])
    return (CLASSIC.changed(dict(settings)) for settings in product(*choices))
