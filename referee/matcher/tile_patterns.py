"""Names the shape of the tiles that a question mentions, so that `4 5 7` teaches the model about `9 10 12`."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from referee.notation.vocabulary import tile_words

_NUMBERS = {str(number): number for number in range(15)}
_LINKS = frozenset(("a", "an", "and", "the", "then", "plus"))


def tile_patterns(words: Sequence[str]) -> Iterator[str]:
    """Describe each stretch of colours, numbers and jokers: `red 4 blue 5 6` is `rising` and `mixed`."""
    tiles = [word for word in words if word not in _LINKS]
    known = {*tile_words().colours, *tile_words().jokers, *_NUMBERS}
    for is_tiles, stretch in groupby(tiles, key=lambda word: word in known):
        if is_tiles:
            yield from _shapes_of(list(stretch))


def _shapes_of(stretch: Sequence[str]) -> Iterator[str]:
    numbers = [_NUMBERS[word] for word in stretch if word in _NUMBERS]
    colours = [word for word in stretch if word in tile_words().colours]
    jokers = sum(word in tile_words().jokers for word in stretch)
    if len(numbers) > 1:
        yield _number_shape(numbers)
        yield f"length{min(len(numbers) + jokers, 5)}"
    if len(colours) > 1:
        yield _colour_shape(colours)
    if jokers > 1:
        yield "jokers"
    elif jokers and len(numbers) > 1:
        yield "with-joker"


def _number_shape(numbers: Sequence[int]) -> str:
    steps = {after - before for before, after in pairwise(numbers)}
    if steps == {0}:
        return "equal"
    if steps == {1}:
        return "rising"
    if steps == {-1}:
        return "falling"
    if -12 in steps:
        return "wrapping"
    if min(steps) >= 0:
        return "repeating" if 0 in steps else "gapped"
    return "jumbled"


def _colour_shape(colours: Sequence[str]) -> str:
    different = len(set(colours))
    if different == 1:
        return "one-colour"
    return "all-colours-differ" if different == len(colours) else "colour-repeated"
