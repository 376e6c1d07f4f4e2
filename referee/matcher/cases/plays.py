"""Rules on a play: lists what the story could mean, has each meaning judged, and speaks only if all agree."""

from collections.abc import Callable
from itertools import pairwise

from referee.errors import RefusedError
from referee.judge import Position, Verdict, judge
from referee.judge.readings import SMALLEST_SET, readings, readings_in_any_order
from referee.matcher.cases import wording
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
        casts = [cast for cast in castings(story, rules) if _something_happens(cast, story)]
        findings = [_finding(cast, story, rules, opening, out_of_time) for cast in casts]
    except (UnclearError, RefusedError):
        return None
    return findings[0] if len({finding.allowed for finding in findings}) == 1 else None


def _something_happens(cast: Casting, story: Story) -> bool:
    return bool(cast.mentions(Role.RACK, Role.TAKEN, Role.RESULT)) or story.has(
        Cue.TAKE, Cue.SWAP, Cue.SLIDE, Cue.WANT, Cue.NO_TILE
    )


def _are_laid_together(cast: Casting, story: Story) -> bool:
    """Whether tiles that are told in several places plainly make one play."""
    rack = cast.mentions(Role.RACK)
    for first, second in pairwise(rack):
        gap = story.between(first, second)
        if (
            len(gap) > 8
            and not any_has(gap, Cue.PUT)
            or not any_has((*gap, *story.trail(second)), Cue.AND, Cue.WITH, Cue.PUT, Cue.ONTO, Cue.COMMA, Cue.BETWEEN)
        ):
            return False
    return True


def _finding(cast: Casting, story: Story, rules: Ruleset, opening: bool, out_of_time: Callable[[], bool]) -> Finding:
    outcomes = [_judged(move, story, rules, out_of_time) for move in moves(cast, story, rules, opening=opening)]
    if not outcomes:
        raise UnclearError
    blank = [piece for piece in cast.pieces(Role.TABLE, Role.RACK) if piece.colour is None]
    if len({outcome.verdict.legal for outcome in outcomes}) > 1:
        return wording.colours_needed(cast, next(outcome for outcome in outcomes if outcome.verdict.legal))
    plainest = min(outcomes, key=lambda outcome: len(outcome.verdict.faults))
    if not plainest.verdict.legal and not plainest.move.table and not _are_laid_together(cast, story):
        raise UnclearError
    if len(story.mentions) > 1 and any(fault.rule == "tiles-in-box" for fault in plainest.verdict.faults):
        raise UnclearError  # More likely a tile was counted twice than that the box has grown.
    return wording.verdict_finding(plainest, story, rules, colours_assumed=bool(blank))


def _judged(move: Move, story: Story, rules: Ruleset, out_of_time: Callable[[], bool]) -> Judged:
    """The move is allowed if any of its arrangements is. Otherwise the likeliest one says why not."""
    _require_accounted_for(move, story, rules)
    kept = story.has(Cue.KEEP, Cue.LATER) and bool(move.taken)
    found = _slid(move, rules) if _only_slides(move, story) else arrangements(move, rules, kept=kept)
    outcomes = [_outcome(arrangement, move, story, rules) for arrangement in found]
    if move.slides:
        outcomes = [
            outcome
            for outcome in outcomes
            if not outcome.verdict.legal or any(joker.freed for joker in outcome.verdict.jokers)
        ]
    if not outcomes:
        raise UnclearError
    best = next((outcome for outcome in outcomes if outcome.verdict.legal), outcomes[0])
    if best.verdict.legal or not (move.table and move.rack) or move.results or move.taken or move.slides:
        return best
    return _by_rearranging(move, story, rules, out_of_time) or best


def _require_accounted_for(move: Move, story: Story, rules: Ruleset) -> None:
    """Refuse a reading that leaves a telling word without a part."""
    played = all_tiles(move.rack)
    if not move.table:
        about_the_table = story.has(Cue.TAKE, Cue.SWAP, Cue.SLIDE, Cue.KEEP, Cue.SPLIT)
        about_the_table |= story.has(Cue.COST, Cue.SCORE, Cue.BLOCKED) and not (
            move.opening or story.has(Cue.PUT, Cue.RUN, Cue.GROUP, Cue.SET, Cue.HOW_MUCH)
        )
        if about_the_table or len(played) < 2 or set(played) == {JOKER}:
            raise UnclearError
        if (
            len(played) < SMALLEST_SET
            and story.has(Cue.ONTO, Cue.TABLE, Cue.WANT, Cue.COST, Cue.HAVE)
            and not story.has(Cue.ALONE)
        ):
            raise UnclearError
        if move.opening and story.has(Cue.TABLE) and not story.has(Cue.PUT, Cue.RACK):
            raise UnclearError
    elif not (played or move.taken or move.results or _only_slides(move, story) or story.has(Cue.NO_TILE)):
        raise UnclearError
    if story.has(Cue.SWAP) and not (move.taken or move.results):
        raise UnclearError
    if story.has(Cue.KEEP) and not (move.taken or move.results):
        raise UnclearError
    if JOKER in played and not rules.one_after_13 and _joker_may_be_off_the_end(move, story):
        raise UnclearError


def _joker_may_be_off_the_end(move: Move, story: Story) -> bool:
    """The judge would quietly lay a joker that follows a 13 at the other end."""
    numbers = {tile.number for tile in all_tiles((*move.table, *move.rack))}
    if len(numbers - {0}) < 2:
        return False
    past_13 = HIGHEST in numbers and (
        story.has(Cue.AFTER) or HIGHEST + 1 in story.amounts or (story.has(Cue.END) and not story.has(Cue.BEFORE))
    )
    below_1 = 1 in numbers and (story.has(Cue.BEFORE) or 0 in story.amounts)
    return (past_13 or below_1) and move.face is None


def _only_slides(move: Move, story: Story) -> bool:
    alone = not (move.rack or move.taken or move.results)
    return alone and move.slides and len(move.table) == 1 and JOKER in move.table[0]


def _slid(move: Move, rules: Ruleset) -> list[Arrangement]:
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
