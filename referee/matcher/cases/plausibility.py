"""Doubts about a play once it is judged: does it look like what the asker told, or like a misreading of it?"""

from collections import Counter
from itertools import pairwise, takewhile

from referee.judge.readings import SMALLEST_SET, is_valid
from referee.matcher.cases.arrangements import strangers
from referee.matcher.cases.assumptions import Judged
from referee.matcher.cases.clauses import Clause, clauses
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import OutOfTime, UnclearError
from referee.matcher.cases.pieces import is_among
from referee.matcher.cases.roles import Casting, Role
from referee.matcher.cases.story import Story
from referee.matcher.cases.taking import joker_faces
from referee.matcher.cases.tokens import any_has, token_at
from referee.ruleset import Ruleset
from referee.tiles import JOKER, Layout, all_tiles

_LONG_STORY = 4
"""From this many mentions on, a tile is easily put in the wrong place."""


def require_plausible(judged: Judged, cast: Casting, story: Story, rules: Ruleset, out_of_time: OutOfTime) -> None:
    if _has_too_few_sets(judged, story) or _passes_over_a_tile(judged, cast, story, rules):
        raise UnclearError
    if _may_be_a_short_opening(judged, story, rules):
        raise UnclearError
    if judged.verdict.legal and _assumes_against_the_story(judged, cast, story, rules):
        raise UnclearError
    if not judged.verdict.legal and (_adds_to_the_result(judged, cast, story) or _frees_a_joker_unasked(judged, story)):
        raise UnclearError
    guessed = _guessed_bad_sets(judged, story)
    if len(story.mentions) > 2 and any(strangers(tiles) > 1 for tiles in guessed):
        raise UnclearError  # Nobody would lay such a jumble.
    if guessed and len(story.mentions) >= _LONG_STORY and _could_be_laid_well(judged, rules, out_of_time):
        raise UnclearError


def _assumes_against_the_story(judged: Judged, cast: Casting, story: Story, rules: Ruleset) -> bool:
    """Whether the play is legal only by a kind guess, where the words point elsewhere."""
    move, arrangement = judged.move, judged.arrangement
    if _a_list_ends_in_an_unknown_word(cast, story):
        return True
    if _leaves_the_jokers_fate_unread(judged, story) or _is_not_the_move_told(judged, cast, story):
        return True
    if not move.table:
        taken_from = any(story.governor(one).has(Cue.FROM) for one in cast.mentions(Role.RACK))
        cut_in_two = story.has(Cue.ONE_SET) and len(arrangement.sets) > 1 and not move.opening
        return cut_in_two or (taken_from and bool(cast.mentions(Role.ASIDE)))
    if move.opening and any(is_valid((*old, *new), rules) for old in move.table for new in move.rack):
        return True  # The meld may have been joined to that set.
    if any(len(tiles) <= len(move.taken) and Counter(tiles) <= Counter(move.taken) for tiles in move.table):
        return not move.rack  # A whole set is seldom taken, with no word of where it goes.
    if arrangement.loose and any(len(bundle) >= SMALLEST_SET for bundle in move.rack):
        return True  # It may have been meant to join that set, and not to fit.
    if move.results and any(JOKER in new for new in move.rack) and JOKER not in all_tiles(move.results):
        return True  # The reader has chosen its place, and the asker may have told another.
    return bool(move.taken or move.results) and _something_goes_to_the_rack(cast, story)


def _is_not_the_move_told(judged: Judged, cast: Casting, story: Story) -> bool:
    """Whether it takes a joker that is to stay, takes nothing "from" a set, or leaves whole a set that is split."""
    move = judged.move
    if move.taken:
        leads = (story.lead(one) for one in story.mentions if one.is_jokers and JOKER in move.taken)
        return any(
            verb.has(Cue.TAKE, Cue.SWAP) and word.has(Cue.ABSENT) for lead in leads for verb, word in pairwise(lead[:3])
        )
    if move.results:
        return story.has(Cue.SPLIT) and len(judged.arrangement.sets) == len(move.table) == 1
    return any(
        (role, next_role) == (Role.RACK, Role.TABLE)
        and any_has(story.trail(tiles)[:1], Cue.FROM)
        and story.governor(source).has(Cue.FROM)
        for (tiles, role), (source, next_role) in pairwise(cast.parts)
    )


def _leaves_the_jokers_fate_unread(judged: Judged, story: Story) -> bool:
    """Whether a joker is freed, and then something is done with it that names no tiles and may be keeping it."""
    move = judged.move
    freed = JOKER in move.taken or (story.has(Cue.JOKER) and story.has(Cue.SWAP))
    homeless = JOKER in judged.arrangement.loose or (len(all_tiles(move.rack)) == 1 and not move.results)
    if not (freed and homeless):
        return False
    told = list(clauses(story.tokens))
    tail = takewhile(lambda clause: not (clause.names_tiles or clause.has(Cue.SWAP, Cue.TAKE)), reversed(told))
    return any(_may_keep_the_joker(clause, story) for clause in tail)


def _may_keep_the_joker(clause: Clause, story: Story) -> bool:
    onlooker = any(one.has(Cue.PERSON, Cue.CAPITAL) and not one.has(Cue.ME, Cue.BACK_REFERENCE) for one in clause.words)
    goes_on = clause.before.has(Cue.AND) and not (onlooker or clause.has(Cue.QUESTION, Cue.SAYS))
    if not (goes_on or clause.has(Cue.JOKER, Cue.IT, Cue.END)) or clause.words[0].has(Cue.A):
        return False
    if clause.has(Cue.NEGATION):
        return story.has(Cue.SWAP, Cue.TAKE)  # Without them, the joker is not even touched.
    if clause.has(Cue.SAME_TURN, Cue.RUN, Cue.GROUP, Cue.SETS, Cue.TABLE):
        return False
    put_somewhere = clause.has(Cue.PUT) and clause.has(Cue.ONTO, Cue.WITH, Cue.FROM)
    return put_somewhere or clause.has(Cue.END) or any(not token.cues for token in clause.words)


