"""A verdict, with what a table should also hear: the unusual rules behind it, and editions that disagree."""

from typing import NamedTuple

from referee.editions import shipped_editions
from referee.judge import Position, Verdict, judge
from referee.judge.box import box_faults
from referee.judge.other_editions import OtherEdition, dissents
from referee.ruleset import CLASSIC, Ruleset
from referee.service.rules_in_force import NonClassicRule, RulesInForce
from referee.tiles import HIGHEST, JOKER, all_tiles


class CheckResult(NamedTuple):
    position: Position
    verdict: Verdict
    rules: Ruleset
    departures: list[NonClassicRule]
    dissents: list[OtherEdition]


def check(position: Position, in_force: RulesInForce) -> CheckResult:
    rules = in_force.rules
    verdict = judge(position, rules)
    return CheckResult(
        position,
        verdict,
        rules,
        in_force.departures(switches_bearing_on(position)),
        dissents(position, rules, verdict.legal, shipped_editions()),
    )


def switches_bearing_on(position: Position) -> set[str]:
    keys = set()
    tiles = all_tiles(position.layout)
    numbers = {tile.number for tile in tiles}
    if len(numbers & {HIGHEST, 1}) + (JOKER in tiles) >= 2:
        keys.add("one-after-13")
    if box_faults(tiles, CLASSIC) or box_faults((*all_tiles(position.before or ()), *(position.rack or ())), CLASSIC):
        keys.add("tile-set")
    if position.opening:
        keys |= {"opening-points", "opening-then-table"} if position.before else {"opening-points"}
    if JOKER in all_tiles(position.before or ()):
        keys |= {"joker-retrieval", "joker-both-colours", "joker-reuse-tiles"}
    return keys
