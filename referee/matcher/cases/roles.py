"""The part that each mention could play in a story, as far as the words round it tell."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from referee.judge.readings import SMALLEST_SET
from referee.matcher.cases.colourings import valid_sets
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.mentions import Mention
from referee.matcher.cases.pieces import Pieces, is_among, known_tiles
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has, token_at
from referee.ruleset import Ruleset

_ACTIONS = (Cue.TAKE, Cue.SWAP, Cue.PUT, Cue.SPLIT, Cue.SLIDE, Cue.RESULT, Cue.WANT)
_MOVING = (Cue.TAKE, Cue.SWAP, Cue.SPLIT, Cue.SLIDE, Cue.NO_TILE)
_MOST_CASTINGS = 8


class Role(Enum):
    TABLE = auto()  # Sets that lay there before the move.
    RACK = auto()  # Tiles that the player lays.
    TAKEN = auto()  # Tiles lifted from a set on the table.
    RESULT = auto()  # Sets that lie there afterwards.
    FACE = auto()  # What a joker stands for.
    ASIDE = auto()  # Tiles named for a second time, or as missing.


class Casting(NamedTuple):
    """A role for each of a story's mentions so far."""

    parts: tuple[tuple[Mention, Role], ...] = ()

    def mentions(self, *roles: Role) -> list[Mention]:
        return [mention for mention, role in self.parts if role in roles]

    def pieces(self, *roles: Role) -> Pieces:
        return tuple(piece for mention in self.mentions(*roles) for piece in mention.pieces)

    def plus(self, mention: Mention, role: Role) -> "Casting":
        return Casting((*self.parts, (mention, role)))


def castings(story: Story, rules: Ruleset) -> Iterator[Casting]:
    """Every casting that the cues allow. Whole sets are cast first, since a loose tile's role depends on them."""
    sets = [mention for mention in story.mentions if len(mention.pieces) >= SMALLEST_SET and not mention.uncounted]
    loose = [mention for mention in story.mentions if mention not in sets]
    found = [Casting()]
    for mention in (*sets, *loose):
        roles_of = _roles_of_sets if mention in sets else _roles_of_loose_tiles
        found = [cast.plus(mention, role) for cast in found for role in roles_of(mention, cast, story, rules)]
        if len(found) > _MOST_CASTINGS:
            return
    for cast in found:
        parts = sorted(cast.parts, key=lambda part: part[0].start)
        if (
            not cast.mentions(Role.RACK, Role.TAKEN, Role.RESULT)
            and not story.has(*_MOVING)
            and not (story.has(Cue.TABLE) and story.has(Cue.PUT, Cue.WANT, Cue.MINE, Cue.HAVE, Cue.ONTO))
        ):
            # Nothing happens to these sets, so the question is whether they are sets at all.
            parts = [(mention, Role.RACK if role is Role.TABLE else role) for mention, role in parts]
        yield Casting(tuple(parts))


def _is_mine(mention: Mention, story: Story) -> bool:
    governor, lead = story.governor(mention), story.lead(mention)
    if any_has(story.trail(mention)[:3], Cue.RACK) or any_has(story.determiners(mention), Cue.MINE):
        return True
    if governor.has(Cue.HAVE, Cue.AS, Cue.COMMA) and any_has(lead[:4], Cue.TABLE):
        return False
    return governor.has(Cue.HAVE, Cue.RACK) or (governor.has(Cue.AS, Cue.COMMA) and any_has(lead[:2], Cue.RACK))


def _is_on_the_table(mention: Mention, story: Story) -> bool:
    """Whether the tiles are said to lie there, or to be what another tile joins or leaves."""
    governor = story.governor(mention)
    if any_has(story.trail(mention)[:4], Cue.TABLE):
        return not governor.has(Cue.PUT) or len(story.mentions) > 1
    if governor.has(Cue.ONTO, Cue.FROM) and not governor.has(Cue.RESULT):
        return any(other.end <= mention.start for other in story.mentions) or story.has(Cue.TAKE)
    nearest = next((token for token in story.lead(mention) if token.has(Cue.TABLE, Cue.RACK, *_ACTIONS)), governor)
    return nearest.has(Cue.TABLE) and not _is_mine(mention, story)


