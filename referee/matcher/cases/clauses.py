"""Cuts a line's tokens into clauses, at every comma, "and" and full stop."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.tokens import NOTHING, Token, any_has, token_at


class Clause(NamedTuple):
    start: int
    words: Sequence[Token]
    before: Token
    """The comma, "and" or stop that parts it from the last one."""
    after: Token

    def has(self, *cues: Cue) -> bool:
        return any_has(self.words, *cues)

    @property
    def end(self) -> int:
        return self.start + len(self.words)

    @property
    def is_asked(self) -> bool:
        return self.after.text == "?"

    @property
    def names_tiles(self) -> bool:
        """Other than jokers. A number in letters may be an article, or count turns."""
        return self.has(Cue.COLOUR, Cue.PLURAL) or any(
            token.has(Cue.NUMBER)
            and not (token.has(Cue.SPELT) and token.number == 1)
            and not token_at(self.words, at + 1).has(Cue.UNIT, Cue.POINTS, Cue.EARLIER, Cue.PERHAPS_ELSEWHERE)
            for at, token in enumerate(self.words)
        )


def clauses(tokens: Sequence[Token]) -> Iterator[Clause]:
    start = 0
    for at, token in enumerate((*tokens, NOTHING)):
        if token is NOTHING or token.has(Cue.STOP, Cue.COMMA, Cue.AND):
            if at > start:
                yield Clause(start, tokens[start:at], token_at(tokens, start - 1), token)
            start = at + 1
