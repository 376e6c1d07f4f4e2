"""Gathers what a story says of the same tiles in several places: "three 2s on the table, red, yellow and blue"."""

from itertools import pairwise

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.mentions import Mention
from referee.matcher.cases.pieces import JOKER_PIECE, Piece, is_among
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has
from referee.tiles import COLOURS


def with_afterthoughts(story: Story) -> Story:
    mentions: list[Mention] = []
    for told in story.mentions:
        if mentions and mentions[-1].is_jokers and _only_names_the_gap(told, story):
            continue
        mention = _with_colour_words(told, story)
        if any_has(story.trail(mention)[:1], Cue.TWICE):
            mention = mention._replace(phrases=(*mention.phrases, mention.phrases[-1]))
        if mentions and (completed := _completed(mentions[-1], mention, story)):
            mentions[-1] = completed
        else:
            mentions = _restated(mentions, mention, story) or [*mentions, mention]
    mentions = _with_new_sets(_with_details(mentions, story), story)
    for at, (tile, source) in enumerate(pairwise(mentions)):
        mentions[at] = _coloured_by_its_set(tile, source, story)
    return story._replace(mentions=mentions)


def _with_details(mentions: list[Mention], story: Story) -> list[Mention]:
    """As in "11 12 13, where the 11 is red and the others are blue"."""
    if len(mentions) < 2 or story.has(Cue.TAKE, Cue.SWAP, Cue.WANT, Cue.RESULT, Cue.TABLE):
        return mentions
    whole, detail, *others = mentions
    names_some = any_has(story.determiners(detail), Cue.THE) and all(None not in piece for piece in detail.pieces)
    blank = [piece for piece in whole.pieces if piece.colour is None]
    moved = any_has(story.between(whole, detail), Cue.PUT, Cue.ONTO, Cue.WITH)
    if moved or not (names_some and len(blank) > 2 and is_among(detail.pieces, blank)):
        return mentions
    pieces = list(whole.pieces)
    for piece in detail.pieces:
        pieces[pieces.index(piece._replace(colour=None))] = piece
    whole = whole._replace(end=detail.end, phrases=(tuple(pieces),))
    if others and (rest := _coloured(whole, others[0], story)):
        return [rest, *others[1:]]
    return [whole, *others]


def _with_new_sets(mentions: list[Mention], story: Story) -> list[Mention]:
    """In "now it's orange 6 7, and orange 5 with my red 5 and blue 5", the last three make a set."""
    for at, (told, own) in enumerate(pairwise(mentions)):
        *sets, last = told.phrases
        gap = story.between(told, own)
        joins = any_has(gap[:1], Cue.WITH) and all(token.has(Cue.MINE, Cue.A) for token in gap[1:])
        begins_a_set = bool(sets) and len(last) == 1 < len(sets[-1]) and not last[0].is_joker
        numbered = all(None not in piece for piece in own.pieces) and len(own.pieces) > 1
        if at and joins and begins_a_set and numbered and any_has(story.lead(told), Cue.RESULT, Cue.AFTER):
            whole = told._replace(end=own.end, phrases=(*sets, (*last, *own.pieces)))
            return [*mentions[:at], whole, *mentions[at + 2 :]]
    return mentions


def _coloured_by_its_set(tile: Mention, source: Mention, story: Story) -> Mention:
    """In "the 7 off red 7 8 9 10", the 7 is red."""
    gap = story.between(tile, source)
    if len(tile.pieces) > 1 or tile.uncounted or len(gap) > 3 or not any_has(gap, Cue.FROM):
        return tile
    fitting = [piece for piece in source.pieces if piece.could_be(tile.pieces[0])]
    return tile._replace(phrases=(tuple(fitting),)) if len(fitting) == 1 and None not in fitting[0] else tile


def _only_names_the_gap(mention: Mention, story: Story) -> bool:
    """The 7 of "the joker is a 7 between the 6 and the 8"."""
    single = len(mention.pieces) == 1
    return single and story.governor(mention).has(Cue.AS) and any_has(story.trail(mention), Cue.BETWEEN)


def _with_colour_words(mention: Mention, story: Story) -> Mention:
    """Apply "one of each colour", "all the same colour" and the like."""
    blank = [piece for piece in mention.pieces if piece.colour is None]
    if not blank:
        return mention
    end = min((other.start for other in story.mentions if other.start >= mention.end), default=len(story.tokens))
    near = [*story.lead(mention)[:3], *story.tokens[mention.end : end]]
    one_number = len(set(blank)) == 1
    beside = (*story.lead(mention)[:2], *story.tokens[mention.end : min(mention.end + 3, end)])
    one_of_each = len(mention.pieces) == 1 and any_has(beside, Cue.EACH_COLOUR) and any_has(beside, Cue.IN)
    all_of_them = (len(blank) == len(COLOURS) or mention.uncounted) and any_has(near, Cue.EACH_COLOUR)
    if one_number and (all_of_them or (one_of_each and not any_has(beside, Cue.ONTO, Cue.FROM, Cue.MINE))):
        every = tuple(Piece(colour, blank[0].number) for colour in COLOURS)
        others = tuple(phrase for phrase in mention.phrases if blank[0] not in phrase)
        return mention._replace(phrases=(every, *others), uncounted=False)
    if any_has(near, Cue.DIFFERENT_COLOURS, Cue.EACH_COLOUR):
        return mention._replace(colours=Cue.DIFFERENT_COLOURS)
    return mention._replace(colours=Cue.SAME_COLOUR) if any_has(near, Cue.SAME_COLOUR) else mention