def _roles_of_sets(mention: Mention, cast: Casting, story: Story, rules: Ruleset) -> list[Role]:
    table = cast.mentions(Role.TABLE)
    valid = valid_sets(mention.phrases, rules) is not None
    governor = story.governor(mention)
    colourless = all(piece.colour is None for piece in mention.pieces)
    if (
        colourless
        and cast.parts
        and (
            governor.has(Cue.AS)
            and not table
            or is_among(mention.pieces, cast.pieces(Role.RESULT))
            and not governor.has(Cue.RESULT, Cue.AND)
        )
    ):
        return [Role.ASIDE]
    if table and (role := _role_after_the_table(mention, cast, story)):
        return [role]
    if _is_repeated(mention, cast.mentions(Role.RACK), story):
        return [Role.ASIDE]
    if any(is_among(other.pieces, mention.pieces) for other in cast.mentions(Role.RACK)):
        return [Role.RESULT] if any_has(story.lead(mention), Cue.RESULT) else []
    if _is_on_the_table(mention, story):
        return [Role.TABLE] if valid else [Role.RACK] * (len(story.mentions) == 1)
    others = [other for other in story.mentions if other is not mention]
    if governor.has(Cue.RESULT) and not table and story.has(Cue.TAKE, Cue.SWAP):
        if any(len(other.pieces) >= SMALLEST_SET and other.start > mention.start for other in others):
            return [Role.RESULT]
    if not valid:
        return [Role.RACK]
    if _is_mine(mention, story):
        robbed = governor.has(Cue.SPLIT) or (not table and story.has(Cue.TAKE, Cue.SWAP, Cue.SPLIT, Cue.SLIDE))
        return (
            [Role.TABLE]
            if robbed and not any_has(story.trail(mention), Cue.RACK) and _first(mention, story)
            else [Role.RACK]
        )
    if story.has(Cue.TAKE, Cue.SWAP, Cue.SPLIT, Cue.SLIDE, Cue.CHANGED) and not table:
        return [Role.RACK] if any_has(story.lead(mention)[:3], Cue.OPENING) else [Role.TABLE]
    if table:
        acted = any_has(story.between(table[-1], mention), *_ACTIONS, Cue.OPENING, Cue.WITH)
        return [Role.RACK] if acted else [Role.TABLE]
    if story.has(Cue.OPENING, Cue.UNOPENED) and not story.has(Cue.OPENED):
        return [Role.RACK]
    return [Role.TABLE] if others else [Role.RACK]


def _first(mention: Mention, story: Story) -> bool:
    """Whether it is the story's only whole set."""
    return all(other is mention or len(other.pieces) < SMALLEST_SET for other in story.mentions)


