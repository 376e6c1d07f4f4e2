"""Turns rows into games, trusting nothing: SQLite returns whatever a damaged page holds, of any type."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from types import NoneType
from typing import Any

from sqlalchemy import Select, Table
from sqlmodel import AutoString, Session, SQLModel

from referee.errors import UnreadableError
from referee.game.deserialise import read_contents, read_event, read_moment, read_reversal
from referee.game.ending import Ending
from referee.game.format1 import event_from_text, with_contents
from referee.game.limits import require_whole
from referee.game.rounds import Hand, Round
from referee.game.state import Game, GameSummary, LogEntry, Seat, Standing, TimedTurn
from referee.ruleset import Agreement
from referee.store.tables import GameRow, HandRow, LogRow, PartRow, RoundRow, SeatRow, TurnRow
from referee.text.names import clean_name, clean_names


class UnreadableRowsError(Exception):
    """SQLite returned the rows, but they do not make a game."""


@contextmanager
def decoding() -> Iterator[None]:
    """Treat whatever goes wrong in making values of rows as damage to the file."""
    try:
        yield
    except (TypeError, ValueError, UnreadableError) as error:
        raise UnreadableRowsError from error


def table_of(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]


@lru_cache(maxsize=256)
@decoding()
def read_rules(stored: str) -> Agreement:
    return Agreement.from_json(json.loads(stored))


def typed_rows(session: Session, query: Select[Any]) -> Sequence[Any]:
    """The query's rows, if every value has the type of its column."""
    rows = session.connection().execute(query).all()
    for column, values in zip(query.selected_columns, zip(*rows, strict=True), strict=False):
        declared = str if isinstance(column.type, AutoString) else column.type.python_type
        if not set(map(type, values)) <= ({declared, NoneType} if column.nullable else {declared}):
            raise UnreadableRowsError
    return rows


@decoding()
def read_summaries(session: Session, since: datetime | None, until: datetime | None) -> list[GameSummary]:
    """Every game started between two times, in the order played."""
    games, seats = table_of(GameRow).c, table_of(SeatRow).c
    query = (
        table_of(GameRow)
        .join(table_of(SeatRow), seats.game_id == games.id)
        .select()
        .with_only_columns(games.id, games.started, games.finished, games.round_count)
        .add_columns(*(seats[field] for field in Standing._fields))
        .where(games.started >= (since.astimezone(UTC).isoformat() if since else ""))
        .order_by(games.started, games.id, seats.position)
    )
    if until:
        query = query.where(games.started < until.astimezone(UTC).isoformat())
    rows = typed_rows(session, query)
    for name in set(map(itemgetter(4), rows)):
        clean_name(name)
    return [
        GameSummary(game_id, read_moment(started), finished, rounds, [Standing(*seat[4:]) for seat in its_seats])
        for (game_id, started, finished, rounds), its_seats in groupby(rows, key=itemgetter(0, 1, 2, 3))
    ]


@decoding()
def read_games(session: Session, ids: Collection[int] | None = None) -> list[Game]:
    """Some games, or all of them, whole. Statements are in bulk, as an export may hold thousands."""
    games = table_of(GameRow)
    query = games.select().order_by(games.c.id)
    headers = typed_rows(session, query if ids is None else query.where(games.c.id.in_(ids)))
    # A seat's other columns follow from the rounds, so damage to one of them need not cost the game.
    seats = _parts(session, SeatRow, ids, columns=("game_id", "name", "present", "total"))
    rounds, hands, log, turns = (_parts(session, model, ids) for model in (RoundRow, HandRow, LogRow, TurnRow))
    read = []
    for row in headers:
        game = Game(
            uid=row.uid,
            started=read_moment(row.started),
            updated=read_moment(row.updated),
            seats=tuple(Seat(seat.name, seat.present) for seat in seats[row.id]),
            agreement=read_rules(row.rules),
            ending=Ending(row.target, row.round_limit, row.called),
            rounds=_rounds(rounds[row.id], hands[row.id]),
            log=tuple(map(_entry, log[row.id])),
            turns=tuple(TimedTurn(turn.round, turn.seat, turn.seconds, turn.timed_out) for turn in turns[row.id]),
            id=row.id,
        )
        clean_names(game.names)
        require_whole(game)
        if (len(game.rounds), game.totals) != (row.round_count, tuple(seat.total for seat in seats[row.id])):
            raise UnreadableRowsError  # Rows have been lost or altered: better no sheet than a wrong one.
        read.append(game)
    return read


def _parts(
    session: Session, model: type[PartRow], ids: Collection[int] | None, columns: Sequence[str] = ()
) -> dict[int, list[Any]]:
    table = table_of(model)
    query = table.select().order_by(*table.primary_key)
    if columns:
        query = query.with_only_columns(*(table.c[name] for name in columns))
    parts = defaultdict(list)
    for row in typed_rows(session, query if ids is None else query.where(table.c.game_id.in_(ids))):
        parts[row.game_id].append(row)
    return parts


def _rounds(rounds: list[Any], hands: list[Any]) -> tuple[Round, ...]:
    by_round = defaultdict(list)
    for _, position, seat, typed, points, score, won, contents in hands:
        rack = read_contents(contents, typed, points) if contents and points is not None else None
        by_round[position].append(Hand(seat, typed, points, score, won, rack))
    return tuple(_round(row, by_round[row.position]) for row in rounds)


def _round(row: Any, hands: list[Hand]) -> Round:
    agreement = read_rules(row.rules)
    rules = agreement.rules()
    whole = tuple(with_contents(hand, rules, blocked=row.blocked) for hand in hands)
    return Round(whole, row.blocked, agreement, read_moment(row.played), row.corrected)


def _entry(row: Any) -> LogEntry:
    return LogEntry(
        at=read_moment(row.at),
        event=read_event(row.event) if row.event else event_from_text(row.text),
        reversal=read_reversal(row.reversal) if row.reversal else None,
        undone=read_moment(row.undone) if row.undone else None,
    )
