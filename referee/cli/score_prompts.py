"""Asks at a terminal for what `referee score` was not told."""

from collections.abc import Iterable
from shutil import get_terminal_size
from textwrap import fill

from referee.cli.advice import advice
from referee.cli.common import confirm, prompt
from referee.cli.tiles_or_photo import Photos
from referee.errors import RefereeError
from referee.game.limits import require_under_way
from referee.game.rack_words import rack_text
from referee.game.racks import Rack, read_rack
from referee.game.rounds import read_racks
from referee.game.state import Game
from referee.ruleset import Ruleset
from referee.service.games import RoundEntry
from referee.text.messages import Message, worded
from referee.views.errors import error_text


def completed(entry: RoundEntry, game: Game, photos: Photos) -> RoundEntry:
    """The entry, with whatever it lacked."""
    if entry.number is None:
        return _new_round(entry, game, photos)
    old = game.numbered_round(entry.number)
    if entry.racks or entry.blocked:
        return entry
    known, rules = old.typed_racks(), old.agreement.rules()
    names = {hand.seat: game.names[hand.seat] for hand in old.hands}
    racks = {
        name: _ask(name, known.get(seat, ""), rules, photos, old.racks().get(seat))[0] for seat, name in names.items()
    }
    return entry._replace(racks=racks)


def _new_round(entry: RoundEntry, game: Game, photos: Photos) -> RoundEntry:
    require_under_way(game)
    rules, typed, blocked = game.agreement.rules(), dict(entry.racks), entry.blocked
    racks = list(read_racks({game.seat_of(name): rack for name, rack in typed.items()}, game.names, rules).values())
    missing = [name for name in game.present_names if name not in typed]
    for name in missing:
        must_be_out = name == missing[-1] and not blocked and _nobody_is_out(racks)
        typed[name], rack = _ask(name, "out" if must_be_out else "", rules, photos)
        racks.append(rack)
    if not blocked and _nobody_is_out(racks):
        read_racks({game.seat_of(name): rack for name, rack in typed.items()}, game.names, rules)
        blocked = confirm(Message("Nobody went out. Did the pool run out, with nobody able to play?"))
        if not blocked:
            typed[game.names[game.seat_of(prompt(Message("Then who went out?")))]] = "out"
    return RoundEntry(typed, blocked)


def _nobody_is_out(racks: Iterable[Rack]) -> bool:
    return all(rack.kind != "out" for rack in racks)


def _ask(name: str, default: str, rules: Ruleset, photos: Photos, stored: Rack | None = None) -> tuple[str, Rack]:
    """The text that was typed, and its reading."""
    while True:
        try:
            typed = prompt(Message("{name}'s rack (total, tiles or out)", name=name), worded(rack_text(default)))
            typed = photos.rack_to_score(name, typed)
            return typed, read_rack(typed, rules, stored)
        except RefereeError as error:
            print(fill(worded(error_text(error, advice)), get_terminal_size().columns))
