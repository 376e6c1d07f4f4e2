"""Reads a clause that only says whether somebody has opened: "my 30 are long done", "he has laid nothing so far"."""

from collections.abc import Sequence
from itertools import takewhile

from referee.matcher.cases.clauses import Clause, clauses
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.tokens import NOTHING, Token, any_has, token_at
from referee.ruleset import CLASSIC

_PEOPLE = (Cue.PERSON, Cue.CAPITAL, Cue.SEVERAL, Cue.EXCEPT, Cue.ANYONE, Cue.NOBODY)
_NOT_YET = (Cue.NEGATION, Cue.ABSENT, Cue.UNTIL_NOW, Cue.JUST_NOW, Cue.SAME_TURN, Cue.ENOUGH, Cue.RACK, Cue.IF)
_INTENDED = (Cue.WANT, Cue.COULD, Cue.REQUIRED, Cue.QUESTION, Cue.SAYS, Cue.ADDS_UP)
_DEALT = 14
_SMALL_WORD = 4
"""An unknown word with no more letters is taken for an auxiliary or a preposition."""


def with_remarks_read(tokens: Sequence[Token]) -> list[Token]:
    """Such a clause keeps its people, and one word that says how they stand. The others become fillers."""
    tokens = [_in_context(tokens, at) for at in range(len(tokens))]
    read = list(tokens)
    told = list(clauses(tokens))
    if not any(clause.names_tiles for clause in told):
        return read
    for clause in told:
        if clause.names_tiles or clause.is_asked or clause.has(Cue.OPENED, Cue.UNOPENED, Cue.JOKER, Cue.JOKERS):
            continue
        word = _the_opening(clause)
        cue = None if word is NOTHING else _how_surely_over(clause, word, tokens[clause.end + 1 :])
        if cue is None:
            word, cue = _nothing_laid(clause), Cue.UNOPENED
        if word is not NOTHING:
            read[clause.start : clause.end] = (
                token.meaning(cue) if token is word else token if token.has(*_PEOPLE) else token.meaning(Cue.FILLER)
                for token in clause.words
            )
    return read


def _in_context(tokens: Sequence[Token], at: int) -> Token:
    """ "Have opened" is denied by "neither I nor Tom", and may be the play itself."""
    token = tokens[at]
    if not (token.has(Cue.OPENED) or token.cues >= {Cue.OPENING, Cue.DONE}):
        return token
    subject = list(takewhile(_may_lead_to_the_verb, reversed(tokens[:at])))
    if any_has(subject, Cue.NOBODY) and not any_has(subject[:1], Cue.BUT):
        return token.meaning(Cue.UNOPENED)
    if token.cues >= {Cue.OPENED, Cue.OPENING}:
        return token.meaning(Cue.OPENED if _is_a_bare_statement(tokens, at) else Cue.OPENING)
    return token


def _is_a_bare_statement(tokens: Sequence[Token], at: int) -> bool:
    """Not so "until I have opened", "could Tom have opened" or "I have opened with ..."."""
    ends = (Cue.STOP, Cue.COMMA, Cue.AND, Cue.BUT)
    lead = takewhile(lambda token: not token.has(*ends), reversed(tokens[:at]))
    after, beyond = token_at(tokens, at + 1), token_at(tokens, at + 2)
    is_over = after is NOTHING or after.has(*ends, *_PEOPLE, Cue.QUESTION, Cue.EARLIER, Cue.FILLER)
    unreal = any_has(lead, Cue.COULD, Cue.BEFORE, Cue.UP_TO, Cue.REQUIRED, Cue.NEGATION)
    return is_over and not unreal and not (after.has(Cue.AND) and beyond.has(Cue.PUT))


def _may_lead_to_the_verb(token: Token) -> bool:
    small = not token.cues and len(token.text) < _SMALL_WORD
    return small or token.has(*_PEOPLE, Cue.MINE, Cue.BUT, Cue.HAVE, Cue.AS, Cue.ALREADY)


def _the_opening(clause: Clause) -> Token:
    """The word for it, which may be "my 30", but not the 30 of "I have 30"."""
    for at, token in enumerate(clause.words):
        before = token_at(clause.words, at - 1)
        definite = before.has(Cue.THE, Cue.MINE, Cue.IN) or not before.cues
        if token.has(Cue.OPENING) or (definite and token.number == CLASSIC.opening_points):
            return token
    return NOTHING


def _how_surely_over(clause: Clause, opening: Token, rest: Sequence[Token]) -> Cue | None:
    """None if the play that follows may well be the opening."""
    if clause.has(Cue.UNTIL_NOW) and clause.has(Cue.EARLIER) and not clause.has(Cue.DONE, Cue.ALREADY):
        return Cue.UNOPENED  # "I have been waiting for it for ages."
    long_over = clause.has(Cue.ALREADY, Cue.EARLIER)
    others = [token for token in clause.words if not token.has(Cue.ALREADY, Cue.DONE, Cue.EXCEPT)]
    intended = any(token.has(*_INTENDED) and not token.has(Cue.AS, Cue.POINTS) for token in others)
    it_is_now = clause.words[0].has(Cue.BACK_REFERENCE) and clause.has(Cue.AS) and clause.has(Cue.MINE)
    intended |= it_is_now and not clause.has(Cue.DONE, Cue.EARLIER)  # "It is my first turn already."
    if intended or any_has(others, *_NOT_YET) or not (long_over or clause.has(Cue.DONE)):
        return None
    if clause.words[0].has(Cue.BEFORE) or (clause.after.has(Cue.AND) and opening.has(Cue.DONE) and not long_over):
        return None
    on_the_table = any_has(rest, Cue.ONTO, Cue.TAKE, Cue.SWAP, Cue.SPLIT, Cue.DREW)
    spells_it_out = clause.after.text == ":" or any_has(rest[:1], Cue.WITH) or not any_has(rest, Cue.NUMBER, Cue.PLURAL)
    if spells_it_out and not on_the_table:
        return None
    unread = any(not token.cues and len(token.text) > _SMALL_WORD for token in clause.words)
    asks_what_next = any(token.has(Cue.QUESTION) and not token.has(Cue.AS) for token in rest[:2])
    return Cue.OPENED if (long_over or on_the_table or asks_what_next) and not unread else Cue.PERHAPS_OPENED


def _nothing_laid(clause: Clause) -> Token:
    """The word which says that a player has only drawn so far, or still has the tiles that were dealt."""
    if not clause.has(Cue.UNTIL_NOW) or clause.has(Cue.JUST_NOW, Cue.OPENING, Cue.DOUBT, Cue.BLOCKED, Cue.WANT):
        return NOTHING
    for at, token in enumerate(clause.words):
        not_laid = token.has(Cue.PUT, Cue.NO_TILE) and clause.has(Cue.NEGATION, Cue.NO_TILE)
        not_laid |= token.has(Cue.EMPTY) and clause.has(Cue.TABLE) and clause.has(Cue.PERSON)
        only_drew = token.has(Cue.DREW) and clause.has(Cue.ALONE, Cue.REQUIRED) and not clause.has(Cue.NEGATION)
        all_dealt = token.number == _DEALT and token_at(clause.words, at + 1).has(Cue.UNIT)
        if not_laid or only_drew or (all_dealt and not any_has(clause.words[at - 1 : at], Cue.HAVE, Cue.UNTIL_NOW)):
            return token
    return NOTHING
