"""An initial meld that is told as a total: "I have 29 points, can I go down?"."""

from itertools import pairwise

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding, allowed_because, opening_reason
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import Token, any_has, token_at
from referee.ruleset import CLASSIC, Ruleset
from referee.text.messages import Message

_SOMETHING_ELSE = (Cue.TABLE, Cue.TAKE, Cue.SWAP, Cue.OPENED, Cue.SAME_TURN, Cue.LATER, Cue.JOKER, Cue.JOKERS)
_HOLDING = (Cue.HAVE, Cue.PUT, Cue.ENOUGH, Cue.WITH, Cue.ADDS_UP, Cue.OPENING, Cue.EXACTLY)


def rule_on_total(story: Story, rules: Ruleset) -> Finding | None:
    about_opening = story.has(Cue.OPENING, Cue.UNOPENED, Cue.ENOUGH) or (story.has(Cue.PUT) and story.has(Cue.POINTS))
    a_choice = any(
        token.has(Cue.OR) and any_has(story.tokens[at : at + 4], Cue.AMOUNT) for at, token in enumerate(story.tokens)
    )
    the_opening = any(first.has(Cue.THE) and second.has(Cue.OPENING) for first, second in pairwise(story.tokens))
    if the_opening and not story.has(Cue.PERSON, Cue.MINE, Cue.HAVE, Cue.ENOUGH):
        return None  # "Is the first meld 50 points?"
    if not about_opening or a_choice or story.has(*_SOMETHING_ELSE):
        return None
    totals = [token for at, token in enumerate(story.tokens) if token.has(Cue.AMOUNT) and _is_held(story, at)]
    shortfalls = {
        abs(rules.opening_points - amount) for amount in story.amounts if 2 * amount > rules.opening_points > 0
    }
    if not _are_parts(totals, story):
        totals = [token for token in totals if token.number not in shortfalls]
    others = (
        set(story.amounts)
        - shortfalls
        - {token.number for token in totals}
        - {CLASSIC.opening_points, rules.opening_points}
    )
    if not totals or others or not (len({token.number for token in totals}) == 1 or _are_parts(totals, story)):
        return None
    points = sum(token.number for token in totals) if _are_parts(totals, story) else totals[0].number
    allowed = points >= rules.opening_points
    return Finding(
        allowed_because(allowed, opening_reason(points, rules)),
        ("opening-minimum", "opening-several-sets", "cannot-open", "late-opening-fault"),
        Message("{points} points as an initial meld", points=points),
        allowed,
        (Message("they are in valid sets, all from the rack"),) if allowed else (),
        switches=("opening-points",),
    )


def _is_held(story: Story, at: int) -> bool:
    """Whether an amount is what the player has, and not what somebody says is needed."""
    before, after = story.tokens[max(0, at - 3) : at], story.tokens[at + 1 : at + 4]
    if (
        not story.tokens[at].number
        or any_has(before[-1:], Cue.SAYS)
        or any_has(before[-2:], Cue.REQUIRED)
        or token_at(after, 0).has(Cue.UNIT)
    ):
        return False
    if story.tokens[at].number == CLASSIC.opening_points:
        return any_has(before, Cue.EXACTLY) or any_has(after, Cue.EXACTLY)
    if any_has(before[-1:], Cue.QUESTION) and not any_has(story.tokens[at : at + 6], Cue.REQUIRED):
        return True  # "Is 34 okay for a first meld?"
    in_sets = any_has(after[:1], Cue.IN) and any_has(after, Cue.RUN, Cue.GROUP, Cue.SET, Cue.ONE_SET)
    return not any_has(after[:2], Cue.REQUIRED) and (in_sets or any_has((*before, *after), *_HOLDING))


def _are_parts(totals: list[Token], story: Story) -> bool:
    """ "A run worth 18 and a group worth 15"."""
    if len(totals) != 2:
        return False
    first, last = story.tokens.index(totals[0]), story.tokens.index(totals[-1])
    between = story.tokens[first:last]
    return (
        any_has(between, Cue.AND)
        and any_has(between, Cue.RUN, Cue.GROUP, Cue.SET, Cue.PRONOUN, Cue.ANOTHER)
        and not any_has(between, Cue.STOP)
    )
