"""Decides what kind of case a story is, and hands it on. The judge, solver and scorer are imported only if needed."""

from referee.matcher.cases.afterthoughts import with_afterthoughts
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding, OutOfTime
from referee.matcher.cases.missing_facts import missing_fact, missing_rack
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import NOTHING, token_at
from referee.matcher.cases.told_racks import OUT, told_racks
from referee.matcher.cases.totals import rule_on_total
from referee.ruleset import Ruleset
from referee.tiles import HIGHEST

MOST_MENTIONS = 14
MOST_TILES = 160
_LOOKS_LIKE_A_TOTAL = 20

ENTRIES_ON_PLAYS = frozenset(
    (
        *("set-min-three", "group", "group-repeat-colour", "group-max-four", "run", "run-one-colour"),
        *("run-consecutive", "no-wrap", "opening-minimum", "opening-own-rack", "opening-several-sets"),
        *("opening-joker", "opening-then-table", "cannot-open", "table-shared", "rearranging", "split-run"),
        *("take-from-set", "table-valid-at-end", "joker-retrieval", "joker-reuse", "joker-shift", "joker-set-changes"),
    )
)
"""The entries that a question about whether some play is legal could be taken for."""


def work_out(story: Story, rules: Ruleset, out_of_time: OutOfTime) -> Finding | None:
    """None if the story holds no particular case, or one that cannot be made out."""
    if not (story.mentions or story.amounts):
        return missing_rack(story)
    if len(story.mentions) > MOST_MENTIONS or story.tile_count > MOST_TILES:
        return None
    if story.has(Cue.HOUSE, Cue.UNREADABLE, Cue.STRANGE_COLOUR):
        return None
    if _is_about_scores(story):
        from referee.matcher.cases.scores import work_out_scores

        return work_out_scores(story, rules)
    if story.is_off_the_subject or (story.has(Cue.DREW) and not story.has(Cue.EARLIER)):
        return None
    if not story.mentions:
        return rule_on_total(story, rules)
    return _work_out_a_play(with_afterthoughts(story), rules, out_of_time)


def holds_a_play(story: Story) -> bool:
    """Whether the asker seems to expect a verdict on particular tiles."""
    numbered = sum(bool(piece.number) for mention in story.mentions for piece in mention.pieces)
    a_set = any(len(mention.pieces) >= 3 for mention in story.mentions)
    if not a_set and not story.has(Cue.COLOUR, Cue.PUT, Cue.TAKE, Cue.SWAP):
        return False  # "Is a 13 worth 13 or 10?"
    return numbered >= (2 if a_set else 3) and not story.is_off_the_subject


def _work_out_a_play(story: Story, rules: Ruleset, out_of_time: OutOfTime) -> Finding | None:
    if all(mention.is_jokers for mention in story.mentions):
        return None
    from referee.matcher.cases.standing import is_opening, with_the_players_standing

    story, in_doubt = with_the_players_standing(story)
    if not in_doubt:
        return _rule_on(story, rules, out_of_time, opening=is_opening(story))
    later = _rule_on(story, rules, out_of_time, opening=False)
    if later is None or later.allowed is False:
        return later
    first = _rule_on(story, rules, out_of_time, opening=True)
    return later if first and first.allowed == later.allowed else None


def _rule_on(story: Story, rules: Ruleset, out_of_time: OutOfTime, *, opening: bool) -> Finding | None:
    if _asks_what_was_possible(story):
        from referee.matcher.cases.going_out import rule_on_going_out

        return rule_on_going_out(story, rules, out_of_time, opening=opening)
    from referee.matcher.cases.plays import rule_on_play

    finding = rule_on_play(story, rules, out_of_time, opening=opening) or missing_fact(story, opening=opening)
    if finding and finding.allowed and _names_a_tile_that_no_box_has(story):
        return None
    return None if finding and story.has(Cue.DOUBT) and not finding.needs else finding


def _names_a_tile_that_no_box_has(story: Story) -> bool:
    """As "red 11 12 13 14" does. The tiles before it may make a set, but they are not what was asked about."""
    for mention in story.mentions:
        last, *beyond = (token_at(story.tokens, mention.end + step) for step in range(-1, 3))
        stray, after = beyond[1:] if beyond[0].has(Cue.COMMA) and last.number == HIGHEST else beyond[:2]
        if last.has(Cue.NUMBER) and stray.has(Cue.AMOUNT) and stray.number < _LOOKS_LIKE_A_TOTAL:
            return not after.has(Cue.POINTS, Cue.UNIT)
    return False


def _is_about_scores(story: Story) -> bool:
    if story.has(Cue.BLOCKED):
        adding = story.has(Cue.RUN, Cue.GROUP) and story.has(Cue.ONTO)  # "Nobody can add to that run."
        return not (adding or story.has(Cue.SWAP, Cue.OPENING))
    if story.has(Cue.OPENING, Cue.ENOUGH, Cue.SWAP) and not story.has(Cue.WON):
        return False
    ended = story.has(Cue.WON, Cue.LEFTOVER, Cue.RACK)
    a_table = any(token.has(Cue.TABLE) and not token.has(Cue.WON, Cue.SEVERAL) for token in story.tokens)
    if story.has(Cue.SCORE):
        return ended or not a_table
    if any(token.has(Cue.PUT, Cue.TAKE, Cue.SWAP) and not token.has(Cue.LEFTOVER) for token in story.tokens):
        return False
    if ended and story.has(Cue.COST, Cue.HOW_MUCH, Cue.POINTS):
        return True
    if a_table or story.has(Cue.RUN, Cue.GROUP) or _asks_what_was_possible(story):
        return False
    if story.has(Cue.COST) and story.has(Cue.HOW_MUCH, Cue.QUESTION) and not story.has(Cue.ONTO, Cue.SET):
        return True
    surely_won = any(token.has(Cue.WON) and not token.has(Cue.TABLE) for token in story.tokens)  # Not "is out".
    return (surely_won and story.has(Cue.HAVE, Cue.LEFTOVER)) or _lists_several_racks(story)


def _lists_several_racks(story: Story) -> bool:
    """As in "Mum's out. Tash: r2 r9. Dad: b3 b4", where each has a name."""
    racks = told_racks(story)
    losers = [one.owner for one in racks if one.typed != OUT]
    if not losers or NOTHING in losers or story.has(Cue.ONTO, Cue.FROM, Cue.SET, Cue.WANT, Cue.SPLIT):
        return False
    if any(one.typed == OUT and one.owner is not NOTHING for one in racks):
        return True
    names = {owner.text for owner in losers if not owner.has(Cue.ME, Cue.BACK_REFERENCE)}
    return len(names) > 1 and not any(one.typed == "j" for one in racks)


def _asks_what_was_possible(story: Story) -> bool:
    """Whether a whole rack is offered, to go out or to open with, and not the sets to be laid."""
    if story.has(Cue.SWAP, Cue.TAKE) or not story.has(Cue.COULD):
        return False
    to_open = story.has(Cue.OPENING) and story.has(Cue.COULD_HAVE) and story.has(Cue.RACK, Cue.HAVE)
    return to_open or story.has(Cue.GO_OUT)
