"""A game as the API and the event stream give it: always whole, so that a phone which missed one needs no other."""

import math
from typing import Any
from weakref import WeakKeyDictionary

from referee.game.state import Game
from referee.service.shared_game import SharedGame
from referee.views.json.sheet import sheet_json
from referee.web.site import Site

_sheets: WeakKeyDictionary[SharedGame, tuple[Game, dict[str, Any]]] = WeakKeyDictionary()


def snapshot(site: Site, shared: SharedGame) -> dict[str, Any]:
    ruling = shared.ruling
    screens = {
        "revision": shared.revision,
        "under_way": site.shared_games.under_way,
        "ruling": ruling and ruling.id,
        "kept_table": shared.kept_table is not None,
        "sounding": shared.sounding_phone,
    }
    return _sheet(shared) | {"clock": _clock_json(shared), "screens": screens}


def snapshot_without_game(site: Site) -> dict[str, Any]:
    return {"screens": {"revision": "", "under_way": site.shared_games.under_way}}


def _sheet(shared: SharedGame) -> dict[str, Any]:
    """Built once for each change, however many phones are watching."""
    game, built = shared.game, _sheets.get(shared)
    if built is None or built[0] is not game:
        built = _sheets[shared] = game, sheet_json(game)
    return built[1]


def _clock_json(shared: SharedGame) -> dict[str, Any]:
    clock = shared.live.clock.at(shared.live.now())
    return {
        "turn": clock.number,
        "player": clock.player.name,
        "remaining": None if math.isinf(clock.remaining) else round(clock.remaining, 2),
        "running": clock.running,
        "elapsed": round(clock.elapsed, 2),
        "phase": clock.phase,
        "started": not clock.unstarted,
        "can_go_back": bool(clock.history),
    }
