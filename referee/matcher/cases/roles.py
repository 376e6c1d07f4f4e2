"""Roles: the part that a mention plays in a story, and what the words round it suggest."""

from enum import Enum, auto
from typing import NamedTuple

from referee.judge.readings import SMALLEST_SET
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.mentions import Mention, says_it_is_mine
from referee.matcher.cases.pieces import Pieces, is_among
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import Token, any_has, token_at

ACTIONS = (Cue.TAKE, Cue.SWAP, Cue.PUT, Cue.SPLIT, Cue.SLIDE, Cue.RESULT, Cue.WANT)


class Role(Enum):
    TABLE = auto()  # Sets that lay there before the move.
    RACK = auto()  # Tiles that the player lays.
    TAKEN = auto()  # Tiles lifted from a set on the table.
    RESULT = auto()  # Sets that lie there afterwards.
    FACE = auto()  # What a joker stands for.
    ASIDE = auto()  # Tiles named for a second time, or as missing.


class Casting(NamedTuple):
    """A role for each of a story's mentions so far."""

    parts: tuple[tuple[Mention, Role], ...] = ()

    def mentions(self, *roles: Role) -> list[Mention]:
        return [mention for mention, role in self.parts if role in roles]

    def pieces(self, *roles: Role) -> Pieces:
        return tuple(piece for mention in self.mentions(*roles) for piece in mention.pieces)

    def plus(self, mention: Mention, role: Role) -> "Casting":
        return Casting((*self.parts, (mention, role)))


class Context:
    """One mention, the words round it, and the roles that have been given out so far."""

    def __init__(self, mention: Mention, story: Story, cast: Casting) -> None:
        self.mention, self.story, self.cast = mention, story, cast
        self.pieces = mention.pieces
        self.governor: Token = story.governor(mention)
        self.earlier = [other for other in story.mentions if other.end <= mention.start]
        self.others = [other for other in story.mentions if other is not mention]

    def led_by(self, *cues: Cue, within: int | None = None) -> bool:
        return any_has(self.story.lead(self.mention)[:within], *cues)

    def followed_by(self, *cues: Cue, within: int | None = None) -> bool:
        return any_has(self.story.trail(self.mention)[:within], *cues)

    def determined_by(self, *cues: Cue) -> bool:
        return any_has(self.story.determiners(self.mention), *cues)

    def is_among(self, *roles: Role) -> bool:
        """Whether these could be tiles that already have one of the roles."""
        return is_among(self.pieces, self.cast.pieces(*roles))

    @property
    def is_vague(self) -> bool:
        return any(None in piece for piece in self.pieces)

    @property
    def is_colourless(self) -> bool:
        return all(piece.colour is None for piece in self.pieces)

    @property
    def is_mine(self) -> bool:
        """As in "my red 7", "I have a red 7" and "a red 7 from my rack"; but not "the table has"."""
        if self.followed_by(Cue.RACK, within=3) or self.determined_by(Cue.MINE):
            return True
        if says_it_is_mine(self.story.tokens, self.mention.end):
            return True
        if self.governor.has(Cue.HAVE) and self.followed_by(Cue.FROM, within=1):
            return False  # "He's had the 4 out of ..."
        if self.governor.has(Cue.HAVE, Cue.AS, Cue.COMMA) and self.led_by(Cue.TABLE, within=4):
            return False
        rack_is = self.governor.has(Cue.AS, Cue.COMMA) and self.led_by(Cue.RACK, within=2)
        return rack_is or self.governor.has(Cue.HAVE, Cue.RACK)

    @property
    def is_on_the_table(self) -> bool:
        """Whether the tiles are said to lie there, or to be what another tile joins or leaves."""
        if self.followed_by(Cue.TABLE, within=4):
            return bool(self.others) or not self.governor.has(Cue.PUT)
        somebody, did = (token_at(self.story.tokens, self.mention.end + step) for step in (0, 1))
        if somebody.has(Cue.PERSON) and did.has(Cue.TABLE):
            return True  # "the red 2 3 4 Mum already played"
        if self.governor.has(Cue.ONTO, Cue.FROM) and not self.governor.has(Cue.RESULT):
            return bool(self.earlier) or self.story.has(Cue.TAKE)
        telling = (token for token in self.story.lead(self.mention) if token.has(Cue.TABLE, Cue.RACK, *ACTIONS))
        return next(telling, self.governor).has(Cue.TABLE) and not self.is_mine

    @property
    def is_played(self) -> bool:
        """As in "add a red 7", "with a red 7" and "can a red 7 go on"."""
        verbs = (Cue.PUT, Cue.SWAP, Cue.WITH, Cue.WANT)
        return self.governor.has(*verbs) or self.followed_by(Cue.ONTO, *verbs, within=3)

    @property
    def is_absent(self) -> bool:
        """As in "but no 12" and "she doesn't hold the 12"."""
        denied = self.led_by(Cue.NEGATION, within=3) and not self.led_by(Cue.QUESTION, within=3)
        return self.governor.has(Cue.ABSENT) or (self.governor.has(Cue.HAVE) and denied)

    @property
    def repeats_the_rack(self) -> bool:
        """As in "I have a red 7, can I add the 7?"."""
        told = [piece for other in self.cast.mentions(Role.RACK) if other in self.earlier for piece in other.pieces]
        if self.determined_by(Cue.ANOTHER) or not is_among(self.pieces, told):
            return False
        return self.is_vague or self.determined_by(Cue.THE, Cue.MINE)


def is_whole(mention: Mention) -> bool:
    """Whether it has tiles enough for a set."""
    return len(mention.pieces) >= SMALLEST_SET and not mention.uncounted
