"""The scoresheet and its log as JSON."""

from typing import Any

from referee.game.state import Game


def sheet_json(game: Game) -> dict[str, Any]:
    names, standings = game.names, game.standings()
    return {
        "game": game.id,
        "players": list(names),
        "rounds": [
            {
                "number": number,
                "scores": {names[hand.seat]: hand.score for hand in played.hands},
                "winners": [names[hand.seat] for hand in played.hands if hand.won],
                "racks": {names[hand.seat]: hand.typed for hand in played.hands},
                "blocked": played.blocked,
                "corrected": played.corrected,
            }
            for number, played in enumerate(game.rounds, start=1)
        ],
        "totals": {standing.name: standing.total for standing in standings},
        "finished": game.finished,
        "leaders": list(game.leaders),
        "left": [seat.name for seat in game.seats if not seat.present],
        "target": game.ending.target,
        "round_limit": game.ending.rounds,
        "rules": game.agreement.to_json(),
        "turns": {
            s.name: {"turns": s.turns, "average_seconds": round(s.turn_seconds / s.turns, 1), "timeouts": s.timeouts}
            for s in standings
            if s.turns
        },
    }


def log_json(game: Game) -> list[dict[str, Any]]:
    return [
        {"at": entry.at.isoformat(), "text": entry.event.message, "undone": bool(entry.undone)} for entry in game.log
    ]
