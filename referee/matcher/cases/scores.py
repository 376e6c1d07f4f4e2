"""A round's scores, or one rack's cost, told in words. The scorer does the sums."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from referee.errors import RefereeError
from referee.game.racks import Rack, read_rack
from referee.game.rounds import score_hands
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding, depends_on
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import NOTHING, Token, any_has, token_at
from referee.ruleset import Ruleset
from referee.text.messages import Joined, Message, Plural
from referee.text.phrases import listed, signed

_OUT = "out"
_READABLE = (
    Cue.NUMBER,
    Cue.AMOUNT,
    Cue.PLURAL,
    Cue.JOKER,
    Cue.JOKERS,
    Cue.WON,
    Cue.BLOCKED,
    Cue.GO_OUT,
    Cue.NEGATION,
    Cue.REQUIRED,
    Cue.UP_TO,
)
_ROUND = ("round-scoring", "joker-value", "tile-values")
_BLOCKED = ("empty-pool-scoring", "empty-pool", "empty-pool-tie")


class _Told(NamedTuple):
    """What one player was left with, between two tokens."""

    start: int
    end: int
    rack: str
    """As the scorer reads it: `17`, `4 13 j` or `out`."""
    owner: Token = NOTHING


def work_out_scores(story: Story, rules: Ruleset) -> Finding | None:
    if (story.has(Cue.UNOPENED) and rules.unopened_penalty) or story.has(Cue.DOUBT):
        return None
    blocked = story.has(Cue.BLOCKED)
    told = _by_owner(story, blocked=blocked)
    if not told:
        return None
    try:
        racks = [read_rack(one.rack, rules) for one in told]
        losers = [rack for rack in racks if rack.kind != "out"]
        if len(losers) == 1 and not blocked and not _asks_for_the_round(told, story):
            return _cost(losers[0], rules)
        if len(losers) == len(racks) > 1 and not blocked:
            if any(one.owner is NOTHING for one in told):
                return None
            return depends_on(Message("who went out, or whether the pool ran out"), _ROUND, _read_as(told))
        return _round(told, racks, rules, blocked=blocked)
    except RefereeError:
        return None


def _asks_for_the_round(told: list[_Told], story: Story) -> bool:
    """With one rack told, the question may be only what it costs."""
    if len(told) < 2 or story.has(Cue.COST):
        return False
    return story.has(Cue.SCORE) or not any(one.owner.has(Cue.ME) for one in told if one.rack != _OUT)


def _is_a_claim(told: _Told, tokens: Sequence[Token], after_a_rack: bool) -> bool:
    """Whether a lone number is what somebody says that the answer is, and not a rack."""
    if " " in told.rack or told.rack == "j" or tokens[told.start].has(Cue.COLOUR):
        return False
    lead = [
        token
        for token in tokens[max(0, told.start - 4) : told.start]
        if not token.has(Cue.ALONE) and token.text not in ":=-"
    ]
    last, following = token_at(lead, len(lead) - 1), token_at(tokens, told.end)
    if last.has(Cue.COST) or following.has(Cue.COST):
        return True
    held = last.has(Cue.HAVE, Cue.LEFTOVER, Cue.A, Cue.WITH, Cue.PERSON, Cue.CAPITAL, Cue.ONTO, Cue.IN) or not last.cues
    return last.has(Cue.GAIN) or not (
        held or any_has(lead, Cue.HAVE, Cue.RACK, Cue.LEFTOVER) or (after_a_rack and last.has(Cue.COMMA, Cue.AND))
    )


def _cost(rack: Rack, rules: Ruleset) -> Finding | None:
    if len(rack.values) < 2:
        return None
    costs = Joined(" + ", (value or rules.joker_penalty for value in rack.values))
    return Finding(
        Message("That rack costs {points} points: {costs}.", points=rack.points, costs=costs),
        ("round-scoring", "joker-value", "tile-values"),
        Message("a rack of {rack}", rack=rack.typed),
        assumed=(Message("another player went out"),),
        scores=(-rack.points,),
        switches=_switches([rack]),
    )


def _round(told: list[_Told], racks: list[Rack], rules: Ruleset, *, blocked: bool) -> Finding | None:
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


def _name(told: _Told, place: int) -> str:
    if told.owner.has(Cue.ME):
        return Message("you")
    if told.owner is NOTHING:
        return Message("the winner") if told.rack == _OUT else Message("player {number}", number=place)
    return told.owner.text.split("'")[0]


def _read_as(told: list[_Told]) -> str:
    racks = (Message("{name}: {rack}", name=_name(one, at), rack=one.rack) for at, one in enumerate(told, start=1))
    return Joined("; ", racks)


def _by_owner(story: Story, *, blocked: bool) -> list[_Told] | None:
    """The racks in the order told, the winner's among them. None if any cannot be read."""
    tokens = story.tokens
    racks: list[_Told] = []
    for told in sorted(_stretches(story)):
        previous = racks[-1] if racks else _Told(0, 0, "")
        gap = tokens[previous.end : told.start]
        owner = _owner(gap)
        named_after = token_at(tokens, told.end + 1)
        if token_at(tokens, told.end).has(Cue.FOR) and named_after.has(Cue.PERSON, Cue.CAPITAL):
            owner = named_after
        if _is_a_claim(told, tokens, after_a_rack=bool(racks)):
            continue
        if not told.rack:
            return None
        if not racks or owner is not NOTHING or story.has(Cue.SEVERAL) or any_has(gap, Cue.PRONOUN):
            racks.append(told._replace(owner=owner))
        elif any_has(gap, Cue.STOP) and story.has(Cue.QUESTION):
            continue
        elif all(word == "j" or int(word) <= 13 for word in f"{previous.rack} {told.rack}".split()):
            racks[-1] = previous._replace(end=told.end, rack=f"{previous.rack} {told.rack}")
        else:
            racks.append(told)
    if not racks or _a_rack_is_missing(story):
        return None
    if story.has(Cue.SEVERAL) and all(one.owner is NOTHING for one in racks[1:]) and (len(racks) > 1 or blocked):
        racks = [one._replace(rack=word, owner=NOTHING) for one in racks for word in one.rack.split()]
    winner = None if blocked else _winner(tokens, racks)
    return sorted([*racks, winner] if winner else racks, key=lambda one: one.start)


