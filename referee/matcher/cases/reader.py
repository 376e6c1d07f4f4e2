"""Decides what kind of case a story is, and hands it on. The judge, solver and scorer are imported only if needed."""

from collections.abc import Callable

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding, depends_on, written
from referee.matcher.cases.story import Story, with_afterthoughts
from referee.matcher.cases.totals import rule_on_total
from referee.ruleset import Ruleset
from referee.text.messages import Joined, Message

MOST_MENTIONS = 14
MOST_TILES = 160

ENTRIES_ON_PLAYS = frozenset(
    (
        *("set-min-three", "group", "group-repeat-colour", "group-max-four", "run", "run-one-colour"),
        *("run-consecutive", "no-wrap", "opening-minimum", "opening-own-rack", "opening-several-sets"),
        *("opening-joker", "opening-then-table", "cannot-open", "table-shared", "rearranging", "split-run"),
        *("take-from-set", "table-valid-at-end", "joker-retrieval", "joker-reuse", "joker-shift", "joker-set-changes"),
    )
)
"""The entries that a question about whether some play is legal could be taken for."""


def work_out(story: Story, rules: Ruleset, out_of_time: Callable[[], bool]) -> Finding | None:
    """None if the story holds no particular case, or one that cannot be made out."""
    if not story.mentions and not story.amounts:
        return None
    if len(story.mentions) > MOST_MENTIONS or story.tile_count > MOST_TILES:
        return None
    if story.has(Cue.HOUSE, Cue.UNREADABLE, Cue.STRANGE_COLOUR):
        return None
    if _is_about_scores(story):
        from referee.matcher.cases.scores import work_out_scores

        return work_out_scores(story, rules)
    if story.has(Cue.ELSEWHERE) or (story.has(Cue.DREW) and not story.has(Cue.EARLIER)):
        return None
    if not story.mentions:
        return rule_on_total(story, rules)
    story = with_afterthoughts(story)
    if all(mention.is_jokers for mention in story.mentions):
        return None
    opening = _is_opening(story)
    if (
        story.has(Cue.COULD)
        and (story.has(Cue.GO_OUT) or _asks_what_a_rack_could_open(story))
        and not story.has(Cue.SWAP, Cue.TAKE)
    ):
        from referee.matcher.cases.going_out import rule_on_going_out

        return rule_on_going_out(story, rules, opening=opening, out_of_time=out_of_time)
    if story.has(Cue.DOUBT):
        return None
    from referee.matcher.cases.plays import rule_on_play

    return rule_on_play(story, rules, opening=opening, out_of_time=out_of_time) or _missing_fact(story, opening=opening)


def holds_a_play(story: Story) -> bool:
    """Whether the asker seems to expect a verdict on particular tiles."""
    a_set = any(len(mention.pieces) >= 3 and not mention.is_jokers for mention in story.mentions)
    numbered = sum(bool(piece.number) for mention in story.mentions for piece in mention.pieces)
    return (a_set or numbered >= 3) and numbered >= 2 and not story.has(Cue.ELSEWHERE)


def _is_about_scores(story: Story) -> bool:
    if story.has(Cue.OPENING, Cue.ENOUGH, Cue.SWAP) and not story.has(Cue.WON, Cue.BLOCKED):
        return False
    went_out = any(token.has(Cue.WON) and not token.has(Cue.TABLE) for token in story.tokens)
    if (
        went_out
        and story.has(Cue.HAVE, Cue.LEFTOVER)
        and not (
            story.has(Cue.COULD)
            and story.has(Cue.GO_OUT)
            and not story.has(Cue.SCORE, Cue.COST, Cue.HOW_MUCH, Cue.POINTS)
        )
        and not (story.has(Cue.COULD_HAVE, Cue.TABLE) or _tiles_are_played(story))
    ):
        return True
    ended = story.has(Cue.WON, Cue.BLOCKED, Cue.LEFTOVER, Cue.RACK)
    if story.has(Cue.SCORE):
        return ended or not story.has(Cue.TABLE)
    return story.has(Cue.BLOCKED) or (
        ended and story.has(Cue.COST, Cue.HOW_MUCH, Cue.POINTS) and not story.has(Cue.PUT, Cue.TAKE)
    )


def _tiles_are_played(story: Story) -> bool:
    return any(token.has(Cue.PUT, Cue.TAKE, Cue.SWAP) and not token.has(Cue.LEFTOVER) for token in story.tokens)


def _is_opening(story: Story) -> bool:
    if story.has(Cue.UNOPENED):
        return True
    if story.has(Cue.OPENED) or (story.has(Cue.LATER) and story.has(Cue.OPENING)):
        return story.has(Cue.SAME_TURN)
    enough_points = story.has(Cue.ENOUGH) and not story.has(Cue.RUN, Cue.GROUP, Cue.SET, Cue.SWAP, Cue.TAKE, Cue.TABLE)
    return story.has(Cue.OPENING) or enough_points or 30 in story.amounts


def _asks_what_a_rack_could_open(story: Story) -> bool:
    """A whole rack is offered, and not the sets to be laid."""
    whole_rack = story.has(Cue.RACK, Cue.HAVE) and story.has(Cue.COULD_HAVE)
    return story.has(Cue.OPENING) and whole_rack


def _missing_fact(story: Story, *, opening: bool) -> Finding | None:
    """Ask for the set that a tile is to join or leave, or for the numbers of an initial meld."""
    pieces = [piece for mention in story.mentions for piece in mention.pieces if not piece.is_joker]
    told = Joined(", ", (written(mention.pieces) for mention in story.mentions))
    if opening and not story.has(Cue.TABLE) and all(piece.number is None for piece in pieces) and len(pieces) > 1:
        return depends_on(Message("the numbers on the tiles"), ("opening-minimum",), told)
    particular = any(piece.number and piece.colour is not None for piece in pieces) or any(
        one.uncounted for one in story.mentions
    )
    if not particular or story.has(Cue.UNTOLD):
        return None
    a_set_is_told = any(len(mention.pieces) > 2 for mention in story.mentions)
    if opening or a_set_is_told or not story.has(Cue.RUN, Cue.GROUP, Cue.SET) or story.has(Cue.KEEP, Cue.LATER):
        return None
    if story.has(Cue.SWAP) or (story.has(Cue.TAKE) and story.has(Cue.JOKER)):
        return depends_on(Message("the tiles in the joker's set"), ("joker-retrieval",), told)
    if story.has(Cue.TAKE):
        return depends_on(Message("the tiles in that set"), ("take-from-set",), told)
    if story.has(Cue.PUT) and story.has(Cue.ONTO):
        return depends_on(Message("the tiles in that set"), ("table-shared",), told)
    return None
