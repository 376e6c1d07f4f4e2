"""The part that each mention could play in a story, as far as the words round it tell."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from referee.judge.readings import SMALLEST_SET
from referee.matcher.cases.colourings import valid_sets
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.mentions import Mention
from referee.matcher.cases.pieces import Pieces, is_among
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has, token_at
from referee.ruleset import Ruleset

_ACTIONS = (Cue.TAKE, Cue.SWAP, Cue.PUT, Cue.SPLIT, Cue.SLIDE, Cue.RESULT, Cue.WANT)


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
    sets = [mention for mention in story.mentions if len(mention.pieces) >= SMALLEST_SET]
    loose = [mention for mention in story.mentions if mention not in sets]
    found = [Casting()]
    for mention in (*sets, *loose):
        roles_of = _roles_of_sets if mention in sets else _roles_of_loose_tiles
        found = [cast.plus(mention, role) for cast in found for role in roles_of(mention, cast, story, rules)]
    for cast in found:
        yield Casting(tuple(sorted(cast.parts, key=lambda part: part[0].start)))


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
        return [Role.TABLE] if robbed and not any_has(story.trail(mention), Cue.RACK) and _first(mention, story) else [Role.RACK]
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
    earlier = [piece for other in story.mentions if other.end <= mention.start for piece in other.pieces]
    overlaps = any(piece.could_be(other) for piece in mention.pieces for other in earlier)
    changed = story.has(Cue.CHANGED) and governor.has(Cue.ONTO)
    if governor.has(Cue.TAKE) and is_among(mention.pieces, cast.pieces(Role.TABLE)):
        return Role.TAKEN
    if any(mention.pieces == other.pieces for other in table) and not any_has(story.determiners(mention), Cue.MINE):
        return Role.ASIDE
    if _is_mine(mention, story) and not (governor.has(Cue.HAVE) and any_has(story.lead(mention), Cue.RESULT)):
        return None
    if changed or (overlaps and any_has(since, Cue.RESULT) and not governor.has(Cue.FROM)):
        return Role.RESULT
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
    a_joker_so_far = any(piece.is_joker for other in story.mentions for piece in other.pieces if other.end <= mention.start)
    if governor.has(Cue.AS, Cue.OR) and a_joker_so_far:
        return not any_has(story.lead(mention)[:4], Cue.RACK, Cue.MINE)
    return False


def _roles_of_loose_tiles(mention: Mention, cast: Casting, story: Story, rules: Ruleset) -> list[Role]:
    governor, determiners = story.governor(mention), story.determiners(mention)
    mine = _is_mine(mention, story)
    told = cast.pieces(Role.TABLE, Role.RACK, Role.TAKEN, Role.RESULT)
    on_table = is_among(mention.pieces, cast.pieces(Role.TABLE))
    if governor.has(Cue.ABSENT):
        return [Role.ASIDE]
    if _is_a_face(mention, story):
        return [Role.FACE]
    if mention.uncounted:
        return [Role.ASIDE] if is_among(mention.pieces, told) else []
    if _is_repeated(mention, cast.mentions(Role.RACK), story) and not (on_table and governor.has(Cue.TAKE)):
        return [Role.ASIDE]
    if mention.is_jokers and on_table:
        from_the_rack = any_has(determiners, Cue.ANOTHER) or (governor.has(Cue.PUT, Cue.HAVE) and not any_has(determiners, Cue.THE))
        return [Role.RACK] if from_the_rack else [Role.ASIDE]
    if any(piece.number is None for piece in mention.pieces) and not (on_table and not mine):
        return [Role.ASIDE] if is_among(mention.pieces, cast.pieces(Role.RESULT)) else [Role.RACK]
    if mine and not (on_table and governor.has(Cue.TAKE) and not any_has(story.trail(mention), Cue.RACK)):
        return [Role.RACK]
    if on_table:
        return _roles_of_table_tiles(mention, cast, story)
    table = cast.mentions(Role.TABLE)
    if table and table[0].end <= mention.start and len(mention.pieces) > 1 and governor.has(Cue.RESULT):
        return [Role.RESULT]
    lifted = governor.has(Cue.TAKE) and any_has(story.trail(mention)[:1], Cue.FROM) and not mention.is_jokers
    said_to_lie_there = any_has(story.trail(mention)[:2], Cue.TABLE) and not governor.has(Cue.PUT)
    if lifted or ((said_to_lie_there or governor.has(Cue.TABLE)) and len(story.mentions) > 1):
        return []
    if not table and any_has(determiners, Cue.THE) and is_among(mention.pieces, told):
        return [Role.ASIDE]
    return [Role.RACK]


def _roles_of_table_tiles(mention: Mention, cast: Casting, story: Story) -> list[Role]:
    """One or two tiles that are on the table, unless they are their twins from the rack."""
    governor, trail = story.governor(mention), story.trail(mention)
    definite = any_has(story.determiners(mention), Cue.THE)
    previous = [role for other, role in cast.parts if other.end <= mention.start and len(other.pieces) < SMALLEST_SET]
    if is_among(mention.pieces, cast.pieces(Role.TAKEN)) and (definite or not governor.has(Cue.PUT, Cue.WITH)):
        return [Role.ASIDE]
    if governor.has(Cue.RESULT) and not governor.has(Cue.TAKE):
        return [Role.RESULT] if len(mention.pieces) > 1 else [Role.ASIDE]
    if governor.has(Cue.TAKE, Cue.KEEP, Cue.ONE_OF) or any_has(trail[:2], Cue.FROM):
        return [Role.TAKEN]
    if governor.has(Cue.WANT):
        return [Role.TAKEN] if definite else [Role.TAKEN, Role.RACK]
    if governor.has(Cue.AND, Cue.COMMA) and previous[-1:] == [Role.TAKEN]:
        return [Role.TAKEN]
    if governor.has(Cue.ONTO, Cue.BETWEEN) or (governor.has(Cue.FOR) and not story.has(Cue.SWAP)):
        return [Role.ASIDE]
    if not definite and governor.has(Cue.PUT, Cue.SWAP, Cue.WITH, Cue.IN, Cue.FOR):
        return [Role.RACK]
    if definite and cast.mentions(Role.RESULT):
        return [Role.ASIDE]
    if any_has(story.lead(mention), Cue.TAKE):
        return [Role.TAKEN]
    if not definite and not story.has(Cue.TAKE, Cue.WANT):
        return [Role.RACK]
    return [Role.TAKEN, Role.RACK]
