"""The log of a game's changes, and taking them back."""

from datetime import datetime

from referee.errors import RefusedError
from referee.game.state import Game, LogEntry, Reversal


def logged(old: Game, new: Game, text: str, now: datetime) -> Game:
    """`new`, with a log entry that can turn its scoresheet back into `old`'s."""
    start = shared_length(old.rounds, new.rounds)
    tail = shared_length(old.rounds[start:][::-1], new.rounds[start:][::-1])
    rounds = old.rounds[start : len(old.rounds) - tail]
    reversal = Reversal(start, len(new.rounds) - tail, rounds, old.seats, old.ending)
    return new._replace(log=(*new.log, LogEntry(now, text, reversal)), updated=now)


def noted(game: Game, text: str, now: datetime) -> Game:
    """The game with a log entry that `undo` passes over."""
    return game._replace(log=(*game.log, LogEntry(now, text)), updated=now)


def last_change(game: Game) -> tuple[int, Reversal]:
    """The entry that `undo` would take back: its place in the log, and its reversal."""
    for at in reversed(range(len(game.log))):
        if (reversal := game.log[at].reversal) and not game.log[at].undone:
            return at, reversal
    raise RefusedError("There is nothing to undo in this game.")


def undo(game: Game, now: datetime) -> Game:
    """Take back the last change to the scoresheet. The log keeps what it was."""
    at, reversal = last_change(game)
    entry = game.log[at]
    agreement = game.agreement
    for seat, former in zip(game.seats, reversal.seats, strict=False):
        agreement = agreement.renamed(seat.name, former.name)
    restored = game._replace(
        rounds=(*game.rounds[: reversal.start], *reversal.rounds, *game.rounds[reversal.stop :]),
        seats=reversal.seats,
        ending=reversal.ending,
        agreement=agreement,
        turns=tuple(turn for turn in game.turns if turn.seat < len(reversal.seats)),
        log=(*game.log[:at], entry._replace(undone=now), *game.log[at + 1 :]),
    )
    return noted(restored, f"Undone: {entry.text}", now)


def shared_length(first: tuple[object, ...], second: tuple[object, ...]) -> int:
    """How many items two sequences begin with in common."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(first), len(second)))