def _role_after_the_table(mention: Mention, cast: Casting, story: Story) -> Role | None:
    """The role of tiles that overlap what has been told of the table, or that follow a word such as "now"."""
    table = cast.mentions(Role.TABLE)
    since, governor = story.between(table[-1], mention), story.governor(mention)
    earlier = [
        piece
        for other in story.mentions
        if other.end <= mention.start and not other.is_jokers
        for piece in other.pieces
    ]
    overlaps = any(piece.could_be(other) for piece in mention.pieces for other in earlier)
    changed = story.has(Cue.CHANGED) and governor.has(Cue.ONTO)
    changed |= governor.has(Cue.AFTER) and any_has(story.lead(table[0])[:3], Cue.BEFORE)
    if governor.has(Cue.TAKE) and is_among(mention.pieces, cast.pieces(Role.TABLE)):
        return Role.TAKEN
    if any(mention.phrases == other.phrases for other in table) and not any_has(story.determiners(mention), Cue.MINE):
        return Role.ASIDE
    if (
        any_has(since, Cue.SWAP, Cue.PUT, Cue.TAKE)
        and any(
            other.is_jokers
            and story.between(other, mention)
            and all(token.has(Cue.IN, Cue.FROM) for token in story.between(other, mention))
            for other in story.mentions
        )
        and any(piece.is_joker for piece in mention.pieces)
        and not any(piece.is_joker for piece in earlier)
    ):
        return Role.TABLE
    if _is_mine(mention, story) and not (governor.has(Cue.HAVE) and any_has(story.lead(mention), Cue.RESULT)):
        return None
    if changed or (overlaps and (any_has(since, Cue.RESULT) or governor.has(Cue.FOR)) and not governor.has(Cue.FROM)):
        return Role.RESULT
    shared = set(known_tiles(mention.pieces)) & set(known_tiles(cast.pieces(Role.TABLE)))
    if len(shared) >= SMALLEST_SET and not governor.has(Cue.AND, Cue.FROM):
        return Role.RESULT
    if cast.mentions(Role.RESULT) and any_has(story.trail(mention)[:1], Cue.MINE):
        return Role.ASIDE
    if cast.mentions(Role.RESULT) and not _is_on_the_table(mention, story):
        return Role.RESULT
    if overlaps and any_has(since, *_ACTIONS) and not _is_on_the_table(mention, story):
        return Role.RESULT
    return None


def _is_repeated(mention: Mention, earlier: list[Mention], story: Story) -> bool:
    determiners = story.determiners(mention)
    told = [piece for other in earlier if other.end <= mention.start for piece in other.pieces]
    if any_has(determiners, Cue.ANOTHER) or not is_among(mention.pieces, told):
        return False
    vague = any(None in piece for piece in mention.pieces)
    return vague or any_has(determiners, Cue.THE, Cue.MINE) or (mention.is_jokers and not any_has(determiners, Cue.A))


def _is_a_face(mention: Mention, story: Story) -> bool:
    """ "The joker as an 8", "a joker for the 11", "so it's the 8"."""
    governor = story.governor(mention)
    previous = [other for other in story.mentions if other.end <= mention.start][-1:]
    if mention.is_jokers or mention.uncounted or not previous or _is_mine(mention, story):
        return False
    after_a_joker = previous[0].pieces[-1].is_joker and len(story.between(previous[0], mention)) <= 4
    if governor.has(Cue.FOR):
        return after_a_joker and not story.has(Cue.SWAP)
    a_joker_so_far = any(
        piece.is_joker for other in story.mentions for piece in other.pieces if other.end <= mention.start
    )
    if a_joker_so_far and (
        governor.has(Cue.AS, Cue.OR)
        or (
            after_a_joker
            and not story.between(previous[0], mention)[1:]
            and mention.pieces[0].colour is None
            and previous[0].is_jokers
        )
    ):
        return not any_has(story.lead(mention)[:4], Cue.RACK, Cue.MINE)
    return False


def _roles_of_loose_tiles(mention: Mention, cast: Casting, story: Story, rules: Ruleset) -> list[Role]:
    governor = story.governor(mention)
    if governor.has(Cue.ABSENT) or (
        governor.has(Cue.HAVE)
        and any_has(story.lead(mention)[:3], Cue.NEGATION)
        and not any_has(story.lead(mention)[:3], Cue.QUESTION)
    ):
        return [Role.ASIDE]
    if mention.is_jokers:
        return _roles_of_jokers(mention, cast, story)
    if _is_a_face(mention, story):
        return [Role.FACE]
    elsewhere = [piece for other in story.mentions if other is not mention for piece in other.pieces]
    if mention.uncounted:
        return [Role.ASIDE] if is_among(mention.pieces, elsewhere) else []
    mine, on_table = _is_mine(mention, story), is_among(mention.pieces, cast.pieces(Role.TABLE))
    if _is_repeated(mention, cast.mentions(Role.RACK), story) and not (on_table and governor.has(Cue.TAKE)):
        return [Role.ASIDE]
    vague = any(None in piece for piece in mention.pieces)
    if vague and (mine or not on_table) and is_among(mention.pieces, cast.pieces(Role.RESULT)):
        return [Role.ASIDE]
    told_in_full = [
        other
        for other in story.mentions
        if other is not mention and len(other.pieces) == len(mention.pieces) and _is_mine(other, story)
    ]
    if (
        vague
        and not mine
        and not governor.has(Cue.TAKE)
        and not any_has(story.determiners(mention), Cue.ANOTHER, Cue.THE)
        and any(is_among(mention.pieces, other.pieces) for other in told_in_full)
    ):
        return [Role.ASIDE]
    if mine and not (on_table and governor.has(Cue.TAKE) and not any_has(story.trail(mention), Cue.RACK)):
        return [Role.RACK]
    if on_table:
        return _roles_of_table_tiles(mention, cast, story)
    return _roles_of_other_tiles(mention, cast, story)


