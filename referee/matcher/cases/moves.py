"""A move in whole tiles, as far as a story tells it. Where colours were left out, one casting gives several."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import prod
from typing import NamedTuple

from referee.judge.readings import SMALLEST_SET, is_valid, readings, readings_in_any_order
from referee.matcher.cases.colourings import colourings, could_be_a_set, layouts, sets_of, valid_colourings, valid_sets
from referee.matcher.cases.mentions import Mention
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.pieces import Piece, Pieces, is_among
from referee.matcher.cases.roles import Casting, Role
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has
from referee.ruleset import Ruleset
from referee.tiles import JOKER, Layout, Tile, Tiles, all_tiles

_MOST_COLOURINGS = 500


class UnclearError(Exception):
    """The story cannot be followed, so no verdict may be given."""


class Move(NamedTuple):
    table: Layout
    rack: Layout
    """The tiles that are played, in the bundles in which they were told."""
    taken: Tiles
    results: Layout
    opening: bool
    targets: Layout = ()
    """The sets on the table that something is said to join."""
    face: Piece | None = None
    """What a joker from the rack is said to stand for."""
    slides: bool = False
    """Whether the table's joker is to stay in its set, as another tile."""


def moves(cast: Casting, story: Story, rules: Ruleset, *, opening: bool) -> Iterator[Move]:
    """One move for each colouring that could make a difference."""
    table = [(mention, pieces) for mention in cast.mentions(Role.TABLE) for pieces in sets_of(mention, rules)]
    rack = list(_bundles(cast, story, rules, opening=opening))
    choices = [valid_colourings(pieces, rules) for _, pieces in table] + rack
    faces = [piece for piece in cast.pieces(Role.FACE) if piece.number]
    face = faces[0] if len(faces) == 1 else None
    if prod(map(len, choices)) > _MOST_COLOURINGS or _colours_come_too_late(cast):
        raise UnclearError
    for layout in layouts(choices, rules):
        before, played = layout[: len(table)], layout[len(table) :]
        slides = _slides(cast, story, before, rules)
        if face and not slides:
            before = tuple(with_face(tiles, face, rules) or tiles for tiles in before)
        taken = () if slides else _taken(cast, story, before, rules)
        results = _results(cast, story, Counter(all_tiles(layout)), taken, rules)
        targets = [
            tiles for (mention, _), tiles in zip(table, before, strict=True) if story.governor(mention).has(Cue.ONTO)
        ]
        yield Move(before, played, taken, results, opening, tuple(targets), face, slides)


def _slides(cast: Casting, story: Story, table: Layout, rules: Ruleset) -> bool:
    if JOKER not in all_tiles(table) or story.has(Cue.SWAP, Cue.STAYS) or cast.mentions(Role.RESULT):
        return False
    if any(not piece.is_joker for piece in cast.pieces(Role.TAKEN)):
        return False
    lying = [face for tiles in table for reading in readings(tiles, rules) for face in reading.jokers]
    faces = [face for face in cast.pieces(Role.FACE) if not is_among([face], lying)]
    renamed = any(with_face(tiles, face, rules) for tiles in table for face in faces)
    if story.has(Cue.SLIDE):
        return renamed or not story.has(Cue.TAKE, Cue.FROM) or story.has(Cue.END, Cue.BEFORE)
    return renamed and (story.has(Cue.WANT, Cue.RESULT, Cue.TAKE) or len(cast.mentions(Role.FACE)) > 1)


def _colours_come_too_late(cast: Casting) -> bool:
    """Whether an aside gives a colour that was left out: "11 12 13, and the 11 is red"."""
    blank = [piece for piece in cast.pieces(Role.RACK) if piece.colour is None]
    asides = [piece for piece in cast.pieces(Role.ASIDE) if piece.colour is not None]
    return any(piece.could_be(aside) for piece in blank for aside in asides)


def with_face(tiles: Tiles, face: Piece, rules: Ruleset) -> Tiles | None:
    """The set laid so that a joker stands for `face`, if it can be."""
    for reading in readings_in_any_order(tiles, rules):
        if any(face.could_be(stands_for) for stands_for in reading.jokers):
            return reading.tiles if reading.kind == "run" else tiles
    return None


