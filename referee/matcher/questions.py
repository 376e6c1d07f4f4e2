"""What a line asks about: the player it names, whether it is about the game, and how many questions it holds."""

import re
from collections.abc import Collection, Iterator, Sequence

from referee.matcher.cases.cues import Cue, Vocabulary
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import Token, any_has, token_at, tokenise
from referee.text.cleaning import unaccented
from referee.text.names import name_key

_SHORTEST_QUESTION = 3


def player_named(line: str, players: Collection[str], vocabulary: Vocabulary) -> str | None:
    """The first player named, unless only as a speaker ("Lily says I can't") or an owner ("my 7 on Lily's run")."""
    text = unaccented(name_key(line))
    places = sorted(
        (match.start(), -match.end(), name)
        for name in players
        for match in re.finditer(rf"(?<![\w']){re.escape(unaccented(name_key(name)))}(?!\w)", text)
    )
    for start, end, name in places:
        before, after = tokenise(text[:start], vocabulary), tokenise(text[-end:], vocabulary)
        an_everyday_word = any(token.cues - {Cue.PERSON, Cue.CAPITAL} for token in tokenise(name, vocabulary))
        if an_everyday_word and (name not in line or token_at(after, 0).has(Cue.PERSON, Cue.A, Cue.THE)):
            continue  # "May I ...", "will a joker ..."
        if any_has(after[:1], Cue.SAYS) and not token_at(after, 1).cues >= {Cue.PERSON, Cue.BACK_REFERENCE}:
            continue
        if not (text[-end:].startswith("'") and any_has((*before, *after), Cue.ME)):
            return name
    return None


def about_the_game(story: Story) -> Cue | None:
    """`WHO_LEADS` or `WHOSE_TURN`, if the line asks that and no more."""
    words = [token for token in story.tokens if not token.has(Cue.FILLER, Cue.STOP, Cue.COMMA, Cue.AND)]
    return next((cue for cue in (Cue.WHO_LEADS, Cue.WHOSE_TURN) if len(words) == 1 and words[0].has(cue)), None)


def divisions(line: str, story: Story) -> Iterator[tuple[str, str]]:
    """The ways to cut a line where one question seems to end and another to begin."""
    tokens = story.tokens
    joints = (Cue.STOP, Cue.COMMA, Cue.AND, Cue.ALSO)
    for at, token in enumerate(tokens):
        if not token.has(*joints) or token_at(tokens, at - 1).has(*joints):
            continue
        start = next((later for later in range(at, len(tokens)) if not tokens[later].has(*joints)), len(tokens))
        first, joint, second = tokens[:at], tokens[at:start], tokens[start:]
        announced = any_has(joint, Cue.ALSO) and len(joint) > 1
        ended = any(token.text == "?" for token in joint)
        if not (second and (ended or (any_has(joint, Cue.AND, Cue.ALSO) and _is_a_question(first)))):
            continue
        if _says_something(first) and _says_something(second) and (announced or _stands_alone(second, joint)):
            yield line[: token.start].strip(), line[min(word.start for word in second) :].strip()


def _is_a_question(tokens: Sequence[Token]) -> bool:
    return any_has(tokens[:1], Cue.QUESTION, Cue.WHO_LEADS, Cue.WHOSE_TURN) and not tokens[0].has(Cue.IF)


def _says_something(tokens: Sequence[Token]) -> bool:
    empty = (Cue.QUESTION, Cue.BACK_REFERENCE, Cue.FILLER, Cue.PERSON, Cue.STOP, Cue.COMMA, Cue.OR, Cue.NEGATION, Cue.A)
    words = sum(len(token.text.split()) for token in tokens)
    about_the_game = any_has(tokens, Cue.WHO_LEADS, Cue.WHOSE_TURN)
    return about_the_game or (words >= _SHORTEST_QUESTION and not all(token.has(*empty) for token in tokens))


def _stands_alone(tokens: Sequence[Token], joint: Sequence[Token]) -> bool:
    """Whether the second part is a new question, and not "is that fair?" or "can he really?"."""
    leans_on_the_first = any_has(tokens[1:2], Cue.BACK_REFERENCE) and not any_has(joint, Cue.AND)
    leans_on_the_first |= any_has(tokens[-1:], Cue.BACK_REFERENCE) and any_has(tokens[-2:-1], Cue.FOR)
    return _is_a_question(tokens) and not leans_on_the_first
