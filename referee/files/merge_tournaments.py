"""Brings imported tournaments into the scores file, once their games are in it."""

from collections.abc import Iterable, Mapping

from referee.game.state import Game
from referee.store.repository import GameRepository
from referee.store.tournaments import TournamentRepository
from referee.tournament.state import Table, Tournament, reconciled


def merge_tournaments(imported: Iterable[Tournament], stored: Mapping[int, Game], games: GameRepository) -> None:
    """`stored` has each game as it is stored now, by its number in the archive."""
    repository = TournamentRepository(games)
    for theirs in imported:
        theirs = theirs._replace(tables=tuple(table._replace(game=stored[table.game.id]) for table in theirs.tables))
        known = repository.ids_by_uid()
        if theirs.uid in known:
            ours = repository.tournament(known[theirs.uid])
            repository.save(ours, _combined(ours, theirs._replace(id=ours.id)))
        else:
            repository.add(theirs._replace(id=0) if theirs.id in known.values() else theirs)


def _combined(ours: Tournament, theirs: Tournament) -> Tournament:
    """The copy that was changed last, with those tables of the other for which it has room.

    So a backup brings back a table that was deleted. Where the copies seated a stage differently, the earlier one's
    tables remain as ordinary games.
    """
    later, earlier = (theirs, ours) if theirs.updated > ours.updated else (ours, theirs)
    missing = [table for table in earlier.tables if not any(_clash(table, other) for other in later.tables)]
    return reconciled(later._replace(tables=(*later.tables, *missing)))


def _clash(one: Table, other: Table) -> bool:
    if one.stage != other.stage:
        return one.game.id == other.game.id or (one if one.stage < other.stage else other).final
    return one.number == other.number or one.final or other.final or not set(one.present).isdisjoint(other.present)
