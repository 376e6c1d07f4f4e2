"""Decides what each number is: a tile, a count of tiles, an amount, or only a word ("the red one", "in one go")."""

from collections.abc import Iterator, Sequence

from referee.matcher.cases.cues import Cue, Vocabulary
from referee.matcher.cases.tokens import Token, token_at
from referee.text.cleaning import folded
from referee.tiles import COLOURS, HIGHEST

_TILE_WORDS = (Cue.COLOUR, Cue.NUMBER, Cue.JOKER)
_LINKS = (Cue.COMMA, Cue.AND)


def with_numbers_settled(tokens: Sequence[Token], vocabulary: Vocabulary) -> list[Token]:
    """Afterwards every `NUMBER` is a tile, and ranges are written out."""
    settled = list(_with_compounds(tokens))
    dictated = not any(character.isdigit() for token in tokens for character in token.text)
    for at, token in enumerate(settled):
        colour = vocabulary.colour_sound_alikes.get(folded(token.text))
        if colour and dictated and token_at(settled, at + 1).has(Cue.NUMBER):
            settled[at] = token.meaning(Cue.COLOUR)._replace(colour=vocabulary.tiles.colours[colour])
    for at in (*range(len(settled)), *reversed(range(len(settled)))):
        number = vocabulary.sound_alikes.get(folded(settled[at].text))
        if number and _sounds_like_a_tile(settled, at, number, dictated=dictated):
            settled[at] = settled[at].meaning(Cue.NUMBER, Cue.SPELT, number=number)
    for at in range(len(settled)):
        settled[at] = settled[at].meaning(Cue.A) if _means_a(settled, at, dictated=dictated) else _settled(settled, at)
        if _is_only_a_word(settled, at, dictated=dictated):
            settled[at] = settled[at].meaning(Cue.UNIT)
    return list(_with_ranges([token for at, token in enumerate(settled) if not _repeats_a_colour(settled, at)]))


def _with_compounds(tokens: Sequence[Token]) -> Iterator[Token]:
    """`twenty nine` and `twenty-nine` are one amount."""
    at = 0
    while at < len(tokens):
        token = tokens[at]
        step = 2 if token_at(tokens, at + 1).text == "-" else 1
        units = token_at(tokens, at + step)
        tens = token.cues >= {Cue.AMOUNT, Cue.SPELT} and token.number % 10 == 0
        if tens and units.has(Cue.SPELT) and units.number < 10:
            token = token._replace(number=token.number + units.number)
            at += step
        yield token
        at += 1


def _sounds_like_a_tile(tokens: Sequence[Token], at: int, number: int, *, dictated: bool) -> bool:
    earlier, before, word, after = (token_at(tokens, at + step) for step in range(-2, 2))
    follows = before.has(Cue.NUMBER) and before.number == number - 1
    precedes = after.has(Cue.NUMBER) and after.number == number + 1
    coloured = before.has(Cue.COLOUR) and not earlier.has(Cue.IN)
    if precedes and (follows or coloured):
        return True
    if not dictated:
        return False
    if coloured:
        the_colour_ends_a_tile = earlier.has(Cue.NUMBER) and not token_at(tokens, at - 3).has(*_TILE_WORDS)
        return not the_colour_ends_a_tile
    if word.has(Cue.UP_TO):  # It is a tile only at the end of a list: "seven and to, Bob has ...".
        a_name_follows = after.has(Cue.PERSON, Cue.CAPITAL) or token_at(tokens, at + 2).has(Cue.HAVE)
        return before.has(Cue.AND) and earlier.has(Cue.NUMBER) and a_name_follows
    if not word.cues and any(other.has(Cue.NUMBER) for other in (before, after)):
        return True
    if follows:
        return not after.has(Cue.A, Cue.THE, Cue.MINE, Cue.OPENING)
    if after.has(Cue.PLURAL):
        return before.has(Cue.TABLE, Cue.THE, Cue.HAVE)
    if before.has(Cue.A, Cue.THE, Cue.MINE):
        return not word.has(Cue.SWAP) and not after.has(Cue.A)
    held = (before.has(Cue.HAVE, Cue.WITH) and not word.cues) or (before.has(Cue.HAVE) and after.has(Cue.AND))
    if word.has(Cue.WON) and after.has(Cue.NUMBER) and before.has(Cue.FOR, Cue.HAVE):
        return True
    in_a_list = held or (before.has(Cue.AND) and earlier.has(Cue.NUMBER) and not after.has(Cue.A, Cue.THE, Cue.MINE))
    return in_a_list or (precedes and not before.has(Cue.NUMBER))


