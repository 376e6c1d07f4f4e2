"""Turns games into rows and rows into games. Statements are in bulk, as an export may hold thousands of games."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import Row, Table
from sqlmodel import Session, SQLModel, col, delete, insert, update

from referee.errors import UnreadableError
from referee.game.ending import Ending
from referee.game.log import shared_length
from referee.game.rounds import Hand, Round
from referee.game.serialise import read_reversal, reversal_record
from referee.game.state import Game, LogEntry, Seat, TimedTurn
from referee.ruleset import Agreement
from referee.store.tables import GameRow, HandRow, LogRow, PartRow, RoundRow, SeatRow, TurnRow

Values = dict[str, Any]


class UnreadableRowsError(Exception):
    """SQLite returned the rows, but they do not make a game."""


@contextmanager
def decoding() -> Iterator[None]:
    """Treat whatever goes wrong in making values of rows as damage to the file."""
    try:
        yield
    except (AttributeError, TypeError, ValueError, UnreadableError) as error:
        raise UnreadableRowsError from error


def table_of(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]


@lru_cache(maxsize=256)
@decoding()
def read_rules(stored: str) -> Agreement:
    return Agreement.from_json(json.loads(stored))


def rules_text(agreement: Agreement) -> str:
    return json.dumps(agreement.to_json())


@decoding()
def read_games(session: Session, game_id: int | None = None) -> list[Game]:
    """One game, or all of them, whole."""
    games = table_of(GameRow)
    query = games.select().order_by(games.c.id)
    headers = session.connection().execute(query if game_id is None else query.where(games.c.id == game_id)).all()
    seats, rounds, hands, log, turns = (
        _parts(session, model, game_id) for model in (SeatRow, RoundRow, HandRow, LogRow, TurnRow)
    )
    read = [
        Game(
            uid=row.uid,
            started=datetime.fromisoformat(row.started),
            updated=datetime.fromisoformat(row.updated),
            seats=tuple(Seat(seat.name, seat.present) for seat in seats[row.id]),
            agreement=read_rules(row.rules),
            ending=Ending(row.target, row.round_limit, row.called),
            rounds=_rounds(rounds[row.id], hands[row.id]),
            log=tuple(map(_entry, log[row.id])),
            turns=tuple(TimedTurn(turn.round, turn.seat, turn.seconds, turn.timed_out) for turn in turns[row.id]),
            id=row.id,
        )
        for row in headers
    ]
    for game, row in zip(read, headers, strict=True):
        totals = tuple(seat.total for seat in seats[row.id])
        if not totals or (len(game.rounds), game.totals) != (row.round_count, totals):
            raise UnreadableRowsError  # Rows have been lost or altered: better no sheet than a wrong one.
    return read


def _parts(session: Session, model: type[PartRow], game_id: int | None) -> dict[int, list[Row[Any]]]:
    table = table_of(model)
    query = table.select().order_by(*table.primary_key)
    parts = defaultdict(list)
    for row in session.connection().execute(query if game_id is None else query.where(table.c.game_id == game_id)):
        parts[row.game_id].append(row)
    return parts


def _rounds(rounds: list[Row[Any]], hands: list[Row[Any]]) -> tuple[Round, ...]:
    played = defaultdict(list)
    for hand in hands:
        played[hand.position].append(Hand(hand.seat, hand.typed, hand.rack, hand.score, hand.won))
    return tuple(
        Round(
            hands=tuple(played[row.position]),
            blocked=row.blocked,
            agreement=read_rules(row.rules),
            played=datetime.fromisoformat(row.played),
            corrected=row.corrected,
        )
        for row in rounds
    )


def _entry(row: Row[Any]) -> LogEntry:
    return LogEntry(
        at=datetime.fromisoformat(row.at),
        text=row.text,
        reversal=read_reversal(json.loads(row.reversal)) if row.reversal else None,
        undone=datetime.fromisoformat(row.undone) if row.undone else None,
    )


def insert_game(session: Session, game: Game) -> Game:
    """Store a game under its own number, or under the next one if that is 0."""
    result = session.connection().execute(insert(GameRow), {**_header(game), "id": game.id or None})
    game = game._replace(id=result.lastrowid)
    for model, (_, rows) in _changed_parts(game._replace(rounds=(), log=(), turns=()), game).items():
        if rows:
            session.connection().execute(insert(model), rows)
    return game


def update_game(session: Session, old: Game, new: Game) -> None:
    """Rewrite each of the game's sequences from its first difference on."""
    connection = session.connection()
    connection.execute(update(GameRow).where(col(GameRow.id) == old.id), _header(new))
    for model, (start, rows) in _changed_parts(old, new).items():
        connection.execute(delete(model).where(col(model.game_id) == old.id, col(model.position) >= start))
        if rows:
            connection.execute(insert(model), rows)


def _header(game: Game) -> Values:
    return {
        "uid": game.uid,
        "started": game.started.isoformat(),
        "updated": game.updated.isoformat(),
        "rules": rules_text(game.agreement),
        "target": game.ending.target,
        "round_limit": game.ending.rounds,
        "called": game.ending.called,
        "finished": game.finished,
        "round_count": len(game.rounds),
    }


def _changed_parts(old: Game, new: Game) -> dict[type[PartRow], tuple[int, list[Values]]]:
    """For each table, the first position that changed and the rows from there on."""

    def row(position: int, values: Values) -> Values:
        return {"game_id": new.id, "position": position, **values}

    first_round, first_entry = shared_length(old.rounds, new.rounds), shared_length(old.log, new.log)
    first_turn = shared_length(old.turns, new.turns)
    rounds = list(enumerate(new.rounds))[first_round:]
    seats = enumerate(zip(new.seats, new.standings(), strict=True))
    return {
        SeatRow: (0, [row(at, seat._asdict() | standing._asdict()) for at, (seat, standing) in seats]),
        RoundRow: (first_round, [row(at, _round_values(played)) for at, played in rounds]),
        HandRow: (first_round, [row(at, hand._asdict()) for at, played in rounds for hand in played.hands]),
        LogRow: (first_entry, [row(at, _log_values(e)) for at, e in enumerate(new.log[first_entry:], first_entry)]),
        TurnRow: (first_turn, [row(at, turn._asdict()) for at, turn in enumerate(new.turns[first_turn:], first_turn)]),
    }


def _round_values(played: Round) -> Values:
    return {
        "blocked": played.blocked,
        "rules": rules_text(played.agreement),
        "played": played.played.isoformat(),
        "corrected": played.corrected,
    }


def _log_values(entry: LogEntry) -> Values:
    return {
        "at": entry.at.isoformat(),
        "text": entry.text,
        "reversal": entry.reversal and json.dumps(reversal_record(entry.reversal)),
        "undone": entry.undone and entry.undone.isoformat(),
    }
