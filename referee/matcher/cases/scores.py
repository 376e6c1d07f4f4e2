"""A round's scores, or one rack's cost, told in words. The scorer does the sums."""

from referee.errors import RefereeError
from referee.game.rack_words import rack_text
from referee.game.racks import Rack, read_stored_rack
from referee.game.rounds import score_hands
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding, depends_on
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import NOTHING
from referee.matcher.cases.told_racks import OUT, ToldRack, told_racks
from referee.ruleset import Ruleset
from referee.text.messages import Joined, Message, Plural
from referee.text.phrases import signed

_ROUND = ("round-scoring", "joker-value", "tile-values")
_BLOCKED = ("empty-pool-scoring", "empty-pool")


def work_out_scores(story: Story, rules: Ruleset) -> Finding | None:
    if (story.has(Cue.UNOPENED) and rules.unopened_penalty) or story.has(Cue.DOUBT):
        return None
    blocked = story.has(Cue.BLOCKED)
    told = told_racks(story)
    if not told:
        return None
    try:
        racks = [read_stored_rack(one.typed, rules) for one in told]  # They are written out with `j` for a joker.
        losers = [rack for rack in racks if rack.kind != "out"]
        if len(losers) == 1 and not blocked and not _asks_for_the_round(told, story):
            return _cost(losers[0], rules) if len(losers[0].values) > 1 or _is_a_last_tile(losers[0], story) else None
        if len(losers) == len(racks) > 1 and not blocked:
            if any(one.owner is NOTHING for one in told):
                return None
            return depends_on(Message("who went out, or whether the pool ran out"), _ROUND, _read_as(told))
        return _round(told, racks, rules, blocked=blocked)
    except RefereeError:
        return None


def _asks_for_the_round(told: list[ToldRack], story: Story) -> bool:
    """With one rack told, the question may be only what it costs."""
    i_won = any(one.owner.has(Cue.ME) for one in told if one.typed == OUT)
    if i_won and any(token.cues >= {Cue.COST, Cue.ME} for token in story.tokens):
        return True  # "What's my score?"
    if len(told) < 2 or (story.has(Cue.COST) and not story.has(Cue.SCORE)):
        return False
    my_rack = any(one.owner.has(Cue.ME) or (one.owner is NOTHING and not i_won) for one in told if one.typed != OUT)
    return story.has(Cue.SCORE) or not my_rack


def _is_a_last_tile(rack: Rack, story: Story) -> bool:
    """One tile is a rack only if it is said to be all that is left. Otherwise the question is what tiles are worth."""
    told_as_all = story.has(Cue.ALONE) and story.has(Cue.WON, Cue.LEFTOVER, Cue.RACK)
    a_round_was_lost = story.has(Cue.WON) and story.has(Cue.LEFTOVER) and not story.has(Cue.JOKER)
    return len(rack.values) == 1 and (told_as_all or a_round_was_lost)


def _cost(rack: Rack, rules: Ruleset) -> Finding:
    costs = Joined(" + ", (value or rules.joker_penalty for value in rack.values))
    headline: str = Message("That rack costs {points} points: {costs}.", points=rack.points, costs=costs)
    if len(rack.values) == 1:
        headline = Plural("That tile costs {count} point.", "That tile costs {count} points.", rack.points)
    return Finding(
        headline,
        _ROUND,
        Message("a rack of {rack}", rack=rack.typed),
        assumed=(Message("another player went out"),),
        scores=(-rack.points,),
        switches=_switches([rack]),
    )


def _round(told: list[ToldRack], racks: list[Rack], rules: Ruleset, *, blocked: bool) -> Finding | None:
    names = [_name(one, at) for at, one in enumerate(told, start=1)]
    if len(set(names)) < len(names):
        return None
    hands = score_hands(dict(enumerate(racks)), names, rules, blocked=blocked)
    each = [Message("{name} {score}", name=names[hand.seat], score=signed(hand.score)) for hand in hands]
    return Finding(
        Message("Scores: {scores}.", scores=Joined(", ", each)),
        _BLOCKED if blocked else _ROUND,
        _read_as(told),
        assumed=(Message("nobody else was playing"),),
        scores=tuple(hand.score for hand in hands),
        switches=_switches(racks),
    )


def _switches(racks: list[Rack]) -> tuple[str, ...]:
    return ("joker-penalty",) if any(0 in rack.values for rack in racks) else ()


def _name(told: ToldRack, place: int) -> str:
    if told.owner.has(Cue.ME):
        return Message("you")
    if told.owner is NOTHING:
        return Message("the winner") if told.typed == OUT else Message("player {number}", number=place)
    return told.owner.text.split("'")[0]


def _read_as(told: list[ToldRack]) -> str:
    racks = (
        Message("{name}: {rack}", name=_name(one, at), rack=rack_text(one.typed))
        for at, one in enumerate(told, start=1)
    )
    return Joined("; ", racks)
