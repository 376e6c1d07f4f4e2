"""Sending a ruling to every screen. The server works it out again, so no phone can put words in the referee's mouth."""

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, JSONResponse, Response

from referee.text.cleaning import printable
from referee.text.language import speaking
from referee.text.messages import Message
from referee.views.reply import reply_headline
from referee.web.pages import questions, tiles
from referee.web.rendering import rendered
from referee.web.visits import GAME, Visit, post, route

_KINDS = {
    "ask": questions.reply_to_question,
    "verdict": tiles.verdict_reply,
    "rescue": tiles.rescue_reply,
    "best": tiles.best_reply,
}


def _send(visit: Visit) -> Response:
    if (reply_to := _KINDS.get(visit.fields.get("kind", ""))) is None:
        raise HTTPException(400, Message("There is no such kind of ruling."))
    reply = reply_to(visit)
    ruling = visit.shared.show_everyone(printable(visit.fields.get("q", "")), reply)
    with speaking(visit.site.language):
        visit.site.on_ruling(reply_headline(reply))
    return JSONResponse({"ruling": ruling})


def _ruling(visit: Visit) -> Response:
    if (ruling := visit.shared.ruling) is None:
        raise HTTPException(404, Message("No ruling is being shown."))
    return HTMLResponse(rendered("ruling.html", ruling=ruling, base=visit.base))


ROUTES = [post(GAME + "/ruling", _send), route(GAME + "/ruling", _ruling)]
