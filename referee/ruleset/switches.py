"""The switches that editions and house rules set: their names, their values and what each means."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from referee.errors import UnreadableError
from referee.text.cleaning import plain, quoted
from referee.text.phrases import count, duration, listed

Value = bool | int | str
Settings = Mapping[str, Value]

_YES_NO = {
    **dict.fromkeys(("yes", "y", "true", "on", "1"), True),
    **dict.fromkeys(("no", "n", "false", "off", "0"), False),
}
_EVERYDAY_NAMES = {
    **dict.fromkeys(("time", "timer", "time-limit", "clock"), "turn-seconds"),
    **{name: f"--edition {name}" for name in ("classic", "kids", "pressman", "publisher-2019", "xp")},
}


class Switch(NamedTuple):
    """One way in which tables differ."""

    key: str
    values: range | tuple[Value, ...]
    rule: str
    """The rulebook entry that explains it."""
    describe: Callable[[Any], str]
    """What a value means, as a sentence."""
    personal: bool = False
    """Whether one player can have a value of their own."""

    @property
    def choices(self) -> str:
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        return listed(map(spelled, self.values), "or")

    def read(self, typed: object) -> Value:
        """Validate a value from the command line, an edition file or a stored game."""
        text = plain(spelled(typed)).strip().strip("\"'").lower().replace("_", "-")
        text = text.removesuffix(".0")  # As some tools write whole numbers.
        value: Value | None = text
        if isinstance(self.values, range):
            value = self._number(text, from_boolean=isinstance(typed, bool))
        elif isinstance(self.values[0], bool):
            value = _YES_NO.get(text)
        if value is None or value not in self.values:
            raise UnreadableError(f"{self.key} cannot be {quoted(spelled(typed))}. It takes {self.choices}.")
        return value

    def _number(self, text: str, *, from_boolean: bool) -> int | None:
        if text in ("off", "none") and not from_boolean:
            return 0
        if self.key == "turn-seconds":
            return read_seconds(text)
        return int(text) if re.fullmatch(r"[0-9]{1,6}", text) else None


def read_seconds(text: str) -> int | None:
    """`90`, `90s`, `2m`, `2 minutes` or `1:30` as seconds; None for anything else."""
    if match := re.fullmatch(r"([0-9]{1,3}):([0-5][0-9])", text):
        return int(match[1]) * 60 + int(match[2])
    if match := re.fullmatch(r"([0-9]{1,6}) ?(?:s|secs?|seconds?|(m|mins?|minutes?))?", text):
        return int(match[1]) * (60 if match[2] else 1)
    return None


def spelled(value: object) -> str:
    """A value as it is typed: `yes`, `20`, `rack-swap`."""
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def _choice(key: str, rule: str, meanings: dict[Value, str], *, personal: bool = False) -> Switch:
    return Switch(key, tuple(meanings), rule, meanings.__getitem__, personal)


def _amount(
    key: str, rule: str, most: int, meaning: Callable[[int], str], zero: str, *, personal: bool = False
) -> Switch:
    return Switch(key, range(most + 1), rule, lambda value: meaning(value) if value else zero, personal)


_ALL = (
    _amount(
        "opening-points",
        "opening-minimum",
        200,
        lambda points: f"The initial meld needs {count(points, 'point')}.",
        "There is no initial meld: a first turn is like any other.",
        personal=True,
    ),
    _choice(
        "opening-then-table",
        "opening-then-table",
        {
            False: "The table is off limits until the turn after the initial meld.",
            True: "Once the initial meld is down, the table may be used in the same turn.",
        },
    ),
    _choice(
        "play-after-draw",
        "draw-or-play",
        {False: "Drawing ends the turn.", True: "A player may play after drawing."},
        personal=True,
    ),
    _choice(
        "one-after-13",
        "no-wrap",
        {False: "A run stops at 13.", True: "A 1 may end a run after 13. Nothing follows it."},
    ),
    _amount(
        "turn-seconds",
        "time-limit",
        3600,
        lambda seconds: f"A turn lasts {duration(seconds)}.",
        "Turns are untimed.",
        personal=True,
    ),
    _amount(
        "timeout-tiles",
        "failed-move",
        20,
        lambda tiles: f"An unfinished move costs {count(tiles, 'tile')}.",
        "An unfinished move costs no tiles.",
    ),
    _amount(
        "idle-timeout-tiles",
        "time-out-penalty",
        20,
        lambda tiles: f"Running out of time with the table untouched costs {count(tiles, 'tile')}.",
        "Running out of time with the table untouched costs no tiles.",
    ),
    _amount(
        "joker-penalty",
        "joker-value",
        1000,
        lambda points: f"A joker left on a rack costs {count(points, 'point')}.",
        "A joker left on a rack costs nothing.",
    ),
    _choice(
        "joker-retrieval",
        "joker-retrieval",
        {
            "swap": "A joker is freed by a tile it stands for, from the rack or the table.",
            "rack-swap": "A joker is freed only by a tile it stands for, from the rack.",
            "free": "A joker may be freed by any rearrangement.",
        },
    ),
    _choice(
        "joker-both-colours",
        "joker-group-colour",
        {
            False: "Either missing colour frees a joker from a group of three.",
            True: "Freeing a joker from a group of three takes both missing colours.",
        },
    ),
    _amount(
        "joker-reuse-tiles",
        "joker-reuse",
        3,
        lambda tiles: f"A freed joker must end up in a set with {count(tiles, 'tile')} from the rack.",
        "A freed joker may be played again in any set.",
    ),
    _amount(
        "unopened-penalty",
        "unopened-penalty",
        1000,
        lambda points: f"Never opening costs {points} in place of the rack, or {2 * points} if you could have.",
        "Never opening costs only the rack.",
    ),
    _choice(
        "match-winner",
        "match-winner",
        {"points": "The highest total wins the game.", "wins": "Most rounds won wins the game, then points."},
    ),
    _choice(
        "tile-set",
        "tiles-in-box",
        {
            "classic": "The box has two of each tile and 2 jokers, for up to 4 players.",
            "xp": "The XP box has three of each tile and 4 jokers, for up to 6 players.",
        },
    ),
)
SWITCHES = {switch.key: switch for switch in _ALL}


def find_switch(typed: str) -> Switch:
    """The switch with this key, in any letter case, with `_` or spaces for `-`, in either spelling of colour."""
    key = re.sub(r"[\s_]+", "-", plain(typed).strip().lower()).replace("colors", "colours")
    if key in SWITCHES:
        return SWITCHES[key]
    from difflib import get_close_matches

    near = [known for known in SWITCHES if key and key in known] or get_close_matches(key[:50], SWITCHES, n=1)
    near = [_EVERYDAY_NAMES[key]] if key in _EVERYDAY_NAMES else near
    hint = f" Did you mean {listed(near, 'or')}?" if near else ""
    raise UnreadableError(f"There is no rule called {quoted(typed)}.{hint} The choices: {', '.join(SWITCHES)}.")


def validated(settings: Iterable[tuple[str, object]]) -> dict[str, Value]:
    """Check keys and values. A key with two different values is refused."""
    result: dict[str, Value] = {}
    for key, typed in settings:
        switch = find_switch(key)
        value = switch.read(typed)
        if result.setdefault(switch.key, value) != value:
            raise UnreadableError(f"{switch.key} was given twice, with different values. Give it once.")
    return result


def read_settings(words: Iterable[str]) -> dict[str, Value]:
    """Read `KEY=VALUE` words. Commas between them, and spaces around `=`, do no harm."""
    text = re.sub(r" ?= ?", "=", " ".join(plain(" ".join(words)).replace(",", " ").split()))
    pairs = [setting.partition("=") for setting in re.split(r" (?=[^ =]+=)", text) if setting]
    for key, equals, _ in pairs:
        if not equals:
            switch = find_switch(key.split()[0])
            raise UnreadableError(f"Type {switch.key}=VALUE. It takes {switch.choices}.")
    return validated((key, value) for key, _, value in pairs)
