"""The tiles that some pieces could be, and the sets that they could lie in."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

from referee.judge.readings import AFTER_13, SMALLEST_SET, is_valid
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.mentions import Mention
from referee.matcher.cases.pieces import Pieces, known_tiles
from referee.ruleset import Ruleset
from referee.tiles import COLOURS, Colour, Layout, Tiles, all_tiles


def colourings(pieces: Pieces, told: Cue | None = None) -> list[Tiles]:
    """The ways to fill in missing colours that could matter: all alike, all different, or one repeated."""
    blanks = sum(piece.colour is None for piece in pieces)
    alike = [(colour,) * blanks for colour in COLOURS]
    different = list(combinations(COLOURS, blanks)) or [(*COLOURS, *COLOURS[:1] * blanks)]
    repeated = [(COLOURS[0], *COLOURS[: blanks - 1])] if 2 < blanks <= len(COLOURS) else []
    fillings = {Cue.SAME_COLOUR: alike, Cue.DIFFERENT_COLOURS: different, None: alike + different + repeated}[told]
    return list(dict.fromkeys(_filled(pieces, colours) for colours in fillings))


def _filled(pieces: Pieces, colours: Sequence[Colour]) -> Tiles:
    spare = iter(colours)
    return known_tiles(piece._replace(colour=next(spare)) if piece.colour is None else piece for piece in pieces)


def could_be_a_set(pieces: Pieces, rules: Ruleset) -> bool:
    return any(is_valid(tiles, rules) for tiles in colourings(pieces))


@lru_cache(maxsize=1024)
def valid_sets(phrases: tuple[Pieces, ...], rules: Ruleset) -> list[Pieces] | None:
    """The phrases joined up into valid sets, if they can be. A whole set in one phrase stands alone if it can."""
    if not phrases:
        return []
    sizes = list(range(min(len(phrases), AFTER_13), 0, -1))
    if len(phrases[0]) >= SMALLEST_SET:
        sizes.reverse()
    for size in sizes:
        first = tuple(piece for phrase in phrases[:size] for piece in phrase)
        if could_be_a_set(first, rules) and (rest := valid_sets(phrases[size:], rules)) is not None:
            return [first, *rest]
    return None


def sets_of(mention: Mention, rules: Ruleset) -> list[Pieces]:
    """The sets that a mention most likely means, valid or not."""
    phrases = mention.phrases
    if valid := valid_sets(phrases, rules):
        return valid
    for cut in range(1, len(phrases)):
        head, tail = mention._replace(phrases=phrases[:cut]), mention._replace(phrases=phrases[cut:])
        a_group_follows = len(phrases[cut]) >= SMALLEST_SET and len({piece.number for piece in phrases[cut]}) == 1
        if a_group_follows and len({piece.number for piece in head.pieces}) > 1:
            return [head.pieces, *sets_of(tail, rules)]
        if len(tail.pieces) > 1 and len(head.pieces) >= SMALLEST_SET:
            if len(phrases[cut]) > 1 or len(phrases[cut - 1]) > 1 or valid_sets(tail.phrases, rules):
                return [*sets_of(head, rules), *sets_of(tail, rules)]
            if len(tail.pieces) >= SMALLEST_SET and valid_sets(head.phrases, rules):
                return [*sets_of(head, rules), *sets_of(tail, rules)]
    return [mention.pieces]


def valid_colourings(pieces: Pieces, rules: Ruleset, told: Cue | None = None) -> list[Tiles]:
    """The colourings that make a valid set; if there are none, the first that does not."""
    every = colourings(pieces, told)
    return [tiles for tiles in every if is_valid(tiles, rules)] or every[:1]


def layouts(choices: Sequence[Sequence[Tiles]], rules: Ruleset) -> Iterator[Layout]:
    """One colouring of each, in every way that the box has tiles for. Tiles that were told in full always count."""
    nothing_to_choose = all(len(choice) == 1 for choice in choices)
    for layout in product(*choices):
        tiles = all_tiles(layout)
        if nothing_to_choose or all(tiles.count(tile) <= rules.in_box(tile) for tile in tiles):
            yield layout
