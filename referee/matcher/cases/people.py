"""Whom a story's clauses speak of, and which of them makes the play."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise, takewhile

from referee.matcher.cases.clauses import Clause, clauses
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.tokens import NOTHING, Token, any_has, token_at

STANDINGS = (Cue.OPENED, Cue.UNOPENED)
VERBS = (Cue.PUT, Cue.TAKE, Cue.SWAP, Cue.SPLIT, Cue.SLIDE, Cue.WANT)
ME, ANYONE, OTHERS, HE_OR_SHE = "(me)", "(anyone)", "(others)", "(he or she)"
_PEOPLE = (Cue.PERSON, Cue.CAPITAL, Cue.SEVERAL, Cue.ANYONE)

People = frozenset[str]
"""Names, or the constants above. Empty if nobody is named."""


def clauses_by_subject(tokens: Sequence[Token]) -> list[Clause]:
    """ "Tom and I haven't opened" is one clause. "Tom has opened but I haven't can he play" is three."""
    tokens = _with_names(tokens)
    for at, (first_word, second_word) in enumerate(pairwise(tokens)):
        if first_word.cues >= {Cue.ME, Cue.MINE} and second_word.has(Cue.PERSON) and not first_word.has(Cue.PERSON):
            tokens[at] = first_word.meaning(Cue.MINE)  # "My wife" is not the asker.
    tokens = [token.meaning(Cue.EXCEPT) if _excepts(tokens, at) else token for at, token in enumerate(tokens)]
    for first, second in pairwise(list(clauses(tokens))):
        listed = _only_people(first.words) or (first.has(Cue.EXCEPT) and _only_people(second.words))
        if listed and first.after.has(Cue.AND) and _only_people((first.words[-1], second.words[0])):
            tokens[first.end] = first.after.meaning(Cue.EACH)
    return [part for clause in clauses(tokens) for part in _parted(clause)]


def named_in(words: Sequence[Token]) -> People:
    return frozenset(_who(token) for token in words if _is_somebody(token))


def listed_first(words: Sequence[Token]) -> People:
    """The first person among the words, and those listed with them: "Tom and I", "brother Tom", but not "Tom I"."""
    start = next((at for at, token in enumerate(words) if _is_somebody(token)), len(words))
    listed = list(words[start : start + 1])
    for last, token in pairwise(words[start:]):
        if not _only_people([token]) or (len(both := named_in((last, token))) > 1 and both & {ME, HE_OR_SHE}):
            break
        listed.append(token)
    return named_in(listed)


def subject(clause: Clause, verb: int) -> People:
    """The last people before the verb, or else the one just after it. Not the "I" of "I think adding it is wrong"."""
    lead = list(takewhile(lambda token: not token.has(Cue.SAYS, Cue.THINK), reversed(clause.words[:verb])))
    if any_has(lead[:1], Cue.HIM):
        return frozenset([HE_OR_SHE])
    if not any_has(lead[:2], Cue.CAPITAL) and any_has(lead, Cue.PERSON):  # German nouns have capitals too.
        lead = list(dropwhile(lambda token: not token.has(Cue.PERSON), lead))
    owners = [token for token in clause.words if token.has(Cue.CAPITAL) and "'" in token.text]
    return listed_first(lead) or named_in([token for token in clause.words[verb : verb + 2] if token not in owners])


def mover(told: list[Clause], at: int) -> People:
    """The subject of a clause's verb, which "and put down ..." shares with the clause before."""
    clause = told[at]
    verbs = (place for cues in (VERBS, STANDINGS) for place, token in enumerate(clause.words) if token.has(*cues))
    people = subject(clause, next(verbs, len(clause.words)))
    return mover(told, at - 1) if at and not people and clause.before.has(Cue.AND) else people


def the_play(told: list[Clause]) -> int | None:
    """Which clause moves tiles: the last that asks whether it may, or else the last of all."""
    plays = [at for at, one in enumerate(told) if _moves_tiles(one)]
    asked = [at for at in plays if told[at].has(Cue.QUESTION) and mover(told, at)]
    return max(asked or [at for at in plays if mover(told, at)] or plays, default=None)


