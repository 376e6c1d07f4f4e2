"""Which language a phone is answered in, and how it chooses another."""

import re
from typing import NamedTuple
from urllib.parse import quote, urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from referee.text.language import ENGLISH, first_shipped, languages
from referee.text.phrases import language_name

_FIELD = "lang"
_COOKIE = "referee_language"
_COOKIE_SECONDS = 365 * 24 * 3600
_WEIGHTED_TAG = re.compile(r"([a-z][\w-]*)(?:;q=([01](?:\.[0-9]*)?))?")


class LanguageLink(NamedTuple):
    code: str
    name: str
    url: str


def language_of(request: Request, fallback: str) -> str:
    """The phone's own choice, or else its browser's. A script that names no language is answered in English."""
    tags = [request.cookies.get(_COOKIE, ""), *_best_first(request.headers.get("accept-language", ""))]
    is_script = not any(tags) and request.scope["path"].startswith("/api/")
    return first_shipped(tags) or (ENGLISH if is_script else fallback)


def language_links(request: Request) -> list[LanguageLink]:
    """Each leads back to this page in its language. The reply to a form has no address, so there they lead home."""
    path, fields = (_own_path(request), _other_fields(request)) if request.method == "GET" else ("/", [])
    return [
        LanguageLink(code, language_name(code), f"{path}?{urlencode([*fields, (_FIELD, code)])}")
        for code in languages()
    ]


def switch_asked_for(request: Request) -> Response | None:
    """For an address with `lang=de`: remember that, and go to the same address without it."""
    code = first_shipped([request.query_params.get(_FIELD, "")])
    if code is None or request.method != "GET":
        return None
    query = urlencode(_other_fields(request))
    response = RedirectResponse(f"{_own_path(request)}?{query}" if query else _own_path(request), 303)
    response.set_cookie(_COOKIE, code, _COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


def _best_first(accept_language: str) -> list[str]:
    """The tags of a header such as `de-AT, fr;q=0.8, en;q=0`. A weight of 0 means "not this one"."""
    matches = map(_WEIGHTED_TAG.fullmatch, "".join(accept_language.lower().split()).split(","))
    weights = {match[1]: float(match[2] or 1) for match in matches if match}
    return sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])


def _own_path(request: Request) -> str:
    """With one slash in front, since a browser takes two for another site."""
    return "/" + quote(request.scope["path"].lstrip("/"))


def _other_fields(request: Request) -> list[tuple[str, str]]:
    return [(name, value) for name, value in request.query_params.multi_items() if name != _FIELD]
