"""Reasons to give no verdict. A wrong one costs far more than none, so a reading must account for the whole story."""

from itertools import pairwise

from referee.judge import Fault, Verdict
from referee.judge.readings import AFTER_13, SMALLEST_SET, is_valid
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import UnclearError
from referee.matcher.cases.moves import Move
from referee.matcher.cases.roles import Casting, Role
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has
from referee.ruleset import Ruleset
from referee.text.messages import Message
from referee.tiles import HIGHEST, JOKER, all_tiles

_LONGEST_GAP = 8
"""How many words may part two tiles that are laid together, with no verb between them."""


def require_every_cue_used(move: Move, story: Story, rules: Ruleset) -> None:
    """Refuse a reading that leaves a telling word without a part, such as "swap" where nothing is taken."""
    if _is_one_bad_set(move, story, rules):
        return
    if story.has(Cue.SWAP, Cue.KEEP) and not (move.taken or move.results):
        raise UnclearError
    if story.has(Cue.SWAP) and not (move.rack or move.results or JOKER in move.taken):
        raise UnclearError
    if not move.table and not _only_lays_tiles(move, story):
        raise UnclearError
    if not (move.rack or move.taken or move.results or move.slides or story.has(Cue.NO_TILE, Cue.SPLIT)):
        raise UnclearError


def _is_one_bad_set(move: Move, story: Story, rules: Ruleset) -> bool:
    """Tiles that are called a set, and are not one, cannot have lain on the table: they must be the play."""
    alone = not move.table and len(move.rack) == sum(not mention.is_jokers for mention in story.mentions) == 1
    called_a_set = story.has(Cue.RUN, Cue.GROUP, Cue.ONE_SET)
    return alone and called_a_set and len(move.rack[0]) >= SMALLEST_SET and not is_valid(move.rack[0], rules)


def _only_lays_tiles(move: Move, story: Story) -> bool:
    """Whether the story is about tiles from the rack, and nothing on the table."""
    played = all_tiles(move.rack)
    if set(played) <= {JOKER} or story.has(Cue.SLIDE, Cue.SPLIT):
        return False
    if len(played) == 1:
        return story.has(Cue.STRANDED) and story.has(Cue.PUT) and not story.has(Cue.TAKE, Cue.RUN, Cue.GROUP, Cue.SET)
    wanted = (one for one in story.mentions if len(one.pieces) == 1 and story.governor(one).has(Cue.WANT))
    if any(
        any_has(story.determiners(one), Cue.THE) and any_has(story.trail(one), Cue.RUN, Cue.GROUP) for one in wanted
    ):
        return False  # "I need the yellow 4 of a group."
    if story.has(Cue.TAKE) and not any(any_has(story.trail(mention)[:1], Cue.RACK) for mention in story.mentions):
        return False
    if len(played) < SMALLEST_SET and story.has(Cue.ONTO, Cue.TABLE, Cue.WANT, Cue.COST) and not story.has(Cue.ALONE):
        return False
    if move.opening:
        borrows = story.has(Cue.TABLE) and story.has(Cue.FROM, Cue.ONTO, Cue.WANT, Cue.UNTOLD, Cue.PRONOUN, Cue.AND)
        return not borrows or story.has(Cue.PUT, Cue.RACK)
    return not story.has(Cue.SCORE, Cue.BLOCKED)


def require_a_true_fault(verdict: Verdict, cast: Casting, story: Story) -> None:
    """Refuse a "not allowed" that may only come of a tile which was missed, or counted twice."""
    broken = {fault.rule for fault in verdict.faults}
    if "tiles-in-box" in broken and len(story.mentions) > 1:
        raise UnclearError
    if not broken or cast.mentions(Role.TABLE):
        return
    if not (_are_offered_as_sets(cast, story) and _are_laid_together(cast, story)):
        raise UnclearError
    passed_over = [
        one for one in cast.mentions(Role.ASIDE) if not one.is_jokers and not story.governor(one).has(Cue.ABSENT)
    ]
    perhaps_more = (
        story.has(Cue.UNTOLD)
        or _tells_a_set_by_its_points(verdict, story)
        or (passed_over and "set-min-three" in broken)
    )
    if perhaps_more and broken <= {"set-min-three", "opening-minimum", "run-consecutive"}:
        raise UnclearError


