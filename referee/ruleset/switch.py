"""What a switch is: one way in which tables differ, with its values and the words for each."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from referee.errors import UnreadableError
from referee.text.cleaning import plain, quoted
from referee.text.messages import Message
from referee.text.phrases import listed
from referee.text.typed_words import means, pattern_for

Value = bool | int | str
Settings = Mapping[str, Value]

SwitchTopic = Literal["clock", "scoring", "drawing", "opening", "opening-with-table", "wrapping", "box", "table-joker"]
"""What a switch bears on. A result names a non-classic rule only if its topic came up."""

# Translators: typed as a rule's value. Use a word from `switch` in typed-words.toml.
_YES = Message("yes", "the value of a rule")
# Translators: typed as a rule's value. Use a word from `switch` in typed-words.toml.
_NO = Message("no", "the value of a rule")


def read_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,6}", text) else None


def read_seconds(text: str) -> int | None:
    """`90`, `90s`, `2m`, `2 minutes` or `1:30` as seconds; None for anything else."""
    if match := re.fullmatch(r"([0-9]{1,3}):([0-5][0-9])", text):
        return int(match[1]) * 60 + int(match[2])
    if (number := read_number(text)) is not None:
        return number
    seconds, minutes = pattern_for("units", "seconds"), pattern_for("units", "minutes")
    if match := re.fullmatch(rf"([0-9]{{1,6}}) ?(?:{seconds}|({minutes}))?", text):
        return int(match[1]) * (60 if match[2] else 1)
    return None


def _read_yes_or_no(text: str) -> bool | None:
    if text == "1" or means(text, "switch", "yes"):
        return True
    return False if text == "0" or means(text, "switch", "no") else None


def spelled(value: object) -> str:
    """A value as it is typed: `yes`, `20`, `rack-swap`."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


class Switch(NamedTuple):
    """One way in which tables differ."""

    label: str
    """Its name in the picker, in at most 21 characters."""
    rule: str
    """The rulebook entry that explains it."""
    topic: SwitchTopic
    presets: Mapping[Value, str]
    """The values that the picker offers, with their labels."""
    describe: Callable[[Any], str]
    """What a value means, as a sentence."""
    clause: Callable[[Any], str] | None = None
    """The same, to follow "Legal under pressman, which". Every switch that can decide a verdict has one."""
    most: int | None = None
    """It takes any whole number from 0 to this. Without it, only its presets."""
    read_number: Callable[[str], int | None] = read_number
    personal: bool = False
    """Whether one player can have a value of their own."""
    key: str = ""
    """Its public name. It is filled in from the name of its field in `Ruleset`."""

    @property
    def values(self) -> range | tuple[Value, ...]:
        return tuple(self.presets) if self.most is None else range(self.most + 1)

    @property
    def choices(self) -> str:
        if isinstance(self.values[0], bool):
            return listed((_YES if value else _NO for value in self.values), "or")
        if self.most is None:
            return listed(map(spelled, self.values), "or")
        return Message("a whole number from 0 to {most}", most=self.most)

    def takes(self, value: object) -> bool:
        if self.most is not None and (isinstance(value, bool) or not isinstance(value, int)):
            return False
        return value in self.values

    def read(self, typed: object) -> Value:
        """Validate a value from the command line, an edition file or a stored game."""
        if type(typed) is type(self.values[0]) and isinstance(typed, int) and self.takes(typed):
            return typed  # A stored value needs no words.
        text = plain(spelled(typed)).strip().strip("\"'").lower().replace("_", "-")
        text = text.removesuffix(".0")  # As some tools write whole numbers.
        value: Value | None = text
        if self.most is not None:
            value = 0 if means(text, "switch", "none") else self.read_number(text)
        elif isinstance(self.values[0], bool):
            value = _read_yes_or_no(text)
        if value is None or not self.takes(value):
            raise self.refusal(typed)
        return value

    def refusal(self, value: object) -> UnreadableError:
        shown = quoted(spelled(value))
        return UnreadableError(
            Message("{key} cannot be {value}. It takes {choices}.", key=self.key, value=shown, choices=self.choices)
        )