def _completed(first: Mention, second: Mention, story: Story) -> Mention | None:
    """The two as one mention, if the second only finishes the first."""
    something_happens = any_has(story.between(first, second), Cue.TAKE, Cue.SWAP, Cue.ABSENT)
    if something_happens or any_has(story.determiners(second), Cue.MINE):
        return None
    if _names_them(first, second, story):
        return first._replace(end=second.end, phrases=second.phrases)
    return _coloured(first, second, story) or _numbered(first, second, story) or _with_joker(first, second, story)


def _names_them(first: Mention, second: Mention, story: Story) -> bool:
    """As in "the four aces are down, red, blue, black and orange 1"."""
    counted = len(first.pieces) > 2 and len(set(first.pieces)) == 1 and first.pieces[0].colour is None
    the_same = len(second.pieces) == len(first.pieces) and is_among(second.pieces, first.pieces)
    gap = story.between(first, second)
    in_apposition = len(gap) < 4 and not any_has(gap, Cue.AND, Cue.PUT, Cue.RESULT, Cue.HAVE, Cue.WITH, Cue.ONTO)
    return counted and the_same and in_apposition and all(None not in piece for piece in second.pieces)


def _restated(earlier: list[Mention], mention: Mention, story: Story) -> list[Mention] | None:
    """The earlier mentions, if a new sentence only gives the colours that one of them lacks: "Mine is orange"."""
    blank = [other for other in earlier if any(piece.colour is None for piece in other.pieces)]
    if story.governor(mention).has(Cue.HAVE) and story.has(Cue.JOKER):
        # "The joker is a 5. I have a black 5" names two tiles.
        blank = [other for other in blank if not story.governor(other).has(Cue.AS)]
    lead = story.lead(mention)
    says_no_more = not any_has(
        lead, Cue.PUT, Cue.TAKE, Cue.SWAP, Cue.WANT, Cue.RESULT, Cue.QUESTION, Cue.WITH, Cue.ONTO
    )
    if not (blank and says_no_more and any_has(story.between(earlier[-1], mention), Cue.STOP)):
        return None
    for other in blank if any_has(lead, Cue.ME) else reversed(blank):
        if len(other.pieces) == len(mention.pieces) and is_among(mention.pieces, other.pieces):
            whole = all(None not in piece for piece in mention.pieces)
            if coloured := other._replace(phrases=mention.phrases) if whole else _coloured(other, mention, story):
                return [coloured if one is other else one for one in earlier]
    return None


def _numbered(first: Mention, second: Mention, story: Story) -> Mention | None:
    """A colour, and then its numbers: "the black run goes from 1 to 13"."""
    (colour, number), *more = first.pieces
    a_bare_run = len(set(second.pieces)) > 2 and all(piece.colour is None or piece.is_joker for piece in second.pieces)
    if more or number is not None or not a_bare_run or any_has(story.between(first, second), Cue.ONTO, Cue.PUT):
        return None
    pieces = tuple(piece if piece.is_joker else piece._replace(colour=colour) for piece in second.pieces)
    return Mention(first.start, second.end, (pieces,))


def _with_joker(first: Mention, second: Mention, story: Story) -> Mention | None:
    """As in "the joker is with a red 5 and a black 5"."""
    joker, others = (first, second) if first.is_jokers else (second, first)
    if not joker.is_jokers or joker.uncounted or JOKER_PIECE in others.pieces or len(others.pieces) < 2:
        return None
    gap = story.between(first, second)
    told_already = any(JOKER_PIECE in other.pieces for other in story.mentions if other.end <= first.start)
    brought = any_has(story.determiners(first), Cue.MINE)
    added = len(others.pieces) > 2 and any_has(story.lead(joker)[:2], Cue.PUT)
    if told_already or brought or added or any_has(gap, Cue.STOP, Cue.PUT, Cue.PERSON):
        return None
    with_them = joker is second and any_has(gap, Cue.HAVE) and any_has(story.trail(joker)[:1], Cue.WITH)
    with_them |= joker is second and len(gap) == 2 and gap[0].has(Cue.HAVE)  # "Blue 7 8 9 has a joker on the end."
    if not (with_them or any_has(gap, Cue.WITH, Cue.BETWEEN)):
        return None
    if len(others.pieces) > 2:
        return first._replace(end=second.end, phrases=(*others.phrases, joker.pieces))
    # A joker in the middle of the row leaves open which end of a run it lies at.
    return first._replace(end=second.end, phrases=((others.pieces[0], *joker.pieces, others.pieces[1]),))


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
    if first.uncounted and len(first.pieces) == len(set(blank)) and len(colours) > 1:
        phrases = (*(tuple(Piece(colour, piece.number) for colour in colours) for piece in blank), *jokers)
        return first._replace(end=second.end, phrases=phrases, uncounted=False)
    gap = story.between(first, second)
    some = next((token.number for token in gap if token.has(Cue.UNIT) and 1 < token.number < len(blank)), 0)
    if len(colours) == 1 and some and len(set(blank)) == 1:  # "three 9s, two of them blue"
        colours = [*colours * some, *[None] * (len(blank) - some)]
    elif len(colours) == 1 < len(blank) and (some or any_has(gap, Cue.ONE_OF, Cue.FIRST, Cue.MIDDLE, Cue.LAST)):
        return None
    elif len(colours) == 1 and (len(set(blank)) == len(blank) or story.governor(second).has(Cue.IN)):
        colours *= len(blank)
    if len(colours) != len(blank):
        return None
    given = iter(colours)
    filled = (
        tuple(piece._replace(colour=next(given)) if piece.colour is None else piece for piece in phrase)
        for phrase in first.phrases
    )
    return first._replace(phrases=(*filled, *jokers), colours=None)
