"""The roles that one or two tiles could have. The first rule that fits decides; an empty list means none."""

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.pieces import JOKER_PIECE, is_among
from referee.matcher.cases.roles import ACTIONS, Context, Role, is_whole
from referee.matcher.cases.tokens import NOTHING


def roles_of_loose_tiles(it: Context) -> list[Role]:
    if it.is_absent:
        return [Role.ASIDE]
    if it.mention.is_jokers:
        return _roles_of_jokers(it)
    if it.mention.uncounted:  # "... for my 4s"
        elsewhere = [piece for other in it.others for piece in other.pieces]
        a_new_home = it.determined_by(Cue.MINE) and it.story.has(Cue.TAKE, Cue.SWAP) and it.cast.mentions(Role.TABLE)
        return [Role.ASIDE] if is_among(it.pieces, elsewhere) or a_new_home else []
    if _is_a_face(it):
        return [Role.FACE]
    on_table = it.is_among(Role.TABLE)
    if not on_table and it.earlier and it.followed_by(Cue.LATER, within=2):
        return [Role.ASIDE]  # "... and add the 7 next turn"
    if on_table and it.governor.has(Cue.TAKE) and not it.followed_by(Cue.RACK):
        return [Role.ASIDE] if it.is_among(Role.TAKEN) and it.determined_by(Cue.THE) else [Role.TAKEN]
    asked_for = it.governor.has(Cue.HAVE) and it.determined_by(Cue.THE) and it.led_by(Cue.QUESTION, within=5)
    if on_table and asked_for and not it.led_by(Cue.IF):
        return [Role.TAKEN]  # "Can Gran have the 7?"
    if on_table and _may_be_had_from_the_table(it):
        return [Role.TAKEN, Role.RACK]
    if it.repeats_the_rack or _is_told_better_elsewhere(it):
        return [Role.ASIDE]
    if it.is_mine:
        return [Role.RACK]
    return _roles_of_table_tiles(it) if on_table else _roles_of_other_tiles(it)


def _may_be_had_from_the_table(it: Context) -> bool:
    """As in "any problem with me using the red 6?", where nothing says that it is played."""
    definite = it.determined_by(Cue.THE) and not it.determined_by(Cue.ANOTHER)
    explained = it.story.has(Cue.PUT, Cue.RACK, Cue.SPLIT, Cue.SWAP, Cue.ONTO, Cue.FROM)
    return it.governor.has(Cue.HAVE) and definite and not explained


def _is_a_face(it: Context) -> bool:
    """As in "the joker as an 8", "a joker for the 11" and "so it's the 8"."""
    if it.is_mine or not any(JOKER_PIECE in other.pieces for other in it.earlier):
        return False
    last = it.earlier[-1]
    gap = len(it.story.between(last, it.mention))
    if it.governor.has(Cue.FOR):
        return last.pieces[-1].is_joker and gap <= 4 and not it.story.has(Cue.SWAP)
    said_of_a_joker = last.is_jokers and gap <= 1 and it.is_colourless
    return (said_of_a_joker or it.governor.has(Cue.AS, Cue.OR)) and not it.led_by(Cue.RACK, Cue.MINE, within=4)


def _is_told_better_elsewhere(it: Context) -> bool:
    """As in "now it is 4 5 6 in red, with a 6 from my rack", and "any 8 will do, so my black 8 does"."""
    if not it.is_vague:
        return False
    if it.is_among(Role.RESULT) and (it.is_mine or not it.is_among(Role.TABLE)):
        return True
    if it.is_mine or it.determined_by(Cue.ANOTHER, Cue.THE):
        return False
    alike = (other for other in it.others if len(other.pieces) == len(it.pieces) and is_among(it.pieces, other.pieces))
    return any(Context(other, it.story, it.cast).is_mine for other in alike)


def _roles_of_jokers(it: Context) -> list[Role]:
    """A joker by itself is most often one that the story has placed already."""
    in_sets = [piece for other in it.others if not other.is_jokers for piece in other.pieces]
    if it.mention.uncounted:
        return [Role.ASIDE]
    if not is_among(it.pieces, (*in_sets, *it.cast.pieces(Role.RACK))):
        return [Role.RACK]
    if it.determined_by(Cue.ANOTHER) and (it.governor.has(Cue.HAVE) or not it.determined_by(Cue.THE)):
        return [Role.RACK]
    if it.is_among(Role.TABLE) and not it.is_among(Role.TAKEN):
        return _roles_of_a_table_joker(it)
    return [Role.ASIDE]


def _roles_of_a_table_joker(it: Context) -> list[Role]:
    story, governor, definite = it.story, it.governor, it.determined_by(Cue.THE)
    if len(it.pieces) > 1:
        played_again = governor.has(Cue.PUT) and definite
        return [Role.TAKEN] if played_again or governor.has(Cue.TAKE, Cue.SWAP, Cue.WANT, Cue.FOR) else [Role.ASIDE]
    own = it.determined_by(Cue.MINE) and not story.has(Cue.SWAP, Cue.TAKE)
    if not definite and (own or governor.has(Cue.PUT, Cue.HAVE, Cue.AND)):
        return [Role.RACK]
    if story.has(Cue.STAYS, Cue.SLIDE):
        return [Role.ASIDE]
    after_its_set = any(other in it.earlier for other in it.cast.mentions(Role.TABLE))
    laid_again = definite and after_its_set and (governor.has(Cue.PUT) or it.followed_by(Cue.WITH, within=1))
    if laid_again or governor.has(Cue.FOR):
        return [Role.TAKEN]
    described = it.followed_by(Cue.AS, Cue.FOR, within=2) or it.followed_by(Cue.SET, Cue.RUN, Cue.GROUP, within=1)
    told_by_other_words = story.has(Cue.SWAP, Cue.TAKE) or it.cast.mentions(Role.RESULT)
    if described or told_by_other_words or governor.has(Cue.ONTO, Cue.WITH, Cue.PUT):
        return [Role.ASIDE]
    bought = definite and bool(it.earlier) and it.followed_by(Cue.IN, Cue.FROM, within=1)  # By an unknown verb.
    return [Role.TAKEN] if bought or governor.has(Cue.WANT, Cue.KEEP, Cue.HAVE) else [Role.ASIDE, Role.TAKEN]


