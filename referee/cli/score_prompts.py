"""Asks at a terminal for what `referee score` was not told."""

from shutil import get_terminal_size
from textwrap import fill

from referee.cli.common import confirm, prompt
from referee.errors import RefereeError
from referee.game.changes import require_under_way
from referee.game.racks import Rack, read_rack
from referee.game.rounds import read_racks
from referee.game.state import Game
from referee.ruleset import Ruleset


def ask_for_missing(
    game: Game, given: dict[str, str], number: int | None, *, blocked: bool
) -> tuple[dict[str, str], bool]:
    """The racks that were asked for, and whether the round was blocked."""
    if number is not None:
        old = game.round_number(number)
        known = old.typed_racks()
        seats = [] if given or blocked else [hand.seat for hand in old.hands]
        return {
            game.names[s]: _ask(game.names[s], known.get(s, ""), old.agreement.rules()).typed for s in seats
        }, blocked
    require_under_way(game)
    rules = game.agreement.rules()
    racks = read_racks({game.seat_of(name): typed for name, typed in given.items()}, game.names, rules)
    missing = [seat for seat in game.present if game.names[seat] not in given]
    for seat in missing:
        only_one_left = seat == missing[-1] and not blocked and all(rack.kind != "out" for rack in racks.values())
        racks[seat] = _ask(game.names[seat], "out" if only_one_left else "", rules)
    if not blocked and all(rack.kind != "out" for rack in racks.values()):
        read_racks({seat: rack.typed for seat, rack in racks.items()}, game.names, rules)
        blocked = confirm("Nobody went out. Did the pool run out, with nobody able to play?")
        if not blocked:
            missing.append(winner := game.seat_of(prompt("Then who went out?")))
            racks[winner] = read_rack("out", rules)
    return {game.names[seat]: racks[seat].typed for seat in missing}, blocked


def _ask(name: str, default: str, rules: Ruleset) -> Rack:
    while True:
        try:
            return read_rack(prompt(f"{name}'s rack (total, tiles or out)", default), rules)
        except RefereeError as error:
            print(fill(str(error), get_terminal_size().columns))
