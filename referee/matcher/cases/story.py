"""A story: a line's tokens, the tiles that it mentions, and the words round each mention."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.matcher.cases.cues import Cue, Vocabulary
from referee.matcher.cases.mentions import Mention, find_mentions
from referee.matcher.cases.numbers import with_numbers_settled
from referee.matcher.cases.opening_remarks import with_remarks_read
from referee.matcher.cases.tokens import Token, any_has, token_at, tokenise
from referee.text.messages import Message

_MOST_NUMBERS = 400
_DETERMINERS = (
    Cue.A,
    Cue.THE,
    Cue.MINE,
    Cue.ANOTHER,
    Cue.ALONE,
    Cue.RUN,
    Cue.GROUP,
    Cue.SET,
    Cue.UNIT,
    Cue.EACH_COLOUR,
)


class Story(NamedTuple):
    tokens: Sequence[Token]
    mentions: Sequence[Mention]

    def has(self, *cues: Cue) -> bool:
        return any_has(self.tokens, *cues)

    @property
    def tile_count(self) -> int:
        return sum(len(mention.pieces) for mention in self.mentions)

    @property
    def amounts(self) -> list[int]:
        return [token.number for token in self.tokens if token.has(Cue.AMOUNT)]

    @property
    def is_off_the_subject(self) -> bool:
        """Whether it asks about something other than a play."""
        sets = (mention.pieces for mention in self.mentions if len(mention.pieces) > 2)
        spells_out_a_set = any(piece.colour is not None and piece.number for pieces in sets for piece in pieces)
        return self.has(Cue.ELSEWHERE) or (self.has(Cue.PERHAPS_ELSEWHERE) and not spells_out_a_set)

    @property
    def sets_counted(self) -> int:
        """The most sets that the story counts, as in "two runs", or 0. What is said to be needed is not counted."""
        counts = (
            token.number
            for at, token in enumerate(self.tokens)
            if token.has(Cue.UNIT) and any_has(self.tokens[at : at + 3], Cue.SETS)
            if not any_has(self.tokens[at - 2 : at], Cue.REQUIRED)
        )
        return max(counts, default=0)

    def lead(self, mention: Mention) -> Sequence[Token]:
        """The words before a mention, back to the last mention or the start of the sentence, the nearest first."""
        start = max((other.end for other in self.mentions if other.end <= mention.start), default=0)
        return list(takewhile(lambda token: not token.has(Cue.STOP), reversed(self.tokens[start : mention.start])))

    def trail(self, mention: Mention) -> Sequence[Token]:
        """The words after a mention, up to the next mention or the end of the clause."""
        end = min((other.start for other in self.mentions if other.start >= mention.end), default=len(self.tokens))
        ends_the_clause = (Cue.STOP, Cue.COMMA, Cue.AND, Cue.QUESTION, Cue.PERSON)
        words = self.tokens[mention.end : end]
        return list(takewhile(lambda token: token.has(Cue.AS) or not token.has(*ends_the_clause), words))

    def determiners(self, mention: Mention) -> Sequence[Token]:
        """The "my own" of "with my own red 7"."""
        return list(takewhile(lambda token: token.has(*_DETERMINERS), self.lead(mention)))

    def governor(self, mention: Mention) -> Token:
        """The "with" of "with my own red 7", or the "to" of "to Tom's run of 4 5 6"."""
        lead = self.lead(mention)
        for at, token in enumerate(lead):
            of_a_set = token.has(Cue.IN, Cue.COMMA) and token_at(lead, at + 1).has(Cue.RUN, Cue.GROUP, Cue.SET)
            an_owner = "'" in token.text and token.cues <= {Cue.CAPITAL, Cue.PERSON}
            if not (token.has(*_DETERMINERS) or of_a_set or an_owner):
                return token
        return token_at(lead, len(lead))

    def between(self, first: Mention, second: Mention) -> Sequence[Token]:
        return self.tokens[first.end : second.start]


def read_story(line: str, vocabulary: Vocabulary) -> Story:
    tokens = with_remarks_read(tokenise(line, vocabulary))
    if vocabulary.word_order:
        from referee.matcher.cases.word_order import reordered  # English never needs it.

        tokens = reordered(tokens, vocabulary)
    tokens = with_numbers_settled(tokens, vocabulary)
    if sum(token.has(Cue.NUMBER) for token in tokens) > _MOST_NUMBERS:
        raise UnreadableError(Message("That is over {limit} tiles, far more than a box holds.", limit=_MOST_NUMBERS))
    tokens = [token.meaning(Cue.KEEP) if _goes_to_the_rack(tokens, at) else token for at, token in enumerate(tokens)]
    return Story(tokens, list(find_mentions(tokens)))


def _goes_to_the_rack(tokens: Sequence[Token], at: int) -> bool:
    """Whether this is the rack of "he puts it in his own rack", or of "the joker is now on her rack"."""
    if not (tokens[at].has(Cue.RACK) and any_has(tokens[:at], Cue.TAKE, Cue.SWAP, Cue.WANT)):
        return False
    before = [token for token in tokens[max(0, at - 5) : at] if not token.has(Cue.MINE, Cue.THE, Cue.END)][-3:]
    lies_there = tokens[at].has(Cue.ON_RACK) or any_has(before[-1:], Cue.IN, Cue.ONTO)
    something_taken = any(token.has(Cue.BACK_REFERENCE, Cue.JOKER) and not token.has(Cue.PERSON) for token in before)
    return lies_there and something_taken and not any_has(before, Cue.HAVE, Cue.NUMBER, Cue.COLOUR, Cue.WITH, Cue.A)