def _settled(tokens: Sequence[Token], at: int) -> Token:
    before, token, after = (token_at(tokens, at + step) for step in range(-1, 2))
    if token.cues >= {Cue.PLURAL, Cue.PRONOUN} and not (before.has(Cue.COUNT, Cue.IN) or after.has(Cue.IN)):
        return token.meaning(Cue.PRONOUN)
    if (
        token.has(Cue.COLOUR)
        and len(token.text) == 1
        and not after.has(Cue.NUMBER, Cue.PLURAL, Cue.COMMA)
        and not before.has(Cue.NUMBER, Cue.COMMA)
        and len(after.text) != 1
    ):
        return token.meaning()  # A stray letter.
    if token.has(Cue.COUNT) and not _counts(tokens, at):
        return token.meaning(Cue.UNIT, *token.cues & {Cue.EACH})
    if not token.has(Cue.NUMBER) or token.has(Cue.WRITTEN):
        return token
    in_a_row = before.has(Cue.NUMBER, Cue.COLOUR)
    if after.has(Cue.POINTS):
        return token.meaning(Cue.AMOUNT)
    a_size = before.has(Cue.IN) and token_at(tokens, at - 2).has(Cue.RUN, Cue.GROUP, Cue.SET)
    if a_size and not (after.has(Cue.UP_TO, *_TILE_WORDS) or _among_tiles(tokens, at) or _counts(tokens, at)):
        return token.meaning(Cue.UNTOLD)  # "a group of four"
    if not in_a_row and _counts(tokens, at):
        return token.meaning(Cue.COUNT)
    a_tile = before.has(Cue.A) or _among_tiles(tokens, at)
    if token.has(Cue.PRONOUN) and ((after.has(Cue.UNIT) and not in_a_row) or not a_tile):
        return token.meaning(Cue.PRONOUN)
    if not in_a_row and after.has(Cue.UNIT) and not _among_tiles(tokens, at) and not before.has(Cue.A, Cue.MINE):
        return token.meaning(Cue.UNIT)
    few_are_left = token.has(Cue.SPELT) and token.number <= len(COLOURS) and after.has(Cue.LEFTOVER)
    if few_are_left and not (in_a_row or before.has(Cue.A, Cue.THE) or _among_tiles(tokens, at)):
        return token.meaning(Cue.UNIT)
    return token


def _means_a(tokens: Sequence[Token], at: int, *, dictated: bool) -> bool:
    """As in "two 13s, one red one black", and in "one red 7 one blue 7"."""
    before, token, colour, beyond = (token_at(tokens, at + step) for step in range(-1, 3))
    if token.cues >= {Cue.NUMBER, Cue.PRONOUN} and _leads_a_tile(tokens, at) and not before.has(Cue.COLOUR):
        alike = (other for other in (at - 3, at + 3) if token_at(tokens, other).text.lower() == token.text.lower())
        if any(_leads_a_tile(tokens, other) for other in alike):
            return True
    only_a_colour = colour.has(Cue.COLOUR) and (beyond.has(Cue.PRONOUN) or not beyond.has(Cue.NUMBER, Cue.PLURAL))
    listed = before.has(*_LINKS, Cue.PLURAL) or (before.has(Cue.COLOUR) and token_at(tokens, at - 2).has(Cue.A))
    describes = any(token_at(tokens, at - step).has(Cue.PLURAL, Cue.A) for step in (1, 2))
    return token.cues >= {Cue.NUMBER, Cue.PRONOUN} and only_a_colour and listed and (describes or not dictated)


def _leads_a_tile(tokens: Sequence[Token], at: int) -> bool:
    return token_at(tokens, at + 1).has(Cue.COLOUR) and token_at(tokens, at + 2).has(Cue.NUMBER)


def _is_only_a_word(tokens: Sequence[Token], at: int, *, dictated: bool) -> bool:
    """As in "my last two". Whoever types tiles in digits seldom spells one out: "a red 8 to make four"."""
    before, token, after = (token_at(tokens, at + step) for step in range(-1, 2))
    if token.has(Cue.NUMBER) and before.has(Cue.LABEL):
        return not (after.has(Cue.JOKER) or _among_tiles(tokens, at))
    a_noun_follows = after.has(Cue.LABEL) or (after.text.isalpha() and not after.cues)
    if token.has(Cue.NUMBER) and token.number == 1 and before.has(Cue.IN) and a_noun_follows:
        return True  # "all in 1 turn"
    if token.cues >= {Cue.NUMBER, Cue.PRONOUN} and before.has(Cue.COLOUR) and not dictated:
        return not after.has(Cue.NUMBER)  # "pulling out black one, for my black 11 and 12"
    if not token.cues >= {Cue.NUMBER, Cue.SPELT} or before.has(Cue.COLOUR, Cue.NUMBER) or after.has(Cue.NUMBER):
        return False
    if before.has(Cue.MORE) and token.number <= len(COLOURS):
        return not _among_tiles(tokens, at)
    all_in_digits = not any(other.has(Cue.SPELT) and len(COLOURS) < other.number <= HIGHEST for other in tokens)
    counts_something = token.number > 1 and not (before.has(Cue.A, Cue.MINE, Cue.COUNT) and not after.has(Cue.UNIT))
    if all_in_digits and counts_something and not (dictated or _among_tiles(tokens, at) or after.has(Cue.COLOUR)):
        return True
    spelt_tiles = sum(other.cues >= {Cue.NUMBER, Cue.SPELT} for other in tokens[max(0, at - 2) : at + 3])
    named = before.has(Cue.A, Cue.THE, Cue.MINE, Cue.COUNT) or (after.has(Cue.COLOUR) and token.number > len(COLOURS))
    return not (dictated or named or spelt_tiles > 1)


