"""Games as JSON values, and back. Exports and the stored log use this format, so keys are never renamed."""

from datetime import UTC, datetime
from typing import Any, TypeVar

from referee.errors import UnreadableError
from referee.game.changes import MAX_SEATS
from referee.game.ending import Ending
from referee.game.log import undo
from referee.game.rounds import Hand, Round
from referee.game.state import MAX_POINTS, MAX_ROUNDS, Game, LogEntry, Reversal, Seat, TimedTurn
from referee.ruleset import Agreement
from referee.text.cleaning import printable
from referee.text.names import clean_name, clean_names

Record = dict[str, Any]
_T = TypeVar("_T")
_LARGEST_NUMBER = 1_000 * MAX_POINTS


def game_record(game: Game) -> Record:
    return {
        "id": game.id,
        "uid": game.uid,
        "started": game.started.isoformat(),
        "updated": game.updated.isoformat(),
        "seats": [seat._asdict() for seat in game.seats],
        "rules": game.agreement.to_json(),
        "ending": game.ending._asdict(),
        "rounds": list(map(_round_record, game.rounds)),
        "log": list(map(_entry_record, game.log)),
        "turns": [turn._asdict() for turn in game.turns],
    }


def reversal_record(reversal: Reversal) -> Record:
    return {
        "start": reversal.start,
        "stop": reversal.stop,
        "rounds": list(map(_round_record, reversal.rounds)),
        "seats": [seat._asdict() for seat in reversal.seats],
        "ending": reversal.ending._asdict(),
    }


def _round_record(played: Round) -> Record:
    return {
        "hands": [hand._asdict() for hand in played.hands],
        "blocked": played.blocked,
        "rules": played.agreement.to_json(),
        "played": played.played.isoformat(),
        "corrected": played.corrected,
    }


def _entry_record(entry: LogEntry) -> Record:
    return {
        "at": entry.at.isoformat(),
        "text": entry.text,
        "reversal": entry.reversal and reversal_record(entry.reversal),
        "undone": entry.undone and entry.undone.isoformat(),
    }


def read_game(record: object) -> Game:
    """A game from a record that may have been edited or damaged. Whatever is accepted can be shown and undone."""
    game = Game(
        uid=printable(_field(record, "uid", str)),
        started=_moment(record, "started"),
        updated=_moment(record, "updated"),
        seats=_seats(record),
        agreement=Agreement.from_json(_field(record, "rules", dict)),
        ending=_ending(record),
        rounds=tuple(map(_round, _field(record, "rounds", list))),
        log=tuple(map(_entry, _field(record, "log", list))),
        turns=tuple(map(_turn, _field(record, "turns", list))),
        id=_field(record, "id", int),
    )
    _require_whole(game)
    earlier = game
    for entry in game.log:
        if entry.reversal and not entry.undone:
            earlier = undo(earlier, game.updated)
            _require_whole(earlier)
    return game


def read_reversal(record: object) -> Reversal:
    rounds = tuple(map(_round, _field(record, "rounds", list)))
    return Reversal(_field(record, "start", int), _field(record, "stop", int), rounds, _seats(record), _ending(record))


def _require_whole(game: Game) -> None:
    if not 2 <= len(game.seats) <= MAX_SEATS or not game.present or len(game.rounds) > MAX_ROUNDS:
        raise UnreadableError(f"A game has 2 to {MAX_SEATS} players and at most {MAX_ROUNDS:,} rounds.")
    seats = set(range(len(game.seats)))
    for number, played in enumerate(game.rounds, start=1):
        if not played.hands or len({hand.seat for hand in played.hands} & seats) != len(played.hands):
            raise UnreadableError(f"The hands of round {number} do not match the seats.")
    if any(turn.seat not in seats for turn in game.turns):
        raise UnreadableError("The turns do not match the seats.")


def _seats(record: object) -> tuple[Seat, ...]:
    seats = tuple(
        Seat(clean_name(_field(seat, "name", str)), _field(seat, "present", bool))
        for seat in _field(record, "seats", list)
    )
    clean_names(seat.name for seat in seats)
    return seats


def _ending(record: object) -> Ending:
    ending = _field(record, "ending", dict)
    return Ending(_optional(ending, "target", int), _optional(ending, "rounds", int), _field(ending, "called", bool))


def _round(record: object) -> Round:
    return Round(
        hands=tuple(sorted(map(_hand, _field(record, "hands", list)), key=lambda hand: hand.seat)),
        blocked=_field(record, "blocked", bool),
        agreement=Agreement.from_json(_field(record, "rules", dict)),
        played=_moment(record, "played"),
        corrected=_field(record, "corrected", bool),
    )


def _hand(record: object) -> Hand:
    return Hand(
        seat=_field(record, "seat", int),
        typed=printable(_field(record, "typed", str)),
        rack=_optional(record, "rack", int),
        score=_field(record, "score", int),
        won=_field(record, "won", bool),
    )


def _entry(record: object) -> LogEntry:
    reversal = _optional(record, "reversal", dict)
    return LogEntry(
        at=_moment(record, "at"),
        text=printable(_field(record, "text", str)),
        reversal=None if reversal is None else read_reversal(reversal),
        undone=_moment(record, "undone") if _optional(record, "undone", str) else None,
    )


def _turn(record: object) -> TimedTurn:
    seconds = _field(record, "seconds", float)
    return TimedTurn(
        _field(record, "round", int), _field(record, "seat", int), seconds, _field(record, "timed_out", bool)
    )


def _field(record: object, key: str, kind: type[_T]) -> _T:
    value: Any = record.get(key) if isinstance(record, dict) else None
    if type(value) in (int, float):
        if not abs(value) <= _LARGEST_NUMBER:
            raise UnreadableError(f'"{key}" is too large.')
        if kind is float or (kind is int and value == int(value)):  # Some tools write 2.0 as 2, or 2 as 2.0.
            value = float(value) if kind is float else int(value)
    if type(value) is not kind:
        raise UnreadableError(f'"{key}" is missing, or is not of the right kind.')
    return value


def _optional(record: object, key: str, kind: type[_T]) -> _T | None:
    return None if isinstance(record, dict) and record.get(key) is None else _field(record, key, kind)


def _moment(record: object, key: str) -> datetime:
    try:
        moment = datetime.fromisoformat(_field(record, key, str))
    except ValueError as error:
        raise UnreadableError(f'"{key}" is not a date and time.') from error
    if moment.tzinfo is None or not 1971 <= moment.year <= 2999:
        raise UnreadableError(f'"{key}" needs a time zone, and a year from 1971 to 2999.')
    return moment.astimezone(UTC)
