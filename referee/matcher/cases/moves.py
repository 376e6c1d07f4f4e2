"""A move in whole tiles, as far as a story tells it. Where colours were left out, one casting gives several."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from math import prod
from typing import NamedTuple

from referee.judge.readings import SMALLEST_SET, is_valid
from referee.matcher.cases.colourings import colourings, layouts, sets_of, valid_colourings, valid_sets
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import UnclearError
from referee.matcher.cases.mentions import Mention
from referee.matcher.cases.pieces import Piece, Pieces, is_among
from referee.matcher.cases.roles import Casting, Role
from referee.matcher.cases.story import Story
from referee.matcher.cases.taking import joker_slides, taken_tiles, with_face
from referee.matcher.cases.tokens import any_has
from referee.ruleset import Ruleset
from referee.tiles import Layout, Tile, Tiles, all_tiles

_MOST_COLOURINGS = 500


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
    """What a joker is said to stand for."""
    slides: bool = False


def moves(cast: Casting, story: Story, rules: Ruleset, *, opening: bool) -> Iterator[Move]:
    """One move for each colouring that could make a difference."""
    table = [(mention, pieces) for mention in cast.mentions(Role.TABLE) for pieces in sets_of(mention, rules)]
    joined = [_is_joined(mention, story) and len(mention.pieces) == len(pieces) for mention, pieces in table]
    choices = [valid_colourings(pieces, rules) for _, pieces in table]
    choices += _bundles(cast, story, rules, opening=opening)
    if prod(map(len, choices)) > _MOST_COLOURINGS or _colours_come_too_late(cast):
        raise UnclearError
    faces = [piece for piece in cast.pieces(Role.FACE) if piece.number]
    face = faces[0] if len(faces) == 1 else None
    for layout in layouts(choices, rules):
        before, played = layout[: len(table)], layout[len(table) :]
        if not is_among(set(cast.pieces(Role.TAKEN)), all_tiles(before)):
            continue  # "The blue 8 from the three 8s" rules out a group without it.
        slides = joker_slides(cast, story, before, rules)
        if face and not slides:
            before = tuple(with_face(tiles, face, rules) or tiles for tiles in before)
        taken = () if slides else taken_tiles(cast, story, before, rules)
        results = _results(cast, story, Counter(all_tiles(layout)), taken, rules)
        targets = tuple(tiles for tiles, is_joined in zip(before, joined, strict=True) if is_joined)
        yield Move(before, played, taken, results, opening, targets, face, slides)


def _is_joined(mention: Mention, story: Story) -> bool:
    """As in "onto red 4 5 6", and "on the table's red 4 5 6"."""
    governor = story.governor(mention)
    return governor.has(Cue.ONTO, Cue.WITH) or (governor.has(Cue.TABLE) and any_has(story.lead(mention)[:3], Cue.ONTO))


def _colours_come_too_late(cast: Casting) -> bool:
    """Whether an aside gives a colour that was left out: "11 12 13, and the 11 is red"."""
    blank = [piece for piece in cast.pieces(Role.RACK) if piece.colour is None]
    asides = [piece for piece in cast.pieces(Role.ASIDE) if piece.colour is not None]
    return any(piece.could_be(aside) for piece in blank for aside in asides)


def _bundles(cast: Casting, story: Story, rules: Ruleset, *, opening: bool) -> Iterator[list[Tiles]]:
    """The colourings of each bundle from the rack. Colours are taken to be right where they are not the question."""
    about_the_table = bool(cast.mentions(Role.TABLE)) and story.has(Cue.TAKE, Cue.SWAP, Cue.WANT)
    granted = (opening or about_the_table) and not story.has(Cue.COLOUR_TALK)
    one_set = story.has(Cue.ONE_SET) and not opening and len(story.mentions) == 1
    for mention in cast.mentions(Role.RACK):
        for told in [mention.pieces] if one_set else sets_of(mention, rules):
            if any_has(story.determiners(mention), Cue.A) and any_has(story.trail(mention)[:1], Cue.UNIT):
                _require_numbers(told)  # "A yellow tile" could be any.
            pieces = _numbered(_singled_out(told, cast, story), cast)
            if granted and len(pieces) >= SMALLEST_SET:
                yield valid_colourings(pieces, rules, mention.colours)
            elif not (granted and _is_company(pieces, cast)):
                yield colourings(pieces, mention.colours)


def _require_numbers(pieces: Pieces) -> None:
    if any(piece.number is None for piece in pieces):
        raise UnclearError


def _singled_out(pieces: Pieces, cast: Casting, story: Story) -> Pieces:
    """Of "I hold red 7 and blue 2, can I add the red 7?", only the red 7 is played."""
    only_adds = cast.mentions(Role.TABLE) and not (story.has(Cue.SWAP, Cue.TAKE) or cast.mentions(Role.TAKEN))
    again = (one for one in cast.mentions(Role.ASIDE) if story.governor(one).has(Cue.PUT))
    if only_adds and any(is_among(one.pieces, pieces) for one in again):
        return tuple(piece for piece in pieces if is_among([piece], cast.pieces(Role.ASIDE)))
    return pieces


def _is_company(pieces: Pieces, cast: Casting) -> bool:
    """Whether these are "my two 10s", for a tile or a joker from the table to join."""
    if len(pieces) != 2 or not cast.mentions(Role.TABLE) or any(piece.colour is not None for piece in pieces):
        return False
    numbers = sorted(piece.number for piece in (*pieces, *cast.pieces(Role.TAKEN)) if piece.number)
    if len(numbers) == len(pieces):
        return numbers[-1] - numbers[0] <= 2 and len(cast.mentions(Role.RACK)) > 1
    return len(set(numbers)) == 1 or numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _numbered(pieces: Pieces, cast: Casting) -> Pieces:
    """In "my black one", the number is that of the tile that was taken, or of the group on the table."""
    if all(piece.number is not None for piece in pieces):
        return pieces
    for role in (Role.TAKEN, Role.TABLE):
        numbers = {piece.number for piece in cast.pieces(role) if piece.number}
        if len(numbers) == 1 and all(piece.colour is not None for piece in pieces):
            return tuple(piece._replace(number=min(numbers)) if piece.number is None else piece for piece in pieces)
    raise UnclearError


def _results(cast: Casting, story: Story, available: Counter[Tile], taken: Tiles, rules: Ruleset) -> Layout:
    """The sets said to lie there afterwards. One without colours is made of the tiles that were told, if it can be."""

    def unlikeliness(tiles: Tiles) -> tuple[int, bool, int]:
        return (Counter(tiles) - available).total(), not is_valid(tiles, rules), len(set(tiles) & set(taken))

    told = [pieces for mention in cast.mentions(Role.RESULT) for pieces in _sets_afterwards(mention, story, rules)]
    if any(piece.number is None for pieces in told for piece in pieces):
        raise UnclearError
    results: dict[int, Tiles] = {}
    for at in sorted(range(len(told)), key=lambda at: any(piece.colour is None for piece in told[at])):
        results[at] = min(colourings(told[at]), key=unlikeliness)
        available -= Counter(results[at])
    return tuple(results[at] for at in sorted(results))


def _sets_afterwards(mention: Mention, story: Story, rules: Ruleset) -> list[Pieces]:
    """In "red 4 5 6, and red 7 with my blue 7 and black 7", the red 7 begins a set of its own."""
    if rows := _rows_as_punctuated(mention, story):
        return rows
    last = mention.phrases[-1]
    begins_a_set = len(last) < SMALLEST_SET and any_has(story.trail(mention)[:1], Cue.WITH)
    if begins_a_set and (sets := valid_sets(mention.phrases[:-1], rules)):
        return [*sets, last]
    return sets_of(mention, rules)


def _rows_as_punctuated(mention: Mention, story: Story) -> list[Pieces]:
    """`k8 k9 and k10 k11 k12` is two sets, though it would make one. Empty unless each part has several tiles."""
    tokens = story.tokens[mention.start : mention.end]
    parts = [list(part) for parted, part in groupby(tokens, lambda one: one.has(Cue.COMMA, Cue.AND)) if not parted]
    sizes = [sum(token.has(Cue.NUMBER, Cue.JOKER) for token in part) for part in parts]
    if len(sizes) < 2 or min(sizes) < 2 or sum(sizes) != len(mention.pieces):
        return []
    pieces = iter(mention.pieces)
    return [tuple(islice(pieces, size)) for size in sizes]
