"""The JSON archive, which holds every game, with its rules, racks, log and turn times, and every tournament."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from referee.errors import RefereeError, UnreadableError
from referee.game.deserialise import read_game
from referee.game.serialise import game_record
from referee.game.state import Game
from referee.resources import data_folder
from referee.ruleset import Agreement
from referee.text.messages import Message
from referee.tournament.records import read_tournament, tournament_record
from referee.tournament.state import Tournament

KIND = "rummikub-referee"
VERSION = 2


class Archive(NamedTuple):
    games: Sequence[Game]
    current: int | None = None
    defaults: Agreement = Agreement()
    tournaments: Sequence[Tournament] = ()


def archive_text(archive: Archive) -> str:
    """ASCII, which survives any shell's redirection. A small one is indented, for people to read."""
    return json.dumps(archive_record(archive), indent=1 if len(archive.games) < 100 else None) + "\n"


def archive_record(archive: Archive) -> dict[str, Any]:
    return {
        "format": KIND,
        "version": VERSION,
        "current": archive.current,
        "defaults": archive.defaults.to_json(),
        "games": list(map(game_record, archive.games)),
    } | ({"tournaments": list(map(tournament_record, archive.tournaments))} if archive.tournaments else {})


def read_archive(text: str) -> Archive:
    try:
        record = json.loads(text, object_hook=_as_game)
    except json.JSONDecodeError as error:
        raise UnreadableError(
            Message(
                "line {number}: this JSON is broken ({fault}). Export it again.", number=error.lineno, fault=error.msg
            )
        ) from error
    except (RecursionError, ValueError) as error:
        raise UnreadableError(Message("this JSON is too deep or its numbers too long to be an export.")) from error
    if not isinstance(record, dict) or record.get("format") != KIND or not isinstance(record.get("games"), list):
        raise UnreadableError(Message("this JSON is not one of the referee's exports."))
    if not isinstance(version := record.get("version"), int | float):
        raise UnreadableError(Message('its "version" is not a number. Export it again.'))
    if version > VERSION:
        raise UnreadableError(Message("this export is from a newer release of the referee. Upgrade to import it."))
    games = []
    for number, game in enumerate(record["games"], start=1):
        try:
            games.append(game if isinstance(game, Game) else read_game(game))
        except RefereeError as error:
            raise UnreadableError(
                Message("game {number} in the file: {problem} Export it again.", number=number, problem=error.message)
            ) from error
    current = record.get("current")
    defaults, tournaments = Agreement.from_json(record.get("defaults")), _tournaments(record, games)
    return Archive(games, current if isinstance(current, int) else None, defaults, tournaments)


def _tournaments(record: dict[str, Any], games: list[Game]) -> list[Tournament]:
    listed, by_number = record.get("tournaments", []), {game.id: game for game in games}
    if not isinstance(listed, list):
        raise UnreadableError(Message('its "tournaments" are not a list. Export it again.'))
    tournaments = []
    for number, tournament in enumerate(listed, start=1):
        try:
            tournaments.append(read_tournament(tournament, by_number))
        except RefereeError as error:
            raise UnreadableError(
                Message(
                    "tournament {number} in the file: {problem} Export it again.", number=number, problem=error.message
                )
            ) from error
        for table in tournaments[-1].tables:
            del by_number[table.game.id]  # A game is a table of one tournament at most.
    return tournaments


def _as_game(record: dict[str, Any]) -> object:
    """Each game is read as soon as it is parsed, which halves the memory. A bad one is left to be reported."""
    if "uid" in record:
        with suppress(RefereeError):
            return read_game(record)
    return record


def sample_game() -> Game:
    """The game in `data/`, for a newcomer to look at."""
    return read_archive((data_folder() / "sample-game.json").read_text(encoding="utf-8")).games[0]._replace(id=0)
