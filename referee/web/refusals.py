"""Every way of saying no: `{"error": ...}` for a script, and a page for a person."""

from base64 import b64encode
from functools import cache
from hashlib import sha256

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from referee.errors import RefereeError, StoreError, UnreadableError
from referee.hints import Hint
from referee.service.numbered_rounds import ConflictError
from referee.text.cleaning import printable
from referee.text.messages import Message, Translatable, worded
from referee.web.advice import explained
from referee.web.languages import language_links
from referee.web.rendering import rendered


def refusal(request: Request, status: int, message: str) -> Response:
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        let_in = "link" in request.scope
        page = rendered("refusal.html", message=message, let_in=let_in, languages=language_links(request))
        return HTMLResponse(page, status, {"Content-Security-Policy": _page_policy()})
    return JSONResponse({"error": printable(worded(message))}, status)


async def refuse(request: Request, error: Exception) -> Response:
    """Starlette's handler for `RefereeError` and `HTTPException`."""
    if isinstance(error, RefereeError):
        return refusal(request, _status(error), explained(error))
    assert isinstance(error, HTTPException)
    if isinstance(error.detail, Translatable):
        message = error.detail
    elif error.status_code == 405:
        message = Message("This address does not take a {method} request.", method=request.method)
    else:
        message = Message("There is no such page.")
    response = refusal(request, error.status_code, message)
    response.headers.update(error.headers or {})
    return response


@cache
def _page_policy() -> str:
    """Nothing but the page's own style."""
    style = b64encode(sha256(rendered("refusal.css").encode()).digest()).decode()
    return (
        f"default-src 'none'; style-src 'sha256-{style}'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
    )


def _status(error: RefereeError) -> int:
    if isinstance(error, StoreError):
        return 503
    if isinstance(error, ConflictError):
        return 409
    if error.hint in (Hint.LIST_GAMES, Hint.LIST_TOURNAMENTS):
        return 404
    return 400 if isinstance(error, UnreadableError) else 422
