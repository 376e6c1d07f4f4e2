"""The scoresheet, and the changes to it that need no racks."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from starlette.responses import Response

from referee.errors import RefusedError
from referee.game import log
from referee.game.state import Game
from referee.service.games import GameService
from referee.service.numbered_rounds import ConflictError
from referee.text.messages import Message
from referee.views.html.chart import ChartLayout, chart_layout
from referee.views.outcome import outcome, title
from referee.views.rounds import TURN_HEADINGS, footnotes, round_marks, turn_times
from referee.web.visits import GAME, Visit, post, route

_CHART_WIDTH, _LETTER_WIDTH = 400, 11


def chart_of(game: Game) -> ChartLayout | None:
    room_for_names = min(_CHART_WIDTH // 3, _LETTER_WIDTH * (1 + max(map(len, game.names))))
    return chart_layout(game, _CHART_WIDTH, room_for_names) if game.rounds else None


def game_as_seen(visit: Visit) -> Game:
    """The game, if it is still as the form's page showed it. So a change that is sent twice is made once."""
    visit.shared.sync()
    game = visit.shared.game
    if visit.fields.get("seen") != str(len(game.log)):
        raise ConflictError(Message("The sheet has just been changed. Look at it first."))
    return game


def _sheet(visit: Visit) -> Response:
    game = visit.shared.game
    return visit.page(
        "scores.html",
        title=title(game),
        outcome=outcome(game),
        chart=chart_of(game),
        round_marks=round_marks,
        remarks=list(footnotes(game)),
        turn_headings=TURN_HEADINGS,
        turns=turn_times(game),
        undo=_described(log.next_undo, game),
        redo=_described(log.next_redo, game),
    )


def _described(next_reversal: Callable[[Game], log.Reversible], game: Game) -> str | None:
    with suppress(RefusedError):
        return next_reversal(game).change.message
    return None


def _reverse(undo_or_redo: Callable[[GameService, int, Game], Game], visit: Visit) -> Response:
    game = game_as_seen(visit)
    undo_or_redo(visit.games, game.id, game)
    return visit.go_to("/sheet")


def _end(visit: Visit) -> Response:
    if not visit.shared.game.finished:
        visit.games.end(visit.shared.game.id)
    return visit.go_to()


ROUTES = [
    route(GAME + "/sheet", _sheet),
    post(GAME + "/undo", partial(_reverse, GameService.undo)),
    post(GAME + "/redo", partial(_reverse, GameService.redo)),
    post(GAME + "/end", _end),
]
