"""Whether the player has opened, where a story may speak of several people."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.matcher.cases.clauses import Clause, clauses
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import Token, any_has, token_at
from referee.ruleset import CLASSIC

_STANDINGS = (Cue.OPENED, Cue.UNOPENED)
_VERBS = (Cue.PUT, Cue.TAKE, Cue.SWAP, Cue.SPLIT, Cue.SLIDE, Cue.WANT)
_ME, _OTHERS, _HE_OR_SHE, _UNNAMED = "(me)", "(others)", "(he or she)", ""
_LONGEST_CONTRAST = 5


class _Remark(NamedTuple):
    who: str
    opened: bool | None
    """None if it cannot be made out."""


def with_the_players_standing(story: Story) -> tuple[Story, bool]:
    """The story without what it says of other people's openings, and whether the player's own is then in doubt."""
    told = [part for clause in clauses(story.tokens) for part in _parted(clause)]
    remarks = list(_remarks(told))
    if not remarks:
        put_off = any(one.has(Cue.OPENING) and one.has(Cue.LATER) and not one.has(*_VERBS, Cue.ONTO) for one in told)
        return story, put_off or story.has(Cue.PERHAPS_OPENED) or _hints_in_unknown_words(told, story)
    remarks += [one for one in _still_to_open(told) if all(one.who != other.who for other in remarks)]
    player = _player(told)
    people = {remark.who for remark in remarks}
    if len({remark.opened for remark in remarks}) == 1:
        if player != _ME or not people.isdisjoint((_ME, _HE_OR_SHE, _UNNAMED)):
            return story, False
        only_their_table = remarks[0].opened and story.has(Cue.OPENING, Cue.ONTO, Cue.TAKE, Cue.SWAP, Cue.SPLIT)
        return _saying(Cue.FILLER, story), not only_their_table
    if player in (_HE_OR_SHE, _UNNAMED) and player not in people:
        named = people - {_OTHERS, _UNNAMED, _ME if player == _HE_OR_SHE else player}
        player = _ME if _ME in named else named.pop() if len(named) == 1 else _UNNAMED
    general = (_OTHERS, _UNNAMED) if player != _UNNAMED else ()
    own = {one.opened for one in remarks if one.who == player} or {one.opened for one in remarks if one.who in general}
    if own in ({True}, {False}):
        return _saying(Cue.OPENED if True in own else Cue.UNOPENED, story), False
    return _saying(Cue.FILLER, story), True


def is_opening(story: Story) -> bool:
    if story.has(Cue.UNOPENED):
        return True
    in_another_turn = story.has(Cue.LATER) or (story.has(Cue.EARLIER) and story.has(Cue.ONTO, Cue.TAKE, Cue.SWAP))
    if story.has(Cue.OPENED) or (story.has(Cue.OPENING) and in_another_turn):
        swap = next((at for at, token in enumerate(story.tokens) if token.has(Cue.SWAP)), None)
        return any_has(story.tokens[:swap], Cue.SAME_TURN)  # After a swap, it is the joker that is played at once.
    if story.has(Cue.TAKE) and all(token.has(Cue.START) for token in story.tokens if token.has(Cue.OPENING)):
        return CLASSIC.opening_points in story.amounts  # "Take the red 2 to start red 2 3 4."
    enough_tiles = (Cue.RUN, Cue.GROUP, Cue.SET, Cue.SWAP, Cue.TAKE, Cue.TABLE, Cue.SPLIT, Cue.END)
    enough_points = story.has(Cue.ENOUGH) and not story.has(*enough_tiles)
    return story.has(Cue.OPENING) or enough_points or CLASSIC.opening_points in story.amounts


def _saying(cue: Cue, story: Story) -> Story:
    return story._replace(tokens=[token.meaning(cue) if token.has(*_STANDINGS) else token for token in story.tokens])


def _parted(clause: Clause) -> list[Clause]:
    """ "Tom has opened but I haven't" is two clauses, though it has no comma."""
    end = next((at + 1 for at, token in enumerate(clause.words) if token.has(*_STANDINGS)), len(clause.words))
    first, rest = clause._replace(words=clause.words[:end]), Clause(clause.start + end, clause.words[end:], *clause[2:])
    subject = _subject(first, end)
    somebody_else = subject != _subject(rest, len(rest.words)) and (subject != _UNNAMED or rest.has(Cue.NEGATION))
    return [first, rest] if somebody_else and rest.has(Cue.PERSON, Cue.CAPITAL) and _is_a_contrast(rest) else [clause]


def _remarks(told: list[Clause]) -> Iterator[_Remark]:
    for at, clause in enumerate(told):
        place = next((place for place, token in enumerate(clause.words) if token.has(*_STANDINGS)), None)
        if place is None:
            continue
        opened = not clause.has(Cue.UNOPENED)
        neighbours = [one for one in told[max(0, at - 1) : at + 2] if one is clause or _is_a_contrast(one)]
        excepted = [who for one in neighbours if (who := _excepted(one))]
        yield from (_Remark(who, not opened) for who in excepted)
        yield _Remark(_OTHERS if excepted else _subject(clause, place), opened)
        if not excepted and (contrast := neighbours[-1]) is not clause:
            yield _Remark(_subject(contrast, len(contrast.words)), _says_opened(contrast))


def _still_to_open(told: list[Clause]) -> Iterator[_Remark]:
    """As in "my opening has yet to come"."""
    for clause in told:
        to_come = clause.has(Cue.OPENING) and clause.has(Cue.NEGATION, Cue.REQUIRED, Cue.UNTIL_NOW)
        if to_come and not (clause.names_tiles or clause.is_asked or clause.has(*_STANDINGS)):
            yield _Remark(_subject(clause, len(clause.words)), opened=False)


def _is_a_contrast(clause: Clause) -> bool:
    """As in "but I haven't", "only me" and "except Tom"."""
    tells_more = clause.names_tiles or clause.is_asked or clause.has(*_VERBS, *_STANDINGS, Cue.SAYS, Cue.JOKER)
    tells_more |= clause.has(Cue.QUESTION) and not clause.has(Cue.IF, Cue.AS)
    somebody = clause.has(Cue.PERSON, Cue.CAPITAL, Cue.EXCEPT)
    return somebody and not tells_more and len(clause.words) <= _LONGEST_CONTRAST


def _says_opened(contrast: Clause) -> bool | None:
    if contrast.has(Cue.NEGATION):
        return False
    bare = (Cue.PERSON, Cue.CAPITAL, Cue.FILLER, Cue.ALONE, Cue.HAVE, Cue.IF, Cue.MINE)
    return True if all(token.has(*bare) for token in contrast.words) else None


def _excepted(clause: Clause) -> str:
    for at, token in enumerate(clause.words):
        if token.has(Cue.EXCEPT):
            return next(filter(None, map(_who, clause.words[at : at + 3])), _UNNAMED)
    return _UNNAMED


def _who(token: Token) -> str:
    if token.has(Cue.ME):
        return _ME
    if token.has(Cue.SEVERAL):
        return _OTHERS
    if token.cues >= {Cue.PERSON, Cue.BACK_REFERENCE}:
        return _HE_OR_SHE
    return token.text.casefold() if token.has(Cue.PERSON, Cue.CAPITAL) else _UNNAMED


def _subject(clause: Clause, verb: int) -> str:
    """The last person before the verb, or else the one just after it."""
    near = (*reversed(clause.words[:verb]), token_at(clause.words, verb + 1))
    people = [token for token in near if token.has(Cue.PERSON, Cue.SEVERAL) or token.cues >= {Cue.ME, Cue.MINE}]
    return _who(token_at([*people, *(token for token in near if token.has(Cue.CAPITAL))], 0))


def _player(told: list[Clause]) -> str:
    """The subject of the first verb that moves tiles. Without such a verb, whoever comes with the tiles."""
    plays = [clause for clause in told if clause.names_tiles or clause.has(Cue.JOKER)]
    for clause in plays:
        for at, token in enumerate(clause.words):
            if token.has(*_VERBS):
                return _subject(clause, at)
    leads = told[: told.index(plays[0]) + 1][-2:] if plays else []
    return _ME if any(one.has(Cue.ME) and not one.has(*_STANDINGS) for one in leads) else _UNNAMED


def _hints_in_unknown_words(told: list[Clause], story: Story) -> bool:
    """Whether opening is spoken of apart from a play on the table, and what is said of it is not understood."""
    about_it = [
        clause
        for clause in told
        if any(token.has(Cue.OPENING) or token.number == CLASSIC.opening_points for token in clause.words)
    ]
    plain = (Cue.NEGATION, Cue.ABSENT, Cue.UNTIL_NOW, Cue.JUST_NOW, Cue.WANT, Cue.REQUIRED, Cue.COULD, Cue.BEFORE)
    if any(clause.names_tiles or clause.is_asked or clause.has(*plain, Cue.ENOUGH) for clause in about_it):
        return False
    if any(token_at(story.tokens, one.end + 1).has(Cue.PLURAL, Cue.COUNT) for one in about_it):
        return False  # "She did her initial meld, 12s in ..."
    unknown = any(not (clause.has(Cue.OPENING) and all(token.cues for token in clause.words)) for clause in about_it)
    return unknown and story.has(Cue.ONTO, Cue.TAKE, Cue.SWAP) and not story.has(Cue.SAME_TURN, Cue.EARLIER, Cue.LATER)
