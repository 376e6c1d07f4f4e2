"""Pairs the colours in a stretch of tiles with its numbers: "red 3 4 5, two 9s in blue and black"."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.pieces import JOKER_PIECE, Piece, Pieces
from referee.matcher.cases.tokens import Token, any_has, token_at
from referee.tiles import Colour

NUMBER_WORDS = (Cue.NUMBER, Cue.PLURAL, Cue.JOKER, Cue.JOKERS, Cue.COUNT, Cue.OF_A_KIND)
SEPARATORS = (Cue.COMMA, Cue.AND)


@dataclass
class Phrase:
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


def read_phrases(stretch: Sequence[Token]) -> list[Phrase]:
    phrases = [Phrase()]
    at = 0
    while at < len(stretch):
        token = stretch[at]
        if token.has(Cue.COLOUR):
            at = _read_colours(stretch, at, phrases)
            continue
        if token.has(*NUMBER_WORDS):
            if _begins_a_phrase(stretch, at, phrases[-1]):
                phrases.append(Phrase())
            if token.has(Cue.COUNT):
                phrases[-1].count = token.number
            else:
                phrases[-1].numbers.append(token)
        at += 1
    return phrases


def _begins_a_phrase(stretch: Sequence[Token], at: int, phrase: Phrase) -> bool:
    token, before = stretch[at], token_at(stretch, at - 1)
    if not phrase.numbers:
        return bool(phrase.colours) and (token.has(Cue.COUNT) or (token.has(Cue.JOKER) and not before.has(Cue.COLOUR)))
    if token.has(Cue.COUNT, Cue.PLURAL, Cue.JOKERS) or phrase.count or any_has(phrase.numbers, Cue.PLURAL):
        return True
    previous = next(earlier for earlier in reversed(stretch[:at]) if earlier.has(Cue.COLOUR, *NUMBER_WORDS))
    if previous.has(Cue.COLOUR) or len(phrase.colours) > 1:
        return True
    if not before.has(*SEPARATORS, Cue.A):
        return False
    if token.has(Cue.JOKER):
        begins_the_next_set = before.has(Cue.AND) and phrase.tiles > 2
        return begins_the_next_set or not _resumes(stretch, at)
    after = token_at(stretch, at + 1)
    has_its_own_colour = after.has(Cue.IN) and bool(phrase.colours)
    return has_its_own_colour or (after.has(Cue.NUMBER) and phrase.tiles > 1 and not previous.has(Cue.JOKER))


def _resumes(stretch: Sequence[Token], at: int) -> bool:
    """Whether a joker lies inside its phrase, as in `red 5, joker, 7` and `8, 9, joker in black`."""
    following = next((token for token in stretch[at + 1 :] if token.has(Cue.COLOUR, Cue.IN, *NUMBER_WORDS)), None)
    return following is not None and following.has(Cue.NUMBER, Cue.IN)


def _read_colours(stretch: Sequence[Token], start: int, phrases: list[Phrase]) -> int:
    """Give a list of colours to the numbers before it, or after it, or some to each. Returns where the list ends."""
    end = next((at for at in range(start, len(stretch)) if stretch[at].has(*NUMBER_WORDS)), len(stretch))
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
    elif stretch[start - 1].has(*SEPARATORS, Cue.A):
        behind = phrase.count if len(colours) > phrase.count else 0
    else:
        behind = 1 if len({token.number for token in phrase.numbers}) > 1 else max(1, len(colours) - 1)
    phrase.colours += colours[:behind]
    if colours[behind:]:
        phrases.append(Phrase(colours[behind:]))
    return end


def pieces_of(phrase: Phrase) -> list[Pieces]:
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
