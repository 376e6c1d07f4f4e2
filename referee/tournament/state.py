"""A tournament: its roster, and the tables that have been seated."""

from datetime import datetime
from typing import NamedTuple

from referee.errors import RefusedError
from referee.game.state import Game
from referee.ruleset import Agreement
from referee.text.messages import Message
from referee.text.names import find_name, name_key
from referee.tournament.settings import TournamentSettings

MIN_PLAYERS = 6
MAX_PLAYERS = 200
MAX_NAMES = 2 * MAX_PLAYERS
"""On the roster, counting those who have left."""
MAX_TABLE_NUMBER = 99


class Entrant(NamedTuple):
    name: str
    present: bool = True
    fixed_table: int | None = None
    """For someone who cannot move easily."""


class Table(NamedTuple):
    stage: int
    number: int
    final: bool
    players: tuple[str, ...]
    """Who has each seat of the game, by their name on the roster."""
    game: Game

    @property
    def attending(self) -> tuple[str, ...]:
        """The players, less any who left before playing a round."""
        took_part = {*self.game.present, *(hand.seat for played in self.game.rounds for hand in played.hands)}
        return tuple(name for seat, name in enumerate(self.players) if seat in took_part)

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.game.present)

    @property
    def has_a_free_chair(self) -> bool:
        return len(self.game.present) < self.game.agreement.rules().max_players

    def starter(self, round_number: int) -> str:
        """The start moves one seat on with each round."""
        return self.present[(round_number - 1) % len(self.present)]


class Tournament(NamedTuple):
    uid: str
    title: str
    started: datetime
    updated: datetime
    """When its roster, settings or seating last changed. Each game keeps its own time."""
    agreement: Agreement
    settings: TournamentSettings
    entrants: tuple[Entrant, ...]
    tables: tuple[Table, ...] = ()
    """By stage, and then by number."""
    ended: bool = False
    id: int = 0
    """The number that users know it by. 0 until it is stored."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(entrant.name for entrant in self.entrants)

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(entrant.name for entrant in self.entrants if entrant.present)

    @property
    def stage(self) -> int:
        """The last that was seated, or 0."""
        return self.tables[-1].stage if self.tables else 0

    @property
    def final(self) -> Table | None:
        return self.tables[-1] if self.tables and self.tables[-1].final else None

    @property
    def finished(self) -> bool:
        return self.ended or (self.final is not None and self.final.game.finished)

    @property
    def has_stages_left(self) -> bool:
        return self.settings.stages is None or self.stage < self.settings.stages

    @property
    def unfinished_tables(self) -> tuple[Table, ...]:
        """Those of the last stage that are still playing."""
        return tuple(table for table in self.tables_of(self.stage) if not table.game.finished)

    @property
    def tables_with_room(self) -> tuple[Table, ...]:
        """Those where a latecomer could sit down now."""
        return tuple(table for table in self.unfinished_tables if table.has_a_free_chair)

    def tables_of(self, stage: int) -> tuple[Table, ...]:
        return tuple(table for table in self.tables if table.stage == stage)

    def table(self, number: int) -> Table:
        """One of the last stage."""
        for table in self.tables_of(self.stage):
            if table.number == number:
                return table
        raise RefusedError(Message("There is no table {number} in this stage.", number=number))

    def resting(self, stage: int) -> tuple[str, ...]:
        """Those who are here now, and have no seat in a stage. Nobody rests during a final: they are out."""
        tables = self.tables_of(stage)
        if not tables or tables[0].final:
            return ()
        seated = {name for table in tables for name in table.attending}
        return tuple(name for name in self.present if name not in seated)

    def entrant(self, typed: str) -> Entrant:
        return self.entrants[self.names.index(find_name(typed, self.names))]


class TournamentSummary(NamedTuple):
    """A tournament without its games."""

    id: int
    title: str
    started: datetime
    players: int
    stage: int
    finished: bool


def reconciled(tournament: Tournament) -> Tournament:
    """With its tables in order, and their players as the games now have them.

    A game can be changed by itself. A seat whose name is on the roster is that entrant's. One that has been given
    another spelling is still its entrant's. Anyone else who has joined the game is a guest.
    """
    roster = {name_key(name): name for name in tournament.names}
    tables = sorted(tournament.tables, key=lambda table: (table.stage, table.number))
    return tournament._replace(tables=tuple(table._replace(players=_players(table, roster)) for table in tables))


def _players(table: Table, roster: dict[str, str]) -> tuple[str, ...]:
    keys = [name_key(name) for name in table.game.names]
    for seat, seated in enumerate(table.players[: len(keys)]):
        if keys[seat] not in roster and name_key(seated) in roster and name_key(seated) not in keys:
            keys[seat] = name_key(seated)
    return tuple(roster.get(key, name) for key, name in zip(keys, table.game.names, strict=True))
