"""Lists the ways to give every mention in a story a role."""

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.roles import Casting, Context, Role, is_whole
from referee.matcher.cases.set_roles import roles_of_sets
from referee.matcher.cases.story import Story
from referee.matcher.cases.tile_roles import roles_of_loose_tiles
from referee.ruleset import Ruleset

_MOST_CASTINGS = 8


def castings(story: Story, rules: Ruleset) -> list[Casting]:
    """Every casting that the cues allow. Whole sets are cast first, since a loose tile's role depends on them."""
    found = [Casting()]
    for mention in sorted(story.mentions, key=is_whole, reverse=True):
        contexts = [Context(mention, story, cast) for cast in found]
        found = [it.cast.plus(mention, role) for it in contexts for role in _roles(it, rules)]
        if len(found) > _MOST_CASTINGS:
            return []
    return [play for cast in found if (play := _as_a_play(cast, story))]


def _roles(it: Context, rules: Ruleset) -> list[Role]:
    return roles_of_sets(it, rules) if is_whole(it.mention) else roles_of_loose_tiles(it)


def _as_a_play(cast: Casting, story: Story) -> Casting | None:
    """The casting in the order told. None if nothing happens in it, though the words say that something does."""
    parts = sorted(cast.parts, key=lambda part: part[0].start)
    wants_a_tile = story.has(Cue.WANT) and story.has(Cue.TABLE, Cue.MIDDLE, Cue.LAST)
    moved = cast.mentions(Role.RACK, Role.TAKEN, Role.RESULT)
    if moved or story.has(Cue.TAKE, Cue.SWAP, Cue.SLIDE, Cue.NO_TILE) or wants_a_tile:
        return Casting(tuple(parts))
    if story.has(Cue.SPLIT) and len(parts) == 1 and not story.has(Cue.MINE, Cue.WITH, Cue.PUT, Cue.HAVE, Cue.UNTOLD):
        return cast
    if story.has(Cue.SPLIT) or (story.has(Cue.TABLE) and story.has(Cue.PUT, Cue.MINE, Cue.HAVE, Cue.ONTO)):
        return None
    # Nothing happens to these sets, so the question is whether they are sets at all.
    return Casting(tuple((mention, Role.RACK if role is Role.TABLE else role) for mention, role in parts))
