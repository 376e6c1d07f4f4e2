"""What a `{placeholder}` in an entry is replaced by, under the rules in force.

Any numeric switch is one: `{opening-points}` is `30`, and with a format, `{opening-points:points}` is `30 points`.
"""

import re
from collections.abc import Callable
from gettext import NullTranslations
from operator import attrgetter
from typing import NamedTuple

from referee.ruleset import Ruleset
from referee.text.messages import Message, Plural, translated
from referee.text.phrases import duration
from referee.tiles import NUMBERED

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Placeholder(NamedTuple):
    switches: tuple[str, ...]
    """Those that decide its value."""
    value: Callable[[Ruleset], object]


def _tiles(number: int) -> str:
    return Plural("{count} tile", "{count} tiles", number) if number else Message("no tiles")


def _points(number: int) -> str:
    return Plural("{count} point", "{count} points", number) if number else Message("no points")


def _time_out_draw(rules: Ruleset) -> str:
    usual, idle = rules.timeout_tiles, rules.idle_timeout_tiles
    if idle == usual:
        return _tiles(usual)
    if idle == 0:
        return Message("{tiles} (none if you moved nothing)", tiles=_tiles(usual))
    return Message("{tiles} ({idle} if you moved nothing)", tiles=_tiles(usual), idle=idle)


_FORMATS: dict[str, Callable[[int], object]] = {
    "": str,
    "points": _points,
    "tiles": _tiles,
    "duration": duration,
    "doubled": lambda number: 2 * number,
}
_DERIVED = {
    "time-out-draw": Placeholder(("timeout-tiles", "idle-timeout-tiles"), _time_out_draw),
    "box-tiles": Placeholder(("tile-set",), lambda rules: len(NUMBERED) * rules.copies + rules.jokers),
    "copies": Placeholder(("tile-set",), attrgetter("copies")),
    "jokers": Placeholder(("tile-set",), attrgetter("jokers")),
    "max-players": Placeholder(("tile-set",), attrgetter("max_players")),
}


def filled(text: str, rules: Ruleset, catalogue: NullTranslations | None = None) -> str:
    """The text with its values, which are in English unless there is a catalogue."""

    def value(match: re.Match[str]) -> str:
        found = _placeholder(match[1]).value(rules)
        return str(translated(found, catalogue) if catalogue else found)

    return _PLACEHOLDER.sub(value, text)


def switches_in(text: str) -> list[str]:
    """The switches that decide a text's placeholders."""
    return [key for name in _PLACEHOLDER.findall(text) for key in _placeholder(name).switches]


def _placeholder(name: str) -> Placeholder:
    if name in _DERIVED:
        return _DERIVED[name]
    key, _, format_name = name.partition(":")
    return Placeholder((key,), lambda rules: _FORMATS[format_name](int(rules.settings()[key])))
