"""The tournaments in the scores file."""

import json
from typing import Any

from sqlmodel import col, delete, func, select

from referee.errors import RefusedError
from referee.game.deserialise import read_moment
from referee.game.state import Game
from referee.hints import Hint
from referee.store.file import LARGEST_ID
from referee.store.read_rows import UnreadableRowsError, decoding, read_games
from referee.store.repository import GameRepository
from referee.store.tables import EntrantRow, GameRow, LogRow, TournamentRow, TournamentTableRow
from referee.store.write_rows import rules_text, update_game
from referee.text.messages import Message
from referee.text.names import name_key
from referee.tournament.changes import clean_title
from referee.tournament.records import read_tournament
from referee.tournament.state import Table, Tournament, TournamentSummary


class TournamentRepository:
    """Shares the transaction of the games' repository."""

    def __init__(self, games: GameRepository) -> None:
        self._games, self._session = games, games.session

    def ids_by_uid(self) -> dict[str, int]:
        query = select(TournamentRow.uid, TournamentRow.id).order_by(col(TournamentRow.id))
        return {uid: tournament_id or 0 for uid, tournament_id in self._session.exec(query)}

    @decoding()
    def summaries(self) -> list[TournamentSummary]:
        """Every tournament, in the order started."""
        table = TournamentTableRow
        players = select(EntrantRow.tournament_id, func.count()).group_by(col(EntrantRow.tournament_id))
        stages = select(table.tournament_id, func.max(table.stage)).group_by(col(table.tournament_id))
        finals = select(table.tournament_id).where(table.final, table.game_id == GameRow.id, GameRow.finished)
        counts, last = dict(self._session.exec(players).all()), dict(self._session.exec(stages).all())
        decided = set(self._session.exec(finals))
        rows = self._session.exec(select(TournamentRow).order_by(col(TournamentRow.started), col(TournamentRow.id)))
        return [
            TournamentSummary(
                id=row.id,
                title=clean_title(row.title),
                started=read_moment(row.started),
                players=counts.get(row.id, 0),
                stage=int(last.get(row.id, 0)),
                finished=row.ended or row.id in decided,
            )
            for row in rows
            if row.id
        ]

    def tournament(self, tournament_id: int) -> Tournament:
        row = self._session.get(TournamentRow, tournament_id) if abs(tournament_id) <= LARGEST_ID else None
        if row is None:
            raise RefusedError(
                Message("There is no tournament {number}.", number=tournament_id), hint=Hint.LIST_TOURNAMENTS
            )
        tables = self._table_rows(tournament_id)
        games = {game.id: game for game in read_games(self._session, [table.game_id for table in tables])}
        try:
            return self._read(row, tables, games)
        except RefusedError as error:
            raise UnreadableRowsError from error

    def tournaments(self) -> list[Tournament]:
        return list(map(self.tournament, self.ids_by_uid().values()))

    def revision(self, tournament_id: int) -> str:
        """Changes with the roster, the seating or any sheet, but not with a clock. This is cheap enough to poll."""
        updated = self._session.exec(select(TournamentRow.updated).where(TournamentRow.id == tournament_id)).first()
        table = TournamentTableRow
        logs = select(func.count(), func.count(col(table.game_id).distinct()))
        entries, tables = self._session.exec(
            logs.where(table.tournament_id == tournament_id, LogRow.game_id == table.game_id)
        ).one()
        return f"{updated} {tables} {entries}" if updated else ""

    def game_ids(self, tournament_id: int) -> list[int]:
        return [table.game_id for table in self._table_rows(tournament_id)]

    def ids_with_entrant(self, name: str) -> list[int]:
        entrants = self._session.exec(select(EntrantRow.tournament_id, EntrantRow.name))
        return sorted({tournament_id for tournament_id, entered in entrants if name_key(entered) == name_key(name)})

    def add(self, tournament: Tournament) -> Tournament:
        """Store a new tournament under its own number, or under the next one if that is 0."""
        row = TournamentRow(id=tournament.id or None, **_header(tournament))
        self._session.add(row)
        self._session.flush()
        tournament = tournament._replace(id=row.id or 0)
        return self.save(tournament._replace(entrants=(), tables=()), tournament)

    def save(self, old: Tournament, new: Tournament) -> Tournament:
        """Store the differences, with those of its games. A game that has lost its table stays, as an ordinary one."""
        self._session.get_one(TournamentRow, new.id).sqlmodel_update(_header(new))
        if new.entrants != old.entrants:
            self._session.exec(delete(EntrantRow).where(col(EntrantRow.tournament_id) == new.id))
            self._session.add_all(
                EntrantRow(tournament_id=new.id, position=position, **entrant._asdict())
                for position, entrant in enumerate(new.entrants)
            )
        before = {table.game.id: table for table in old.tables}
        tables = tuple(self._saved_table(new.id, before.pop(table.game.id, None), table) for table in new.tables)
        self._session.exec(delete(TournamentTableRow).where(col(TournamentTableRow.game_id).in_(before)))
        self._session.flush()
        return new._replace(tables=tables)

    def delete(self, tournament_id: int) -> None:
        """With its games."""
        self._session.exec(delete(GameRow).where(col(GameRow.id).in_(self.game_ids(tournament_id))))
        self._session.exec(delete(TournamentRow).where(col(TournamentRow.id) == tournament_id))

    def _saved_table(self, tournament_id: int, old: Table | None, new: Table) -> Table:
        if new == old:
            return new
        if old and new.game != old.game:
            update_game(self._session, old.game, new.game)
        game = new.game if new.game.id else self._games.add(new.game)
        row = TournamentTableRow(
            game_id=game.id,
            tournament_id=tournament_id,
            stage=new.stage,
            number=new.number,
            final=new.final,
            players=json.dumps(new.players),
        )
        self._session.merge(row)
        return new._replace(game=game)

    def _table_rows(self, tournament_id: int) -> list[TournamentTableRow]:
        query = select(TournamentTableRow).where(TournamentTableRow.tournament_id == tournament_id)
        return list(self._session.exec(query))

    @decoding()
    def _read(self, row: TournamentRow, tables: list[TournamentTableRow], games: dict[int, Game]) -> Tournament:
        """Rows are checked as an export is, since a damaged page may hold anything."""
        entrants = select(EntrantRow).where(EntrantRow.tournament_id == row.id).order_by(col(EntrantRow.position))
        record = dict(row) | {
            "rules": json.loads(row.rules),
            "settings": json.loads(row.settings),
            "entrants": list(map(dict, self._session.exec(entrants))),
            "tables": [dict(table) | {"game": table.game_id, "players": json.loads(table.players)} for table in tables],
        }
        return read_tournament(record, games)


def _header(tournament: Tournament) -> dict[str, Any]:
    return {
        "uid": tournament.uid,
        "title": tournament.title,
        "started": tournament.started.isoformat(),
        "updated": tournament.updated.isoformat(),
        "rules": rules_text(tournament.agreement),
        "settings": json.dumps(tournament.settings._asdict()),
        "ended": tournament.ended,
    }
