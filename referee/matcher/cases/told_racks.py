"""Reads who was left with what at the end of a round."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import NOTHING, Token, any_has, token_at
from referee.tiles import HIGHEST

OUT = "out"
_SIGNS = ("=", ":", "-")


class ToldRack(NamedTuple):
    """What one player was left with, told from the token `start` to the one before `end`."""

    start: int
    end: int
    words: tuple[str, ...]
    """As the scorer reads them: `17`, `4 13 j` or `out`. Empty if the tiles were told too vaguely."""
    owner: Token = NOTHING

    @property
    def typed(self) -> str:
        return " ".join(self.words)


def told_racks(story: Story) -> list[ToldRack]:
    """The racks in the order told, the winner's among them. Empty if any cannot be read."""
    racks: list[ToldRack] = []
    for told in sorted(_stretches(story), key=lambda told: told.start):
        if _is_a_claim(told, story.tokens, after_a_rack=bool(racks)):
            continue
        if not told.words:
            return []
        gap = story.tokens[racks[-1].end if racks else 0 : told.start]
        owner = _owner_after(told, story.tokens) or _owner(gap)
        if not racks or owner is not NOTHING or story.has(Cue.SEVERAL) or any_has(gap, Cue.PRONOUN, Cue.THE_OTHER):
            shared = any_has((*gap[-4:], token_at(story.tokens, told.end)), Cue.EACH)
            sharers = _sharers(gap, owner) if shared else [owner]
            if not sharers:
                return []
            racks += (told._replace(owner=one) for one in sharers)
        elif any_has(gap, Cue.STOP) or _may_hide_a_name(gap) or not _are_tiles((*racks[-1].words, *told.words)):
            return []
        else:
            racks[-1] = racks[-1]._replace(end=told.end, words=(*racks[-1].words, *told.words))
    if not racks or _a_rack_is_missing(story):
        return []
    blocked = story.has(Cue.BLOCKED)
    if story.has(Cue.SEVERAL) and all(one.owner is NOTHING for one in racks[1:]) and (len(racks) > 1 or blocked):
        racks = [one._replace(words=(word,), owner=NOTHING) for one in racks for word in one.words]
    winner = None if blocked else _winner(story.tokens, racks)
    return sorted([*racks, winner] if winner else racks, key=lambda one: one.start)


def _may_hide_a_name(gap: Sequence[Token]) -> bool:
    """Whether the words between two racks are such as "and whatsit with", or "thingy has"."""
    unknown_word = any_has(gap[:1], Cue.COMMA, Cue.AND) and any(not token.cues for token in gap[1:2])
    somebody_has = any(verb.has(Cue.HAVE) and not who.has(Cue.AND, Cue.ALSO) for who, verb in pairwise(gap))
    return somebody_has or (unknown_word and any_has(gap, Cue.WITH))


def _stretches(story: Story) -> Iterator[ToldRack]:
    """Each mention and each amount."""
    for mention in story.mentions:
        vague = mention.uncounted or any(piece.number is None for piece in mention.pieces)
        words = tuple("j" if piece.is_joker else str(piece.number) for piece in mention.pieces)
        yield ToldRack(mention.start, mention.end, () if vague else words)
    for at, token in enumerate(story.tokens):
        if token.has(Cue.AMOUNT) and token.number and not token_at(story.tokens, at + 1).has(Cue.UNIT):
            yield ToldRack(at, at + 1, (str(token.number),))


def _are_tiles(words: Sequence[str]) -> bool:
    return all(word == "j" or int(word) <= HIGHEST for word in words)