def _roles_of_table_tiles(it: Context) -> list[Role]:
    """Tiles that are on the table, unless they are their twins from the rack."""
    governor, definite = it.governor, it.determined_by(Cue.THE)
    if it.is_among(Role.TAKEN) and (definite or not governor.has(Cue.PUT, Cue.WITH)):
        return [Role.ASIDE]
    if _are_left_behind(it):
        numbered = all(piece.number for piece in it.pieces)
        return [Role.RESULT] if len(it.pieces) > 1 and numbered else [Role.ASIDE]
    if _are_lifted(it):
        return [Role.TAKEN]
    if governor.has(Cue.WANT):
        return [Role.TAKEN, Role.RACK]
    if governor.has(Cue.ONTO, Cue.BETWEEN, Cue.TABLE) or (governor.has(Cue.FOR) and not it.story.has(Cue.SWAP)):
        return [Role.ASIDE]  # "... after the 13"
    if not definite and governor.has(Cue.PUT, Cue.SWAP, Cue.WITH, Cue.IN, Cue.FOR):
        return [Role.RACK]
    if it.cast.mentions(Role.RESULT) and it.followed_by(Cue.WITH, within=1):
        return [Role.TAKEN]
    only_a_colour = any(piece.number is None for piece in it.pieces) and not it.is_played
    if only_a_colour or (definite and it.cast.mentions(Role.RESULT)):
        return [Role.ASIDE]
    if definite and it.story.has(Cue.SPLIT) and not (it.is_played or it.led_by(Cue.TAKE)):
        return [Role.ASIDE]  # "Break it at the 4."
    if not it.story.has(Cue.TAKE, Cue.WANT):
        return [Role.RACK] if it.is_played else [Role.RACK, Role.ASIDE]
    return [Role.TAKEN] if it.led_by(Cue.TAKE) or (definite and not it.is_played) else [Role.TAKEN, Role.RACK]


def _are_left_behind(it: Context) -> bool:
    """As in "leaving the 4 and 5", and "the 4 and 5 remain"."""
    remain = it.followed_by(Cue.RESULT, Cue.LEFTOVER, Cue.STILL, within=2) and not it.followed_by(Cue.ONTO, within=2)
    begins_a_sentence = it.governor is NOTHING and bool(it.cast.mentions(Role.TAKEN))
    remain |= begins_a_sentence and not it.followed_by(*ACTIONS, Cue.ONTO, Cue.WITH, Cue.FROM)
    return it.governor.has(Cue.RESULT) or (remain and not it.governor.has(Cue.PUT, Cue.WANT))


def _are_lifted(it: Context) -> bool:
    """As in "the 4 out of", "I want the 4", and the 5 of "take the 1 and the 5"."""
    governor = it.governor
    loose = [role for other, role in it.cast.parts if other in it.earlier and not is_whole(other)]
    return (
        governor.has(Cue.KEEP, Cue.ONE_OF)
        or it.followed_by(Cue.FROM, within=2)
        or (governor.has(Cue.WANT) and it.determined_by(Cue.THE))
        or (governor.has(Cue.TABLE) and it.story.has(Cue.TAKE, Cue.WANT))
        or (governor.has(Cue.AND, Cue.COMMA) and loose[-1:] == [Role.TAKEN])
    )


def _roles_of_other_tiles(it: Context) -> list[Role]:
    """Tiles that are not on the table as it was told, and not said to be the player's."""
    governor, table, rack = it.governor, it.cast.mentions(Role.TABLE), it.cast.mentions(Role.RACK)
    if table and table[0] in it.earlier and len(it.pieces) > 1 and governor.has(Cue.RESULT):
        return [Role.RESULT]
    lifted = governor.has(Cue.TAKE) and it.followed_by(Cue.FROM, within=1)
    joins_a_set = any(0 <= other.start - it.mention.end <= 3 and not it.followed_by(Cue.AND) for other in table)
    lying = governor.has(Cue.TABLE) or (
        it.followed_by(Cue.TABLE, within=3) and not (governor.has(Cue.PUT) or joins_a_set)
    )
    if lifted or (lying and it.others):
        return []  # They belong to a set that was not told.
    if it.is_played or not it.cast.parts:
        return [Role.RACK]
    told_already = it.is_among(Role.RACK, Role.RESULT) and not it.determined_by(Cue.A)
    if told_already or (rack and all(piece.number is None for piece in it.pieces)):
        return [Role.ASIDE]
    in_passing = it.is_colourless and not it.story.determiners(it.mention) and not governor.has(Cue.AND, Cue.COMMA)
    if in_passing:  # "Theo is 8"
        return [Role.ASIDE] if governor.has(Cue.AS) else [Role.RACK, Role.ASIDE]
    return [Role.RACK, Role.ASIDE] if table and rack and not governor.has(Cue.AND) else [Role.RACK]
