"""A particular case in a question, typed in notation or told in words, worked out under the rules in force."""

from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from referee import system
from referee.errors import RefereeError
from referee.matcher.cases.cues import Cue, load_vocabulary
from referee.matcher.cases.findings import Finding, OutOfTime
from referee.matcher.cases.reader import work_out
from referee.matcher.cases.story import Story, read_story
from referee.notation import read_tiles
from referee.notation.joker_letter import joker_or_colour
from referee.notation.lookup import is_joker_or_colour
from referee.service.rules_in_force import NonClassicRule, RulesInForce

if TYPE_CHECKING:
    from referee.judge.other_editions import OtherEdition
    from referee.service.check import CheckResult

SEARCH_SECONDS = 2.0
_FEWEST_TILES = 2


class Case(NamedTuple):
    finding: Finding
    departures: list[NonClassicRule]
    checked: "CheckResult | None" = None
    """The judge's whole verdict, if every tile of the play was told."""
    other_edition: "OtherEdition | None" = None


def case_in(line: str, story: Story, in_force: RulesInForce) -> Case | None:
    finding = _finding(line, story, in_force)
    if finding is None:
        return None
    if finding.position is None:
        return Case(finding, in_force.departures(finding.switches))
    # Imported here so that a question without tiles starts sooner.
    from referee.service.check import check, switches_bearing_on

    if finding.position.rack is not None and not finding.told_in_full:
        return Case(finding, in_force.departures(switches_bearing_on(finding.position)))
    checked = check(finding.position, in_force)
    other_edition = checked.other_editions[0] if checked.other_editions else None
    return Case(finding, checked.departures, checked if finding.told_in_full else None, other_edition)


def _finding(line: str, story: Story, in_force: RulesInForce) -> Finding | None:
    """Notation is tried first. A line that it refuses may still be told in words, if every one of them is known."""
    out_of_time = system.deadline(SEARCH_SECONDS)
    try:
        return _typed(line, story, in_force, out_of_time) or work_out(story, in_force.rules, out_of_time)
    except RefereeError:
        if all(token.cues for token in story.tokens) and (finding := work_out(story, in_force.rules, out_of_time)):
            return finding
        raise


def _typed(line: str, story: Story, in_force: RulesInForce, out_of_time: OutOfTime) -> Finding | None:
    """The finding on a line that is all notation."""
    if all(mention.is_jokers for mention in story.mentions):
        return None
    from referee.service import dispute

    _point_out_a_slip(story)
    if request := dispute.best_typed(line):
        from referee.judge import Position
        from referee.matcher.cases.going_out import solver_finding
        from referee.service.solve import best

        table = request.table or ()
        play = best(request.rack, table, in_force, opening=request.opening).play
        position = Position(play.sets, table, request.rack, request.opening)
        return solver_finding(play, position, in_force.rules, to_go_out=not request.opening)
    if story.tile_count >= _FEWEST_TILES and (position_typed := dispute.position_typed(line)):
        from referee.matcher.cases.wording import typed_finding

        typed = typed_finding(position_typed, in_force.rules)
        # In notation "and" joins tiles, but in a sentence it may as well part two sets.
        two_sets = not typed.allowed and story.has(Cue.AND)
        told = work_out(story, in_force.rules, out_of_time) if two_sets else None
        return told if told and told.allowed and _is_parted_as_typed(told, line, story) else typed
    return None


def _is_parted_as_typed(told: Finding, line: str, story: Story) -> bool:
    """Whether each set ends at an "and" or a comma: `k7 b7 and r7 r8 r9 r10` must not lend the r7 to the group."""
    if told.position and told.position.before:
        return told.told_in_full  # The sets after a move are always read as they are punctuated.
    joints = (token for token in story.tokens if token.has(Cue.AND, Cue.COMMA, Cue.STOP))
    ends = {story.tile_count, *(read_story(line[: joint.start], load_vocabulary()).tile_count for joint in joints)}
    return told.position is not None and ends.issuperset(accumulate(map(len, told.position.layout)))


def _point_out_a_slip(story: Story) -> None:
    """Raise an error that says why, for a letter with two readings, or a slip in a line that is mostly tiles."""
    slips = [token for token in story.tokens if token.has(Cue.UNREADABLE, Cue.STRANGE_COLOUR)]
    numbers = [token.number for token in story.tokens if token.has(Cue.NUMBER) and token.number]
    if numbers and (letters := [slip.text for slip in slips if is_joker_or_colour(slip.text)]):
        raise joker_or_colour(letters[0], numbers[-1])
    tile_words = sum(token.has(Cue.COLOUR, Cue.NUMBER, Cue.JOKER) for token in story.tokens)
    if slips and 2 * tile_words > len(story.tokens):
        read_tiles(slips[0].text)