def _roles_of_jokers(mention: Mention, cast: Casting, story: Story) -> list[Role]:
    """A joker by itself is most often one that the story has placed already."""
    governor, determiners = story.governor(mention), story.determiners(mention)
    definite = any_has(determiners, Cue.THE)
    on_table = is_among(mention.pieces, cast.pieces(Role.TABLE))
    in_a_set = [piece for other in story.mentions if not other.is_jokers for piece in other.pieces]
    if mention.uncounted:
        return [Role.ASIDE]
    if on_table and len(mention.pieces) > 1 and governor.has(Cue.TAKE, Cue.SWAP, Cue.WANT, Cue.FOR):
        return [Role.TAKEN]
    if not is_among(mention.pieces, (*in_a_set, *cast.pieces(Role.RACK))):
        return [Role.RACK]
    brought = governor.has(Cue.PUT, Cue.HAVE, Cue.AND) or (
        any_has(determiners, Cue.MINE) and not story.has(Cue.SWAP, Cue.TAKE)
    )
    if not definite and (any_has(determiners, Cue.ANOTHER) or (on_table and brought)):
        return [Role.RACK]
    trail = story.trail(mention)
    only_described = any_has(trail[:2], Cue.AS, Cue.FOR) or governor.has(Cue.ONTO, Cue.WITH, Cue.PUT)
    laid_again = (
        governor.has(Cue.PUT) and definite and any(other.end <= mention.start for other in cast.mentions(Role.TABLE))
    )
    if on_table and (governor.has(Cue.FOR) or laid_again) and not story.has(Cue.STAYS, Cue.SLIDE):
        return [Role.ASIDE] if is_among(mention.pieces, cast.pieces(Role.TAKEN)) else [Role.TAKEN]
    if is_among(mention.pieces, cast.pieces(Role.TAKEN)):
        return [Role.ASIDE]
    if (
        not on_table
        or only_described
        or story.has(Cue.STAYS, Cue.SLIDE, Cue.SWAP, Cue.TAKE)
        or cast.mentions(Role.RESULT)
    ):
        return [Role.ASIDE]
    return [Role.TAKEN] if governor.has(Cue.WANT, Cue.KEEP, Cue.HAVE) else [Role.ASIDE, Role.TAKEN]


def _is_played(mention: Mention, story: Story) -> bool:
    """Whether the words round some tiles say that they are laid."""
    governor, trail = story.governor(mention), story.trail(mention)[:3]
    return governor.has(Cue.PUT, Cue.SWAP, Cue.WITH, Cue.WANT) or any_has(
        trail, Cue.PUT, Cue.ONTO, Cue.SWAP, Cue.WITH, Cue.WANT
    )


