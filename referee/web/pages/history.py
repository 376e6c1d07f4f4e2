"""Past games, and the statistics of them all."""

from starlette.responses import Response

from referee.service.links import Need
from referee.service.people import statistics
from referee.views.history import duel, game_result, stats_figures
from referee.web.visits import Visit, with_or_without_game

_GAMES_AT_FIRST = 30


def _past_games(visit: Visit) -> Response:
    newest_first = visit.games.listing()[0][::-1]
    shown = newest_first if "all" in visit.fields else newest_first[:_GAMES_AT_FIRST]
    return visit.page("history.html", summaries=shown, in_all=len(newest_first), game_result=game_result)


def _statistics(visit: Visit) -> Response:
    return visit.page("stats.html", everyone=statistics(visit.games, None), figures=stats_figures, duel=duel)


ROUTES = [
    *with_or_without_game("/history", _past_games, Need.FAMILY),
    *with_or_without_game("/stats", _statistics, Need.FAMILY),
]
