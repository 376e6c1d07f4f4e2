"""A tournament as JSON."""

from collections.abc import Sequence
from typing import Any

from referee.tournament.ranking import standings
from referee.tournament.state import Tournament, TournamentSummary


def tournament_json(tournament: Tournament) -> dict[str, Any]:
    return {
        "tournament": tournament.id,
        "title": tournament.title,
        "players": list(tournament.names),
        "left": [entrant.name for entrant in tournament.entrants if not entrant.present],
        "fixed_tables": {name: number for name, _, number in tournament.entrants if number},
        "settings": tournament.settings._asdict(),
        "rules": tournament.agreement.to_json(),
        "stage": tournament.stage,
        "finished": tournament.finished,
    }


def seating_json(tournament: Tournament, stage: int) -> dict[str, Any]:
    tables = tournament.tables_of(stage)
    return {
        "tournament": tournament.id,
        "stage": stage,
        "final": any(table.final for table in tables),
        "tables": [
            {
                "table": table.number,
                "game": table.game.id or None,
                "players": list(table.attending),
                "rounds": len(table.game.rounds),
                "finished": table.game.finished,
            }
            for table in tables
        ],
        "resting": list(tournament.resting(stage)),
    }


def standings_json(tournament: Tournament) -> dict[str, Any]:
    return tournament_json(tournament) | {
        "standings": [
            {"rank": one.rank, "name": one.name, **one.points._asdict(), "final": one.final and one.final._asdict()}
            for one in standings(tournament)
        ]
    }


def tournaments_json(every: Sequence[TournamentSummary]) -> dict[str, Any]:
    return {
        "current": every[-1].id if every else None,
        "tournaments": [
            {
                "tournament": one.id,
                "title": one.title,
                "started": one.started.isoformat(),
                "entrants": one.players,
                "stage": one.stage,
                "finished": one.finished,
            }
            for one in every
        ],
    }
