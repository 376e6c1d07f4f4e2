"""Gathers the routes behind the guard."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from referee.errors import RefereeError
from referee.web import api, assets, streams
from referee.web.guard import Guard
from referee.web.pages import (
    clock,
    history,
    more,
    organiser,
    photos,
    questions,
    rounds,
    rulings,
    sheet,
    start,
    tiles,
    tournament,
)
from referee.web.refusals import refuse
from referee.web.site import Site

_PARTS = (
    api,
    streams,
    assets,
    clock,
    start,
    photos,
    questions,
    tiles,
    rulings,
    sheet,
    rounds,
    more,
    history,
    tournament,
    organiser,
)
ROUTES = [route for part in _PARTS for route in part.ROUTES]


def application(site: Site) -> ASGIApp:
    app = Starlette(routes=ROUTES, exception_handlers={RefereeError: refuse, HTTPException: refuse})
    app.state.site = site
    return Guard(app, site)
