"""The roles that three or more tiles could have. The first rule that fits decides; an empty list means none."""

from referee.judge.readings import SMALLEST_SET
from referee.matcher.cases.colourings import valid_sets
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.pieces import JOKER_PIECE, is_among, known_tiles
from referee.matcher.cases.roles import ACTIONS, Context, Role, is_whole
from referee.matcher.cases.tokens import any_has
from referee.ruleset import Ruleset

_NEEDS_A_TABLE = (Cue.TAKE, Cue.SWAP, Cue.SPLIT, Cue.SLIDE)


def roles_of_sets(it: Context, rules: Ruleset) -> list[Role]:
    table = it.cast.mentions(Role.TABLE)
    if _only_describes(it):
        return [Role.ASIDE]
    if _are_lifted_from_what_follows(it):
        return [Role.TAKEN]
    if table and (role := _role_after_the_table(it)):
        return [role]
    if it.is_colourless and it.is_among(Role.TABLE) and not it.determined_by(Cue.MINE, Cue.ANOTHER, Cue.A):
        return []  # It speaks of the same tiles again, in words that were not understood.
    if it.repeats_the_rack:
        return [Role.ASIDE]
    if any(is_among(other.pieces, it.pieces) for other in it.cast.mentions(Role.RACK)):
        if it.determined_by(Cue.ANOTHER):
            return [Role.RACK]
        return [Role.RESULT] if it.led_by(Cue.RESULT) else []
    valid = valid_sets(it.mention.phrases, rules) is not None
    if it.is_on_the_table and it.others:
        return [Role.TABLE] if valid else []
    a_set_follows = any(is_whole(other) and other not in it.earlier for other in it.others)
    if valid and _takes_a_tile_for_its_joker(it):
        return [Role.TABLE]
    if it.governor.has(Cue.RESULT) and a_set_follows and not table and it.story.has(Cue.TAKE, Cue.SWAP):
        return [Role.RESULT]  # "Can I make three 4s by taking one from ..."
    return [Role.TABLE] if valid and _lay_there_before(it) else [Role.RACK]


def _are_lifted_from_what_follows(it: Context) -> bool:
    """As in "took the 6, 7 and 8 off blue 3 to 8"."""
    source = next((other for other in it.others if other not in it.earlier), None)
    lifted = it.governor.has(Cue.TAKE) and it.followed_by(Cue.FROM, within=1)
    return lifted and source is not None and is_among(it.pieces, source.pieces)


def _takes_a_tile_for_its_joker(it: Context) -> bool:
    """As in "swap red 5 into red 4 joker red 6", where no joker has been told that could make this a new set."""
    first_joker = JOKER_PIECE in it.pieces and not any(JOKER_PIECE in other.pieces for other in it.earlier)
    return first_joker and it.governor.has(Cue.ONTO) and any(not is_whole(other) for other in it.earlier)


def _only_describes(it: Context) -> bool:
    """As in "an 11 and two jokers as three 11s", and "he supplied the 6 and two 3s" after the result."""
    if not it.is_colourless or not it.cast.parts:
        return False
    if it.governor.has(Cue.AS) and not it.cast.mentions(Role.RESULT) and not it.story.has(Cue.RESULT):
        return True
    return it.is_among(Role.RESULT) and not it.governor.has(Cue.RESULT, Cue.AND)


def _lay_there_before(it: Context) -> bool:
    """For a valid set that is not said to be on the table."""
    story, table = it.story, it.cast.mentions(Role.TABLE)
    if it.is_on_the_table:
        return True
    later = [other for other in it.others if other not in it.earlier and is_whole(other)]
    told_otherwise = story.has(Cue.TABLE, Cue.OPENING) or it.followed_by(Cue.RACK)
    had = it.governor.has(Cue.HAVE) and not (it.earlier or told_otherwise)
    if had and any(story.governor(other).has(Cue.RESULT) for other in later):
        return True  # "Had three 9s, and ended with ..."
    if it.is_mine:  # "He broke up my red 1 to 6."
        robbed = it.governor.has(Cue.SPLIT) or (not table and story.has(*_NEEDS_A_TABLE))
        return robbed and not it.followed_by(Cue.RACK) and not any(map(is_whole, it.others))
    if table:
        return not any_has(story.between(table[-1], it.mention), *ACTIONS, Cue.OPENING, Cue.WITH)
    if story.has(*_NEEDS_A_TABLE, Cue.CHANGED) or (story.has(Cue.WANT) and it.led_by(Cue.MIDDLE, Cue.LAST, within=4)):
        return not it.led_by(Cue.OPENING, within=3)
    opens = story.has(Cue.OPENING, Cue.UNOPENED) and not story.has(Cue.OPENED)
    return bool(it.others) and not opens


def _role_after_the_table(it: Context) -> Role | None:
    """The role of tiles that overlap what has been told of the table, or that follow a word such as "now"."""
    table = it.cast.mentions(Role.TABLE)
    if it.governor.has(Cue.TAKE) and it.is_among(Role.TABLE):
        return Role.TAKEN
    if any(it.mention.phrases == other.phrases for other in table) and not it.determined_by(Cue.MINE):
        return Role.ASIDE
    if _is_the_jokers_set(it) or (_takes_a_tile_for_its_joker(it) and not it.story.has(Cue.CHANGED, Cue.MINE)):
        return Role.TABLE
    if it.is_mine and not (it.governor.has(Cue.HAVE) and it.led_by(Cue.RESULT)):
        return None
    if it.is_among(Role.RESULT) and it.governor.has(Cue.PUT):
        return Role.ASIDE  # "... played blue 10, black 4 and black 5."
    if it.cast.mentions(Role.RESULT) and it.followed_by(Cue.MINE, within=1):
        return Role.ASIDE  # "... both 8s and both 9s mine."
    return Role.RESULT if _is_a_result(it) else None


def _is_the_jokers_set(it: Context) -> bool:
    """As in "swap it for the joker in red 5, black 5, joker"."""
    named = it.earlier[-1]
    first_with_a_joker = JOKER_PIECE in it.pieces and JOKER_PIECE not in it.cast.pieces(Role.TABLE)
    return first_with_a_joker and named.is_jokers and it.governor.has(Cue.IN, Cue.FROM)


def _is_a_result(it: Context) -> bool:
    story, table = it.story, it.cast.mentions(Role.TABLE)
    from_one_to_another = story.has(Cue.CHANGED) and it.governor.has(Cue.ONTO)
    before_and_after = it.governor.has(Cue.AFTER) and any_has(story.lead(table[0])[:3], Cue.BEFORE)
    said_afterwards = it.followed_by(Cue.AFTER, within=1) and any_has(story.trail(table[0])[:1], Cue.BEFORE)
    if from_one_to_another or before_and_after or said_afterwards:
        return True
    since = story.between(table[-1], it.mention)
    earlier = [piece for other in it.earlier if not other.is_jokers for piece in other.pieces]
    overlaps = any(piece.could_be(other) for piece in it.pieces for other in earlier)
    shared = set(known_tiles(it.pieces)) & set(known_tiles(it.cast.pieces(Role.TABLE)))
    announced = overlaps and (any_has(since, Cue.RESULT) or it.governor.has(Cue.FOR))
    retold = len(shared) >= SMALLEST_SET and not it.governor.has(Cue.AND)
    if (announced or retold) and not it.governor.has(Cue.FROM):
        return True
    made_by_the_move = bool(it.cast.mentions(Role.RESULT)) or (overlaps and any_has(since, *ACTIONS))
    return made_by_the_move and not it.is_on_the_table
