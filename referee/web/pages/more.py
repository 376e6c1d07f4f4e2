"""What an evening needs now and then: this phone's settings, the players, the house rules, and inviting a phone."""

from starlette.responses import Response

from referee.errors import RefereeError
from referee.service.house import with_room_for
from referee.service.links import Need
from referee.service.next_game import own_rules_last_had
from referee.service.people import known_people
from referee.service.tournaments import TournamentService
from referee.text.names import clean_name
from referee.web.guard import JOIN_PATH
from referee.web.invitation import qr_svg
from referee.web.pages.rules_form import agreement_from, form_values
from referee.web.visits import GAME, Visit, post, route, with_or_without_game


def _more(visit: Visit) -> Response:
    return visit.page("more.html", tournament_id=TournamentService(visit.games).under_way_id())


def _invite(visit: Visit) -> Response:
    """It passes on this phone's own link, so nobody gains a right by it."""
    url = f"http://{visit.request.headers['host']}{JOIN_PATH}{visit.link.token}"
    return visit.page("invite.html", code=qr_svg(url))


def _players(visit: Visit) -> Response:
    game = visit.shared.game
    people = known_people(visit.games) if visit.may(Need.FAMILY) else []
    is_full = len(game.present) >= game.agreement.rules().max_players
    needs_xp_box = is_full and with_room_for(game.agreement, len(game.present) + 1) != game.agreement
    return visit.page("players.html", people=people, needs_xp_box=needs_xp_box)


def _join(visit: Visit) -> Response:
    game, name = visit.shared.game, clean_name(visit.fields.get("name", ""))
    own_rules = {} if name in game.names else own_rules_last_had(visit.games, name)
    visit.games.join(game.id, name, own_rules, xp_box="xp-box" in visit.fields)
    return visit.go_to("/players")


def _leave(visit: Visit) -> Response:
    visit.games.leave(visit.shared.game.id, visit.fields.get("name", ""))
    return visit.go_to("/players")


def _rename(visit: Visit) -> Response:
    visit.games.rename(visit.shared.game.id, visit.fields.get("old", ""), visit.fields.get("new", ""))
    return visit.go_to("/players")


def _house(visit: Visit) -> Response:
    game = visit.shared.game
    agreement, problem = game.agreement, None
    try:
        agreement = agreement_from(visit.fields, agreement, game.present_names)
    except RefereeError as error:
        problem = error
    return visit.page("house.html", problem=problem, **form_values(visit.fields, agreement, game.present_names))


def _agree(visit: Visit) -> Response:
    game = visit.shared.game
    visit.games.change_rules(game.id, lambda agreement: agreement_from(visit.fields, agreement, game.present_names))
    return visit.go_to()


ROUTES = [
    *with_or_without_game("/more", _more),
    *with_or_without_game("/invite", _invite),
    route(GAME + "/players", _players),
    post(GAME + "/players/join", _join),
    post(GAME + "/players/leave", _leave),
    post(GAME + "/players/rename", _rename),
    route(GAME + "/house", _house),
    post(GAME + "/house", _agree),
]
