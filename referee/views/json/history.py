"""Statistics and the list of games as JSON."""

from collections.abc import Sequence
from typing import Any

from referee.game.state import GameSummary
from referee.game.stats import PlayerStats


def stats_json(everyone: Sequence[PlayerStats], player: PlayerStats | None) -> dict[str, Any]:
    return {
        "players": [
            {
                "name": record.name,
                "rating": round(record.rating),
                "games": record.games,
                "games_won": record.games_won,
                "rounds": record.rounds,
                "rounds_won": record.rounds_won,
                "points": record.points,
                "points_per_round": record.points_per_round,
                "best_round": record.best_round,
                "turns": record.turns,
                "average_turn_seconds": record.average_turn,
                "timeouts": record.timeouts,
                "head_to_head": {
                    other.name: dict(zip(("ahead", "behind", "level"), record.against(other), strict=True))
                    for other in everyone
                    if any(record.against(other))
                },
            }
            for record in ([player] if player else everyone)
        ]
    }


def games_json(games: Sequence[GameSummary], current: int | None) -> dict[str, Any]:
    return {
        "current": current,
        "games": [
            {
                "game": game.id,
                "started": game.started.isoformat(),
                "players": [standing.name for standing in game.standings],
                "rounds": game.rounds,
                "totals": {standing.name: standing.total for standing in game.standings},
                "finished": game.finished,
                "leaders": list(game.leaders),
                "current": game.id == current,
            }
            for game in games
        ],
    }
