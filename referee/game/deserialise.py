"""Reads games back from JSON values that may be of any released version, edited or damaged."""

from datetime import MAXYEAR, MINYEAR, UTC, datetime
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, StrictBool, TypeAdapter, ValidationError

from referee.errors import UnreadableError
from referee.game.ending import Ending
from referee.game.events import Event
from referee.game.format1 import event_from_text, with_contents
from referee.game.limits import require_whole
from referee.game.racks import Rack
from referee.game.rounds import Hand, Round
from referee.game.state import MAX_POINTS, Game, LogEntry, Reversal, Seat, TimedTurn
from referee.ruleset import Agreement
from referee.text.cleaning import printable
from referee.text.messages import Message
from referee.text.names import clean_names
from referee.tiles import HIGHEST, JOKER, NUMBERED

_LARGEST_NUMBER = 1_000 * MAX_POINTS
_TILES = {str(tile): tile for tile in (*NUMBERED, JOKER)}


def read_moment(text: object) -> datetime:
    """An ISO 8601 time with its zone, in UTC. Any year will do that has a local date everywhere."""
    moment = datetime.fromisoformat(str(text))
    if moment.tzinfo is None or not MINYEAR < moment.year < MAXYEAR:
        raise ValueError("not a moment")
    return moment.astimezone(UTC)


def _safe(value: Any) -> Any:
    """A JSON value with no control characters in any of its text."""
    if isinstance(value, str):
        return value if value.isprintable() else printable(value)
    if isinstance(value, dict):
        return {_safe(key): _safe(inner) for key, inner in value.items()}
    return list(map(_safe, value)) if isinstance(value, list) else value


def _tile_name(name: str) -> str:
    if name not in _TILES:
        raise ValueError("not a tile")
    return name


_Number = Annotated[int, Field(ge=-_LARGEST_NUMBER, le=_LARGEST_NUMBER)]
_Text = Annotated[str, BeforeValidator(_safe)]
_Moment = Annotated[datetime, BeforeValidator(read_moment)]
_Event = Annotated[Event, Field(discriminator="kind"), BeforeValidator(_safe)]


class _Record(BaseModel, defer_build=True):
    """The base of the records below. Each is compiled when it is first needed."""


class _Contents(_Record):
    kind: Literal["out", "total", "counted", "unopened"]
    values: tuple[Annotated[int, Field(ge=0, le=HIGHEST)], ...] = ()
    tiles: tuple[Annotated[str, AfterValidator(_tile_name)], ...] = ()

    def rack(self, typed: str, points: int) -> Rack:
        return Rack(typed, self.kind, points, self.values, tuple(_TILES[name] for name in self.tiles))


class _Hand(_Record):
    seat: _Number
    typed: _Text
    rack: _Number | None = None
    score: _Number
    won: StrictBool
    contents: _Contents | None = None

    def value(self) -> Hand:
        contents = self.contents.rack(self.typed, self.rack) if self.contents and self.rack is not None else None
        return Hand(self.seat, self.typed, self.rack, self.score, self.won, contents)


class _Round(_Record):
    hands: list[_Hand]
    blocked: StrictBool
    rules: dict[str, Any]
    played: _Moment
    corrected: StrictBool

    def value(self) -> Round:
        agreement = Agreement.from_json(self.rules)
        rules, in_order = agreement.rules(), sorted(self.hands, key=lambda hand: hand.seat)
        hands = tuple(with_contents(hand.value(), rules, blocked=self.blocked) for hand in in_order)
        return Round(hands, self.blocked, agreement, self.played, self.corrected)


class _Seat(_Record):
    name: str
    present: StrictBool


def _seats(seats: list[_Seat]) -> tuple[Seat, ...]:
    names = clean_names(seat.name for seat in seats)
    return tuple(Seat(name, seat.present) for name, seat in zip(names, seats, strict=True))


class _Ending(_Record):
    target: _Number | None = None
    rounds: _Number | None = None
    called: StrictBool

    def value(self) -> Ending:
        return Ending(self.target, self.rounds, self.called)


class _Reversal(_Record):
    start: _Number
    stop: _Number
    rounds: list[_Round]
    seats: list[_Seat]
    ending: _Ending

    def value(self) -> Reversal:
        rounds = tuple(played.value() for played in self.rounds)
        return Reversal(self.start, self.stop, rounds, _seats(self.seats), self.ending.value())


class _Entry(_Record):
    at: _Moment
    text: _Text
    event: _Event | None = None
    reversal: _Reversal | None = None
    undone: _Moment | None = None

    def value(self) -> LogEntry:
        reversal = self.reversal.value() if self.reversal else None
        return LogEntry(self.at, self.event or event_from_text(self.text), reversal, self.undone)


class _Turn(_Record):
    round: _Number
    seat: _Number
    seconds: Annotated[float, Field(ge=-_LARGEST_NUMBER, le=_LARGEST_NUMBER, allow_inf_nan=False)]
    timed_out: StrictBool


class _Game(_Record):
    id: _Number
    uid: _Text
    started: _Moment
    updated: _Moment
    seats: list[_Seat]
    rules: dict[str, Any]
    ending: _Ending
    rounds: list[_Round]
    log: list[_Entry]
    turns: list[_Turn]


def read_game(record: object) -> Game:
    """Raises `UnreadableError`, naming the field at fault. Whatever is accepted can be shown."""
    try:
        read = _Game.model_validate(record)
    except ValidationError as error:
        fields = [part for part in error.errors()[0]["loc"] if isinstance(part, str)] or ["game"]
        message = Message('"{field}" is missing, or is not of the right kind or size.', field=printable(fields[-1]))
        raise UnreadableError(message) from error
    game = Game(
        uid=read.uid,
        started=read.started,
        updated=read.updated,
        seats=_seats(read.seats),
        agreement=Agreement.from_json(read.rules),
        ending=read.ending.value(),
        rounds=tuple(played.value() for played in read.rounds),
        log=tuple(entry.value() for entry in read.log),
        turns=tuple(TimedTurn(turn.round, turn.seat, turn.seconds, turn.timed_out) for turn in read.turns),
        id=read.id,
    )
    require_whole(game)
    return game


# The scores file keeps these three as JSON text. Each raises `ValueError` if that is damaged.


def read_reversal(text: str) -> Reversal:
    return _Reversal.model_validate_json(text).value()


def read_contents(text: str, typed: str, points: int) -> Rack:
    return _Contents.model_validate_json(text).rack(typed, points)


def read_event(text: str) -> Event:
    return _event_reader().validate_json(text)


@cache
def _event_reader() -> TypeAdapter[Event]:
    return TypeAdapter(Annotated[Event, Field(discriminator="kind")])
