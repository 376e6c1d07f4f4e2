"""The page that a phone lands on: the clock, or the winner once the game is over."""

from starlette.responses import RedirectResponse, Response

from referee.game.clock import EXTENSION_SECONDS
from referee.service.drafts import draft_of
from referee.views.outcome import outcome
from referee.web.pages.sheet import chart_of
from referee.web.pages.tournament import home_of
from referee.web.visits import GAME, Visit, route


def _home(visit: Visit) -> Response:
    if tournament := home_of(visit):
        return RedirectResponse(tournament, 303)
    game_id = visit.link.game_id or visit.site.game_id or visit.site.shared_games.look_for_game()
    return RedirectResponse("/start" if game_id is None else f"/games/{game_id}", 303)


def _clock(visit: Visit) -> Response:
    game = visit.shared.game
    if game.finished:
        return visit.page("winner.html", outcome=outcome(game), chart=chart_of(game))
    draft = draft_of(visit.games, game.id, len(game.rounds) + 1)
    return visit.page("clock.html", draft=draft, extension=EXTENSION_SECONDS)


ROUTES = [route("/", _home), route(GAME, _clock)]
