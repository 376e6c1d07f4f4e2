"""A new game, with last time's players, ending and rules offered; and playing on after the end."""

from collections.abc import Callable

from starlette.responses import RedirectResponse, Response

from referee.errors import RefereeError
from referee.game.ending import Ending, read_ending
from referee.ruleset import Agreement
from referee.service.games import StartedGame
from referee.service.house import with_room_for
from referee.service.links import Need
from referee.service.next_game import Offer, ProposedRules, offer_for_next_game
from referee.service.people import known_people, likely_slips
from referee.text.language import ENGLISH, speaking
from referee.text.names import clean_names
from referee.web.pages.rules_form import agreement_from, form_values
from referee.web.visits import GAME, Visit, post, route

_USUAL_ENDINGS = (Ending(), Ending(target=100), Ending(target=200), Ending(rounds=4))


def _start_form(visit: Visit) -> Response:
    """With the form's own fields in the query, it shows how they are being read."""
    offer = offer_for_next_game(visit.games)
    names, agreement, problem = offer.names, offer.agreement, None
    try:
        names = _names(visit) if "name" in visit.fields else names
        agreement = _agreement(visit, offer, names)
    except RefereeError as error:
        problem = error
    return visit.page(
        "start.html",
        offer=offer,
        endings=list(dict.fromkeys((*_USUAL_ENDINGS, offer.ending))),
        people=known_people(visit.games),
        slips=likely_slips(visit.games, names),
        problem=problem,
        under_way=visit.site.shared_games.look_for_game(),
        **form_values(visit.fields, agreement, names),
    )


def _names(visit: Visit) -> tuple[str, ...]:
    return clean_names(name for name in visit.fields.getlist("name") if name.strip())


def _agreement(visit: Visit, offer: Offer, names: tuple[str, ...]) -> Agreement:
    proposed = ProposedRules(visit.games, offer.agreement, offer.names).for_players(names)
    return with_room_for(agreement_from(visit.fields, proposed, names), len(names))


def _ending(visit: Visit) -> Ending:
    chosen = visit.fields.get("ending", "")
    if chosen == "other":
        return read_ending(visit.fields.get("other-ending", ""))
    with speaking(ENGLISH):  # As the form spells its choices, whatever their labels say.
        return read_ending(chosen)


def _start(visit: Visit) -> Response:
    names = _names(visit)
    agreement = _agreement(visit, offer_for_next_game(visit.games), names)
    return _start_once(visit, lambda: visit.games.start(names, agreement, _ending(visit)))


def _rematch(visit: Visit) -> Response:
    return _start_once(visit, lambda: visit.games.rematch(visit.shared.game.id))


def _start_once(visit: Visit, start: Callable[[], StartedGame]) -> Response:
    """If another phone has started a game since this page was drawn, that is the game."""
    with visit.site.starting:
        game_id = visit.games.under_way_id()
        if game_id is None or str(game_id) == visit.fields.get("under-way"):
            game_id = start().game.id
        visit.site.game_id = None
    visit.site.shared_games.look_for_game()
    return RedirectResponse(f"/games/{game_id}", 303)


def _play_on(visit: Visit) -> Response:
    game = visit.shared.game
    if game.finished:
        reached_its_limit = game._replace(ending=game.ending._replace(called=False)).finished
        visit.games.resume(game.id, rounds=len(game.rounds) + 1 if reached_its_limit else None)
    return visit.go_to()


ROUTES = [
    route("/start", _start_form, Need.FAMILY),
    post("/start", _start, Need.FAMILY),
    post(GAME + "/rematch", _rematch, Need.FAMILY),
    post(GAME + "/resume", _play_on, Need.FAMILY),
]
