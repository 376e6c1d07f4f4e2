"""A game, and what follows from its rounds: totals, leaders and whether it is over."""

from datetime import datetime
from itertools import accumulate
from typing import NamedTuple

from referee.errors import RefusedError
from referee.game.clock import Player
from referee.game.ending import Ending
from referee.game.events import Event
from referee.game.rounds import Hand, Round
from referee.ruleset import Agreement
from referee.text.messages import Plural
from referee.text.names import find_name

MAX_SEATS = 50
MAX_ROUNDS = 2_000
MAX_POINTS = 1_000_000


class Seat(NamedTuple):
    """A player. Seats are never removed or reordered, so their positions identify them within a game."""

    name: str
    present: bool = True


class TimedTurn(NamedTuple):
    """A finished turn on the clock."""

    round: int
    seat: int
    seconds: float
    timed_out: bool


class Reversal(NamedTuple):
    """How to take a change back: put `rounds` in place of the game's rounds `start:stop`, and restore the rest."""

    start: int
    stop: int
    rounds: tuple[Round, ...]
    seats: tuple[Seat, ...]
    ending: Ending


class LogEntry(NamedTuple):
    at: datetime
    event: Event
    reversal: Reversal | None = None
    """None for what is not a change to the scoresheet, such as a new house rule."""
    undone: datetime | None = None

    @property
    def identity(self) -> object:
        """Equal in every copy of a game for the same thing that happened to it."""
        return self.at, self.event


class Standing(NamedTuple):
    """How one player has done in one game."""

    name: str
    total: int
    rounds: int
    rounds_won: int
    best_round: int | None
    place: int | None
    """1 for the leaders. None for someone who has left, and for everyone before the first round."""
    turns: int
    turn_seconds: float
    timeouts: int


class Game(NamedTuple):
    uid: str
    """Identifies the game across files, so that importing it twice makes no duplicate."""
    started: datetime
    updated: datetime
    seats: tuple[Seat, ...]
    agreement: Agreement
    ending: Ending = Ending()
    rounds: tuple[Round, ...] = ()
    log: tuple[LogEntry, ...] = ()
    turns: tuple[TimedTurn, ...] = ()
    id: int = 0
    """The number that users know it by. 0 until it is stored."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def present(self) -> tuple[int, ...]:
        """The seats of those at the table now."""
        return tuple(at for at, seat in enumerate(self.seats) if seat.present)

    @property
    def present_names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats if seat.present)

    @property
    def clock_players(self) -> tuple[Player, ...]:
        """Those at the table, each with their time limit."""
        return tuple(Player(name, self.agreement.rules(name).turn_seconds) for name in self.present_names)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(running[-1] for running in self.running_totals())

    @property
    def finished(self) -> bool:
        target, rounds, called = self.ending
        return called or bool(rounds and len(self.rounds) >= rounds) or bool(target and max(self.totals) >= target)

    @property
    def leaders(self) -> tuple[str, ...]:
        return tuple(standing.name for standing in self.standings() if standing.place == 1)

    def seat_of(self, typed: str) -> int:
        return self.names.index(find_name(typed, self.names))

    def numbered_round(self, number: int) -> Round:
        """The round with this number, counting from 1. Raises `RefusedError` if there is none."""
        if not 1 <= number <= len(self.rounds):
            raise RefusedError(
                Plural(
                    "There is no round {number}: this game has {count} round.",
                    "There is no round {number}: this game has {count} rounds.",
                    len(self.rounds),
                    number=number,
                )
            )
        return self.rounds[number - 1]

    def running_totals(self) -> list[list[int]]:
        """For each seat, its total at the start and after every round."""
        scores = [{hand.seat: hand.score for hand in played.hands} for played in self.rounds]
        return [list(accumulate((row.get(seat, 0) for row in scores), initial=0)) for seat in range(len(self.seats))]

    def totals_while_seated(self) -> list[list[int]]:
        """The running totals, which for someone who has left stop at the last round that they played."""
        last_played = {hand.seat: number for number, played in enumerate(self.rounds, 1) for hand in played.hands}
        return [
            totals if self.seats[seat].present else totals[: last_played.get(seat, 0) + 1]
            for seat, totals in enumerate(self.running_totals())
        ]

    def standings(self) -> list[Standing]:
        """Every seat's standing, in seat order."""
        hands: list[list[Hand]] = [[] for _ in self.seats]
        for played in self.rounds:
            for hand in played.hands:
                hands[hand.seat].append(hand)
        unplaced = [self._standing(seat, own) for seat, own in enumerate(hands)]
        by_wins = self.agreement.rules().match_winner == "wins"
        merit = {seat: (unplaced[seat].rounds_won if by_wins else 0, unplaced[seat].total) for seat in self.present}
        return [
            standing._replace(place=1 + sum(other > merit[seat] for other in merit.values()))
            if seat in merit and self.rounds
            else standing
            for seat, standing in enumerate(unplaced)
        ]

    def _standing(self, seat: int, hands: list[Hand]) -> Standing:
        turns = [turn for turn in self.turns if turn.seat == seat]
        return Standing(
            name=self.seats[seat].name,
            total=sum(hand.score for hand in hands),
            rounds=len(hands),
            rounds_won=sum(hand.won for hand in hands),
            best_round=max((hand.score for hand in hands), default=None),
            place=None,
            turns=len(turns),
            turn_seconds=sum(turn.seconds for turn in turns),
            timeouts=sum(turn.timed_out for turn in turns),
        )


class GameSummary(NamedTuple):
    """A game without its rounds."""

    id: int
    started: datetime
    finished: bool
    rounds: int
    standings: list[Standing]

    @property
    def leaders(self) -> list[str]:
        return [standing.name for standing in self.standings if standing.place == 1]
