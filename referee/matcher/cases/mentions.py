"""Finds the tiles that a line mentions, and pairs their colours with their numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.pieces import JOKER_PIECE, Piece, Pieces
from referee.matcher.cases.tokens import Token, any_has, token_at
from referee.tiles import Colour

_NUMBERS = (Cue.NUMBER, Cue.PLURAL, Cue.JOKER, Cue.JOKERS, Cue.COUNT, Cue.OF_A_KIND)
_SEPARATORS = (Cue.COMMA, Cue.AND)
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


@dataclass
class _Phrase:
    """Numbers and jokers that share their colours."""

    colours: list[Colour] = field(default_factory=list)
    numbers: list[Token] = field(default_factory=list)
    count: int = 0

    @property
    def tiles(self) -> int:
        """How many of its numbers are not jokers."""
        return sum(not token.has(Cue.JOKER, Cue.JOKERS) for token in self.numbers)

    @property
    def uncounted(self) -> bool:
        return any_has(self.numbers, Cue.PLURAL, Cue.JOKERS) and not self.count and len(self.colours) < 2


def find_mentions(tokens: Sequence[Token]) -> Iterator[Mention]:
    at = 0
    while at < len(tokens):
        if not tokens[at].has(Cue.COLOUR, *_NUMBERS):
            at += 1
            continue
        end = _end_of_stretch(tokens, at)
        phrases = _phrases(tokens[at:end])
        if len(phrases) > 2 and any_has(phrases[-1].numbers, Cue.OF_A_KIND):
            phrases.pop()  # It only sums up the tiles before it.
        pieces = tuple(pieces for phrase in phrases for pieces in _pieces(phrase))
        a_set_of_a_colour = not any(phrase.numbers for phrase in phrases) and token_at(tokens, end).has(Cue.RUN)
        if pieces:
            yield Mention(at, end, pieces, a_set_of_a_colour or any(phrase.uncounted for phrase in phrases))
        at = end


def _end_of_stretch(tokens: Sequence[Token], start: int) -> int:
    end = start + 1
    for at in range(end, len(tokens)):
        if tokens[at].has(Cue.COLOUR, *_NUMBERS):
            begins_anew = _begins_a_clause(tokens, start, at) or _begins_another_move(tokens, start, at)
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
    tiles = list(takewhile(lambda token: token.has(Cue.COLOUR, Cue.COMMA, *_NUMBERS), tokens[at:]))
    verb = takewhile(lambda token: not token.has(Cue.STOP, Cue.AND), tokens[at + len(tiles) : at + len(tiles) + 3])
    return sum(token.has(*_NUMBERS) for token in tiles) >= 3 and any_has(verb, Cue.TABLE)


def _begins_another_move(tokens: Sequence[Token], start: int, at: int) -> bool:
    """As the red 1 does in "blue 1 from blue 1 2 3 4 and red 1 from red 1 2 3 4"."""
    if not (tokens[at - 1].has(*_SEPARATORS) and token_at(tokens, start - 1).has(Cue.FROM, Cue.ONTO)):
        return False
    one_tile = tokens[at].has(Cue.COLOUR) and token_at(tokens, at + 1).has(Cue.NUMBER)
    same_word = token_at(tokens, at + 2).cues == tokens[start - 1].cues
    return one_tile and same_word and token_at(tokens, at + 3).has(Cue.COLOUR)


def _carries_on(so_far: Sequence[Token], gap: Sequence[Token], rest: Sequence[Token]) -> bool:
    """Whether the words between two tile words only link them."""
    last, following = so_far[-1], rest[0]
    numbers = sum(token.number - 1 if token.has(Cue.COUNT) else token.has(*_NUMBERS) for token in so_far)
    links = [*_SEPARATORS, Cue.A]
    if last.has(Cue.COUNT):
        links += [Cue.IN, Cue.THE, Cue.MINE, Cue.MORE]
    elif last.has(Cue.COLOUR) and any_has(gap[:1], *_NOUNS) and numbers == 0:
        links += [*_NOUNS, Cue.IN, Cue.FROM]  # "a yellow run from 2 to 8"
    elif last.has(Cue.COLOUR) and following.has(Cue.COLOUR) and not token_at(rest, 1).has(*_NUMBERS):
        links += (
            [Cue.ANOTHER, Cue.IN, Cue.THE] if any_has(gap, *_SEPARATORS) else [Cue.IN]
        )  # "red, blue and another red"
    elif (last.has(Cue.JOKERS) or (numbers == 1 and last.has(Cue.NUMBER))) and any_has(gap, Cue.IN) and _begins_a_set(rest):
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
    elif numbers < 3 and any_has(gap, *_SEPARATORS) and not (numbers == 1 and last.has(Cue.JOKER)):
        links += [Cue.THE]  # "the 4 and the 5"
    return all(token.has(*links) or token.text == "-" for token in gap)


def _begins_a_set(tokens: Sequence[Token]) -> bool:
    return tokens[0].has(Cue.COLOUR) and token_at(tokens, 1).has(Cue.NUMBER) and not token_at(tokens, 2).has(Cue.IN)


def _phrases(stretch: Sequence[Token]) -> list[_Phrase]:
    phrases = [_Phrase()]
    at = 0
    while at < len(stretch):
        token = stretch[at]
        if token.has(Cue.COLOUR):
            at = _read_colours(stretch, at, phrases)
            continue
        if token.has(*_NUMBERS):
            if _begins_a_phrase(stretch, at, phrases[-1]):
                phrases.append(_Phrase())
            if token.has(Cue.COUNT):
                phrases[-1].count = token.number
            else:
                phrases[-1].numbers.append(token)
        at += 1
    return phrases


def _begins_a_phrase(stretch: Sequence[Token], at: int, phrase: _Phrase) -> bool:
    token, before = stretch[at], token_at(stretch, at - 1)
    if not phrase.numbers:
        return bool(phrase.colours) and (token.has(Cue.COUNT) or (token.has(Cue.JOKER) and not before.has(Cue.COLOUR)))
    if token.has(Cue.COUNT, Cue.PLURAL, Cue.JOKERS) or phrase.count or any_has(phrase.numbers, Cue.PLURAL):
        return True
    previous = next(earlier for earlier in reversed(stretch[:at]) if earlier.has(Cue.COLOUR, *_NUMBERS))
    if previous.has(Cue.COLOUR) or len(phrase.colours) > 1:
        return True
    if not before.has(*_SEPARATORS, Cue.A):
        return False
    if token.has(Cue.JOKER):
        return not _resumes(stretch, at)
    after = token_at(stretch, at + 1)
    has_its_own_colour = after.has(Cue.IN) and bool(phrase.colours)
    return has_its_own_colour or (after.has(Cue.NUMBER) and phrase.tiles > 1 and not previous.has(Cue.JOKER))


def _resumes(stretch: Sequence[Token], at: int) -> bool:
    """Whether a joker lies inside its phrase, as in `red 5, joker, 7` and `8, 9, joker in black`."""
    following = next((token for token in stretch[at + 1 :] if token.has(Cue.COLOUR, Cue.IN, *_NUMBERS)), None)
    return following is not None and following.has(Cue.NUMBER, Cue.IN)


def _read_colours(stretch: Sequence[Token], start: int, phrases: list[_Phrase]) -> int:
    """Give a list of colours to the numbers before it, or after it, or some to each. Returns where the list ends."""
    end = next((at for at in range(start, len(stretch)) if stretch[at].has(*_NUMBERS)), len(stretch))
    colours = [token.colour for token in stretch[start:end] if token.colour is not None]
    phrase = phrases[-1]
    if not phrase.numbers:
        phrase.colours += colours
        return end
    leads_on = end < len(stretch) and stretch[end - 1].has(Cue.COLOUR) and not stretch[end].has(Cue.JOKERS)
    if phrase.colours or not phrase.tiles or stretch[start].has(Cue.WRITTEN):
        behind = 0
    elif not leads_on:
        behind = len(colours)
    elif stretch[start - 1].has(*_SEPARATORS, Cue.A):
        behind = phrase.count if len(colours) > phrase.count else 0
    else:
        behind = 1 if len({token.number for token in phrase.numbers}) > 1 else max(1, len(colours) - 1)
    phrase.colours += colours[:behind]
    if colours[behind:]:
        phrases.append(_Phrase(colours[behind:]))
    return end


def _pieces(phrase: _Phrase) -> list[Pieces]:
    """Usually one row of pieces. `3 4 5 in red and in blue` is two."""
    colours: Sequence[Colour | None] = phrase.colours or [None]
    if phrase.numbers and not phrase.tiles:
        several = 2 if any_has(phrase.numbers, Cue.JOKERS) else len(phrase.numbers)
        return [(JOKER_PIECE,) * (phrase.count or several)]
    if len(colours) == len(phrase.numbers) > 1 and len({token.number for token in phrase.numbers}) == 1:
        return [tuple(map(_piece, colours, phrase.numbers))]
    if phrase.tiles > 1:
        return [tuple(_piece(colour, token) for token in phrase.numbers) for colour in colours]
    if len(colours) == 1:
        colours = [*colours] * max(1, phrase.count)
    elif phrase.count > len(colours):
        colours = [*colours, *[None] * (phrase.count - len(colours))]
    if not phrase.numbers:
        return [tuple(Piece(colour, None) for colour in colours)] if phrase.colours else []
    return [
        tuple(
            _piece(colour, token)
            for token in phrase.numbers
            for colour in (colours[:1] if token.has(Cue.JOKER) else colours)
        )
    ]


def _piece(colour: Colour | None, token: Token) -> Piece:
    if token.has(Cue.JOKER):
        return JOKER_PIECE
    return Piece(colour, None if token.has(Cue.OF_A_KIND) else token.number)
