"""Tournaments as JSON values, and back. Exports and the scores file use them, so keys are never renamed."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, ValidationError

from referee.errors import UnreadableError
from referee.game.deserialise import read_moment
from referee.game.state import Game
from referee.ruleset import Agreement
from referee.text.cleaning import printable
from referee.text.messages import Message
from referee.text.names import clean_names
from referee.tournament.changes import clean_title
from referee.tournament.settings import MAX_STAGES, Method, PointsFor, TournamentSettings, require_playable
from referee.tournament.state import MAX_NAMES, MAX_TABLE_NUMBER, Entrant, Table, Tournament, reconciled

_Moment = Annotated[datetime, BeforeValidator(read_moment)]
_TableNumber = Annotated[int, Field(ge=1, le=MAX_TABLE_NUMBER)]


def tournament_record(tournament: Tournament) -> dict[str, Any]:
    """A table names its game by number. The games themselves are kept apart."""
    return {
        "id": tournament.id,
        "uid": tournament.uid,
        "title": tournament.title,
        "started": tournament.started.isoformat(),
        "updated": tournament.updated.isoformat(),
        "rules": tournament.agreement.to_json(),
        "settings": tournament.settings._asdict(),
        "ended": tournament.ended,
        "entrants": [entrant._asdict() for entrant in tournament.entrants],
        "tables": [table._asdict() | {"game": table.game.id} for table in tournament.tables],
    }


class _Record(BaseModel, defer_build=True):
    """The base of the records below. Each is compiled when it is first needed."""


class _Settings(_Record):
    stages: int | None
    rounds: int | None
    seating: Method
    points: tuple[int, ...]
    points_for: PointsFor


class _Entrant(_Record):
    name: str
    present: StrictBool
    fixed_table: _TableNumber | None


class _Table(_Record):
    stage: Annotated[int, Field(ge=1, le=MAX_STAGES + 1)]
    number: _TableNumber
    final: StrictBool
    players: tuple[str, ...]
    game: int


class _Tournament(_Record):
    id: Annotated[int, Field(ge=0, le=10**9)]
    uid: str
    title: str
    started: _Moment
    updated: _Moment
    rules: dict[str, Any]
    settings: _Settings
    ended: StrictBool
    entrants: Annotated[list[_Entrant], Field(max_length=MAX_NAMES)]
    tables: list[_Table]


def read_tournament(record: object, games: Mapping[int, Game]) -> Tournament:
    """Raises `UnreadableError`, naming what is at fault. Whatever is accepted can be shown and played on."""
    try:
        read = _Tournament.model_validate(record)
    except ValidationError as error:
        fields = [part for part in error.errors()[0]["loc"] if isinstance(part, str)] or ["tournament"]
        message = Message('"{field}" is missing, or is not of the right kind or size.', field=printable(fields[-1]))
        raise UnreadableError(message) from error
    _require_whole(read, games)
    settings = TournamentSettings(**dict(read.settings))
    require_playable(settings)
    names = clean_names(entrant.name for entrant in read.entrants)
    tournament = Tournament(
        uid=printable(read.uid),
        title=clean_title(read.title),
        started=read.started,
        updated=read.updated,
        agreement=Agreement.from_json(read.rules),
        settings=settings,
        entrants=tuple(
            Entrant(name, one.present, one.fixed_table) for name, one in zip(names, read.entrants, strict=True)
        ),
        tables=tuple(Table(one.stage, one.number, one.final, one.players, games[one.game]) for one in read.tables),
        ended=read.ended,
        id=read.id,
    )
    return reconciled(tournament)


def _require_whole(read: _Tournament, games: Mapping[int, Game]) -> None:
    places = {(table.stage, table.number) for table in read.tables}
    played = {table.game for table in read.tables} & games.keys()
    if not len(places) == len(played) == len(read.tables):
        raise UnreadableError(Message("Its tables do not match the games."))
    fixed = [entrant.fixed_table for entrant in read.entrants if entrant.fixed_table]
    if len(set(fixed)) < len(fixed):
        raise UnreadableError(Message("Two of its players must stay at the same table."))
