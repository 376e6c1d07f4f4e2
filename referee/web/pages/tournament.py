"""A tournament as everyone sees it: its tables, its standings, and both together on a television."""

from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from referee.service.links import Need, Role
from referee.service.tournaments import TournamentService
from referee.tournament.ranking import standings
from referee.tournament.state import Tournament
from referee.views import tournament as words
from referee.views.json.tournament import seating_json, standings_json
from referee.web.streams import EventStream
from referee.web.visits import Visit, route

TOURNAMENT = "/tournaments/{tournament_id:number}"

_TELEVISION_SIZES = (16, 24, 48, 96)
"""Beyond each of these numbers of players, `tournament.css` takes smaller letters and more columns."""
_RANKS_IN_A_COLUMN = 24


def home_of(visit: Visit) -> str | None:
    """Where a link leads, if that is a tournament. The family's does only while there is no game of its own."""
    link, site = visit.link, visit.site
    if link.tournament_id:
        return f"/tournaments/{link.tournament_id}{'/screen' if link.role == Role.TELEVISION else ''}"
    if link.role == Role.FAMILY and not site.game_id and not site.shared_games.look_for_game():
        under_way = TournamentService(visit.games).under_way_id()
        return f"/tournaments/{under_way}" if under_way else None
    return None


def tournament_of(visit: Visit) -> Tournament:
    return visit.site.shared_tournaments.get(visit.request.path_params["tournament_id"])[1]


def tournament_page(visit: Visit, template: str, **values: object) -> Response:
    revision, tournament = visit.site.shared_tournaments.get(visit.request.path_params["tournament_id"])
    return visit.page(
        template,
        tournament=tournament,
        placings=standings(tournament),
        words=words,
        revision=revision,
        base=f"/tournaments/{tournament.id}",
        own_game=visit.link.game_id,
        **values,
    )


def _tables(visit: Visit) -> Response:
    return tournament_page(visit, "tournament_tables.html")


def _standings(visit: Visit) -> Response:
    return tournament_page(visit, "tournament_standings.html")


def _television(visit: Visit) -> Response:
    return tournament_page(visit, "tournament_screen.html", sizes=_TELEVISION_SIZES, most=_RANKS_IN_A_COLUMN)


def _record(visit: Visit) -> Response:
    tournament = tournament_of(visit)
    return JSONResponse(standings_json(tournament) | seating_json(tournament, tournament.stage))


async def _events(request: Request) -> Response:
    """Says only whether the page is still true, as a large tournament is too much to send with each heartbeat."""
    visit = Visit(request)
    await run_in_threadpool(visit.require, Need.READ)
    site, tournament = visit.site, await run_in_threadpool(tournament_of, visit)

    def snapshot() -> dict[str, Any]:
        revision = site.shared_tournaments.revisions[tournament.id]
        return {"screens": {"revision": revision, "under_way": site.shared_games.under_way}}

    return EventStream(visit, snapshot)


ROUTES = [
    route(TOURNAMENT, _tables),
    route(TOURNAMENT + "/standings", _standings),
    route(TOURNAMENT + "/screen", _television),
    route("/api" + TOURNAMENT, _record),
    Route(f"/api{TOURNAMENT}/events", _events),
]
