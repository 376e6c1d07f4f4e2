"""Doubts about a play once it is judged: does it look like what the asker told, or like a misreading of it?"""

from collections import Counter

from referee.matcher.cases.arrangements import strangers
from referee.matcher.cases.assumptions import Judged
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import OutOfTime, UnclearError
from referee.matcher.cases.pieces import is_among
from referee.matcher.cases.roles import Casting, Role
from referee.matcher.cases.story import Story
from referee.matcher.cases.taking import joker_faces
from referee.matcher.cases.tokens import any_has
from referee.ruleset import Ruleset
from referee.tiles import Layout, all_tiles

_LONG_STORY = 4
"""From this many mentions on, a tile is easily put in the wrong place."""


def require_plausible(judged: Judged, cast: Casting, story: Story, rules: Ruleset, out_of_time: OutOfTime) -> None:
    if _has_too_few_sets(judged, story) or _passes_over_a_colour(judged, cast, story, rules):
        raise UnclearError
    if _may_be_a_short_opening(judged, story, rules):
        raise UnclearError
    guessed = _guessed_bad_sets(judged, story)
    if len(story.mentions) > 2 and any(strangers(tiles) > 1 for tiles in guessed):
        raise UnclearError  # Nobody would lay such a jumble.
    if guessed and len(story.mentions) >= _LONG_STORY and _could_be_laid_well(judged, rules, out_of_time):
        raise UnclearError


def _may_be_a_short_opening(judged: Judged, story: Story, rules: Ruleset) -> bool:
    """Valid sets that are too low to open with, where a word hints that opening is the question."""
    if not judged.verdict.legal or judged.move.table or judged.move.opening or story.has(Cue.OPENED, Cue.OPENING):
        return False
    hinted = story.has(Cue.POINTS) or (story.has(Cue.START, Cue.ENOUGH) and not story.has(Cue.RUN, Cue.GROUP, Cue.SET))
    return hinted and judged.is_too_low_to_open(rules)


def _has_too_few_sets(judged: Judged, story: Story) -> bool:
    """As when "two identical runs" or "three runs of 8 9 10" was read as one."""
    tokens, move = story.tokens, judged.move
    counted = [at for at, token in enumerate(tokens) if token.has(Cue.UNIT) and any_has(tokens[at : at + 3], Cue.SETS)]
    counts = [tokens[at].number for at in counted if not any_has(tokens[at - 2 : at], Cue.REQUIRED)]
    if move.taken and not move.results:
        return False  # The sets may be the untold homes of what is taken.
    splits = story.has(Cue.SPLIT) and not judged.verdict.legal
    return not splits and max(counts, default=0) > max(len(judged.arrangement.sets), len(move.table))


def _passes_over_a_colour(judged: Judged, cast: Casting, story: Story, rules: Ruleset) -> bool:
    """Whether a coloured tile was set aside as told already, and yet is nowhere in the play."""
    tiles = (*all_tiles((*judged.position.layout, *judged.move.table)), *joker_faces(judged.position.layout, rules))
    asides = [one for one in cast.mentions(Role.ASIDE) if not story.governor(one).has(Cue.ABSENT, Cue.HAVE, Cue.AS)]
    only_colours = [piece for one in asides for piece in one.pieces if piece.number is None]
    return (
        judged.verdict.legal and not judged.move.results and not all(is_among([piece], tiles) for piece in only_colours)
    )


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
