"""Which language a command line is read and answered in.

`--lang` is taken out before Typer sees the line, because help and Typer's own refusals are in that language too.
"""

import os
import sys
from collections.abc import Sequence

from referee.errors import UnreadableError
from referee.system.user_language import preferred_languages
from referee.text.cleaning import folded, quoted
from referee.text.language import first_shipped, language, languages
from referee.text.messages import Message
from referee.text.phrases import language_name, listed

OPTION = "--lang"
VARIABLE = "REFEREE_LANG"


def default_language(*, as_json: bool) -> str:
    """The system's language for someone at a terminal, if it is shipped. Otherwise the caller's: English."""
    for_a_person = not as_json and sys.stdout.isatty()
    return (first_shipped(preferred_languages()) if for_a_person else None) or language()


def take_language(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """The language that was asked for, if any, and the command line without `--lang`. The last one counts."""
    typed, rest = None, []
    words = iter(arguments)
    for word in words:
        option, equals, attached = word.partition("=")
        if word == "--":
            rest += [word, *words]
        elif option == OPTION:
            typed = attached if equals else next(words, "")
        else:
            rest.append(word)
    if typed is not None:
        return _read_language(typed, OPTION), rest
    if typed := os.environ.get(VARIABLE, "").strip():
        return _read_language(typed, VARIABLE), rest
    return None, rest


def _read_language(typed: str, source: str) -> str:
    """A code, a locale's name, or a language's name in itself."""
    if code := first_shipped([typed]):
        return code
    names = {code: language_name(code) for code in languages()}
    for code, name in names.items():
        if folded(name) == folded(typed).strip():
            return code
    choices = listed((f"{code} ({name})" for code, name in names.items()), "or")
    if not typed.strip() or typed.startswith("-"):
        raise UnreadableError(Message("{option} needs a language after it: {choices}.", option=source, choices=choices))
    raise UnreadableError(
        Message(
            "There is no language {typed}. Set {option} to {choices}.",
            typed=quoted(typed),
            option=source,
            choices=choices,
        )
    )
