"""The switches by their keys, and reading `KEY=VALUE` settings."""

import re
from collections.abc import Iterable
from typing import get_args, get_type_hints

from referee.errors import UnreadableError
from referee.hints import Hint
from referee.ruleset.declarations import SwitchValues
from referee.ruleset.switch import Settings, Switch, SwitchTopic, Value, read_seconds, spelled
from referee.text.cleaning import plain, quoted
from referee.text.messages import Joined, Message
from referee.text.phrases import listed
from referee.text.typed_words import means

__all__ = [
    "SWITCHES",
    "Settings",
    "Switch",
    "SwitchTopic",
    "Value",
    "find_switch",
    "read_seconds",
    "read_settings",
    "spelled",
    "switches_for",
    "validated",
]

_EDITION_NAMES = ("classic", "kids", "pressman", "publisher-2019", "tournament", "xp")


def _declared() -> Iterable[Switch]:
    for field, annotation in get_type_hints(SwitchValues, include_extras=True).items():
        _, switch = get_args(annotation)
        yield switch._replace(key=field.replace("_", "-"))


SWITCHES = {switch.key: switch for switch in _declared()}
"""In the order of `Ruleset`'s fields."""


def switches_for(*topics: SwitchTopic) -> tuple[str, ...]:
    """The keys of the switches that bear on any of the topics: `switches_for("clock")`."""
    return tuple(key for key, switch in SWITCHES.items() if switch.topic in topics)


def find_switch(typed: str) -> Switch:
    """The switch with this key, in any letter case, with `_` or spaces for `-`, in either spelling of colour."""
    key = re.sub(r"[\s_]+", "-", plain(typed).strip().lower()).replace("colors", "colours")
    if key in SWITCHES:
        return SWITCHES[key]
    unknown = Message("There is no rule called {name}.", name=quoted(typed))
    choices = Message("The choices: {keys}.", keys=", ".join(SWITCHES))
    if key in _EDITION_NAMES:
        raise UnreadableError(Joined(" ", [unknown, choices]), hint=Hint.CHOOSE_EDITION, name=key)
    if near := _similar_keys(key):
        guess = Message("Did you mean {keys}?", keys=listed(near, "or"))
        raise UnreadableError(Joined(" ", [unknown, guess, choices]))
    raise UnreadableError(Joined(" ", [unknown, choices]))


def _similar_keys(key: str) -> list[str]:
    from difflib import get_close_matches

    if means(key, "switch", "turn-seconds"):
        return ["turn-seconds"]
    return [known for known in SWITCHES if key and key in known] or get_close_matches(key[:50], SWITCHES, n=1)


def validated(settings: Iterable[tuple[str, object]]) -> dict[str, Value]:
    """Check keys and values. A key with two different values is refused."""
    result: dict[str, Value] = {}
    for key, typed in settings:
        switch = find_switch(key)
        value = switch.read(typed)
        if result.setdefault(switch.key, value) != value:
            raise UnreadableError(
                Message("{key} was given twice, with different values. Give it once.", key=switch.key)
            )
    return result


def read_settings(words: Iterable[str]) -> dict[str, Value]:
    """Read `KEY=VALUE` words. Commas between them, and spaces around `=`, do no harm."""
    text = re.sub(r" ?= ?", "=", " ".join(plain(" ".join(words)).replace(",", " ").split()))
    pairs = [setting.partition("=") for setting in re.split(r" (?=[^ =]+=)", text) if setting]
    for key, equals, _ in pairs:
        if not equals:
            switch = find_switch(key.split()[0])
            raise UnreadableError(
                Message("Type {key}=VALUE. It takes {choices}.", key=switch.key, choices=switch.choices)
            )
    return validated((key, value) for key, _, value in pairs)
