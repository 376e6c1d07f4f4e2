"""Who plays in a tournament: latecomers, drop-outs, fixed tables, swaps and renaming. As in `changes`, all is pure."""

from datetime import datetime

from referee.errors import RefusedError
from referee.game import seating as chairs
from referee.game.changes import end
from referee.text.messages import Joined, Message
from referee.text.names import clean_name, clean_names, name_key
from referee.text.phrases import listed
from referee.tournament.changes import require_not_ended
from referee.tournament.state import MAX_NAMES, MAX_PLAYERS, MAX_TABLE_NUMBER, Entrant, Table, Tournament, reconciled


def join(tournament: Tournament, typed: str, now: datetime, table_number: int | None = None) -> Tournament:
    """Enter a latecomer, or bring back someone who left. Only a whole name counts, as in a game.

    They play from the next stage, unless a table is named or their own is still playing.
    """
    require_not_ended(tournament)
    name = clean_name(typed)
    known = next((entrant for entrant in tournament.entrants if name_key(entrant.name) == name_key(name)), None)
    if known is None:
        joined = reconciled(tournament._replace(entrants=(*tournament.entrants, Entrant(name))))
    elif known.present and table_number is None:
        raise RefusedError(Message("{name} is already in the tournament.", name=known.name))
    else:
        name, joined = known.name, _with_entrant(tournament, known._replace(present=True))
    if len(joined.present) > MAX_PLAYERS or len(joined.entrants) > MAX_NAMES:
        raise RefusedError(Message("A tournament can have at most {most} players.", most=MAX_PLAYERS))
    own = table_of(joined, name)
    if table_number is not None:
        if own and name in own.present:
            raise RefusedError(Message("{name} is at table {number}.", name=name, number=own.number))
        _require_room_at(joined, table_number)
        return _sat_down(joined, joined.table(table_number), name, now)
    if own and name not in own.present and own in joined.tables_with_room:
        return _sat_down(joined, own, name, now)
    return joined


def leave(tournament: Tournament, typed: str, now: datetime) -> Tournament:
    """Their points stay. A table that is still playing goes on without them, or ends if one player is left."""
    require_not_ended(tournament)
    entrant = tournament.entrant(typed)
    if not entrant.present:
        raise RefusedError(Message("{name} has already left.", name=entrant.name))
    left = _with_entrant(tournament, entrant._replace(present=False))
    table = table_of(left, entrant.name)
    if table is None or table.game.finished or entrant.name not in table.present:
        return left
    if len(table.present) == 2:
        return _with_table(left, table._replace(game=end(table.game, now)))
    return _with_table(left, table._replace(game=chairs.leave(table.game, _on_the_sheet(table, entrant.name), now)))


def pin(tournament: Tournament, typed: str, number: int | None) -> Tournament:
    """Keep a player at one table from the next stage on, or with None let them move again."""
    entrant = tournament.entrant(typed)
    if number is not None:
        if not 1 <= number <= MAX_TABLE_NUMBER:
            raise RefusedError(Message("A table's number must be from 1 to {most}.", most=MAX_TABLE_NUMBER))
        for other in tournament.entrants:
            if other.fixed_table == number and other != entrant:
                raise RefusedError(
                    Message(
                        "{name} stays at table {number}, and two who stayed there would meet in every stage.",
                        name=other.name,
                        number=number,
                    )
                )
    return _with_entrant(tournament, entrant._replace(fixed_table=number))


def swap(tournament: Tournament, first: str, second: str, now: datetime) -> Tournament:
    """Two players trade chairs in the last stage. Scores stay with the chair: whoever sat in it made them."""
    one, other = tournament.entrant(first).name, tournament.entrant(second).name
    here, there = table_of(tournament, one), table_of(tournament, other)
    if here is None and there is None:
        raise RefusedError(Message("Neither {one} nor {other} has a seat in this stage.", one=one, other=other))
    if here == there:
        raise RefusedError(Message("Name two players who are at different tables."))
    for table, old, new in ((here, one, other), (there, other, one)):
        if table:
            table = _renamed_at(table, old, new, now)
            agreement = table.game.agreement.without_personal(new)
            agreement = agreement.with_personal(new, tournament.agreement.own_rules(new))
            tournament = _with_table(tournament, table._replace(game=table.game._replace(agreement=agreement)))
    return tournament


def rename(tournament: Tournament, typed: str, new: str, now: datetime) -> Tournament:
    """On the roster, and in every game of the tournament."""
    old, new = tournament.entrant(typed).name, clean_name(new)
    entrants = tuple(entrant._replace(name=new) if entrant.name == old else entrant for entrant in tournament.entrants)
    clean_names(entrant.name for entrant in entrants)
    tables = tuple(_renamed_at(table, old, new, now) if old in table.players else table for table in tournament.tables)
    return tournament._replace(entrants=entrants, tables=tables, agreement=tournament.agreement.renamed(old, new))


def table_of(tournament: Tournament, name: str) -> Table | None:
    """Where a player sits in the last stage, or else where they sat before leaving."""
    theirs = [table for table in tournament.tables_of(tournament.stage) if name in table.players]
    return max(theirs, key=lambda table: name in table.present, default=None)


def _require_room_at(tournament: Tournament, number: int) -> None:
    table, free = tournament.table(number), [other.number for other in tournament.tables_with_room]
    if number in free:
        return
    if table.game.finished:
        cause = Message("Table {number} has finished.", number=number)
    else:
        cause = Message("Table {number} is full.", number=number)
    if free:
        way_out = Message("There is a free chair at table {numbers}.", numbers=listed(free, "or"))
    else:
        way_out = Message("No table has room, but a latecomer can join for the next stage.")
    raise RefusedError(Joined(" ", [cause, way_out]))


def _on_the_sheet(table: Table, name: str) -> str:
    return table.game.names[table.players.index(name)] if name in table.players else name


def _sat_down(tournament: Tournament, table: Table, name: str, now: datetime) -> Tournament:
    game = chairs.join(table.game, _on_the_sheet(table, name), tournament.agreement.own_rules(name), now)
    return reconciled(_with_table(tournament, table._replace(game=game)))


def _renamed_at(table: Table, old: str, new: str, now: datetime) -> Table:
    written = _on_the_sheet(table, old)
    game = table.game if written == new else chairs.rename_for_good(table.game, written, new, now)
    return table._replace(players=tuple(new if name == old else name for name in table.players), game=game)


def _with_entrant(tournament: Tournament, new: Entrant) -> Tournament:
    return tournament._replace(entrants=tuple(new if old.name == new.name else old for old in tournament.entrants))


def _with_table(tournament: Tournament, new: Table) -> Tournament:
    return tournament._replace(tables=tuple(new if old.game.uid == new.game.uid else old for old in tournament.tables))
