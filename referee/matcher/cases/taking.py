"""Which tiles a story takes from the table, and whether its joker is taken, slid along or left alone."""

from itertools import pairwise

from referee.judge.readings import readings, readings_in_any_order
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import UnclearError
from referee.matcher.cases.pieces import Piece, is_among
from referee.matcher.cases.roles import Casting, Role
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has
from referee.ruleset import Ruleset
from referee.tiles import JOKER, Layout, Tile, Tiles, all_tiles


def joker_faces(table: Layout, rules: Ruleset) -> list[Tile]:
    """What the jokers could stand for as they lie."""
    return [face for tiles in table for reading in readings(tiles, rules) for face in reading.jokers]


def with_face(tiles: Tiles, face: Piece, rules: Ruleset) -> Tiles | None:
    """The set laid so that a joker stands for `face`, if it can be."""
    for reading in readings_in_any_order(tiles, rules):
        if is_among([face], reading.jokers):
            return reading.tiles if reading.kind == "run" else tiles
    return None


def joker_slides(cast: Casting, story: Story, table: Layout, rules: Ruleset) -> bool:
    """Whether the table's joker is to stay in its set, as another tile."""
    if JOKER not in all_tiles(table) or story.has(Cue.SWAP, Cue.STAYS) or cast.mentions(Role.RESULT):
        return False
    if any(not piece.is_joker for piece in cast.pieces(Role.TAKEN)):
        return False
    new_faces = [face for face in cast.pieces(Role.FACE) if not is_among([face], joker_faces(table, rules))]
    renamed = any(with_face(tiles, face, rules) for tiles in table for face in new_faces)
    if story.has(Cue.SLIDE):
        return renamed or story.has(Cue.END, Cue.BEFORE) or not story.has(Cue.TAKE, Cue.FROM)
    return renamed and (story.has(Cue.WANT, Cue.RESULT, Cue.TAKE) or len(cast.mentions(Role.FACE)) > 1)


def taken_tiles(cast: Casting, story: Story, table: Layout, rules: Ruleset) -> Tiles:
    """The tiles that leave their sets, a joker included."""
    left = _most_useful_first(table, cast)
    taken: list[Tile] = []
    for mention in cast.mentions(Role.TAKEN):
        for piece in mention.pieces:
            fitting = [tile for tile in left if piece.could_be(tile)]
            all_of_them = mention.pieces.count(piece) >= len(fitting)
            any_would_do = len(table) == 1 and len({tile.number for tile in fitting}) == 1
            if not fitting or not (len(set(fitting)) == 1 or all_of_them or any_would_do):
                raise UnclearError
            taken.append(fitting[0])
            left.remove(fitting[0])
    if JOKER in left and JOKER not in taken and _joker_is_taken(cast, story, table, rules):
        taken.append(JOKER)
    if taken or not table or cast.mentions(Role.RESULT):
        return tuple(taken)
    return _unnamed_tiles(cast, story, table, rules)


def _most_useful_first(table: Layout, cast: Casting) -> list[Tile]:
    """Where any tile of a group would do, the one that is meant is the one that suits the tiles from the rack."""
    colours = {piece.colour for piece in cast.pieces(Role.RACK)}
    numbers = {piece.number for piece in cast.pieces(Role.RACK)}
    return sorted(all_tiles(table), key=lambda one: (one.is_joker, (one.colour in colours) == (one.number in numbers)))


def _joker_is_taken(cast: Casting, story: Story, table: Layout, rules: Ruleset) -> bool:
    if story.has(Cue.STAYS):
        return False
    named_again = [mention for mention in cast.mentions(Role.ASIDE) if mention.is_jokers]
    governors = [story.governor(mention) for mention in named_again]
    if any(story.governor(one).has(Cue.PUT) and any_has(story.trail(one), Cue.WITH) for one in named_again):
        return True  # "... and play the joker with my 10s"
    if story.has(Cue.SWAP) or any(word.has(Cue.TAKE, Cue.WANT, Cue.KEEP, Cue.HAVE) for word in governors):
        return True
    if cast.mentions(Role.TAKEN):
        return False
    if story.has(Cue.SLIDE, Cue.TAKE):
        if not (named_again or story.has(Cue.SLIDE) or _takes_it(story)):
            raise UnclearError
        return story.has(Cue.SLIDE) or not story.has(Cue.FIRST, Cue.MIDDLE, Cue.LAST)
    # The verb is not known, but the player offers the very tile that the joker stands for.
    offered = any(is_among([piece], joker_faces(table, rules)) for piece in cast.pieces(Role.RACK))
    onto_a_set = any(story.governor(mention).has(Cue.ONTO) for mention in cast.mentions(Role.TABLE))
    only_added = (
        story.has(Cue.PUT) or onto_a_set or (story.has(Cue.ONTO) and not governors) or cast.mentions(Role.RESULT)
    )
    return offered and not only_added and story.has(Cue.WANT, Cue.WITH, Cue.HAVE)


def _takes_it(story: Story) -> bool:
    """Whether a word for taking has "it", a joker or nothing after it, and so is no figure of speech."""
    verbs = [at for at, token in enumerate(story.tokens) if token.has(Cue.TAKE)]
    objects = (Cue.BACK_REFERENCE, Cue.JOKER, Cue.JOKERS, Cue.PRONOUN, Cue.STOP, Cue.WITH, Cue.FOR, Cue.FROM)
    return any(
        " " in story.tokens[at].text or at == len(story.tokens) - 1 or any_has(story.tokens[at + 1 : at + 3], *objects)
        for at in verbs
    )


def _unnamed_tiles(cast: Casting, story: Story, table: Layout, rules: Ruleset) -> Tiles:
    """As in "the middle tile" of a run, or "two of them" from a group."""
    playing, one = bool(cast.mentions(Role.RACK)), story.has(Cue.ONE_OF, Cue.PRONOUN)
    picks_one = one or story.has(Cue.MIDDLE, Cue.LAST)
    if not (story.has(Cue.TAKE) or (picks_one and story.has(Cue.WANT, Cue.ONE_OF) and not playing)):
        return ()
    if len(table) == 1:
        kind, tiles, _ = readings(table[0], rules)[0]
        if story.has(Cue.MIDDLE) and len(tiles) % 2:
            return (tiles[len(tiles) // 2],)
        if story.has(Cue.FIRST, Cue.LAST):
            return tuple(tile for cue, tile in ((Cue.FIRST, tiles[0]), (Cue.LAST, tiles[-1])) if story.has(cue))
        counts = [after.number for verb, after in pairwise(story.tokens) if verb.has(Cue.TAKE) and after.has(Cue.UNIT)]
        if kind == "group" and (one or any(counts)):
            return tuple(_most_useful_first(table, cast)[: max([1, *counts])])
    if playing and not (one or story.has(Cue.FROM)):
        return ()  # "Can that run take my 10?"
    raise UnclearError
