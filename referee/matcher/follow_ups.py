"""Lines that lean on the one before: "what about a blue 7?", "they're all red", "why?"."""

from itertools import pairwise

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.mentions import Mention
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import Token, any_has

_LONGEST_FOLLOW_UP = 5
_EMPTY = (Cue.QUESTION, Cue.BACK_REFERENCE, Cue.FILLER, Cue.PERSON, Cue.OR, Cue.NEGATION, Cue.AND)


def _words(story: Story) -> list[Token]:
    return [token for token in story.tokens if not token.has(Cue.STOP, Cue.COMMA)]


def asks_why(story: Story) -> bool:
    words = _words(story)
    return any_has(words, Cue.WHY) and all(token.has(Cue.WHY, *_EMPTY) for token in words)


def is_follow_up(story: Story) -> bool:
    """Whether the line cannot be understood without the last."""
    words = _words(story)
    if all(token.has(*_EMPTY) for token in words):
        return any_has(words, Cue.BACK_REFERENCE) or any_has(words[:1], Cue.AND)
    if not words[0].has(Cue.FOLLOW_UP, Cue.AND):
        return False
    rest = [token for token in words[1:] if not token.has(Cue.FOLLOW_UP, Cue.A, Cue.THE)]
    a_whole_question = any_has(rest, Cue.QUESTION, Cue.ME, Cue.WHO_LEADS, Cue.WHOSE_TURN)
    return len(rest) <= _LONGEST_FOLLOW_UP and (not a_whole_question or any_has(rest, Cue.BACK_REFERENCE))


def is_only_a_fact(story: Story) -> bool:
    """Whether the line states something, as "the run is red 4 5 6" does, and is no new question or play."""
    words = _words(story)
    asks = any_has(words[:1], Cue.QUESTION) or any(
        a.has(Cue.QUESTION) and b.has(Cue.PERSON) for a, b in pairwise(words)
    )
    return not (asks or story.has(Cue.FOLLOW_UP, Cue.PUT, Cue.TAKE, Cue.SWAP, Cue.OPENING))


def changes_the_circumstances(story: Story) -> bool:
    """As in "what if I haven't opened?"."""
    words = _words(story)
    circumstances = (Cue.UNOPENED, Cue.OPENED, Cue.OPENING)
    empty = (Cue.FOLLOW_UP, Cue.MINE, Cue.AS, Cue.FOR, Cue.HAVE, Cue.A, *_EMPTY)
    only_those = all(
        token.has(*circumstances) or (token.has(*empty) and not token.has(Cue.NEGATION)) for token in words
    )
    return any_has(words[:1], Cue.FOLLOW_UP, Cue.AND) and story.has(*circumstances) and only_those


def with_other_tiles(last_line: str, last: Story, line: str, story: Story) -> str | None:
    """The last question with the follow-up's tiles in it, if they can stand for just one of its mentions."""
    if len(story.mentions) != 1:
        return None
    (new,) = story.mentions
    others = (*story.tokens[: new.start], *story.tokens[new.end :])
    harmless = (Cue.FOLLOW_UP, Cue.A, Cue.MINE, Cue.WITH, Cue.HAVE, Cue.STOP, Cue.THE, Cue.AS, *_EMPTY)
    if not all(token.has(*harmless) and not token.has(Cue.NEGATION) for token in others):
        return None
    old = [one for one in last.mentions if not one.is_jokers and (len(one.pieces) > 2) == (len(new.pieces) > 2)]
    if len(old) != 1:
        return None
    (start, end), (new_start, new_end) = _span(old[0], last), _span(new, story)
    return last_line[:start] + line[new_start:new_end] + last_line[end:]


def _span(mention: Mention, story: Story) -> tuple[int, int]:
    tokens = [token for token in story.tokens[mention.start : mention.end] if token.text]
    return min(token.start for token in tokens), max(token.start + len(token.text) for token in tokens)
