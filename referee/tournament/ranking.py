"""The standings: big points, then small points, then a shared rank. A final decides the places of those in it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.text.names import name_key
from referee.tournament.settings import TournamentSettings
from referee.tournament.state import Table, Tournament


class Points(NamedTuple):
    big: int = 0
    small: int = 0
    rounds: int = 0


class Placing(NamedTuple):
    rank: int
    name: str
    points: Points
    """From the stages. A final adds nothing to them."""
    final: Points | None
    """None for whoever is not in a final."""
    present: bool


def standings(tournament: Tournament) -> list[Placing]:
    """Everyone who is here or has played, best first. Those who share a rank are in the roster's order."""
    stages = _tally((table for table in tournament.tables if not table.final), tournament.settings)
    final = _tally((table for table in tournament.tables if table.final), tournament.settings)
    present = set(tournament.present)
    seated = {name_key(name): name for table in tournament.tables for name in table.attending}
    # Someone who left without playing has no rank: their 0 would put them above everyone who played and lost.
    entrants = {name_key(name): name for name in tournament.names if name in present or name_key(name) in seated}
    names = entrants | seated  # With any guests, who come last.

    def merit(key: str) -> tuple[int, ...]:
        in_final, before = final.get(key, Points()), stages.get(key, Points())
        return key in final, in_final.big, in_final.small, before.big, before.small

    ranks: dict[tuple[int, ...], int] = {}
    placings = []
    for position, key in enumerate(sorted(names, key=merit, reverse=True), start=1):
        rank = ranks.setdefault(merit(key), position)
        placings.append(Placing(rank, names[key], stages.get(key, Points()), final.get(key), names[key] in present))
    return placings


def _tally(tables: Iterable[Table], settings: TournamentSettings) -> dict[str, Points]:
    earned: dict[str, list[Points]] = defaultdict(list)
    for table in tables:
        for name in table.attending:
            earned[name_key(name)].append(Points())
        for seat, points in _earnings(table, settings):
            earned[name_key(table.players[seat])].append(points)
    return {key: Points(*map(sum, zip(*parts, strict=True))) for key, parts in earned.items()}


def _earnings(table: Table, settings: TournamentSettings) -> Iterator[tuple[int, Points]]:
    """By seat. Players who tie all take the better place, and a table of three has no fourth place."""
    for played in table.game.rounds:
        for hand in played.hands:
            # Two winners of a blocked round are level, though one may have got the odd point.
            place = 1 if hand.won else 1 + sum(other.won or other.score > hand.score for other in played.hands)
            big = settings.big_points(place) if settings.points_for == "round" else 0
            yield hand.seat, Points(big, hand.score, rounds=1)
    if settings.points_for == "table" and table.game.finished:
        for seat, standing in enumerate(table.game.standings()):
            if standing.place:
                yield seat, Points(big=settings.big_points(standing.place))
