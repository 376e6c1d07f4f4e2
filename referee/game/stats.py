"""Adds games up into each person's record."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal

from referee.game.state import Standing
from referee.text.names import name_key

FIRST_RATING = 1000.0
_RATING_STEP = 32.0
_RATING_SCALE = 400.0

LadderOrder = Literal["rating", "points", "wins"]


@dataclass(eq=False)
class PlayerStats:
    """One person's history. Rounds count from every game; wins, duels and the rating only from finished ones."""

    name: str
    games: int = 0
    games_won: int = 0
    rounds: int = 0
    rounds_won: int = 0
    points: int = 0
    best_round: int | None = None
    rating: float = FIRST_RATING
    turns: int = 0
    turn_seconds: float = 0.0
    timeouts: int = 0
    ahead_of: Counter["PlayerStats"] = field(default_factory=Counter, repr=False)
    level_with: Counter["PlayerStats"] = field(default_factory=Counter, repr=False)

    @property
    def points_per_round(self) -> float | None:
        return self.points / self.rounds if self.rounds else None

    @property
    def average_turn(self) -> float | None:
        return self.turn_seconds / self.turns if self.turns else None

    def against(self, other: "PlayerStats") -> tuple[int, int, int]:
        """The games finished ahead of, behind and level with another player."""
        return self.ahead_of[other], other.ahead_of[self], self.level_with[other]

    def add(self, standing: Standing) -> None:
        self.name = standing.name
        self.rounds += standing.rounds
        self.rounds_won += standing.rounds_won
        self.points += standing.total
        self.turns += standing.turns
        self.turn_seconds += standing.turn_seconds
        self.timeouts += standing.timeouts
        if standing.best_round is not None and (self.best_round is None or standing.best_round > self.best_round):
            self.best_round = standing.best_round


def player_stats(games: Iterable[tuple[bool, Sequence[Standing]]]) -> list[PlayerStats]:
    """Everyone's record, best rated first, from (finished, standings) of each game in the order played."""
    people: dict[str, PlayerStats] = {}
    for finished, standings in games:
        placed = []
        for standing in standings:
            key = name_key(standing.name)
            if key not in people:
                people[key] = PlayerStats(standing.name)
            record = people[key]
            record.add(standing)
            if finished and standing.rounds:
                record.games += 1
                if standing.place == 1:
                    record.games_won += 1
                if standing.place:
                    placed.append((standing.place, record))
        _rate(placed)
    return sorted(people.values(), key=lambda record: (-record.rating, -record.points, record.name))


def ladder(everyone: Iterable[PlayerStats], order: LadderOrder) -> list[tuple[int, PlayerStats]]:
    """Each with their rank, best first. Points break a tie, and those who are still level share a rank.

    Someone who has played no round comes last, though their 0 is more than many have.
    """

    def merit(record: PlayerStats) -> tuple[int, ...]:
        first = {"rating": round(record.rating), "points": 0, "wins": record.rounds_won}[order]
        return record.rounds > 0, first, record.points

    ranks: dict[tuple[int, ...], int] = {}
    ordered = sorted(everyone, key=merit, reverse=True)
    return [(ranks.setdefault(merit(record), position), record) for position, record in enumerate(ordered, start=1)]


def _rate(placed: list[tuple[int, PlayerStats]]) -> None:
    """Elo for several players: a game is a duel between each pair, and weighs as much as one duel in all."""
    ranked = sorted(((place, record, record.rating) for place, record in placed), key=lambda entry: entry[0])
    for (place, better, rating), (other_place, worse, other_rating) in combinations(ranked, 2):
        if place == other_place:
            better.level_with[worse] += 1
            worse.level_with[better] += 1
        else:
            better.ahead_of[worse] += 1
        expected = 1 / (1 + 10 ** ((other_rating - rating) / _RATING_SCALE))
        gain = _RATING_STEP / (len(ranked) - 1) * ((0.5 if place == other_place else 1) - expected)
        better.rating += gain
        worse.rating -= gain