def _bundles(cast: Casting, story: Story, rules: Ruleset, *, opening: bool) -> Iterator[list[Tiles]]:
    """The colourings of each bundle from the rack. Colours are taken to be right where they are not the question."""
    taken_for_granted = not story.has(Cue.COLOUR_TALK) and (
        opening or bool(cast.mentions(Role.TABLE)) and story.has(Cue.TAKE, Cue.SWAP, Cue.WANT)
    )
    for mention in cast.mentions(Role.RACK):
        whole = story.has(Cue.ONE_SET) and not opening and len(story.mentions) == 1
        for pieces in [mention.pieces] if whole else sets_of(mention, rules):
            pieces = _numbered(_singled_out(pieces, cast, story), cast)
            if taken_for_granted and len(pieces) >= SMALLEST_SET:
                yield valid_colourings(pieces, rules, mention.colours)
            elif taken_for_granted and len(pieces) == 2 and _is_company(pieces, cast):
                continue
            else:
                yield colourings(pieces, mention.colours)


def _singled_out(pieces: Pieces, cast: Casting, story: Story) -> Pieces:
    """Of "I hold red 7 and blue 2, can I add the red 7?", only the red 7 is played."""
    again = [
        one for one in cast.mentions(Role.ASIDE) if story.governor(one).has(Cue.PUT) and is_among(one.pieces, pieces)
    ]
    if not again or not cast.mentions(Role.TABLE) or story.has(Cue.SWAP, Cue.TAKE) or cast.mentions(Role.TAKEN):
        return pieces
    return tuple(piece for piece in pieces if is_among([piece], cast.pieces(Role.ASIDE)))


def _is_company(pieces: Pieces, cast: Casting) -> bool:
    """Whether these are "my two 10s", for a tile or a joker from the table to join."""
    if not cast.mentions(Role.TABLE) or any(piece.colour is not None for piece in pieces):
        return False
    taken = cast.pieces(Role.TAKEN)
    numbers = sorted(piece.number or 0 for piece in (*pieces, *taken))
    if not taken:
        return numbers[-1] - numbers[0] <= 2 and len(cast.mentions(Role.RACK)) > 1
    return len(set(numbers)) == 1 or numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _numbered(pieces: Pieces, cast: Casting) -> Pieces:
    """ "My black one" has the number of the tile that was taken, or of the group on the table."""
    if all(piece.number is not None for piece in pieces):
        return pieces
    for role in (Role.TAKEN, Role.TABLE):
        numbers = {piece.number for piece in cast.pieces(role) if piece.number}
        if len(numbers) == 1 and all(piece.colour is not None for piece in pieces):
            return tuple(piece._replace(number=min(numbers)) if piece.number is None else piece for piece in pieces)
    raise UnclearError


def _taken(cast: Casting, story: Story, table: Layout, rules: Ruleset) -> Tiles:
    """The tiles that leave their sets, a joker included."""
    colours = {piece.colour for piece in cast.pieces(Role.RACK)}
    numbers = {piece.number for piece in cast.pieces(Role.RACK)}
    # Where any tile of a group would do, the last is taken: so that is the one that suits the rack.
    left = sorted(
        all_tiles(table), key=lambda tile: (not tile.is_joker, (tile.colour in colours) != (tile.number in numbers))
    )
    taken: list[Tile] = []
    for mention in cast.mentions(Role.TAKEN):
        for piece in mention.pieces:
            fitting = [tile for tile in left if piece.could_be(tile)]
            all_of_them = sum(other == piece for other in mention.pieces) >= len(fitting)
            one_group = len(table) == 1 and len({tile.number for tile in fitting}) == 1
            if not fitting or (len(set(fitting)) > 1 and not (all_of_them or one_group)):
                raise UnclearError
            taken.append(fitting[-1])
            left.remove(fitting[-1])
    if JOKER in left and JOKER not in taken and _joker_is_taken(cast, story, table, rules):
        taken.append(JOKER)
    one_is_wanted = (
        story.has(Cue.WANT, Cue.ONE_OF) and story.has(Cue.PRONOUN, Cue.ONE_OF) and not cast.mentions(Role.RACK)
    )
    if not taken and table and (story.has(Cue.TAKE) or one_is_wanted) and not cast.mentions(Role.RESULT):
        return _unnamed_tile(story, table, left, rules, playing=bool(cast.mentions(Role.RACK)))
    return tuple(taken)


