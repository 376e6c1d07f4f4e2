"""The log of a game's changes, with undo and redo.

A change to the sheet is logged with its reversal. So is an undo, and applying that reversal is a redo.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from referee.errors import RefusedError
from referee.game.events import Change, Event, Reversed
from referee.game.limits import require_room, require_whole
from referee.game.state import Game, LogEntry, Reversal
from referee.text.messages import Message


class Reversible(NamedTuple):
    """What an undo or a redo would act on."""

    position: int
    """Of the entry in the log."""
    change: Change
    reversal: Reversal


def logged(old: Game, new: Game, event: Event, now: datetime) -> Game:
    """`new`, with a log entry that can turn its scoresheet back into `old`'s."""
    start = shared_length(old.rounds, new.rounds)
    tail = shared_length(old.rounds[start:][::-1], new.rounds[start:][::-1])
    rounds = old.rounds[start : len(old.rounds) - tail]
    reversal = Reversal(start, len(new.rounds) - tail, rounds, old.seats, old.ending)
    return new._replace(log=(*new.log, LogEntry(now, event, reversal)), updated=now)


def noted(game: Game, event: Event, now: datetime) -> Game:
    """The game with a log entry that `undo` passes over."""
    return game._replace(log=(*game.log, LogEntry(now, event)), updated=now)


def next_undo(game: Game) -> Reversible:
    """The last change, or redo, that still stands."""
    for position, (_, event, reversal, undone) in reversed(list(enumerate(game.log))):
        if reversal and not undone and event.kind != "undone":
            return Reversible(position, event.change if isinstance(event, Reversed) else event, reversal)
    raise RefusedError(Message("There is nothing to undo in this game."))


def next_redo(game: Game) -> Reversible:
    """The last undo that still stands, unless the sheet has been changed since."""
    for position, (_, event, reversal, undone) in reversed(list(enumerate(game.log))):
        if not isinstance(event, Reversed):
            if reversal:
                break
        elif event.kind == "undone" and not undone:
            if reversal is None:
                raise RefusedError(Message("An earlier release undid that, and did not keep what a redo needs."))
            return Reversible(position, event.change, reversal)
    raise RefusedError(Message("There is nothing to redo in this game."))


def undo(game: Game, now: datetime) -> Game:
    """Take back the last change to the scoresheet. The log keeps what it was."""
    return _reversed(game, next_undo(game), "undone", now)


def redo(game: Game, now: datetime) -> Game:
    """Put back what the last undo took away."""
    return _reversed(game, next_redo(game), "redone", now)


def _reversed(game: Game, target: Reversible, kind: Literal["undone", "redone"], now: datetime) -> Game:
    position, change, reversal = target
    agreement = game.agreement
    for seat, former in zip(game.seats, reversal.seats, strict=False):
        agreement = agreement.renamed(seat.name, former.name)
    restored = game._replace(
        rounds=(*game.rounds[: reversal.start], *reversal.rounds, *game.rounds[reversal.stop :]),
        seats=reversal.seats,
        ending=reversal.ending,
        agreement=agreement,
        turns=tuple(turn for turn in game.turns if turn.seat < len(reversal.seats)),
        log=(*game.log[:position], game.log[position]._replace(undone=now), *game.log[position + 1 :]),
    )
    require_whole(restored)
    if len(restored.present) > len(game.present):  # The box may have been changed since they left.
        require_room(restored)
    return logged(game, restored, Reversed(change, kind), now)


def shared_length(first: Sequence[object], second: Sequence[object]) -> int:
    """How many items two sequences begin with in common."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(first), len(second)))
