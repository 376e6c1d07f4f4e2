"""The camera: reading a photo, judging what was read, and putting a table back as it was."""

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, JSONResponse, Response

from referee.errors import RefereeError, UnreadableError
from referee.service import photos
from referee.service.links import Need
from referee.text.messages import Joined, Message, Plural, worded
from referee.views.json.photo import reading_json
from referee.web.doubts import seen_position
from referee.web.pages.tiles import rules_for
from referee.web.rendering import rendered
from referee.web.visits import GAME, Visit, route, with_or_without_game

MAX_PHOTO_BYTES = 10_000_000
"""A phone shrinks a photo to about a tenth of this before it sends it."""


def _reading_of_body(visit: Visit) -> photos.PhotoReading:
    with visit.site.solver_turns.taken():
        return photos.read_photo(visit.body)


def _read(visit: Visit) -> Response:
    reading = _reading_of_body(visit)
    if not reading.tiles:
        raise UnreadableError(Joined(" ", [Message("No tile was found."), photos.how_to_photograph()]))
    return JSONResponse(reading_json(reading))


def _verdict(visit: Visit) -> Response:
    """The same parts as for tiles that were tapped in, with questions where a photo may have been misread."""
    try:
        seen = seen_position(visit)
        result = photos.check_seen(seen, rules_for(visit))
    except RefereeError as error:
        return HTMLResponse(rendered("verdict.html", checked=None, problem=error, base=visit.base))
    query = visit.request.url.query
    return HTMLResponse(rendered("photo_verdict.html", seen=seen, result=result, query=query, base=visit.base))


def _keep(visit: Visit) -> Response:
    """Even a photo in which no tile is read is kept: the table may be empty, and people can still look at it."""
    reading = _reading_of_body(visit)
    visit.shared.keep_table(photos.plain_jpeg(visit.body), reading)
    if not reading.tiles:
        return JSONResponse({"said": worded(Message("The photo is kept for this turn, but no tile was found in it."))})
    said = Plural("{count} tile is kept for this turn.", "{count} tiles are kept for this turn.", len(reading.tiles))
    return JSONResponse({"said": worded(said)})


def _kept_page(visit: Visit) -> Response:
    kept = visit.shared.kept_table
    return visit.page("kept_table.html", kept=kept, reading=kept and reading_json(kept.reading))


def _kept_picture(visit: Visit) -> Response:
    kept = visit.shared.kept_table
    if kept is None or kept.id != visit.request.path_params["id"]:
        raise HTTPException(404, Message("That photo is no longer kept."))
    return Response(kept.jpeg, media_type="image/jpeg")


def _put_back(visit: Visit) -> Response:
    seen = seen_position(visit)
    if seen.before is None:
        raise UnreadableError(Message("Putting a table back needs the table as it was, and as it is."))
    way = photos.put_back(seen.before.sets, seen.layout.sets)
    return visit.page("put_back.html", seen=seen, way=way, result=photos.check_seen(seen, rules_for(visit)))


ROUTES = [
    *(route(base + "/photo", _read, Need.READ, "POST", MAX_PHOTO_BYTES) for base in ("", GAME)),
    *with_or_without_game("/photo/verdict", _verdict),
    *with_or_without_game("/photo/put-back", _put_back),
    route(GAME + "/kept-table", _keep, Need.CHANGE, "POST", MAX_PHOTO_BYTES),
    route(GAME + "/kept-table", _kept_page),
    route(GAME + "/kept-table/{id}.jpg", _kept_picture),
]
