"""Scripts, styles and pictures. They are listed once and looked up by name, so no request can spell a path."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

_TYPES = {".css": "text/css", ".js": "text/javascript", ".mp4": "video/mp4", ".svg": "image/svg+xml"}
"""Not left to `mimetypes`: some Windows machines call a script plain text, and browsers then refuse it."""


def asset_url(name: str) -> str:
    """It changes whenever any asset does, so a phone can keep what it has fetched."""
    return f"/static/{_version()}/{name}"


def script_urls() -> list[str]:
    return [asset_url(name) for name in _assets() if name.endswith(".js")]


@cache
def _assets() -> dict[str, Path]:
    files = sorted((Path(__file__).parent / "static").iterdir())
    return {file.name: file for file in files if file.suffix in _TYPES}


@cache
def _version() -> str:
    return sha256(b"".join(file.read_bytes() for file in _assets().values())).hexdigest()[:10]


async def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _assets():
        raise HTTPException(404)
    headers = {"Cache-Control": "private, max-age=604800, immutable"}
    return FileResponse(_assets()[name], headers=headers, media_type=_TYPES[Path(name).suffix])


ROUTES = [Route("/static/{version}/{name}", _asset)]