def _a_list_ends_in_an_unknown_word(cast: Casting, story: Story) -> bool:
    """As in "black 6, red 6, blue 6 and the thingy": it may be one more tile."""
    for mention in cast.mentions(Role.RACK, Role.RESULT):
        link, owner, word, end = (token_at(story.tokens, mention.end + step) for step in range(4))
        owned = owner.has(Cue.A, Cue.THE, Cue.MINE) or "'" in owner.text
        if link.has(Cue.AND) and owned and word.text.isalpha() and not word.cues and end.has(Cue.STOP, Cue.COMMA):
            return True
    return False


def _something_goes_to_the_rack(cast: Casting, story: Story) -> bool:
    """Whether "on my rack" is said, and not of the tiles that are played."""
    played = cast.mentions(Role.RACK)
    return any(
        (token.has(Cue.ON_RACK) or (token.has(Cue.RACK) and token_at(story.tokens, at - 1).has(Cue.ONTO, Cue.IN)))
        and not any(one.start - 4 <= at <= one.end + 2 for one in played)
        for at, token in enumerate(story.tokens)
    )


def _frees_a_joker_unasked(judged: Judged, story: Story) -> bool:
    """Whether the only fault is in freeing a joker, though the story only adds tiles."""
    move = judged.move
    only_adds = not (move.taken or move.results or move.slides or move.face or story.has(Cue.SPLIT, Cue.STAYS))
    return only_adds and all(fault.rule in ("joker-retrieval", "joker-reuse") for fault in judged.verdict.faults)


def _adds_to_the_result(judged: Judged, cast: Casting, story: Story) -> bool:
    """Once the table afterwards is told, a rack tile that is not in it has more likely been counted twice."""
    move = judged.move
    if not move.results:
        return False
    if any(mention.uncounted and not mention.is_jokers for mention in cast.mentions(Role.ASIDE)):
        return any(fault.rule == "set-min-three" for fault in judged.verdict.faults) and not move.taken
    afterwards, last = Counter(all_tiles(move.results)), story.mentions[-1]
    unplaced = Counter(all_tiles(move.rack)) - afterwards
    if unplaced and last in cast.mentions(Role.RACK) and any_has(story.determiners(last), Cue.THE):
        return True  # "... She played the 7."
    numbers_repeat = {tile.number for tile in unplaced} <= {tile.number for tile in afterwards}
    return bool(unplaced) and numbers_repeat and Counter(all_tiles(move.table)) <= afterwards


def _may_be_a_short_opening(judged: Judged, story: Story, rules: Ruleset) -> bool:
    """Valid sets that are too low to open with, where a word hints that opening is the question."""
    if not judged.verdict.legal or judged.move.table or judged.move.opening or story.has(Cue.OPENED, Cue.OPENING):
        return False
    hinted = story.has(Cue.POINTS) or (story.has(Cue.START, Cue.ENOUGH) and not story.has(Cue.RUN, Cue.GROUP, Cue.SET))
    return hinted and judged.is_too_low_to_open(rules)


def _has_too_few_sets(judged: Judged, story: Story) -> bool:
    """As when "two identical runs" or "three runs of 8 9 10" was read as one."""
    move = judged.move
    if move.taken and not move.results:
        return False  # The sets may be the untold homes of what is taken.
    splits = story.has(Cue.SPLIT) and not judged.verdict.legal
    return not splits and story.sets_counted > max(len(judged.arrangement.sets), len(move.table))


def _passes_over_a_tile(judged: Judged, cast: Casting, story: Story, rules: Ruleset) -> bool:
    """Whether a colour that was set aside as told already, or what a joker is said to be, is nowhere in the play."""
    tiles = (*all_tiles((*judged.position.layout, *judged.move.table)), *joker_faces(judged.position.layout, rules))
    lays_a_run = not judged.move.table and any(one.kind == "run" for one in judged.verdict.sets)
    faces = cast.pieces(Role.FACE) if lays_a_run else ()
    asides = [one for one in cast.mentions(Role.ASIDE) if not story.governor(one).has(Cue.ABSENT, Cue.HAVE, Cue.AS)]
    only_colours = [piece for one in asides for piece in one.pieces if piece.number is None]
    missing = any(not is_among([piece], tiles) for piece in (*only_colours, *faces))
    return judged.verdict.legal and not judged.move.results and missing


def _guessed_bad_sets(judged: Judged, story: Story) -> Layout:
    """The invalid sets that were put together from several mentions, by the reader and not by the asker."""
    faulty = [judged.position.layout[fault.set - 1] for fault in judged.verdict.faults if fault.set]
    told = (mention.pieces for mention in story.mentions)
    whole = [Counter(piece.number for piece in pieces) for pieces in told]
    return tuple(
        tiles for tiles in faulty if not any(Counter(tile.number for tile in tiles) <= numbers for numbers in whole)
    )


def _could_be_laid_well(judged: Judged, rules: Ruleset, out_of_time: OutOfTime) -> bool:
    """Whether the very same tiles make a legal move, which is then more likely what was meant."""
    # Imported here so that most cases do not wait for the solver.
    from referee import solver

    move = judged.move
    rack = tuple((Counter(all_tiles(judged.arrangement.sets)) - Counter(all_tiles(move.table))).elements())
    if not (rack and move.table) or judged.arrangement.loose:
        return False
    play = solver.best(rack, move.table, rules, opening=move.opening, out_of_time=out_of_time)
    return play.goes_out or not play.optimal
