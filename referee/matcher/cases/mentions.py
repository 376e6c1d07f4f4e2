"""Finds the tiles that a line mentions, and where each stretch of them ends."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.phrases import NUMBER_WORDS, SEPARATORS, pieces_of, read_phrases
from referee.matcher.cases.pieces import Pieces
from referee.matcher.cases.tokens import NOTHING, Token, any_has, token_at

_NOUNS = (Cue.RUN, Cue.GROUP, Cue.SET)


class Mention(NamedTuple):
    """An unbroken stretch of tiles, from the token `start` to the one before `end`."""

    start: int
    end: int
    phrases: tuple[Pieces, ...]
    """`red 3 4 5, blue 9` is two phrases. A set can end only where a phrase does."""
    uncounted: bool = False
    """Whether it leaves open how many there are, as in "the 7s" or "a blue run"."""
    colours: Cue | None = None
    """`SAME_COLOUR` or `DIFFERENT_COLOURS`, if that is all that was said of them."""

    @property
    def pieces(self) -> Pieces:
        return tuple(piece for phrase in self.phrases for piece in phrase)

    @property
    def is_jokers(self) -> bool:
        return all(piece.is_joker for piece in self.pieces)


def find_mentions(tokens: Sequence[Token]) -> Iterator[Mention]:
    at = 0
    while at < len(tokens):
        if not tokens[at].has(Cue.COLOUR, *NUMBER_WORDS):
            at += 1
            continue
        end = _end_of_stretch(tokens, at)
        phrases = read_phrases(tokens[at:end])
        if len(phrases) > 2 and any_has(phrases[-1].numbers, Cue.OF_A_KIND):
            phrases.pop()  # It only sums up the tiles before it.
        pieces = tuple(pieces for phrase in phrases for pieces in pieces_of(phrase))
        a_set_of_a_colour = not any(phrase.numbers for phrase in phrases) and token_at(tokens, end).has(Cue.RUN)
        if pieces:
            yield Mention(at, end, pieces, a_set_of_a_colour or any(phrase.uncounted for phrase in phrases))
        at = end


def _end_of_stretch(tokens: Sequence[Token], start: int) -> int:
    end = start + 1
    for at in range(end, len(tokens)):
        if tokens[at].has(Cue.COLOUR, *NUMBER_WORDS):
            begins_anew = any(test(tokens, start, at) for test in (_begins_a_clause, _begins_another_move, _says_whose))
            if begins_anew or not _carries_on(tokens[start:end], tokens[end:at], tokens[at:]):
                break
            end = at + 1
    explains_a_joker = tokens[end - 1].has(Cue.JOKER) and token_at(tokens, end).has(Cue.AS, Cue.FOR)
    if explains_a_joker and any_has(tokens[start : end - 1], Cue.JOKER) and tokens[end - 2].has(Cue.COMMA, Cue.THE):
        return end - 2
    return end


def _begins_a_clause(tokens: Sequence[Token], start: int, at: int) -> bool:
    """Whether a set after "and" has a verb of its own: "I hold red 4, and red 5 6 7 is on the table"."""
    if not (tokens[at - 1].has(Cue.AND) and token_at(tokens, start - 1).has(Cue.HAVE, Cue.MINE, Cue.A, Cue.THE)):
        return False
    if any_has(tokens[max(0, start - 3) : start], Cue.TABLE) or not any_has(
        tokens[max(0, start - 3) : start], Cue.HAVE, Cue.MINE
    ):
        return False
    tiles = list(takewhile(lambda token: token.has(Cue.COLOUR, Cue.COMMA, *NUMBER_WORDS), tokens[at:]))
    verb = takewhile(lambda token: not token.has(Cue.STOP, Cue.AND), tokens[at + len(tiles) : at + len(tiles) + 3])
    return _tiles_in(tiles) >= 3 and any_has(verb, Cue.TABLE)


def _says_whose(tokens: Sequence[Token], start: int, at: int) -> bool:
    """Whether tiles are named again, to say that they came from the rack: "r1 b1 o1, r1 mine"."""
    if not any_has(tokens[max(start, at - 3) : at], Cue.COMMA) or tokens[at - 1].has(Cue.COLOUR, *NUMBER_WORDS):
        return False
    again = list(takewhile(lambda token: token.has(Cue.COLOUR, Cue.AND, Cue.THE, *NUMBER_WORDS), tokens[at:]))
    told = {(token.number, token.colour) for token in tokens[start:at]}
    repeats = all((token.number, token.colour) in told for token in again if token.number or token.colour)
    return repeats and says_it_is_mine(tokens, at + len(again), or_played=True)


def says_it_is_mine(tokens: Sequence[Token], at: int, *, or_played: bool = False) -> bool:
    """Whether the words from here on are "was mine", "from my rack", or a bare "mine" that ends its clause."""
    word, following = token_at(tokens, at), token_at(tokens, at + 1)
    ends_the_clause = following is NOTHING or following.has(Cue.STOP, *SEPARATORS)
    return word.has(Cue.RACK) or (ends_the_clause and (word.has(Cue.MINE) or (or_played and word.has(Cue.PUT))))


def _tiles_in(tokens: Sequence[Token]) -> int:
    return sum(token.number - 1 if token.has(Cue.COUNT) else token.has(*NUMBER_WORDS) for token in tokens)


def _begins_another_move(tokens: Sequence[Token], start: int, at: int) -> bool:
    """As the red 1 does in "blue 1 from blue 1 2 3 4 and red 1 from red 1 2 3 4"."""
    one_tile = tokens[at].has(Cue.COLOUR) and token_at(tokens, at + 1).has(Cue.NUMBER)
    if tokens[at - 1].has(Cue.A) and tokens[at - 2].has(Cue.AND) and _tiles_in(tokens[start:at]) > 2:
        follows_a_target = any_has(tokens[max(0, start - 4) : start], Cue.FROM, Cue.ONTO)
        return one_tile and follows_a_target and not token_at(tokens, at + 2).has(Cue.STOP, Cue.NUMBER, Cue.COMMA)
    if not (tokens[at - 1].has(*SEPARATORS) and token_at(tokens, start - 1).has(Cue.FROM, Cue.ONTO)):
        return False
    same_word = token_at(tokens, at + 2).cues == tokens[start - 1].cues
    return one_tile and same_word and token_at(tokens, at + 3).has(Cue.COLOUR)


def _carries_on(so_far: Sequence[Token], gap: Sequence[Token], rest: Sequence[Token]) -> bool:
    """Whether the words between two tile words only link them."""
    last, following = so_far[-1], rest[0]
    numbers = _tiles_in(so_far)
    links = [*SEPARATORS, Cue.A]
    if len(so_far) == 1 and last.has(Cue.COLOUR) and any_has(gap, Cue.COMMA) and any_has(gap, Cue.AND):
        return False  # "three 10s without red, and red 7 8 9"
    list_has_ended = any_has(so_far[-3:], Cue.AND) and last.has(Cue.NUMBER) and any_has(gap, Cue.COMMA)
    if list_has_ended and any_has(gap, Cue.THE) and not following.has(Cue.JOKER):
        return False  # "yellow 5 and 6, the 7 comes later"
    if last.has(Cue.COUNT):
        links += [Cue.IN, Cue.THE, Cue.MINE, Cue.MORE]
    elif last.has(Cue.COLOUR) and any_has(gap[:1], *_NOUNS) and numbers == 0:
        links += [*_NOUNS, Cue.IN, Cue.FROM]  # "a yellow run from 2 to 8"
    elif last.has(Cue.COLOUR) and following.has(Cue.COLOUR) and not token_at(rest, 1).has(*NUMBER_WORDS):
        links += (
            [Cue.ANOTHER, Cue.IN, Cue.THE] if any_has(gap, *SEPARATORS) else [Cue.IN]
        )  # "red, blue and another red"
    elif (
        (last.has(Cue.JOKERS) or (numbers == 1 and last.has(Cue.NUMBER)))
        and any_has(gap, Cue.IN)
        and _begins_a_set(rest)
    ):
        return False  # "the 10 in black 8 9 10"
    elif (
        following.has(Cue.JOKER)
        and any_has(gap, Cue.THE)
        and token_at(rest, 1).has(Cue.AS, Cue.BETWEEN, Cue.IN, Cue.TABLE)
    ):
        return False  # "and the joker is ..."
    elif (following.has(Cue.COLOUR) and not last.has(Cue.JOKER) and not any_has(gap, Cue.THE, Cue.A)) or (
        following.has(Cue.COLOUR) and last.has(Cue.JOKER) and numbers > 1
    ):
        links += [Cue.IN]
    elif numbers < 3 and any_has(gap, *SEPARATORS) and not (numbers == 1 and last.has(Cue.JOKER)):
        links += [Cue.THE]  # "the 4 and the 5"
    return all(token.has(*links) or token.text == "-" for token in gap)


def _begins_a_set(tokens: Sequence[Token]) -> bool:
    return tokens[0].has(Cue.COLOUR) and token_at(tokens, 1).has(Cue.NUMBER) and not token_at(tokens, 2).has(Cue.IN)
