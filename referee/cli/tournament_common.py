"""What the `referee tournament` commands share."""

from typing import Annotated

import typer
from rich.console import Group, RenderableType

from referee.cli.common import open_games
from referee.cli.output import emit
from referee.service.tournaments import TournamentService
from referee.text.messages import Message
from referee.tournament.state import Tournament
from referee.views.json.tournament import seating_json, tournament_json
from referee.views.terminal.layout import Paragraph

Which = Annotated[str | None, typer.Option("--tournament", metavar="ID", help=Message("One other than the newest."))]


def open_tournament(db: str | None, which: str | None) -> tuple[TournamentService, int]:
    tournaments = TournamentService(open_games(db))
    return tournaments, tournaments.find(which)


def emit_change(tournament: Tournament, as_json: bool, news: str, *more: RenderableType) -> None:
    emit(
        as_json,
        lambda: tournament_json(tournament) | seating_json(tournament, tournament.stage),
        lambda: Group(Paragraph(news), *more),
        saved=True,
    )
