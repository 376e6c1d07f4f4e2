"""The routes that scripts may rely on, as `docs/phones.md` lists them. The event stream is in `streams.py`."""

from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, Response

from referee.errors import UnreadableError
from referee.game.clock import Clock
from referee.service.clock_holder import ClockMove
from referee.service.numbered_rounds import score_once
from referee.text.messages import Message
from referee.text.phrases import listed
from referee.web.snapshots import snapshot
from referee.web.visits import GAME, Visit, post, route

_MOVES: dict[str, ClockMove] = {
    "start": Clock.resumed,
    "pause": Clock.paused,
    "pass": Clock.passed,
    "back": Clock.back,
    "more": Clock.extended,
}


class ClockRequest(BaseModel, extra="forbid"):
    """A misspelt `turn` is refused, or the same pass sent twice would pass two turns."""

    action: str
    turn: int | None = None
    player: str = ""
    """For `starter`: who has the round's first turn."""
    phone: str = Field("", max_length=40)


class RoundRequest(BaseModel, extra="forbid"):
    number: int = Field(ge=1)
    racks: dict[str, str | int]
    blocked: bool = False


def _game(visit: Visit) -> Response:
    visit.shared.sync()
    return _as_it_stands(visit)


def _clock(visit: Visit) -> Response:
    asked, shared = visit.json(ClockRequest), visit.shared
    shared.move(_move(asked), asked.turn, asked.phone)
    return _as_it_stands(visit)


def _move(asked: ClockRequest) -> ClockMove:
    if asked.action == "starter":
        return _starter(asked.player)
    if asked.action not in _MOVES:
        raise UnreadableError(Message('The request\'s "action" must be {actions}.', actions=listed(_MOVES, "or")))
    return _MOVES[asked.action]


def _starter(typed: str) -> ClockMove:
    def move(clock: Clock, _: float) -> Clock:
        names = [player.name for player in clock.players]
        return clock.with_starter(names.index(typed) - clock.seat) if typed in names else clock

    return move


def _rounds(visit: Visit) -> Response:
    asked, shared = visit.json(RoundRequest), visit.shared
    racks = {name: str(rack) for name, rack in asked.racks.items()}
    score_once(visit.games, shared.game.id, asked.number, racks, blocked=asked.blocked)
    return _game(visit)


def _as_it_stands(visit: Visit) -> Response:
    return JSONResponse(snapshot(visit.site, visit.shared))


ROUTES = [route(f"/api{GAME}", _game), post(f"/api{GAME}/clock", _clock), post(f"/api{GAME}/rounds", _rounds)]
