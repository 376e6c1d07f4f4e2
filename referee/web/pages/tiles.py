"""The tile keyboard's page, and what the referee makes of the tiles on it.

The fields are in the usual notation: `table`, `move` (the table after it) and `rack`, with `opening` and `player`.
"""

from starlette.responses import HTMLResponse, Response

from referee.errors import RefereeError
from referee.judge import Position
from referee.notation import read_layout, read_tiles
from referee.service import solve
from referee.service.check import check
from referee.service.conversation import Reply
from referee.service.rules_in_force import RulesInForce
from referee.tiles import Layout
from referee.web.rendering import rendered
from referee.web.visits import Visit, with_or_without_game


def position_of(visit: Visit) -> Position:
    opening = "opening" in visit.fields
    if "move" in visit.fields:
        return Position(_layout(visit, "move"), _layout(visit, "table"), None, opening)
    return Position(read_layout(visit.fields.get("table", "")), None, None, opening)


def rules_for(visit: Visit) -> RulesInForce:
    return visit.in_force().for_player(visit.fields.get("player") or None)


def verdict_reply(visit: Visit) -> Reply:
    return Reply(check(position_of(visit), rules_for(visit)))


def rescue_reply(visit: Visit) -> Reply:
    with visit.site.solver_turns.taken():
        return Reply(solve.rescue(position_of(visit).layout, rules_for(visit)))


def best_reply(visit: Visit) -> Reply:
    rack, table = read_tiles(visit.fields.get("rack", "")), _layout(visit, "table")
    with visit.site.solver_turns.taken():
        return Reply(solve.best(rack, table, rules_for(visit), opening="opening" in visit.fields))


def _layout(visit: Visit, field: str) -> Layout:
    return read_layout(visit.fields.get(field, ""), may_be_empty=True)


def _keyboard(visit: Visit) -> Response:
    return visit.page("tiles.html", in_force=visit.in_force())


def _verdict(visit: Visit) -> Response:
    """Not a page, but the parts that the script sets among the tiles."""
    checked, problem = None, None
    try:
        checked = verdict_reply(visit).result
    except RefereeError as error:
        problem = error
    return HTMLResponse(rendered("verdict.html", checked=checked, problem=problem, base=visit.base))


def _rescue(visit: Visit) -> Response:
    return visit.page("solution.html", kind="rescue", reply=rescue_reply(visit))


def _best(visit: Visit) -> Response:
    return visit.page("solution.html", kind="best", reply=best_reply(visit))


ROUTES = [
    *with_or_without_game("/tiles", _keyboard),
    *with_or_without_game("/tiles/verdict", _verdict),
    *with_or_without_game("/tiles/rescue", _rescue),
    *with_or_without_game("/tiles/best", _best),
]
