"""Entering the racks of the next round, or correcting those of an earlier one. The row is shown before it is saved."""

from collections.abc import Callable
from functools import wraps

from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from referee.errors import RefereeError
from referee.game.clock import Clock
from referee.game.racks import Rack
from referee.notation.lookup import plain_joker
from referee.service import drafts
from referee.service.drafts import Draft
from referee.service.numbered_rounds import ConflictError
from referee.text.language import ENGLISH, language
from referee.text.messages import Message
from referee.tiles import JOKER
from referee.views.rounds import rack_sum
from referee.web.pages.sheet import game_as_seen
from referee.web.visits import GAME, Visit, post, route

_Handler = Callable[[Visit, Draft], Response]


def _path(draft: Draft) -> str:
    """A correction has an address of its own, so that a rack which comes late never becomes one."""
    return f"/{'corrections' if draft.corrects else 'rounds'}/{draft.number}"


def _with_draft(handler: _Handler) -> Callable[[Visit], Response]:
    @wraps(handler)
    def handle(visit: Visit) -> Response:
        game, number = visit.shared.game, visit.request.path_params["number"]
        if number <= len(game.rounds) + 1:
            draft = drafts.draft_of(visit.games, game.id, number)
            if visit.request.url.path.startswith(visit.base + _path(draft)) and (draft.corrects or not game.finished):
                return handler(visit, draft)
        if handler is _enter_rack:
            raise ConflictError(Message("Round {number} is no longer open. Look at the sheet.", number=number))
        return _after_the_round(visit)

    return handle


def _after_the_round(visit: Visit) -> Response:
    return RedirectResponse(visit.base + ("" if visit.shared.game.finished else "/sheet"), 303)


def _round(visit: Visit, draft: Draft) -> Response:
    racks: dict[int, Rack] = {}
    row = problem = None
    for seat, typed in draft.typed.items():
        try:
            racks |= {seat: draft.read(typed, seat)} if typed else {}
        except RefereeError as error:  # The rules may have changed since it was entered.
            problem = error
    if len(racks) == len(draft.typed):
        try:
            row = draft.preview()
        except RefereeError as error:
            problem = error
    here = visit.base + _path(draft)
    return visit.page("round.html", draft=draft, racks=racks, row=row, problem=problem, here=here, rack_sum=rack_sum)


def _seat(visit: Visit, draft: Draft) -> int:
    seat: int = visit.request.path_params["seat"]
    if seat not in draft.typed:
        raise HTTPException(404, Message("That player has no part in round {number}.", number=draft.number))
    return seat


def _rack(visit: Visit, draft: Draft) -> Response:
    """With `typed` in the query, it shows how that would be read."""
    seat = _seat(visit, draft)
    typed, rack, problem = visit.fields.get("typed", draft.typed[seat]), None, None
    try:
        rack = draft.read(typed, seat) if typed.strip() else None
    except RefereeError as error:
        problem = error
    if rack and "typed" not in visit.fields:
        typed, rack = (_to_edit(rack), rack) if rack.kind in ("total", "counted") else ("", None)
    here = visit.base + _path(draft)
    return visit.page(
        "rack.html", draft=draft, seat=seat, typed=typed, rack=rack, problem=problem, here=here, joker_key=plain_joker()
    )


def _to_edit(stored: Rack) -> str:
    """A stored rack is English. On another phone it is spelled so that it still reads when more is tapped in."""
    if language() == ENGLISH or stored.kind == "total":
        return stored.typed
    parts = stored.tiles if len(stored.tiles) == len(stored.values) else stored.values
    return " ".join(plain_joker() if part in (JOKER, 0) else str(part) for part in parts)


def _enter_rack(visit: Visit, draft: Draft) -> Response:
    typed = visit.fields.get("instead") or visit.fields.get("typed", "")
    drafts.enter_rack(visit.games, draft.game.id, draft.number, _seat(visit, draft), typed)
    if not draft.corrects:
        visit.shared.move(Clock.paused)
    visit.shared.touch()
    return visit.go_to(_path(draft))


def _save(visit: Visit, draft: Draft) -> Response:
    drafts.save_draft(visit.games, draft.game.id, draft.number, visit.fields.get("fingerprint", ""))
    visit.shared.sync()
    return _after_the_round(visit)


def _discard(visit: Visit, draft: Draft) -> Response:
    drafts.discard_draft(visit.games, draft.game.id, draft.number)
    visit.shared.touch()
    return visit.go_to("/sheet" if draft.corrects else "")


def _delete(visit: Visit, draft: Draft) -> Response:
    visit.games.delete_round(draft.game.id, draft.number, seen=game_as_seen(visit))
    return visit.go_to("/sheet")


def _routes(path: str) -> list[Route]:
    return [
        route(path, _with_draft(_round)),
        post(path, _with_draft(_save)),
        post(path + "/discard", _with_draft(_discard)),
        route(path + "/racks/{seat:number}", _with_draft(_rack)),
        post(path + "/racks/{seat:number}", _with_draft(_enter_rack)),
    ]


ROUTES = [
    *_routes(GAME + "/rounds/{number:number}"),
    *_routes(GAME + "/corrections/{number:number}"),
    post(GAME + "/corrections/{number:number}/delete", _with_draft(_delete)),
]
