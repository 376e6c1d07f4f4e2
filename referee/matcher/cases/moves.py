"""A move in whole tiles, as far as a story tells it. Where colours were left out, one casting gives several."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from referee.judge.readings import SMALLEST_SET, is_valid, readings, readings_in_any_order
from referee.matcher.cases.colourings import colourings, could_be_a_set, layouts, sets_of, valid_colourings
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.pieces import Piece, Pieces
from referee.matcher.cases.roles import Casting, Role
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has
from referee.ruleset import Ruleset
from referee.tiles import JOKER, Layout, Tile, Tiles, all_tiles

_MOST_COLOURINGS = 64


class UnclearError(Exception):
    """The story cannot be followed, so no verdict may be given."""


class Move(NamedTuple):
    table: Layout
    rack: Layout
    """The tiles that are played, in the bundles in which they were told."""
    taken: Tiles
    results: Layout
    opening: bool
    targets: Layout
    """The sets on the table that something is said to join."""
    face: Piece | None
    """What a joker from the rack is said to stand for."""


def moves(cast: Casting, story: Story, rules: Ruleset, *, opening: bool) -> Iterator[Move]:
    """One move for each colouring that could make a difference."""
    table = [(mention, pieces) for mention in cast.mentions(Role.TABLE) for pieces in sets_of(mention, rules)]
    rack = list(_bundles(cast, story, rules, opening=opening))
    choices = [valid_colourings(pieces, rules) for _, pieces in table] + rack
    faces = [piece for piece in cast.pieces(Role.FACE) if piece.number]
    face = faces[0] if len(faces) == 1 else None
    for layout in islice(layouts(choices, rules), _MOST_COLOURINGS):
        before, played = layout[: len(table)], layout[len(table) :]
        if face and not story.has(Cue.SLIDE):
            before = tuple(with_face(tiles, face, rules) or tiles for tiles in before)
        taken = _taken(cast, story, before, rules)
        results = _results(cast, Counter(all_tiles(layout)), rules)
        targets = [tiles for (mention, _), tiles in zip(table, before, strict=True) if story.governor(mention).has(Cue.ONTO)]
        yield Move(before, played, taken, results, opening, tuple(targets), face)


def with_face(tiles: Tiles, face: Piece, rules: Ruleset) -> Tiles | None:
    """The set laid so that a joker stands for `face`, if it can be."""
    for reading in readings_in_any_order(tiles, rules):
        if any(face.could_be(stands_for) for stands_for in reading.jokers):
            return reading.tiles if reading.kind == "run" else tiles
    return None


def _bundles(cast: Casting, story: Story, rules: Ruleset, *, opening: bool) -> Iterator[list[Tiles]]:
    """The colourings of each bundle from the rack. Colours are taken to be right where they are not the question."""
    taken_for_granted = not story.has(Cue.COLOUR_TALK) and (opening or story.has(Cue.TAKE, Cue.SWAP, Cue.WANT))
    for mention in cast.mentions(Role.RACK):
        whole = story.has(Cue.ONE_SET) and not opening and len(story.mentions) == 1
        for pieces in [mention.pieces] if whole else sets_of(mention, rules):
            pieces = _numbered(pieces, cast)
            if taken_for_granted and len(pieces) >= SMALLEST_SET:
                yield valid_colourings(pieces, rules, mention.colours)
            elif taken_for_granted and len(pieces) == 2 and _is_company(pieces, cast):
                continue
            else:
                yield colourings(pieces, mention.colours)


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
    left = list(all_tiles(table))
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
    if JOKER in left and JOKER not in taken and _joker_is_taken(cast, story):
        taken.append(JOKER)
    if not taken and table and story.has(Cue.TAKE) and not cast.mentions(Role.RESULT):
        return _unnamed_tile(story, table, rules, playing=bool(cast.mentions(Role.RACK)))
    return tuple(taken)


def _joker_is_taken(cast: Casting, story: Story) -> bool:
    if story.has(Cue.STAYS) or (story.has(Cue.SLIDE) and not story.has(Cue.SWAP, Cue.TAKE)):
        return False
    named = [mention for mention in cast.mentions(Role.ASIDE) if mention.is_jokers]
    if story.has(Cue.SWAP) or any(story.governor(joker).has(Cue.TAKE, Cue.WANT, Cue.KEEP, Cue.HAVE) for joker in named):
        return True
    return story.has(Cue.TAKE) and not cast.mentions(Role.TAKEN) and not story.has(Cue.FIRST, Cue.MIDDLE, Cue.LAST)


def _unnamed_tile(story: Story, table: Layout, rules: Ruleset, *, playing: bool) -> Tiles:
    """ "The middle tile" of a run, or "one of them" from a group."""
    if len(table) == 1:
        reading = readings(table[0], rules)[0]
        tiles = reading.tiles
        if story.has(Cue.MIDDLE) and len(tiles) % 2:
            return (tiles[len(tiles) // 2],)
        if story.has(Cue.FIRST, Cue.LAST):
            return tuple(tile for cue, tile in ((Cue.FIRST, tiles[0]), (Cue.LAST, tiles[-1])) if story.has(cue))
        if reading.kind == "group" and any_has(story.tokens, Cue.ONE_OF, Cue.PRONOUN):
            return (tiles[0],)
    if playing and not story.has(Cue.FROM, Cue.ONE_OF, Cue.PRONOUN):
        return ()  # "Can that run take my 10?"
    raise UnclearError


def _results(cast: Casting, available: Counter[Tile], rules: Ruleset) -> Layout:
    """The sets said to lie there afterwards. One without colours is made of the tiles that were told, if it can be."""
    told = [pieces for mention in cast.mentions(Role.RESULT) for pieces in sets_of(mention, rules)]
    results: dict[int, Tiles] = {}
    for at, pieces in sorted(enumerate(told), key=lambda numbered: any(None in piece for piece in numbered[1])):
        if any(piece.number is None for piece in pieces):
            raise UnclearError
        results[at] = _nearest(colourings(pieces), available, rules)
        available -= Counter(results[at])
    return tuple(results[at] for at in sorted(results))


def _nearest(choices: Sequence[Tiles], available: Counter[Tile], rules: Ruleset) -> Tiles:
    return min(choices, key=lambda tiles: ((Counter(tiles) - available).total(), not is_valid(tiles, rules)))