def player(told: list[Clause]) -> People:
    """Whoever makes the play. Without a subject, whoever comes with the tiles."""
    if (play := the_play(told)) is not None and (who := mover(told, play)):
        return who
    tiles = next((at for at, clause in enumerate(told) if clause.names_tiles or clause.has(Cue.JOKER)), -1)
    leads = told[: (play or tiles) + 1][-2:]
    mine = any(one.has(Cue.ME) and not one.has(*STANDINGS, Cue.THINK) for one in leads)
    return frozenset([ME] if mine else [])


def _moves_tiles(clause: Clause) -> bool:
    """Not so "the 1s Nana put down", which only says whose they were."""
    tiles, who, verb = (token_at(clause.words, len(clause.words) - back) for back in (3, 2, 1))
    if tiles.has(Cue.NUMBER, Cue.PLURAL, Cue.THE) and _is_somebody(who) and verb.has(Cue.PUT):
        return False
    return clause.has(*VERBS) and (clause.names_tiles or clause.has(Cue.JOKER, Cue.IT))


def _with_names(tokens: Sequence[Token]) -> list[Token]:
    """The first word of "tom hasn't opened" is a name, and that of "Sadly haven't opened" is not."""
    names, others = set(), set()
    for clause in clauses(tokens):
        first, second = clause.words[0], token_at(clause.words, 1)
        if second.has(Cue.SUBJECTLESS) and not clause.before.has(Cue.AND, Cue.COMMA):
            others.add(first)
        denied = second.has(Cue.UNOPENED) or (second.cues >= {Cue.NEGATION, Cue.ABSENT} and len(clause.words) == 2)
        if denied and not second.has(Cue.SUBJECTLESS):
            names.add(first.text)
    names |= {token.text for before, token in pairwise(tokens) if before.has(Cue.EXCEPT)}
    tokens = [token.meaning(Cue.CAPITAL) if not token.cues and token.text in names else token for token in tokens]
    return [token.meaning() if token in others and token.has(Cue.CAPITAL) else token for token in tokens]


def _excepts(tokens: Sequence[Token], at: int) -> bool:
    """Whether this is the "but" of "everyone but Tom" or of "everyone has opened but me"."""
    before = token_at(tokens, at - 1)
    if not (tokens[at].has(Cue.BUT) and any_has(tokens[max(0, at - 3) : at], Cue.ANYONE, Cue.NOBODY)):
        return False
    rest = list(takewhile(lambda token: not token.has(Cue.COMMA, Cue.STOP, Cue.AND, Cue.COULD), tokens[at + 1 :]))
    return before.has(Cue.ANYONE, Cue.NOBODY) if not before.has(*STANDINGS) else bool(rest) and _only_people(rest)


def _parted(clause: Clause) -> Iterator[Clause]:
    """Cut before "but" and "can I", and after a standing that another subject follows."""
    words = clause.words
    for at in range(1, len(words)):
        asks = words[at].cues >= {Cue.QUESTION, Cue.COULD} and named_in(words[at + 1 : at + 3])
        follows = words[at - 1].has(*STANDINGS) and named_in(words[at:]) and not words[at].has(Cue.EXCEPT)
        contrasts = follows and (named_in(words[:at]) or any_has(words[at:], Cue.NEGATION))
        if clause.has(*STANDINGS, Cue.BUT) and (asks or contrasts or words[at].has(Cue.BUT)):
            yield Clause(clause.start, words[:at], clause.before, NOTHING)
            yield from _parted(Clause(clause.start + at, words[at:], NOTHING, clause.after))
            return
    yield clause


def _only_people(words: Sequence[Token]) -> bool:
    return all(token.has(*_PEOPLE, Cue.MINE, Cue.EACH, Cue.NOBODY) for token in words)


def _is_somebody(token: Token) -> bool:
    return token.has(*_PEOPLE) or (token.has(Cue.ME) and token.has(Cue.MINE, Cue.EXCEPT, *STANDINGS))


def _who(token: Token) -> str:
    if token.has(Cue.ME):
        return ME
    if token.has(Cue.ANYONE):
        return ANYONE
    if token.has(Cue.SEVERAL):
        return OTHERS
    return HE_OR_SHE if token.has(Cue.BACK_REFERENCE, Cue.HIM) else token.text.casefold().split("'")[0]
