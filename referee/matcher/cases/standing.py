"""Whether the player has opened, where a story may speak of several people."""

from collections.abc import Iterator
from itertools import pairwise

from referee.matcher.cases import people
from referee.matcher.cases.clauses import Clause
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.people import ANYONE, HE_OR_SHE, ME, OTHERS, STANDINGS, VERBS, People
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has, token_at
from referee.ruleset import CLASSIC

_UNNAMED = ""
_LONGEST_CONTRAST = 5

_Standings = dict[str, set[bool | None]]
"""For each person, whether they are said to have opened. None if what is said cannot be made out."""


def with_the_players_standing(story: Story) -> tuple[Story, bool]:
    """The story without what it says of other people's openings, and whether the player's own is then in doubt."""
    told = people.clauses_by_subject(story.tokens)
    if not story.has(*STANDINGS):
        put_off = any(one.has(Cue.OPENING) and one.has(Cue.LATER) and not one.has(*VERBS, Cue.ONTO) for one in told)
        return story, put_off or story.has(Cue.PERHAPS_OPENED) or _hints_in_unknown_words(told, story)
    standings, player = _standings(told), people.player(told)
    own = _own(standings, player)
    story = _with_others_sets_on_the_table(story, told, player)
    if own in ({True}, {False}):
        return _saying(Cue.OPENED if True in own else Cue.UNOPENED, story), False
    all_opened = all(said == {True} for said in standings.values())
    only_their_table = all_opened and story.has(Cue.OPENING, Cue.ONTO, Cue.TAKE, Cue.SWAP, Cue.SPLIT, Cue.TABLE)
    return _saying(Cue.FILLER, story), not only_their_table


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
    wrong = set(STANDINGS) - {cue}
    tokens = [one.meaning(cue, *one.cues & {Cue.TABLE}) if one.has(*wrong) else one for one in story.tokens]
    return story._replace(tokens=tokens)


def _with_others_sets_on_the_table(story: Story, told: list[Clause], player: People) -> Story:
    """As the red set is in "Ann has opened and laid red 5 6 7, can I add a 4"."""
    tokens = list(story.tokens)
    for at, clause in enumerate(told[: people.the_play(told) or 0]):
        who = people.mover(told, at)
        may_be_the_player = (
            not (who and player) or who & player or (HE_OR_SHE in who | player and ME not in who | player)
        )
        if clause.names_tiles and not (may_be_the_player or clause.has(Cue.ONTO, Cue.UNOPENED, Cue.QUESTION)):
            for place in range(clause.start, clause.end):
                if tokens[place].has(Cue.PUT, Cue.OPENED, Cue.OPENING):
                    tokens[place] = tokens[place].meaning(Cue.TABLE, *tokens[place].cues & {Cue.OPENED})
    return story._replace(tokens=tokens)


def _own(standings: _Standings, player: People) -> set[bool | None]:
    """What is said of the player, or else of whoever the player may be, or else of everybody."""
    named = standings.keys() - {ME, ANYONE, OTHERS, _UNNAMED}
    if player <= {ANYONE}:
        guesses = [{ME} if standings.get(ME) == {False} else {ME, _UNNAMED, *named}]
    elif player == {HE_OR_SHE}:
        guesses = [named]
    else:
        guesses = [] if ME in player else [{HE_OR_SHE}]
    for whom in (player, *guesses, () if ME in player else {OTHERS}, {ANYONE, _UNNAMED}):
        if said := {one for who in whom for one in standings.get(who, ())}:
            return said
    return set()


def _standings(told: list[Clause]) -> _Standings:
    standings: _Standings = {}
    for whom, opened in _remarks(told):
        for who in whom or [_UNNAMED]:
            standings.setdefault(who, set()).add(opened)
    for whom, opened in _asides(told):
        for who in whom or [_UNNAMED]:
            standings.setdefault(who, {opened})
    return standings


def _remarks(told: list[Clause]) -> Iterator[tuple[People, bool | None]]:
    for at, clause in enumerate(told):
        place = next((place for place, token in enumerate(clause.words) if token.has(*STANDINGS)), None)
        if place is None:
            continue
        opened = not clause.has(Cue.UNOPENED)
        neighbours = [one for one in told[max(0, at - 1) : at + 2] if one is clause or _is_a_contrast(one)]
        whom = people.subject(clause, place)
        if excepted := next(filter(None, map(_excepted, neighbours)), None):
            yield excepted, not opened
            whom = whom - excepted or frozenset([ANYONE])
        elif any(one.has(Cue.ALONE) and people.named_in([who]) for one, who in pairwise(clause.words[:place])):
            yield frozenset([ANYONE]), not opened  # "Only Tom has opened."
        yield whom, opened


def _asides(told: list[Clause]) -> Iterator[tuple[People, bool | None]]:
    """As in "... but I haven't" and "my opening has yet to come"."""
    follows_a_remark = False
    for clause in told:
        to_come = clause.has(Cue.OPENING) and clause.has(Cue.NEGATION, Cue.REQUIRED, Cue.UNTIL_NOW)
        contrasts = follows_a_remark and _is_a_contrast(clause)
        if to_come and not (clause.names_tiles or clause.is_asked or clause.has(*STANDINGS)):
            yield people.subject(clause, len(clause.words)), False
        elif contrasts and not clause.has(Cue.EXCEPT):
            yield people.named_in(clause.words), _says_opened(clause)
        follows_a_remark = contrasts or clause.has(*STANDINGS)


def _is_a_contrast(clause: Clause) -> bool:
    """As in "but I haven't", "nor have I" and "except Tom"."""
    tells_more = clause.names_tiles or clause.has(*VERBS, *STANDINGS, Cue.SAYS, Cue.THINK, Cue.JOKER)
    tells_more |= clause.is_asked or (clause.has(Cue.QUESTION) and not clause.has(Cue.IF, Cue.AS))
    return bool(people.named_in(clause.words)) and not tells_more and len(clause.words) <= _LONGEST_CONTRAST


def _says_opened(contrast: Clause) -> bool | None:
    if contrast.has(Cue.NEGATION, Cue.NOBODY):
        return False
    bare = (Cue.FILLER, Cue.ALONE, Cue.HAVE, Cue.IF, Cue.MINE, Cue.BUT, Cue.EACH, Cue.ALSO, Cue.ALREADY)
    return True if all(token.has(*bare) or people.named_in([token]) for token in contrast.words) else None


def _excepted(clause: Clause) -> People:
    start = next((at for at, token in enumerate(clause.words) if token.has(Cue.EXCEPT)), len(clause.words))
    return people.listed_first(clause.words[start : start + 5]) - {ANYONE, OTHERS}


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
