"""How a game ends, and reading that from a line of text."""

import re
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.text.cleaning import folded, plain, quoted
from referee.text.messages import Message, Plural
from referee.text.phrases import listed
from referee.text.typed_words import pattern_for

_MOST_ROUNDS_UNSAID = 20
_COMMA = r",(?![0-9]{3})"  # The comma in 1,200 does not make one round and 200 points.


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
    limit = rf"([1-9][0-9]{{0,6}}) *(?:({pattern_for('units', 'rounds')})|({pattern_for('units', 'points')}))?"
    parts = re.split(rf"{_COMMA}|\b{pattern_for('ending', 'or')}\b", folded(plain(typed)))
    for part in filter(None, map(str.strip, parts)):
        match = re.fullmatch(limit, part)
        is_rounds = match and (match[2] or (not match[3] and int(match[1]) <= _MOST_ROUNDS_UNSAID))
        if not match or (ending.rounds if is_rounds else ending.target):
            raise UnreadableError(
                # Translators: the examples are typed. Use words from `units` in typed-words.toml.
                Message('Cannot read {text}. Type "200 points" or "4 rounds", or leave it empty.', text=quoted(typed))
            )
        ending = ending._replace(rounds=int(match[1])) if is_rounds else ending._replace(target=int(match[1]))
    return ending
