"""A request as a route sees it. Every route is declared with `route`, which checks its rights and limits its body."""

import asyncio
import re
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar
from urllib.parse import parse_qsl

from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.datastructures import ImmutableMultiDict
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from referee.errors import UnreadableError
from referee.service.links import Link, Need, permits
from referee.service.rules_in_force import RulesInForce, rules_in_force
from referee.service.shared_game import SharedGame
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.web import limits
from referee.web.languages import language_links
from referee.web.rendering import rendered
from referee.web.site import Site

_Model = TypeVar("_Model", bound=BaseModel)


class _ShortNumber(IntegerConvertor):
    regex = "[0-9]{1,9}"


register_url_convertor("number", _ShortNumber())

GAME = "/games/{game_id:number}"


class Visit:
    """The link's rights are checked against the path's `game_id` and `tournament_id`, where it has them."""

    def __init__(self, request: Request, body: bytes = b"") -> None:
        self.request, self.body = request, body
        self.site: Site = request.app.state.site
        self.link: Link = request.scope["link"]
        self.games = self.site.games
        self.game_id: int | None = request.path_params.get("game_id")
        self.base = "" if self.game_id is None else f"/games/{self.game_id}"
        """What the addresses of this game's pages begin with."""
        self._revision = ""

    def may(self, need: Need) -> bool:
        return permits(self.games, self.link, need, self.game_id, self.request.path_params.get("tournament_id"))

    def require(self, need: Need) -> None:
        if not self.may(need):
            raise HTTPException(403, Message("This phone's link does not allow that."))

    @cached_property
    def shared(self) -> SharedGame:
        """The path's game. One that nobody has been watching is brought up to date first."""
        shared = self.site.shared_games.get(self.request.path_params["game_id"])
        if not shared.watchers:
            shared.sync()
        self._revision = shared.revision  # Noted before anything is read, so that a page is never older than it says.
        if shared.live.deleted and shared.live.trouble:
            raise shared.live.trouble
        return shared

    def in_force(self) -> RulesInForce:
        """The rules for the player whose turn it is, or with no game the family's."""
        return rules_in_force(self.games.path, None) if self.game_id is None else self.shared.live.in_force

    @cached_property
    def fields(self) -> ImmutableMultiDict[str, str]:
        """A form's fields: those that were posted, or else those of the query."""
        if self.request.method != "POST":
            return self.request.query_params
        return ImmutableMultiDict(parse_qsl(self.body.decode(errors="replace"), keep_blank_values=True))

    def json(self, model: type[_Model]) -> _Model:
        try:
            return model.model_validate_json(self.body, strict=True)
        except ValidationError as error:
            raise _unreadable_body(error) from error

    def number(self, field: str) -> int:
        """A form's field that holds a whole number."""
        typed = self.fields.get(field, "")
        if not re.fullmatch(_ShortNumber.regex, typed):
            raise _not_valid(field)
        return int(typed)

    def page(self, template: str, /, **values: object) -> Response:
        """Every template is given the game, or None, and what the page shell needs."""
        shared = None if self.game_id is None else self.shared
        shell = {
            "revision": self._revision,
            "game": shared and shared.game,
            "live": shared and shared.live,
            "base": self.base,
            "asked": self.fields,
            "languages": language_links(self.request),
            "may_change": self.may(Need.CHANGE),
            "is_family": self.may(Need.FAMILY),
            "under_way": self.site.shared_games.under_way,
        }
        return HTMLResponse(rendered(template, **shell | values))

    def go_to(self, path: str = "") -> Response:
        """Tell every screen what has changed, and send this one to one of the game's pages."""
        self.shared.sync()
        self.site.shared_games.look_for_game()
        return RedirectResponse(self.base + path, 303)


def route(
    path: str,
    handler: Callable[[Visit], Response],
    need: Need = Need.READ,
    method: str = "GET",
    max_body: int = limits.MAX_BODY_BYTES,
) -> Route:
    """The handler runs in a worker thread, so it may wait for the scores file."""

    async def endpoint(request: Request) -> Response:
        body = await _body(request, max_body) if method == "POST" else b""
        return await run_in_threadpool(permitted, Visit(request, body))

    def permitted(visit: Visit) -> Response:
        visit.require(need)
        return handler(visit)

    return Route(path, endpoint, methods=[method])


def post(path: str, handler: Callable[[Visit], Response], need: Need = Need.CHANGE) -> Route:
    return route(path, handler, need, "POST")


def with_or_without_game(path: str, handler: Callable[[Visit], Response], need: Need = Need.READ) -> list[Route]:
    """For a page that is of use before any game has been started."""
    return [route(path, handler, need), route(GAME + path, handler, need)]


def _unreadable_body(error: ValidationError) -> UnreadableError:
    fault = error.errors()[0]
    field = ".".join(map(str, fault["loc"][:2]))  # A third part would name a member of a union, and not a key.
    if not field:
        return UnreadableError(Message("The request is not a JSON object."))
    if fault["type"] == "extra_forbidden":
        return UnreadableError(Message("This request has no field called {field}.", field=quoted(field)))
    return _not_valid(field)


def _not_valid(field: str) -> UnreadableError:
    return UnreadableError(Message("The request's {field} is missing or not valid.", field=quoted(field)))


async def _body(request: Request, limit: int) -> bytes:
    too_large = HTTPException(413, Message("That request is over the limit of {limit:,} bytes.", limit=limit))
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except (TimeoutError, ClientDisconnect) as error:
        raise HTTPException(408, Message("The request did not arrive whole. Try again.")) from error
    return bytes(body)