def _joker_is_taken(cast: Casting, story: Story, table: Layout, rules: Ruleset) -> bool:
    if story.has(Cue.STAYS):
        return False
    named = [mention for mention in cast.mentions(Role.ASIDE) if mention.is_jokers]
    if (
        story.has(Cue.SWAP, Cue.SLIDE)
        and not cast.mentions(Role.TAKEN)
        or story.has(Cue.SWAP)
        or any(story.governor(joker).has(Cue.TAKE, Cue.WANT, Cue.KEEP, Cue.HAVE) for joker in named)
    ):
        return True
    faces = [face for tiles in table for reading in readings(tiles, rules) for face in reading.jokers]
    fits_its_place = any(is_among([piece], faces) for piece in cast.pieces(Role.RACK))
    if (
        fits_its_place
        and not (story.has(Cue.PUT, Cue.ONTO) or cast.mentions(Role.TAKEN, Role.RESULT))
        and story.has(Cue.WANT, Cue.WITH, Cue.HAVE)
    ):
        return True
    return story.has(Cue.TAKE) and not cast.mentions(Role.TAKEN) and not story.has(Cue.FIRST, Cue.MIDDLE, Cue.LAST)


def _unnamed_tile(story: Story, table: Layout, ranked: list[Tile], rules: Ruleset, *, playing: bool) -> Tiles:
    """ "The middle tile" of a run, or "one of them" from a group."""
    if len(table) == 1:
        reading = readings(table[0], rules)[0]
        tiles = reading.tiles
        if story.has(Cue.MIDDLE) and len(tiles) % 2:
            return (tiles[len(tiles) // 2],)
        if story.has(Cue.FIRST, Cue.LAST):
            return tuple(tile for cue, tile in ((Cue.FIRST, tiles[0]), (Cue.LAST, tiles[-1])) if story.has(cue))
        counts = [after.number for verb, after in pairwise(story.tokens) if verb.has(Cue.TAKE) and after.has(Cue.UNIT)]
        if reading.kind == "group" and (any(counts) or story.has(Cue.ONE_OF, Cue.PRONOUN)):
            return tuple(ranked[-max([1, *counts]) :])
    if playing and not story.has(Cue.FROM, Cue.ONE_OF, Cue.PRONOUN):
        return ()  # "Can that run take my 10?"
    raise UnclearError


def _results(cast: Casting, story: Story, available: Counter[Tile], taken: Tiles, rules: Ruleset) -> Layout:
    """The sets said to lie there afterwards. One without colours is made of the tiles that were told, if it can be."""
    told = [pieces for mention in cast.mentions(Role.RESULT) for pieces in _sets_afterwards(mention, story, rules)]
    results: dict[int, Tiles] = {}
    for at, pieces in sorted(enumerate(told), key=lambda numbered: any(None in piece for piece in numbered[1])):
        if any(piece.number is None for piece in pieces):
            raise UnclearError
        results[at] = _nearest(colourings(pieces), available, taken, rules)
        available -= Counter(results[at])
    return tuple(results[at] for at in sorted(results))


def _sets_afterwards(mention: Mention, story: Story, rules: Ruleset) -> list[Pieces]:
    """In "red 4 5 6, and red 7 with my blue 7 and black 7", the red 7 begins a set of its own."""
    *whole, last = mention.phrases
    if whole and len(last) < SMALLEST_SET and any_has(story.trail(mention)[:1], Cue.WITH):
        if sets := valid_sets(tuple(whole), rules):
            return [*sets, last]
    return sets_of(mention, rules)


def _nearest(choices: Sequence[Tiles], available: Counter[Tile], taken: Tiles, rules: Ruleset) -> Tiles:
    return min(
        choices,
        key=lambda tiles: (
            (Counter(tiles) - available).total(),
            not is_valid(tiles, rules),
            len(set(tiles) & set(taken)),
        ),
    )
