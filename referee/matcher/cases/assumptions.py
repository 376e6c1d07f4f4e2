"""Judges one arrangement, with stand-ins from the rack for the parts of the turn that the story leaves out."""

from typing import NamedTuple

from referee.judge import Position, Verdict, judge
from referee.matcher.cases.arrangements import Arrangement
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import UnclearError
from referee.matcher.cases.moves import Move
from referee.matcher.cases.story import Story
from referee.matcher.cases.taking import joker_faces
from referee.matcher.cases.tokens import any_has
from referee.ruleset import Ruleset
from referee.tiles import COLOURS, HIGHEST, NUMBERS, Layout, Tile, Tiles, all_tiles


class Judged(NamedTuple):
    """One arrangement of a move, and the judge's verdict on it."""

    move: Move
    arrangement: Arrangement
    position: Position
    verdict: Verdict
    rack_tile_assumed: bool = False
    overruled: bool = False
    """Whether the fault lies in the telling, where the judge could not see it."""

    def is_too_low_to_open(self, rules: Ruleset) -> bool:
        return sum(one.points or 0 for one in self.verdict.sets) < rules.opening_points


def judged(arrangement: Arrangement, move: Move, story: Story, rules: Ruleset) -> Judged:
    """Assumes that each loose tile finds a home and that a rack tile is played, unless the story doubts it."""
    homes: Layout = ()
    for tile in arrangement.loose:
        homes += ((*_least_used(_companions(tile), move, homes, rules), tile),)
    position = Position((*arrangement.sets, *homes), move.table or None, opening=move.opening)
    verdict = judge(position, rules)
    homes_could_open = move.opening and rules.opening_points > 0
    if homes and verdict.legal and story.has(Cue.STRANDED) and not story.has(Cue.NEGATION):
        return judged(Arrangement((*arrangement.sets, arrangement.loose)), move, story, rules)
    if homes and verdict.legal and (homes_could_open or story.has(Cue.NO_TILE, Cue.STRANDED) or _lies_alone(story)):
        raise UnclearError
    if verdict.played != () or story.has(Cue.NO_TILE):
        return Judged(move, arrangement, position, verdict)
    if len(verdict.faults) == 1 and story.has(Cue.NEGATION, Cue.ALONE):
        raise UnclearError
    groups = [tuple(Tile(colour, number) for colour in COLOURS[:3]) for number in NUMBERS]
    position = position._replace(layout=(*position.layout, _least_used(groups, move, (), rules)))
    return Judged(move, arrangement, position, judge(position, rules), rack_tile_assumed=True)


def _lies_alone(story: Story) -> bool:
    """Whether "by itself" is said, and not of the player's own tile."""
    own = [mention for mention in story.mentions if any_has(story.determiners(mention), Cue.MINE)]
    return story.has(Cue.BY_ITSELF) and not any(any_has(story.trail(mention)[:2], Cue.BY_ITSELF) for mention in own)


def _companions(tile: Tile) -> list[Tiles]:
    """Pairs of tiles that would make a set with this one."""
    if tile.is_joker:
        return [(Tile(COLOURS[0], number), Tile(COLOURS[1], number)) for number in NUMBERS]
    others = tuple(Tile(colour, tile.number) for colour in COLOURS if colour != tile.colour)
    steps = (1, 2) if tile.number + 2 <= HIGHEST else (-2, -1)
    return [others[:2], others[1:], tuple(Tile(tile.colour, tile.number + step) for step in steps)]


def _least_used(choices: list[Tiles], move: Move, assumed: Layout, rules: Ruleset) -> Tiles:
    """Stand-ins must not happen to replace a joker, nor be more than the box holds."""
    told = set(all_tiles((*move.table, *move.rack, *move.results, *assumed)))
    faces = set(joker_faces(move.table, rules))
    return min(choices, key=lambda tiles: (len(faces.intersection(tiles)), len(told.intersection(tiles))))
