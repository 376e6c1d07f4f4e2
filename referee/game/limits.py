"""What every game must satisfy, whether it is being played, imported or read from the scores file."""

from referee.errors import RefusedError, UnreadableError
from referee.game.ending import Ending
from referee.game.state import MAX_POINTS, MAX_ROUNDS, MAX_SEATS, Game
from referee.hints import Hint
from referee.text.messages import Message


def require_whole(game: Game) -> None:
    """Refuse a game whose parts do not fit together, as after damage or an edit by hand."""
    if not 2 <= len(game.seats) <= MAX_SEATS or not game.present or len(game.rounds) > MAX_ROUNDS:
        raise UnreadableError(
            Message(
                "A game has 2 to {players} players and at most {rounds:,} rounds.", players=MAX_SEATS, rounds=MAX_ROUNDS
            )
        )
    seats = set(range(len(game.seats)))
    for number, played in enumerate(game.rounds, start=1):
        if not played.hands or len({hand.seat for hand in played.hands} & seats) != len(played.hands):
            raise UnreadableError(Message("The hands of round {number} do not match the seats.", number=number))
    if any(turn.seat not in seats for turn in game.turns):
        raise UnreadableError(Message("The turns do not match the seats."))


def require_room(game: Game) -> None:
    """Refuse more players than the box has tiles for."""
    rules, players = game.agreement.rules(), len(game.present)
    if players > rules.max_players:
        raise RefusedError(
            Message("This box has tiles for {most} players, not {players}.", most=rules.max_players, players=players),
            hint=Hint.USE_THE_XP_BOX if players <= rules.changed({"tile-set": "xp"}).max_players else None,
        )
    if len(game.seats) > MAX_SEATS:
        raise RefusedError(
            Message("A game can have at most {most} names on its sheet. Start a new one.", most=MAX_SEATS)
        )


def require_reachable(ending: Ending) -> None:
    if ending.target is not None and not 1 <= ending.target <= MAX_POINTS:
        raise RefusedError(Message("The target must be from 1 to {most:,} points.", most=MAX_POINTS))
    if ending.rounds is not None and not 1 <= ending.rounds <= MAX_ROUNDS:
        raise RefusedError(Message("The number of rounds must be from 1 to {most:,}.", most=MAX_ROUNDS))


def require_under_way(game: Game) -> None:
    if game.finished:
        raise RefusedError(Message("Game {number} is over.", number=game.id), hint=Hint.PLAY_AGAIN_OR_CORRECT)
