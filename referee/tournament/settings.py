"""How a tournament is played and scored."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

from referee.errors import RefusedError, UnreadableError
from referee.game.ending import Ending
from referee.game.limits import require_reachable
from referee.text.cleaning import plain, quoted
from referee.text.messages import Message

MAX_STAGES = 50
MAX_BIG_POINTS = 1_000
_MOST_PLACES = 6

Method = Literal["mix", "standing"]
PointsFor = Literal["round", "table"]


class TournamentSettings(NamedTuple):
    stages: int | None = None
    """Not counting a final. None: as many as the organiser seats."""
    rounds: int | None = None
    """At each table. None: one for each of its players, so that everyone starts once."""
    seating: Method = "mix"
    points: tuple[int, ...] = (1, 0, 0, 0)
    """The big points for first place, second place and so on."""
    points_for: PointsFor = "round"
    """Whether that is the place in each round, or at the table once its game is over."""

    @property
    def counts_only_rounds_won(self) -> bool:
        return self.points_for == "round" and self.points[0] > 0 and not any(self.points[1:])

    def big_points(self, place: int) -> int:
        return self.points[place - 1] if place <= len(self.points) else 0


def read_points(typed: str) -> tuple[int, ...]:
    """`4,3,1,0`, with any punctuation between the numbers but a decimal point."""
    text = plain(typed).strip()
    if not re.fullmatch(r"[0-9]{1,9}(([,;/:] *|-| +)[0-9]{1,9})*,?", text):
        raise UnreadableError(
            Message("Cannot read the points {typed}. Type a whole number for each place: 4,3,1,0", typed=quoted(typed))
        )
    return tuple(map(int, re.findall(r"[0-9]+", text)))


def require_playable(settings: TournamentSettings) -> None:
    require_reachable(Ending(rounds=settings.rounds))
    if settings.stages is not None and not 1 <= settings.stages <= MAX_STAGES:
        raise RefusedError(Message("The number of stages must be from 1 to {most}.", most=MAX_STAGES))
    points = settings.points
    if not 1 <= len(points) <= _MOST_PLACES or not all(0 <= value <= MAX_BIG_POINTS for value in points):
        raise RefusedError(
            Message(
                "Give points for at most {places} places, each from 0 to {most:,}.",
                places=_MOST_PLACES,
                most=MAX_BIG_POINTS,
            )
        )
    if any(better < worse for better, worse in pairwise(points)):
        raise RefusedError(Message("A lower place cannot earn more points. Begin with first place: 4,3,1,0"))
