"""What only a tournament's organiser may do: seat the stages, let players come and go, and hand out links."""

from collections.abc import Callable

from markupsafe import Markup
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from referee.service.links import Need, Role, link_for
from referee.service.tournaments import TournamentService
from referee.text.messages import Message
from referee.tournament.state import Table
from referee.views.html.tournament import cards_values
from referee.views.tournament import standings_listing, table_name
from referee.web.addresses import EVERY_ADDRESS, for_phones, own_addresses
from referee.web.guard import JOIN_PATH
from referee.web.invitation import qr_svg
from referee.web.pages.tournament import TOURNAMENT, tournament_of, tournament_page
from referee.web.rendering import rendered
from referee.web.visits import Visit, post, route

_STYLESHEET = "/printed.css"


def _change(path: str, change: Callable[[TournamentService, int, Visit], object], then: str = "") -> Route:
    def changed(visit: Visit) -> Response:
        tournament_id = visit.request.path_params["tournament_id"]
        change(TournamentService(visit.games), tournament_id, visit)
        return RedirectResponse(f"/tournaments/{tournament_id}{then}", 303)

    return post(TOURNAMENT + path, changed)


def _seat(tournaments: TournamentService, tournament_id: int, visit: Visit) -> None:
    """The form says which stage it showed, so a button that is pressed twice seats one stage."""
    final, force = "final" in visit.fields, "force" in visit.fields
    tournaments.seat(tournament_id, final=final, force=force, after=visit.number("stage"))


def _unseat(tournaments: TournamentService, tournament_id: int, visit: Visit) -> None:
    tournaments.unseat(tournament_id, visit.number("stage"))


def _join(tournaments: TournamentService, tournament_id: int, visit: Visit) -> None:
    table = visit.number("table") if visit.fields.get("table") else None
    tournaments.join(tournament_id, visit.fields.get("name", ""), table)


def _leave(tournaments: TournamentService, tournament_id: int, visit: Visit) -> None:
    tournaments.leave(tournament_id, visit.fields.get("name", ""))


def _swap(tournaments: TournamentService, tournament_id: int, visit: Visit) -> None:
    tournaments.swap(tournament_id, visit.fields.get("one", ""), visit.fields.get("other", ""))


def _pin(tournaments: TournamentService, tournament_id: int, visit: Visit) -> None:
    table = visit.number("table") if visit.fields.get("table") else 0
    tournaments.pin(tournament_id, visit.fields.get("name", ""), table or None)


def _players(visit: Visit) -> Response:
    return tournament_page(visit, "tournament_players.html")


def _join_url(visit: Visit, token: str) -> str:
    """At the address that the organiser used, unless that is one which only this computer can reach."""
    host = visit.request.headers["host"]
    if visit.request.url.hostname in ("localhost", "127.0.0.1") and EVERY_ADDRESS in visit.site.host_names:
        host = f"{for_phones(own_addresses())[0]}:{visit.request.url.port}"
    return f"http://{host}{JOIN_PATH}{token}"


def _table_url(visit: Visit, table: Table) -> str:
    return _join_url(visit, link_for(visit.games, Role.TABLE, table.game.id).token)


def _table_code(visit: Visit) -> Response:
    table = tournament_of(visit).table(visit.request.path_params["table"])
    url, what = _table_url(visit, table), Message("It opens this table's game, and can change no other.")
    return tournament_page(
        visit, "tournament_code.html", heading=table_name(table), url=url, code=qr_svg(url), what=what
    )


def _television_code(visit: Visit) -> Response:
    url = _join_url(visit, link_for(visit.games, Role.TELEVISION, tournament_id=tournament_of(visit).id).token)
    what = Message("It shows the seating and the standings, and can change nothing.")
    return tournament_page(
        visit, "tournament_code.html", heading=Message("Television"), url=url, code=qr_svg(url), what=what
    )


def _cards(visit: Visit) -> Response:
    tournament = tournament_of(visit)
    tables = tournament.tables_of(tournament.stage)
    codes = {table.game.id: Markup(qr_svg(_table_url(visit, table))) for table in tables}
    values = cards_values(tournament, tournament.stage, codes)
    return HTMLResponse(rendered("seating.html", stylesheet=_STYLESHEET, **values))


def _printed_standings(visit: Visit) -> Response:
    return HTMLResponse(
        rendered("listing.html", stylesheet=_STYLESHEET, listing=standings_listing(tournament_of(visit)))
    )


def _stylesheet(_: Visit) -> Response:
    """A saved page holds its own style, which the server's content security policy forbids."""
    return Response(rendered("club.css"), media_type="text/css")


ROUTES = [
    _change("/seat", _seat),
    _change("/unseat", _unseat),
    _change("/end", lambda tournaments, tournament_id, _: tournaments.end(tournament_id), "/standings"),
    _change("/resume", lambda tournaments, tournament_id, _: tournaments.resume(tournament_id)),
    _change("/players/join", _join, "/players"),
    _change("/players/leave", _leave, "/players"),
    _change("/players/pin", _pin, "/players"),
    _change("/players/swap", _swap),
    route(TOURNAMENT + "/players", _players, Need.CHANGE),
    # These three show links, which would give a reader more rights than their own.
    route(TOURNAMENT + "/tables/{table:number}/code", _table_code, Need.CHANGE),
    route(TOURNAMENT + "/screen/code", _television_code, Need.CHANGE),
    route(TOURNAMENT + "/cards", _cards, Need.CHANGE),
    route(TOURNAMENT + "/standings/print", _printed_standings),
    route(_STYLESHEET, _stylesheet),
]
