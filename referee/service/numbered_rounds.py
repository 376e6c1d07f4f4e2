"""Scoring a round by its number, so that a request which arrives twice is scored once."""

from collections import Counter
from collections.abc import Mapping

from referee import system
from referee.errors import RefereeError, RefusedError
from referee.game import changes
from referee.game.state import Game
from referee.service.games import GameService, RoundEntry
from referee.text.messages import Message


class ConflictError(RefusedError):
    """The request was made for a sheet that has since moved on."""


def score_once(games: GameService, game_id: int, number: int, racks: Mapping[str, str], *, blocked: bool) -> Game:
    """Score the next round. For an earlier one, the same racks change nothing and others are a conflict."""

    def scored(game: Game) -> Game:
        _require_one_rack_each(game, racks)
        following = len(game.rounds) + 1
        if number == following:
            return changes.add_round(game, racks, system.now(), blocked=blocked)
        if number > following:
            raise ConflictError(Message("The next round is {next}, not {number}.", next=following, number=number))
        if not _is_as_scored(game, number, RoundEntry(racks, blocked)):
            raise ConflictError(
                Message("Round {number} has already been scored, with other racks. Look at the sheet.", number=number)
            )
        return game

    with games.store.writing(create=False) as repository:
        return repository.change(scored, game_id)


def _require_one_rack_each(game: Game, racks: Mapping[str, str]) -> None:
    for seat, given in Counter(map(game.seat_of, racks)).items():
        if given > 1:
            raise RefusedError(Message("{name} has two racks. Give one.", name=game.names[seat]))


def _is_as_scored(game: Game, number: int, entry: RoundEntry) -> bool:
    played = game.numbered_round(number)
    try:
        everyone_is_named = {hand.seat for hand in played.hands} <= set(map(game.seat_of, entry.racks))
        again = entry._replace(number=number).preview(game)
    except RefereeError:
        return False
    return everyone_is_named and entry.blocked == played.blocked and again == played
