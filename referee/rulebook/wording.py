"""Text that follows the rules in force: placeholders for numbers, and conditions for everything else."""

import re
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import NamedTuple

from referee.ruleset import Ruleset
from referee.ruleset.switches import Value
from referee.text.phrases import count, duration, sentence
from referee.tiles import NUMBERED

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Placeholder(NamedTuple):
    """What `{name}` is replaced by, and the switches that decide it."""

    switches: tuple[str, ...]
    fill: Callable[[Ruleset], object]


def _of_switch(key: str, worded: Callable[[int], object]) -> Placeholder:
    value = attrgetter(key.replace("-", "_"))
    return Placeholder((key,), lambda rules: worded(value(rules)))


def _tiles(number: int) -> str:
    return count(number, "tile") if number else "no tiles"


def _points(number: int) -> str:
    return count(number, "point") if number else "no points"


def _time_out_draw(rules: Ruleset) -> str:
    """`3 tiles`, or where the two penalties differ, `3 tiles (1 if you moved nothing)`."""
    usual, idle = rules.timeout_tiles, rules.idle_timeout_tiles
    return _tiles(usual) if idle == usual else f"{_tiles(usual)} ({idle or 'none'} if you moved nothing)"


PLACEHOLDERS = {
    "opening-points": _of_switch("opening-points", str),
    "opening-points:points": _of_switch("opening-points", _points),
    "turn-seconds:duration": _of_switch("turn-seconds", duration),
    "timeout-tiles:tiles": _of_switch("timeout-tiles", _tiles),
    "time-out-draw": Placeholder(("timeout-tiles", "idle-timeout-tiles"), _time_out_draw),
    "joker-penalty": _of_switch("joker-penalty", str),
    "joker-penalty:points": _of_switch("joker-penalty", _points),
    "joker-reuse-tiles:tiles": _of_switch("joker-reuse-tiles", _tiles),
    "unopened-penalty:points": _of_switch("unopened-penalty", _points),
    "unopened-penalty:doubled": _of_switch("unopened-penalty", lambda points: 2 * points),
    "box-tiles": Placeholder(("tile-set",), lambda rules: len(NUMBERED) * rules.copies + rules.jokers),
    "copies": Placeholder(("tile-set",), attrgetter("copies")),
    "jokers": Placeholder(("tile-set",), attrgetter("jokers")),
    "max-players": Placeholder(("tile-set",), attrgetter("max_players")),
}


class Condition(NamedTuple):
    """Holds if every setting of `when` is in force, and none of `unless`."""

    when: tuple[tuple[str, Value], ...] = ()
    unless: tuple[tuple[str, Value], ...] = ()

    def holds(self, rules: Ruleset) -> bool:
        in_force = rules.settings().items()
        return all(setting in in_force for setting in self.when) and in_force.isdisjoint(self.unless)

    def switches(self) -> Iterator[str]:
        return (key for key, _ in (*self.when, *self.unless))


ALWAYS = Condition()


class Piece(NamedTuple):
    """A sentence or a clause, which is said only where its condition holds."""

    words: str
    condition: Condition = ALWAYS


class Text(NamedTuple):
    """One field of an entry, for any rules."""

    pieces: tuple[Piece, ...]

    def under(self, rules: Ruleset) -> str:
        """The pieces that apply, filled in and joined. One that begins with `- ` starts a line."""
        said = [piece.words for piece in self.pieces if piece.condition.holds(rules)]
        joined = "".join(("\n" if words.startswith("- ") else " ") + words for words in said).lstrip()
        return sentence(PLACEHOLDER.sub(lambda match: str(PLACEHOLDERS[match[1]].fill(rules)), joined))

    def switches(self) -> Iterator[str]:
        for piece in self.pieces:
            yield from piece.condition.switches()
            for name in PLACEHOLDER.findall(piece.words):
                yield from PLACEHOLDERS[name].switches
