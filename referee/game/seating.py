"""Who sits at a game: joining, leaving and renaming. Each function returns the changed game, as in `changes`."""

from datetime import datetime

from referee.errors import RefusedError
from referee.game import events
from referee.game.limits import require_room, require_under_way
from referee.game.log import logged, noted
from referee.game.state import Game, LogEntry, Seat
from referee.hints import Hint
from referee.ruleset.switches import Settings
from referee.text.messages import Message
from referee.text.names import clean_name, clean_names, name_key


def join(game: Game, typed: str, own_rules: Settings, now: datetime) -> Game:
    """Seat a newcomer with any rules of their own, or bring back someone who left.

    Only a whole name counts, so that Ann may join a table where Anna sits.
    """
    require_under_way(game)
    name = clean_name(typed)
    keys = [name_key(known) for known in game.names]
    if name_key(name) not in keys:
        agreement = game.agreement.with_personal(name, own_rules)
        joined = game._replace(seats=(*game.seats, Seat(name)), agreement=agreement)
        event = events.SeatChanged(name, "joined")
    elif (seat := keys.index(name_key(name))) in game.present:
        raise RefusedError(Message("{name} is already at the table.", name=game.names[seat]))
    else:
        joined = _with_seat(game, seat, Seat(game.names[seat]))
        event = events.SeatChanged(game.names[seat], "returned")
    require_room(joined)
    return logged(game, joined, event, now)


def leave(game: Game, typed: str, now: datetime) -> Game:
    require_under_way(game)
    seat = game.seat_of(typed)
    name = game.names[seat]
    if seat not in game.present:
        raise RefusedError(Message("{name} has already left.", name=name))
    if len(game.present) <= 2:
        raise RefusedError(Message("That would leave one player."), hint=Hint.JOIN_OR_END)
    return logged(game, _with_seat(game, seat, Seat(name, present=False)), events.SeatChanged(name, "left"), now)


def rename(game: Game, old: str, new: str, now: datetime) -> Game:
    """Correct a name, as a change that `undo` takes back."""
    old, new = game.names[game.seat_of(old)], clean_name(new)
    return logged(game, _renamed(game, old, new), events.Renamed(old, new), now)


def rename_for_good(game: Game, old: str, new: str, now: datetime) -> Game:
    """Rename a player in the undo history too, so that taking back a round does not bring back the old name."""
    event = events.Renamed(game.names[game.seat_of(old)], new)
    log = tuple(_renamed_in_history(entry, old, new) for entry in game.log)
    renamed = _renamed(game, old, new)._replace(log=log)
    # A game without a log is an imported sheet, and is recognised by its scores as long as it has none.
    return noted(renamed, event, now) if game.log else renamed._replace(updated=now)


def _renamed_in_history(entry: LogEntry, old: str, new: str) -> LogEntry:
    if entry.reversal is None or name_key(new) in (name_key(seat.name) for seat in entry.reversal.seats):
        return entry
    return entry._replace(reversal=entry.reversal._replace(seats=_renamed_seats(entry.reversal.seats, old, new)))


def _renamed(game: Game, old: str, new: str) -> Game:
    renamed = game._replace(seats=_renamed_seats(game.seats, old, new), agreement=game.agreement.renamed(old, new))
    clean_names(renamed.names)
    return renamed


def _renamed_seats(seats: tuple[Seat, ...], old: str, new: str) -> tuple[Seat, ...]:
    return tuple(seat._replace(name=new) if name_key(seat.name) == name_key(old) else seat for seat in seats)


def _with_seat(game: Game, at: int, seat: Seat) -> Game:
    return game._replace(seats=(*game.seats[:at], seat, *game.seats[at + 1 :]))
