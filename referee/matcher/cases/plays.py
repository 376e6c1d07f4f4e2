"""Rules on a play: lists what the story could mean, has each meaning judged, and speaks only if all agree."""

from collections.abc import Callable
from itertools import pairwise

from referee.errors import RefusedError
from referee.judge import Position, Verdict, judge
from referee.judge.readings import SMALLEST_SET, readings, readings_in_any_order
from referee.matcher.cases import guards, wording
from referee.matcher.cases.arrangements import Arrangement, arrangements, company
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding
from referee.matcher.cases.moves import Move, UnclearError, moves
from referee.matcher.cases.roles import Casting, Role, castings
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has
from referee.matcher.cases.wording import Judged
from referee.ruleset import Ruleset
from referee.tiles import COLOURS, HIGHEST, JOKER, Layout, all_tiles


def rule_on_play(story: Story, rules: Ruleset, *, opening: bool, out_of_time: Callable[[], bool]) -> Finding | None:
    """A verdict; or the missing colours, if they alone decide it; or None."""
    try:
        casts = [cast for cast in castings(story, rules) if guards.something_happens(cast, story)]
        findings = [_finding(cast, story, rules, opening, out_of_time) for cast in casts]
    except (UnclearError, RefusedError):
        return None
    return findings[0] if len({finding.allowed for finding in findings}) == 1 else None


def _finding(cast: Casting, story: Story, rules: Ruleset, opening: bool, out_of_time: Callable[[], bool]) -> Finding:
    outcomes = [_judged(move, story, rules, out_of_time) for move in moves(cast, story, rules, opening=opening)]
    if not outcomes:
        raise UnclearError
    blank = [piece for piece in cast.pieces(Role.TABLE, Role.RACK) if piece.colour is None]
    if len({outcome.verdict.legal for outcome in outcomes}) > 1:
        return wording.colours_needed(cast, next(outcome for outcome in outcomes if outcome.verdict.legal))
    plainest = min(outcomes, key=lambda outcome: len(outcome.verdict.faults))
    guards.require_a_true_fault(plainest.verdict, cast, story)
    return wording.verdict_finding(plainest, story, rules, colours_assumed=bool(blank))


def _judged(move: Move, story: Story, rules: Ruleset, out_of_time: Callable[[], bool]) -> Judged:
    """The move is allowed if any of its arrangements is. Otherwise the likeliest one says why not."""
    guards.require_every_cue_used(move, story)
    kept = story.has(Cue.KEEP, Cue.LATER) and bool(move.taken)
    found = _slid(move, rules) if move.slides and not move.rack else arrangements(move, rules, kept=kept)
    outcomes = [_outcome(arrangement, move, story, rules) for arrangement in found]
    if move.slides:
        outcomes = [
            outcome
            for outcome in outcomes
            if not outcome.verdict.legal or any(joker.freed for joker in outcome.verdict.jokers)
        ]
    if not outcomes:
        raise UnclearError
    if JOKER in all_tiles(move.rack) and (fault := guards.joker_off_the_end(move, story, rules)):
        return outcomes[0]._replace(verdict=outcomes[0].verdict._replace(faults=(fault,)), overruled=True)
    best = next((outcome for outcome in outcomes if outcome.verdict.legal), outcomes[0])
    if best.verdict.legal or not (move.table and move.rack) or move.results or move.taken or move.slides:
        return best
    return _by_rearranging(move, story, rules, out_of_time) or best


def _slid(move: Move, rules: Ruleset) -> list[Arrangement]:
    if len(move.table) > 1:
        raise UnclearError
    lying = readings(move.table[0], rules)
    return [Arrangement((other.tiles,)) for other in readings_in_any_order(move.table[0], rules) if other not in lying]


def _outcome(arrangement: Arrangement, move: Move, story: Story, rules: Ruleset) -> Judged:
    """Judge one arrangement, with a home assumed for each loose tile, and a tile from the rack if none was told."""
    assumed: Layout = ()
    for tile in arrangement.loose:
        assumed += (company(tile, move._replace(rack=(*move.rack, *assumed)), rules),)
    position = Position((*arrangement.sets, *assumed), move.table or None, opening=move.opening)
    verdict = judge(position, rules)
    if assumed and verdict.legal and (story.has(Cue.NO_TILE) or move.opening and rules.opening_points):
        raise UnclearError
    idle = verdict.played == () and not story.has(Cue.NO_TILE)
    if idle and len(verdict.faults) == 1 and story.has(Cue.NEGATION, Cue.ALONE):
        raise UnclearError
    if idle:
        _, *spare = company(JOKER, move, rules)[::-1]
        extra = (*spare, spare[0]._replace(colour=COLOURS[2]))
        position = position._replace(layout=(*position.layout, extra))
        verdict = judge(position, rules)
    return Judged(move, arrangement, position, verdict, rack_tile_assumed=idle)


def _by_rearranging(move: Move, story: Story, rules: Ruleset, out_of_time: Callable[[], bool]) -> Judged | None:
    """Tiles that fit no set as it lies may fit once it is split. That counts only if the story speaks of splitting."""
    from referee import solver

    if any(len(tiles) == HIGHEST for tiles in move.table) and not story.has(Cue.SPLIT):
        return None  # A whole run is offered as it lies.
    play = solver.best(all_tiles(move.rack), move.table, rules, opening=move.opening, out_of_time=out_of_time)
    if not play.goes_out and play.optimal:
        return None
    if not play.goes_out or not (
        story.has(Cue.SPLIT) or (len(move.table) > 1 and (story.has(Cue.RESULT) or not move.targets))
    ):
        raise UnclearError
    position = Position(play.sets, move.table, opening=move.opening)
    return Judged(move, Arrangement(play.sets), position, judge(position, rules))
