"""How a game ends, and reading that from a line of text."""

import re
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.text.cleaning import plain, quoted
from referee.text.messages import Message, Plural
from referee.text.phrases import listed

_MOST_ROUNDS_UNSAID = 20
_BETWEEN_PARTS = r",(?![0-9]{3})|\bor\b"  # The comma in 1,200 does not make one round and 200 points.


class Ending(NamedTuple):
    """When the game is over: at a total, after so many rounds, or because the players called it."""

    target: int | None = None
    rounds: int | None = None
    called: bool = False

    @property
    def message(self) -> str:
        """`200 points or 4 rounds`; empty if the game goes on until the players stop."""
        limits = []
        if self.target:
            limits.append(Plural("{count} point", "{count} points", self.target))
        if self.rounds:
            limits.append(Plural("{count} round", "{count} rounds", self.rounds))
        return listed(limits, "or")

    def __str__(self) -> str:
        return str(self.message)


def read_ending(typed: str) -> Ending:
    """Read `200 points`, `4 rounds`, both or neither. A bare number is rounds up to 20, and points above that."""
    ending = Ending()
    for part in filter(None, map(str.strip, re.split(_BETWEEN_PARTS, plain(typed).lower()))):
        match = re.fullmatch(r"([1-9][0-9]{0,6}) *(?:(r|rounds?|games?|deals?)|(p|pts?|points?))?", part)
        is_rounds = match and (match[2] or (not match[3] and int(match[1]) <= _MOST_ROUNDS_UNSAID))
        if not match or (ending.rounds if is_rounds else ending.target):
            raise UnreadableError(
                Message('Cannot read {text}. Type "200 points" or "4 rounds", or leave it empty.', text=quoted(typed))
            )
        ending = ending._replace(rounds=int(match[1])) if is_rounds else ending._replace(target=int(match[1]))
    return ending