def _a_rack_is_missing(story: Story) -> bool:
    """Whether somebody is said to hold something that was not understood: "and Sam has loads"."""
    tokens = story.tokens
    for at, token in enumerate(tokens):
        if token.has(Cue.HAVE) and not token.has(Cue.WON) and not token_at(tokens, at - 1).has(Cue.QUESTION):
            clause = list(
                takewhile(lambda word: not word.has(Cue.STOP, Cue.PERSON, Cue.QUESTION), tokens[at + 1 : at + 8])
            )
            if not any_has(clause, *_READABLE):
                return True
    return False


def _stretches(story: Story) -> Iterator[_Told]:
    """Each mention and each amount. An empty rack is one that cannot be read."""
    for mention in story.mentions:
        vague = mention.uncounted or any(piece.number is None for piece in mention.pieces)
        rack = " ".join("j" if piece.is_joker else str(piece.number) for piece in mention.pieces)
        yield _Told(mention.start, mention.end, "" if vague else rack)
    for at, token in enumerate(story.tokens):
        if token.has(Cue.AMOUNT) and token.number and not token_at(story.tokens, at + 1).has(Cue.UNIT):
            yield _Told(at, at + 1, str(token.number))


def _owner(words: Sequence[Token]) -> Token:
    """The last person among the words. An unknown word is a name if it comes just before "has", or the tiles."""
    for at in reversed(range(len(words))):
        token, following = words[at], token_at(words, at + 1)
        unknown = not token.cues and token.text.replace("'", "").isalpha()
        if token.has(Cue.PERSON, Cue.ME, Cue.CAPITAL):
            return token
        begins_a_clause = at == 0 or words[at - 1].has(Cue.COMMA, Cue.AND, Cue.STOP)
        if unknown and (
            following.has(Cue.HAVE, Cue.AS) or (begins_a_clause and (following is NOTHING or following.text in "=:"))
        ):
            return token
    return NOTHING


def _winner(tokens: Sequence[Token], racks: list[_Told]) -> _Told | None:
    for at, token in enumerate(tokens):
        if token.has(Cue.WON) or (token.has(Cue.AMOUNT) and not token.number):
            start = max((one.end for one in racks if one.end <= at), default=0)
            owner = token if token.has(Cue.ME) else _owner(tokens[max(start, at - 3) : at])
            return _Told(at, at + 1, _OUT, owner)
    return None
