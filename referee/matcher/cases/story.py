"""A story: a line's tokens, the tiles that it mentions, and the words round each mention."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from referee.matcher.cases.cues import Cue, Vocabulary
from referee.matcher.cases.mentions import Mention, find_mentions
from referee.matcher.cases.numbers import with_numbers_settled
from referee.matcher.cases.pieces import Piece, is_among
from referee.matcher.cases.tokens import Token, any_has, token_at, tokenise
from referee.tiles import COLOURS

_DETERMINERS = (
    Cue.A,
    Cue.THE,
    Cue.MINE,
    Cue.ANOTHER,
    Cue.ALONE,
    Cue.RUN,
    Cue.GROUP,
    Cue.SET,
    Cue.UNIT,
    Cue.EACH_COLOUR,
)


class Story(NamedTuple):
    tokens: Sequence[Token]
    mentions: Sequence[Mention]

    def has(self, *cues: Cue) -> bool:
        return any_has(self.tokens, *cues)

    @property
    def tile_count(self) -> int:
        return sum(len(mention.pieces) for mention in self.mentions)

    @property
    def amounts(self) -> list[int]:
        return [token.number for token in self.tokens if token.has(Cue.AMOUNT)]

    def lead(self, mention: Mention) -> Sequence[Token]:
        """The words before a mention, back to the last mention or the start of the sentence, the nearest first."""
        start = max((other.end for other in self.mentions if other.end <= mention.start), default=0)
        return list(takewhile(lambda token: not token.has(Cue.STOP), reversed(self.tokens[start : mention.start])))

    def trail(self, mention: Mention) -> Sequence[Token]:
        """The words after a mention, up to the next mention or the end of the clause."""
        end = min((other.start for other in self.mentions if other.start >= mention.end), default=len(self.tokens))
        ends_the_clause = (Cue.STOP, Cue.COMMA, Cue.AND, Cue.QUESTION, Cue.PERSON)
        words = self.tokens[mention.end : end]
        return list(takewhile(lambda token: token.has(Cue.AS) or not token.has(*ends_the_clause), words))

    def determiners(self, mention: Mention) -> Sequence[Token]:
        """The "my own" of "with my own red 7"."""
        return list(takewhile(lambda token: token.has(*_DETERMINERS), self.lead(mention)))

    def governor(self, mention: Mention) -> Token:
        """The "with" of "with my own red 7", or the "to" of "to Tom's run of 4 5 6"."""
        lead = self.lead(mention)
        for at, token in enumerate(lead):
            of_a_set = token.has(Cue.IN, Cue.COMMA) and token_at(lead, at + 1).has(Cue.RUN, Cue.GROUP, Cue.SET)
            if not (token.has(*_DETERMINERS) or of_a_set or "'" in token.text and token.cues <= {Cue.CAPITAL}):
                return token
        return token_at(lead, len(lead))

    def between(self, first: Mention, second: Mention) -> Sequence[Token]:
        return self.tokens[first.end : second.start]


def read_story(line: str, vocabulary: Vocabulary) -> Story:
    tokens = with_numbers_settled(tokenise(line, vocabulary), vocabulary)
    return Story(tokens, list(find_mentions(tokens)))


def with_afterthoughts(story: Story) -> Story:
    """Gather what is said of the same tiles in several places: "three 2s on the table, red, yellow and blue"."""
    mentions: list[Mention] = []
    for mention in story.mentions:
        if mentions and mentions[-1].is_jokers and _only_names_the_gap(mention, story):
            continue
        mention = _with_colour_words(mention, story)
        if any_has(story.trail(mention)[:1], Cue.TWICE):
            mention = mention._replace(phrases=(*mention.phrases, mention.phrases[-1]))
        if mentions and (completed := _completed(mentions[-1], mention, story)):
            mentions[-1] = completed
        elif restated := _restated(mentions, mention, story):
            mentions = restated
        else:
            mentions.append(mention)
    return story._replace(mentions=mentions)


def _only_names_the_gap(mention: Mention, story: Story) -> bool:
    """The 7 of "the joker is a 7 between the 6 and the 8"."""
    return (
        len(mention.pieces) == 1 and story.governor(mention).has(Cue.AS) and any_has(story.trail(mention), Cue.BETWEEN)
    )


def _restated(earlier: list[Mention], mention: Mention, story: Story) -> list[Mention] | None:
    """The earlier mentions, if a new sentence only gives the colours that one of them lacks: "Mine is orange."."""
    blank = [other for other in earlier if any(piece.colour is None for piece in other.pieces)]
    says_no_more = all(
        token.has(Cue.HAVE, Cue.AS, Cue.IN, Cue.A, Cue.TABLE) or not token.cues for token in story.lead(mention)
    )
    if not blank or not says_no_more or not any_has(story.between(earlier[-1], mention), Cue.STOP):
        return None
    for other in blank if any_has(story.lead(mention), Cue.ME) else blank[::-1]:
        if len(other.pieces) != len(mention.pieces) or not is_among(mention.pieces, other.pieces):
            continue
        whole = all(None not in piece for piece in mention.pieces)
        if coloured := other._replace(phrases=mention.phrases) if whole else _coloured(other, mention, story):
            return [coloured if one is other else one for one in earlier]
    return None


def _with_colour_words(mention: Mention, story: Story) -> Mention:
    """Apply "one of each colour", "all the same colour" and the like."""
    blank = [piece for piece in mention.pieces if piece.colour is None]
    if not blank:
        return mention
    end = min((other.start for other in story.mentions if other.start >= mention.end), default=len(story.tokens))
    near = [*story.lead(mention)[:3], *story.tokens[mention.end : end]]
    one_number = len(set(blank)) == 1
    if one_number and (len(blank) == len(COLOURS) or mention.uncounted) and any_has(near, Cue.EACH_COLOUR):
        every = tuple(Piece(colour, blank[0].number) for colour in COLOURS)
        others = tuple(phrase for phrase in mention.phrases if blank[0] not in phrase)
        return mention._replace(phrases=(every, *others), uncounted=False)
    if any_has(near, Cue.DIFFERENT_COLOURS, Cue.EACH_COLOUR):
        return mention._replace(colours=Cue.DIFFERENT_COLOURS)
    return mention._replace(colours=Cue.SAME_COLOUR) if any_has(near, Cue.SAME_COLOUR) else mention


def _completed(first: Mention, second: Mention, story: Story) -> Mention | None:
    """The two as one mention, if the second only finishes the first."""
    gap = story.between(first, second)
    if any_has(gap, Cue.TAKE, Cue.SWAP, Cue.ABSENT) or any_has(story.determiners(second), Cue.MINE):
        return None
    if coloured := _coloured(first, second, story):
        return coloured
    if len(first.pieces) == 1 and first.pieces[0].number is None and len(set(second.pieces)) > 2:
        # "The black run goes from 1 to 13."
        if all(piece.colour is None or piece.is_joker for piece in second.pieces) and not any_has(
            gap, Cue.ONTO, Cue.PUT
        ):
            colour = first.pieces[0].colour
            pieces = tuple(piece if piece.is_joker else piece._replace(colour=colour) for piece in second.pieces)
            return Mention(first.start, second.end, (pieces,))
    joker, others = (first, second) if first.is_jokers else (second, first)
    if not joker.is_jokers or others.is_jokers or any(piece.is_joker for piece in others.pieces):
        return None
    told_already = any(piece.is_joker for other in story.mentions if other.end <= first.start for piece in other.pieces)
    if told_already or len(others.pieces) < 2 or any_has(gap, Cue.STOP, Cue.PUT, Cue.PERSON) or joker.uncounted:
        return None
    if (
        any_has(story.determiners(first), Cue.MINE)
        or any_has(story.lead(joker)[:2], Cue.PUT)
        and len(others.pieces) > 2
    ):
        return None
    with_them = joker is second and any_has(story.trail(joker)[:1], Cue.WITH) and any_has(gap, Cue.HAVE)
    if not (with_them or any_has(gap, Cue.WITH, Cue.BETWEEN)):
        return None
    if len(others.pieces) > 2:
        return first._replace(end=second.end, phrases=(*others.phrases, joker.pieces))
    # A joker in the middle of the row leaves open which end of a run it lies at.
    return first._replace(end=second.end, phrases=((others.pieces[0], *joker.pieces, *others.pieces[1:]),))


def _coloured(first: Mention, second: Mention, story: Story) -> Mention | None:
    """Numbers without colours, and then their colours."""
    blank = [piece for piece in first.pieces if piece.colour is None]
    colours = [piece.colour for piece in second.pieces if piece.number is None]
    jokers = tuple(phrase for phrase in second.phrases if phrase[0].is_joker)
    if not blank or not colours or len(colours) + sum(map(len, jokers)) < len(second.pieces):
        return None
    picks_one_out = any_has(story.determiners(second), Cue.THE) and len(colours) < 3
    if picks_one_out or story.governor(second).has(Cue.WANT, Cue.PUT):
        return None
    if first.uncounted and len(first.pieces) == 1 and len(colours) > 1:
        phrases = (tuple(Piece(colour, blank[0].number) for colour in colours), *jokers)
        return first._replace(end=second.end, phrases=phrases, uncounted=False)
    if len(colours) == 1 and (len(set(blank)) == len(blank) or story.governor(second).has(Cue.IN)):
        colours *= len(blank)
    if len(colours) != len(blank):
        return None
    given = iter(colours)
    filled = (
        tuple(piece._replace(colour=next(given)) if piece.colour is None else piece for piece in phrase)
        for phrase in first.phrases
    )
    return first._replace(phrases=(*filled, *jokers), colours=None)