def _tells_a_set_by_its_points(verdict: Verdict, story: Story) -> bool:
    """As in "a run of 12 points and three 6s"."""
    read = {verdict.points, *(one.points for one in verdict.sets)}
    return any(
        token.has(Cue.AMOUNT)
        and token.number not in read
        and any_has(story.tokens[at - 2 : at - 1], Cue.RUN, Cue.GROUP)
        for at, token in enumerate(story.tokens)
        if at > 1 and story.tokens[at - 1].has(Cue.IN, Cue.WITH, Cue.FOR, Cue.ADDS_UP)
    )


def _are_offered_as_sets(cast: Casting, story: Story) -> bool:
    """Tiles that make no set may only be what somebody holds."""
    if story.has(Cue.RUN, Cue.GROUP, Cue.SET, Cue.ONE_SET, Cue.OPENING, Cue.UNOPENED, Cue.ENOUGH):
        return True
    if any(story.governor(mention).has(Cue.LEFTOVER) for mention in story.mentions) or story.has(
        Cue.COST, Cue.HOW_MUCH
    ):
        return False
    rack = cast.mentions(Role.RACK)
    if sum(story.governor(mention).has(Cue.HAVE) for mention in rack) > 1 and story.has(Cue.WON):
        return False
    if len(rack) > 1 and story.governor(rack[0]).has(Cue.HAVE) and not story.has(Cue.PUT, Cue.ONTO, Cue.BETWEEN):
        return False
    a_pair = len(cast.pieces(Role.RACK)) < SMALLEST_SET
    return story.has(Cue.PUT) or not (
        story.has(Cue.LEFTOVER, Cue.GO_OUT) or (a_pair and len(story.tokens) > _LONGEST_GAP + 2)
    )


def _are_laid_together(cast: Casting, story: Story) -> bool:
    """Whether tiles that are told in several places plainly make one play."""
    links = (Cue.AND, Cue.WITH, Cue.PUT, Cue.ONTO, Cue.COMMA, Cue.BETWEEN, Cue.ADDS_UP)
    for first, second in pairwise(cast.mentions(Role.RACK)):
        gap = story.between(first, second)
        ends_of_a_range = story.governor(first).has(Cue.FROM) and len(first.pieces) == len(second.pieces) == 1
        if ends_of_a_range:
            return False
        if not any_has((*gap, *story.trail(second)), *links) or (len(gap) > _LONGEST_GAP and not any_has(gap, Cue.PUT)):
            return False
    return True


def joker_off_the_end(move: Move, story: Story, rules: Ruleset) -> Fault | None:
    """The fault of a joker laid after a 13 or before a 1, which the judge would take as lying at the other end."""
    numbers = {tile.number for tile in all_tiles((*move.table, *move.rack)) if not tile.is_joker}
    if len(numbers) < 2 or move.face or JOKER in all_tiles(move.table) or JOKER not in all_tiles(move.rack):
        return None
    neighbours = [(story.governor(mention), mention.pieces) for mention in story.mentions]
    past_13 = any(word.has(Cue.AFTER) and pieces[-1].number == HIGHEST for word, pieces in neighbours)
    below_1 = any(word.has(Cue.BEFORE) and pieces[0].number == 1 for word, pieces in neighbours)
    past_13 |= HIGHEST in numbers and AFTER_13 in story.amounts
    below_1 |= 1 in numbers and 0 in story.amounts and not move.opening
    if below_1 or (past_13 and not rules.one_after_13):
        return Fault("no-wrap", Message("a joker cannot be a 0 or a 14"))
    joker_told_first = story.mentions[0].is_jokers and len(story.mentions) > 1
    if (
        1 in numbers
        and story.has(Cue.START, Cue.FIRST)
        and joker_told_first
        and not (move.opening or HIGHEST in numbers)
    ):
        raise UnclearError
    whole_run = numbers >= {1, HIGHEST}
    if (
        HIGHEST in numbers
        and story.has(Cue.END, Cue.AFTER)
        and not (story.has(Cue.BEFORE) or whole_run or rules.one_after_13)
    ):
        raise UnclearError
    return None
