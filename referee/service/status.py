"""How a game stands, for questions such as "who is winning" and "whose go is it"."""

from typing import NamedTuple

from referee.game.state import Game


class GameStatus(NamedTuple):
    game: Game
    turn: str | None
    """Whose turn it is. None unless the clock has been started in this round."""