def _is_a_claim(told: ToldRack, tokens: Sequence[Token], *, after_a_rack: bool) -> bool:
    """Whether a lone number or joker is part of the argument ("he says he gets 50"), and not a rack."""
    near = tokens[max(0, told.start - 4) : told.start]
    lead = [token for token in near if not token.has(Cue.ALONE) and token.text not in _SIGNS]
    last, following = token_at(lead, len(lead) - 1), token_at(tokens, told.end)
    if told.typed == "j" or tokens[told.start].has(Cue.JOKERS):
        return (
            after_a_rack
            and (last.has(Cue.THE) or following.has(Cue.AS, Cue.COST, Cue.GAIN))
            and not any_has(lead, Cue.HAVE)
        )
    if len(told.words) != 1 or tokens[told.start].has(Cue.COLOUR):
        return False
    gained = tokens[told.start].has(Cue.AMOUNT) and any_has(lead[-3:], Cue.GAIN) and not any_has(lead, Cue.HAVE)
    if gained or last.has(Cue.COST, Cue.GAIN) or following.has(Cue.COST):
        return True
    if following.has(Cue.RACK, Cue.LEFTOVER):
        return False
    owned = not last.cues or last.has(Cue.A, Cue.WITH, Cue.PERSON, Cue.CAPITAL, Cue.ONTO, Cue.IN)
    in_a_list = after_a_rack and last.has(Cue.COMMA, Cue.AND)
    return not (owned or in_a_list or any_has(lead, Cue.HAVE, Cue.RACK, Cue.LEFTOVER))


def _a_rack_is_missing(story: Story) -> bool:
    """Whether somebody is said to hold something that was not understood: "and Sam has loads"."""
    tiles = (Cue.NUMBER, Cue.AMOUNT, Cue.PLURAL, Cue.JOKER, Cue.JOKERS)
    known = (*tiles, Cue.WON, Cue.BLOCKED, Cue.GO_OUT, Cue.NEGATION, Cue.REQUIRED, Cue.UP_TO)
    ends = (Cue.STOP, Cue.PERSON, Cue.HAVE)
    for at, token in enumerate(story.tokens):
        if token.has(Cue.HAVE) and not token.has(Cue.WON) and not token_at(story.tokens, at - 1).has(Cue.QUESTION):
            clause = list(takewhile(lambda word: not word.has(*ends), story.tokens[at + 1 : at + 8]))
            if not all(word.has(Cue.ALONE, Cue.STILL, Cue.RACK) for word in clause) and not any_has(clause, *known):
                return True
    return False


def _sharers(words: Sequence[Token], owner: Token) -> list[Token]:
    """The two of "Pat and I both have 6". Empty if they are not named."""
    at = words.index(owner) if owner in words else 0
    other = token_at(words, at - 2)
    named = token_at(words, at - 1).has(Cue.AND) and (other.has(Cue.PERSON, Cue.CAPITAL) or not other.cues)
    return [other, owner] if named and other is not NOTHING else []


def _owner_after(told: ToldRack, tokens: Sequence[Token]) -> Token | None:
    """As in "12 for Hans"."""
    name = token_at(tokens, told.end + 1)
    return name if token_at(tokens, told.end).has(Cue.FOR) and name.has(Cue.PERSON, Cue.CAPITAL) else None


def _owner(words: Sequence[Token]) -> Token:
    """The last person among the words. An unknown word is a name if it comes before "has", or stands alone."""
    for at in reversed(range(len(words))):
        token, following = words[at], token_at(words, at + 1)
        if token.has(Cue.PERSON, Cue.ME, Cue.CAPITAL):
            return token
        begins_a_clause = at == 0 or words[at - 1].has(Cue.COMMA, Cue.AND, Cue.STOP, Cue.OUT)
        stands_alone = begins_a_clause and (following is NOTHING or following.text in _SIGNS or following.has(Cue.A))
        unknown = not token.cues and token.text.replace("'", "").isalpha()
        if unknown and (stands_alone or following.has(Cue.HAVE, Cue.AS)):
            return token
    return NOTHING


def _winner(tokens: Sequence[Token], racks: list[ToldRack]) -> ToldRack | None:
    for at, token in enumerate(tokens):
        start = max((one.end for one in racks if one.end <= at), default=0)
        owner = token if token.has(Cue.ME) else _owner(tokens[max(start, at - 3) : at])
        is_claimed = any_has(tokens[max(0, at - 2) : at], Cue.GAIN, Cue.SAYS, Cue.LIES, Cue.AS)
        named_after = token_at(tokens, at + 1)
        if owner is NOTHING and token.has(Cue.WON) and token_at(tokens, at + 2).has(Cue.COMMA, Cue.STOP):
            owner = _owner([named_after])  # "Winner Beth, ..."
        holds_nothing = token.has(Cue.OUT) or (token.has(Cue.AMOUNT) and not token.number and not is_claimed)
        if token.has(Cue.WON) or (holds_nothing and owner is not NOTHING):
            return ToldRack(at, at + 1, (OUT,), owner)
    return None
