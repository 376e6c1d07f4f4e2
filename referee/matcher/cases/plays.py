"""Rules on a play: lists what the story could mean, has each meaning judged, and speaks only if all agree."""

from referee.errors import RefusedError
from referee.judge import Position, judge
from referee.judge.readings import readings, readings_in_any_order
from referee.matcher.cases import guards, wording
from referee.matcher.cases.arrangements import Arrangement, arrangements
from referee.matcher.cases.assumptions import Judged, judged
from referee.matcher.cases.castings import castings
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding, OutOfTime, UnclearError
from referee.matcher.cases.moves import Move, moves
from referee.matcher.cases.plausibility import require_plausible
from referee.matcher.cases.roles import Casting, Role
from referee.matcher.cases.story import Story
from referee.ruleset import Ruleset
from referee.tiles import HIGHEST, JOKER, all_tiles


def rule_on_play(story: Story, rules: Ruleset, out_of_time: OutOfTime, *, opening: bool) -> Finding | None:
    """A verdict; or the missing colours, if they alone decide it; or None."""
    try:
        findings = [_finding(cast, story, rules, out_of_time, opening=opening) for cast in castings(story, rules)]
    except (UnclearError, RefusedError):
        return None
    return findings[0] if len({finding.allowed for finding in findings}) == 1 else None


def _finding(cast: Casting, story: Story, rules: Ruleset, out_of_time: OutOfTime, *, opening: bool) -> Finding:
    outcomes = [_outcome(move, story, rules, out_of_time) for move in moves(cast, story, rules, opening=opening)]
    if not outcomes:
        raise UnclearError
    plainest = min(outcomes, key=lambda outcome: len(outcome.verdict.faults))
    if plainest.verdict.legal and not all(outcome.verdict.legal for outcome in outcomes):
        return wording.colours_needed(cast, plainest)
    guards.require_a_true_fault(plainest.verdict, cast, story)
    require_plausible(plainest, cast, story, rules, out_of_time)
    colours_assumed = any(piece.colour is None for piece in cast.pieces(Role.TABLE, Role.RACK))
    return wording.verdict_finding(plainest, story, rules, colours_assumed=colours_assumed)


def _outcome(move: Move, story: Story, rules: Ruleset, out_of_time: OutOfTime) -> Judged:
    """The move is allowed if any of its arrangements is. Otherwise the likeliest one says why not."""
    guards.require_every_cue_used(move, story, rules)
    ends = _arrangements(move, story, rules)
    if story.has(Cue.NO_TILE):  # Nothing from the rack may be assumed to join a loose tile.
        ends = [end for end in ends if not end.loose] or ends
    outcomes = [judged(end, move, story, rules) for end in ends]
    if move.slides:
        outcomes = [one for one in outcomes if one.verdict.faults or any(joker.freed for joker in one.verdict.jokers)]
    if not outcomes or out_of_time():
        raise UnclearError
    if fault := guards.joker_off_the_end(move, story, rules):
        return outcomes[0]._replace(verdict=outcomes[0].verdict._replace(faults=(fault,)), overruled=True)
    best = next((outcome for outcome in outcomes if outcome.verdict.legal), outcomes[0])
    only_adds = move.table and move.rack and not (move.results or move.taken or move.slides)
    if only_adds and not (best.verdict.legal or story.has(Cue.MERGE)):
        return _by_rearranging(move, story, rules, out_of_time) or best
    return best


def _arrangements(move: Move, story: Story, rules: Ruleset) -> list[Arrangement]:
    only_splits = story.has(Cue.SPLIT) and not (move.taken or move.results or move.slides)
    if only_splits and (told := _split_or_merged(move, story)):
        return [told]
    if move.rack or not move.slides:
        return arrangements(move, rules, kept=story.has(Cue.KEEP, Cue.LATER))
    if len(move.table) > 1:
        raise UnclearError
    lying = readings(move.table[0], rules)
    return [Arrangement((other.tiles,)) for other in readings_in_any_order(move.table[0], rules) if other not in lying]


def _split_or_merged(move: Move, story: Story) -> Arrangement | None:
    """Two sets made one, or a set cut in the middle with nothing added."""
    tiles = all_tiles((*move.table, *move.rack))
    if story.has(Cue.MERGE) and len(move.table) == 2 and JOKER not in tiles and len(move.rack) < 2:
        return Arrangement((tuple(sorted(tiles, key=lambda tile: tile.number)),))
    if move.rack or story.has(Cue.NO_TILE):
        return None
    if len(move.table) != 1 or story.has(Cue.MERGE, Cue.FIRST, Cue.LAST):
        raise UnclearError
    return Arrangement((tiles[: len(tiles) // 2], tiles[len(tiles) // 2 :]))


def _by_rearranging(move: Move, story: Story, rules: Ruleset, out_of_time: OutOfTime) -> Judged | None:
    """Tiles that fit no set as it lies may fit once it is split. That counts only if the story speaks of it."""
    # Imported here so that most cases do not wait for the solver.
    from referee import solver

    if any(len(tiles) == HIGHEST for tiles in move.table) and not story.has(Cue.SPLIT):
        return None  # The point of telling a whole run is that it is full.
    play = solver.best(all_tiles(move.rack), move.table, rules, opening=move.opening, out_of_time=out_of_time)
    if play.optimal and not play.goes_out:
        return None
    several_sets = len(move.table) > 1 and (story.has(Cue.RESULT) or not move.targets)
    rearranges = story.has(Cue.SPLIT, Cue.COULD_HAVE) or several_sets or story.sets_counted > len(move.table)
    if not (play.goes_out and rearranges):
        raise UnclearError
    position = Position(play.sets, move.table, opening=move.opening)
    return Judged(move, Arrangement(play.sets), position, judge(position, rules))
