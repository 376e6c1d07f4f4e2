"""A verdict, with what a table should also hear: the unusual rules behind it, and editions that disagree."""

from typing import NamedTuple

from referee.editions import shipped_editions
from referee.judge import Position, Verdict, judge
from referee.judge.box import box_faults
from referee.judge.other_editions import OtherEdition, disagreeing_editions
from referee.judge.repairs import missing_commas
from referee.judge.table import is_legal
from referee.ruleset import CLASSIC, Ruleset
from referee.ruleset.switches import SwitchTopic, switches_for
from referee.service.rules_in_force import NonClassicRule, RulesInForce
from referee.tiles import HIGHEST, JOKER, Layout, Tiles, all_tiles


class WithCommas(NamedTuple):
    """The table as it was probably meant, where several sets were typed as one."""

    layout: Layout
    legal: bool


class CheckResult(NamedTuple):
    position: Position
    verdict: Verdict
    rules: Ruleset
    departures: list[NonClassicRule]
    """The rules in force that bear on this position and are not the classic ones."""
    other_editions: list[OtherEdition]
    """The editions under which the verdict would go the other way."""
    with_commas: WithCommas | None = None


def check(position: Position, in_force: RulesInForce) -> CheckResult:
    rules = in_force.rules
    verdict = judge(position, rules)
    return CheckResult(
        position,
        verdict,
        rules,
        in_force.departures(switches_bearing_on(position)),
        disagreeing_editions(position, rules, verdict.legal, shipped_editions()),
        _with_commas(position, verdict, rules),
    )


def _with_commas(position: Position, verdict: Verdict, rules: Ruleset) -> WithCommas | None:
    sets: list[Tiles] = []
    for judged in verdict.sets:
        parts = None if judged.readings else missing_commas(judged.typed, rules)
        sets += parts or [judged.typed]
    if len(sets) == len(verdict.sets):
        return None
    return WithCommas(tuple(sets), is_legal(position._replace(layout=tuple(sets)), rules))


def switches_bearing_on(position: Position) -> tuple[str, ...]:
    topics: list[SwitchTopic] = []
    tiles = all_tiles(position.layout)
    numbers = {tile.number for tile in tiles}
    has_13, has_1, has_joker = HIGHEST in numbers, 1 in numbers, JOKER in tiles
    if (has_13 and has_1) or (has_joker and (has_13 or has_1)):
        topics.append("wrapping")
    if box_faults(tiles, CLASSIC) or box_faults((*all_tiles(position.before or ()), *(position.rack or ())), CLASSIC):
        topics.append("box")
    if position.opening:
        topics.append("opening")
    if position.opening and position.before:
        topics.append("opening-with-table")
    if JOKER in all_tiles(position.before or ()):
        topics.append("table-joker")
    return switches_for(*topics)
