"""Typer's refusals of a command line, as messages that can be translated."""

import re
from typing import Any

import typer

from referee.text.cleaning import quoted
from referee.text.messages import Joined, Message, Template

_LONGEST = 300
_COMMON_OPTIONS = ("--db", "--lang")
_PROBLEMS = {
    r"No such option: (?P<option>.*) \(Possible options: (?P<options>.*)\)": Template(
        "No such option: {option} (Possible options: {options})"
    ),
    r"No such option: (?P<option>.*)": Template("No such option: {option}"),
    r"No such command (?P<name>.*)\. Did you mean (?P<names>.*)\?": Template(
        "No such command {name} (did you mean {names}?)"
    ),
    r"No such command (?P<name>.*)": Template("No such command {name}"),
    r"Missing command": Template("Missing command"),
    r"Option (?P<option>\S+) requires an argument": Template("Option {option} requires an argument"),
    r"Option (?P<option>\S+) does not take a value": Template("Option {option} does not take a value"),
    r"Got unexpected extra argument\S* \((?P<words>.*?)\)?": Template("Too many arguments: {words}"),
    r"Invalid value for (?P<option>\S+): (?P<typed>.*) is not one of (?P<choices>.*)": Template(
        "Invalid value for {option}: {typed} is not one of {choices}"
    ),
}
"""Typer tells most of them apart only by their English."""


def usage_message(error: Any) -> str:
    command = error.ctx.command_path if getattr(error, "ctx", None) else "referee"
    return Message("{problem}. See: {command} --help", problem=_problem(error), command=command)


def extra_words_message(words: list[str], command: str, parameters: list[Any]) -> str:
    """For words that a command has no place for. An option is suggested only if one could take them."""
    typed = quoted(" ".join(words))
    if any(_could_take(parameter, words[0]) for parameter in parameters):
        return Message("{words} needs an option before it. See: {command} --help", words=typed, command=command)
    return Message("{words} was not expected. See: {command} --help", words=typed, command=command)


def _could_take(parameter: Any, word: str) -> bool:
    if getattr(parameter, "is_flag", True) or parameter.opts[0] in _COMMON_OPTIONS:
        return False
    return word.isdigit() or not parameter.type.name.startswith("int")


def _problem(error: Any) -> str:
    english: str = error.format_message()[:_LONGEST].rstrip(".")
    for pattern, template in _PROBLEMS.items():
        if match := re.fullmatch(pattern, english, re.DOTALL):
            return template(**{name: _requoted(text) for name, text in match.groupdict().items()})
    if not isinstance(error, typer.BadParameter) or not error.param:
        return english
    return _bad_parameter(error.param, missing=type(error) is not typer.BadParameter) or english


def _requoted(text: str) -> str:
    """With Typer's quotation marks as messages, so that each language has its own."""
    parts = re.split(r"'([^']*)'", text)
    return Joined("", (Message("'{text}'", text=part) if at % 2 else part for at, part in enumerate(parts)))


def _bad_parameter(parameter: Any, *, missing: bool) -> str | None:
    name = parameter.metavar if parameter.param_type_name == "argument" else parameter.opts[0]
    if missing:
        return Message("Missing argument '{name}'", name=name)
    if getattr(parameter.type, "max", None) is not None:
        least, most = parameter.type.min, parameter.type.max
        return Message("'{option}' takes a whole number from {least} to {most}", option=name, least=least, most=most)
    if parameter.type.name == "int":
        return Message("'{option}' takes a whole number", option=name)
    return None
