"""Reads what can still be read of a damaged scores file, game by game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from referee.errors import RefusedError
from referee.game.state import Game
from referee.ruleset import Agreement
from referee.store.read_rows import UnreadableRowsError
from referee.store.repository import GameRepository
from referee.store.tournaments import TournamentRepository
from referee.tournament.state import Tournament

_T = TypeVar("_T")
_LISTS_OF_GAMES = (
    "SELECT id FROM game NOT INDEXED",
    "SELECT id FROM game ORDER BY uid",
    "SELECT game_id FROM seat",
)
"""Each reads different pages, so one may be whole where the others are not."""


class Salvage(NamedTuple):
    games: list[Game]
    lost: list[int]
    """The numbers of the games that cannot be read."""
    current: int | None
    defaults: Agreement
    complete: bool
    """False if there may be lost games whose numbers are lost too."""
    tournaments: list[Tournament]
    lost_tournaments: list[int]


def salvaged(session: Session) -> Salvage:
    repository = GameRepository(session)
    ids: set[int] = set()
    complete = False
    for query in _LISTS_OF_GAMES:
        with suppress(DBAPIError):
            for (game_id,) in session.connection().exec_driver_sql(query):
                if isinstance(game_id, int):
                    ids.add(game_id)
            complete = True
    read = {game_id: _if_readable(partial(repository.game, game_id)) for game_id in sorted(ids)}
    listed = TournamentRepository(repository)
    numbers = (_if_readable(listed.ids_by_uid) or {}).values()
    tournaments = {number: _if_readable(partial(listed.tournament, number)) for number in numbers}
    return Salvage(
        games=[game for game in read.values() if game],
        lost=[game_id for game_id, game in read.items() if not game],
        current=_if_readable(repository.current_id),
        defaults=_if_readable(repository.defaults) or Agreement(),
        complete=complete,
        tournaments=[tournament for tournament in tournaments.values() if tournament],
        lost_tournaments=[number for number, tournament in tournaments.items() if not tournament],
    )


def _if_readable(read: Callable[[], _T]) -> _T | None:
    try:
        return read()
    except (DBAPIError, UnreadableRowsError, RefusedError):
        return None
