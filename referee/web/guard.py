"""Only the table gets in. Every request passes through here before it reaches a route."""

import re

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from referee.service.links import Link
from referee.text.language import language, speaking
from referee.text.messages import Message
from referee.web import limits
from referee.web.addresses import own_addresses
from referee.web.languages import language_of, switch_asked_for
from referee.web.refusals import refusal
from referee.web.site import COOKIE_PREFIX, Site

JOIN_PATH = "/join/"

_LINKS_TRUSTED_SECONDS = 1.0
"""Another process may have renewed them."""
_COOKIE_SECONDS = 365 * 24 * 3600
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; media-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # With no-referrer, a browser would not send Origin either.
    "Cache-Control": "no-store",
}


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


class Guard:
    """Checks the rate, `Host`, `Origin` and the token. A request that passes has its link in `scope["link"]`.

    Whatever answers the request does so in the phone's language, which worker threads and streams inherit.
    """

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site
        self._addresses: list[str] = []
        self._requests = limits.RateLimit(limits.REQUESTS_PER_SECOND, limits.REQUESTS_AT_ONCE)
        self._unknown_tokens = limits.RateLimit(limits.LOOK_UPS_PER_SECOND, limits.LOOK_UPS_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                if "Cache-Control" not in headers:  # The assets have their own, and hold no words.
                    headers.update({"Content-Language": language(), "Vary": "Accept-Language, Cookie"})
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(event)

        request = Request(scope)
        with speaking(language_of(request, self._site.language)):
            respond = await self._response_at_the_door(request) or self._app
            await respond(scope, receive, send_with_headers)

    async def _response_at_the_door(self, request: Request) -> Response | None:
        """None if the request may go on."""
        site, host, address = self._site, request.headers.get("host", "").lower(), address_of(request)
        if not self._requests.allows(address):
            return _too_many(request)
        if switch := switch_asked_for(request):  # Even a phone that is turned away may choose.
            return switch
        if not self._is_own(host):
            return refusal(request, 403, Message("The referee does not answer to that name. Scan its code."))
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return refusal(request, 403, Message("That request came from another site."))
        path = request.scope["path"]
        joining = path.startswith(JOIN_PATH) and request.method == "GET"
        tokens = [path.removeprefix(JOIN_PATH)] if joining else self._cookies(request)
        may_be_new = self._link(tokens) is None and self._unknown_tokens.allows(address)
        if site.age > _LINKS_TRUSTED_SECONDS or may_be_new:
            await run_in_threadpool(site.refresh)
        if (link := self._link(tokens)) is None:
            return refusal(request, 401, Message("Scan the code on the referee's screen to join the table."))
        if address.startswith("127.") or address not in self._addresses:  # This computer's browser is no phone.
            site.visitors.add(address)
        site.languages_spoken |= {language()}
        request.scope["link"] = link
        return self._welcome(link) if joining else None

    def _is_own(self, host: str) -> bool:
        """A page elsewhere can point a name of its own at this computer, but cannot make a browser send ours."""
        name = re.sub(r":[0-9]+$", "", host).strip("[]")
        if name not in self._site.host_names and name not in self._addresses:
            self._addresses = own_addresses()  # The computer may have joined another network.
        return name in self._site.host_names or name in self._addresses

    def _cookies(self, request: Request) -> list[str]:
        """This port's first. Another's may hold the token too, if the server had to take a new port."""
        others = [token for name, token in request.cookies.items() if name.startswith(COOKIE_PREFIX)]
        return [request.cookies.get(self._site.cookie, ""), *others]

    def _link(self, tokens: list[str]) -> Link | None:
        return next(filter(None, map(self._site.links.get, tokens)), None)

    def _welcome(self, link: Link) -> Response:
        """The redirect takes the token out of the address bar. A strict cookie would not be sent after it."""
        response = RedirectResponse("/", 303)
        response.set_cookie(self._site.cookie, link.token, _COOKIE_SECONDS, httponly=True, samesite="lax")
        return response


def _too_many(request: Request) -> Response:
    response = refusal(request, 429, Message("That is too many requests. Wait a moment."))
    response.headers["Retry-After"] = "1"
    return response
