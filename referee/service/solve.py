"""The solver's answers under the rules in force, within the time that a table will wait."""

from typing import NamedTuple

from referee import solver, system
from referee.judge import Position
from referee.service.check import switches_bearing_on
from referee.service.rules_in_force import NonClassicRule, RulesInForce
from referee.tiles import Layout, Tiles

SEARCH_SECONDS = 2.0


class RescueResult(NamedTuple):
    typed: Layout
    found: solver.Rescue
    departures: list[NonClassicRule]


class BestResult(NamedTuple):
    rack: Tiles
    table: Layout
    play: solver.Play
    minimum: int
    """What the initial meld needed. 0 if none was due."""
    departures: list[NonClassicRule]


def rescue(layout: Layout, in_force: RulesInForce) -> RescueResult:
    found = solver.rescue(layout, in_force.rules, system.deadline(SEARCH_SECONDS))
    return RescueResult(layout, found, in_force.departures(switches_bearing_on(Position(layout))))


def best(rack: Tiles, table: Layout, in_force: RulesInForce, *, opening: bool) -> BestResult:
    rules = in_force.rules
    play = solver.best(rack, table, rules, opening=opening, out_of_time=system.deadline(SEARCH_SECONDS))
    departures = in_force.departures(switches_bearing_on(Position((*table, rack), table, rack, opening)))
    return BestResult(rack, table, play, rules.opening_points if opening else 0, departures)