def _counts(tokens: Sequence[Token], at: int) -> bool:
    """Whether a number says how many there are of what follows: `two red 8s`, `one joker`, `three of a kind`."""
    token, ahead = tokens[at], at + 1
    while token_at(tokens, ahead).has(Cue.IN, Cue.THE, Cue.MINE, Cue.COLOUR, Cue.MORE):
        ahead += 1
    counted, before = token_at(tokens, ahead), token_at(tokens, ahead - 1)
    if token.has(Cue.NUMBER) and token_at(tokens, at - 1).has(Cue.A):
        return False
    if counted.has(Cue.PLURAL, Cue.JOKERS, Cue.OF_A_KIND):
        return True
    if counted.has(Cue.UNIT) and before.has(Cue.COLOUR):
        return token.has(Cue.SPELT)
    beyond = token_at(tokens, ahead + 1)
    if counted.has(Cue.JOKER):
        return token.number == 1 and token.has(Cue.SPELT, Cue.COUNT) and not beyond.has(Cue.NUMBER)
    if counted.has(Cue.NUMBER) and token.has(Cue.COUNT):
        return token.number == 1 or not beyond.has(Cue.NUMBER, *_LINKS, Cue.COLOUR)
    if counted.has(Cue.NUMBER) and ahead == at + 1 and token.has(Cue.SPELT) and not counted.has(Cue.SPELT):
        return token.number <= len(COLOURS) and not beyond.has(Cue.NUMBER)  # "three 8"
    one_coloured_tile = counted.has(Cue.NUMBER) and before.has(Cue.COLOUR) and ahead == at + 2
    return one_coloured_tile and token.has(Cue.SPELT) and token.number <= 2 and not beyond.has(*_TILE_WORDS)


def _among_tiles(tokens: Sequence[Token], at: int) -> bool:
    before, after = token_at(tokens, at - 1), token_at(tokens, at + 1)
    if before.has(Cue.COLOUR) and not token_at(tokens, at - 2).has(Cue.THE, Cue.MINE, Cue.A):
        return True
    if before.has(*_LINKS):
        before = token_at(tokens, at - 2)
    if after.has(*_LINKS, Cue.UP_TO):
        after = token_at(tokens, at + 2)
    return before.has(Cue.NUMBER) or after.has(Cue.NUMBER)


def _repeats_a_colour(tokens: Sequence[Token], at: int) -> bool:
    """Whether this is the second "red" of the range "red 2 to red 6"; but "add red 2 to red 3 4 5" is no range."""
    lead, colour, first, link, again, last, *beyond = (token_at(tokens, at + step) for step in range(-4, 4))
    a_range = first.has(Cue.NUMBER) and link.has(Cue.UP_TO) and last.has(Cue.NUMBER) and last.number > first.number + 1
    goes_on = beyond[0].has(*_TILE_WORDS) or (beyond[0].has(Cue.COMMA) and beyond[1].has(*_TILE_WORDS))
    is_moved = link.has(Cue.ONTO) and lead.has(Cue.PUT, Cue.A, Cue.MINE, Cue.THE, Cue.WANT)
    a_range &= not lead.has(Cue.UP_TO) and not beyond[0].has(Cue.UP_TO)  # "r4-r5-r7" is a list.
    return a_range and again.has(Cue.COLOUR) and again.colour == colour.colour and not (goes_on or is_moved)


def _with_ranges(tokens: Sequence[Token]) -> Iterator[Token]:
    """`4 to 7` is four tiles, but not in `add a 4 to 7 8 9`."""
    for at, token in enumerate(tokens):
        first, last = token_at(tokens, at - 1), token_at(tokens, at + 1)
        if not (token.has(Cue.UP_TO) and first.has(Cue.NUMBER) and last.has(Cue.NUMBER)):
            yield token
            continue
        following = token_at(tokens, at + 3 if token_at(tokens, at + 2).has(Cue.COMMA) else at + 2)
        alone = not following.has(Cue.NUMBER, Cue.JOKER) and not token_at(tokens, at - 2).has(Cue.NUMBER)
        if token.text == "-" and "-" in (token_at(tokens, at - 2).text, token_at(tokens, at + 2).text):
            continue
        if alone and first.number < last.number:
            yield from (token.meaning(Cue.NUMBER, number=number) for number in range(first.number + 1, last.number))
        elif alone and token.text == "-" and first.number >= HIGHEST - 3 and last.number <= 3:
            wrapping = (*range(first.number + 1, HIGHEST + 1), *range(1, last.number))
            yield from (token.meaning(Cue.NUMBER, number=number) for number in wrapping)
        else:
            yield token