def _roles_of_other_tiles(mention: Mention, cast: Casting, story: Story) -> list[Role]:
    """One or two tiles that are not on the table, and not said to be the player's."""
    governor, trail = story.governor(mention), story.trail(mention)
    table = cast.mentions(Role.TABLE)
    if table and table[0].end <= mention.start and len(mention.pieces) > 1 and governor.has(Cue.RESULT):
        return [Role.RESULT]
    lifted = governor.has(Cue.TAKE) and any_has(trail[:1], Cue.FROM)
    said_to_lie_there = any_has(trail[:3], Cue.TABLE) and not governor.has(Cue.PUT)
    if lifted or ((said_to_lie_there or governor.has(Cue.TABLE)) and len(story.mentions) > 1):
        return []
    told = cast.pieces(Role.RACK, Role.RESULT)
    if (
        is_among(mention.pieces, told)
        and not any_has(story.determiners(mention), Cue.A)
        and not _is_played(mention, story)
    ):
        return [Role.ASIDE]
    if _is_played(mention, story) or not cast.parts:
        return [Role.RACK]
    if all(piece.number is None for piece in mention.pieces) and cast.mentions(Role.RACK):
        return [Role.ASIDE]
    passing = all(piece.colour is None for piece in mention.pieces) and not story.determiners(mention)
    if passing and not governor.has(Cue.AND, Cue.COMMA):
        return [Role.ASIDE] if governor.has(Cue.AS) else [Role.RACK, Role.ASIDE]
    return [Role.RACK, Role.ASIDE] if table and cast.mentions(Role.RACK) and not governor.has(Cue.AND) else [Role.RACK]


def _roles_of_table_tiles(mention: Mention, cast: Casting, story: Story) -> list[Role]:
    """One or two tiles that are on the table, unless they are their twins from the rack."""
    governor, trail = story.governor(mention), story.trail(mention)
    definite = any_has(story.determiners(mention), Cue.THE)
    previous = [role for other, role in cast.parts if other.end <= mention.start and len(other.pieces) < SMALLEST_SET]
    if is_among(mention.pieces, cast.pieces(Role.TAKEN)) and (definite or not governor.has(Cue.PUT, Cue.WITH)):
        return [Role.ASIDE]
    if (governor.has(Cue.RESULT) and not governor.has(Cue.TAKE)) or (
        any_has(trail[:2], Cue.RESULT, Cue.LEFTOVER)
        and not any_has(trail[:2], Cue.ONTO)
        and not governor.has(Cue.TAKE, Cue.PUT, Cue.WANT)
    ):
        return [Role.RESULT] if len(mention.pieces) > 1 else [Role.ASIDE]
    if governor.has(Cue.TABLE) and not story.has(Cue.TAKE, Cue.WANT):
        return [Role.ASIDE]
    if governor.has(Cue.TAKE, Cue.KEEP, Cue.ONE_OF, Cue.TABLE) or any_has(trail[:2], Cue.FROM):
        return [Role.TAKEN]
    if governor.has(Cue.WANT):
        return [Role.TAKEN] if definite else [Role.TAKEN, Role.RACK]
    if governor.has(Cue.AND, Cue.COMMA) and previous[-1:] == [Role.TAKEN]:
        return [Role.TAKEN]
    if governor.has(Cue.ONTO, Cue.BETWEEN) or (governor.has(Cue.FOR) and not story.has(Cue.SWAP)):
        return [Role.ASIDE]
    if not definite and governor.has(Cue.PUT, Cue.SWAP, Cue.WITH, Cue.IN, Cue.FOR):
        return [Role.RACK]
    if cast.mentions(Role.RESULT) and any_has(trail[:1], Cue.WITH):
        return [Role.TAKEN]
    if definite and cast.mentions(Role.RESULT):
        return [Role.ASIDE]
    if not _is_played(mention, story) and any(piece.number is None for piece in mention.pieces):
        return [Role.ASIDE]
    if any_has(story.lead(mention), Cue.TAKE):
        return [Role.TAKEN]
    if not story.has(Cue.TAKE, Cue.WANT):
        return [Role.RACK] if _is_played(mention, story) else [Role.RACK, Role.ASIDE]
    if definite and not _is_played(mention, story):
        return [Role.TAKEN]
    return [Role.TAKEN, Role.RACK]
