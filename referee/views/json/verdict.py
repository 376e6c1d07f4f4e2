"""A verdict as JSON."""

from collections.abc import Iterable
from typing import Any

from referee.service.check import CheckResult, WithCommas
from referee.service.rules_in_force import NonClassicRule
from referee.tiles import Tile


def tiles_json(tiles: Iterable[Tile]) -> list[str]:
    return list(map(str, tiles))


def departures_json(departures: Iterable[NonClassicRule]) -> list[dict[str, Any]]:
    return [departure._asdict() for departure in departures]


def verdict_json(checked: CheckResult) -> dict[str, Any]:
    verdict = checked.verdict
    return {
        "legal": verdict.legal,
        "points": verdict.points,
        "played": None if verdict.played is None else tiles_json(verdict.played),
        "sets": [
            {"tiles": tiles_json(judged.tiles), "kind": judged.kind, "points": judged.points} for judged in verdict.sets
        ],
        "faults": [fault._asdict() for fault in verdict.faults],
        "moved": [{**move._asdict(), "tile": str(move.tile)} for move in verdict.moved],
        "jokers": [
            {
                "was": tiles_json(joker.was),
                "now": tiles_json(joker.now),
                "set": joker.set,
                "freed": joker.freed,
                "replaced_by": tiles_json(joker.replaced_by),
            }
            for joker in verdict.jokers
        ],
        "departures": departures_json(checked.departures),
        "editions": [edition._asdict() for edition in checked.other_editions],
        "with_commas": _with_commas_json(checked.with_commas) if checked.with_commas else None,
    }


def _with_commas_json(meant: WithCommas) -> dict[str, Any]:
    return {"sets": list(map(tiles_json, meant.layout)), "legal": meant.legal}
