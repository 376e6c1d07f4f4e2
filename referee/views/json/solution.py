"""What `rescue` and `best` found, as JSON."""

from typing import Any

from referee.service.solve import BestResult, RescueResult
from referee.views.json.verdict import departures_json, tiles_json


def rescue_json(rescued: RescueResult) -> dict[str, Any]:
    _, found, departures = rescued
    return {
        "sets": list(map(tiles_json, found.sets)),
        "leftover": tiles_json(found.leftover),
        "kept": len(found.kept),
        "optimal": found.optimal,
        "departures": departures_json(departures),
    }


def best_json(best: BestResult) -> dict[str, Any]:
    play, departures = best.play, best.departures
    return {
        "played": tiles_json(play.played),
        "sets": list(map(tiles_json, play.sets)),
        "goes_out": play.goes_out,
        "points": play.points,
        "optimal": play.optimal,
        "departures": departures_json(departures),
    }
