"""The use cases that read or change one game. Each is one transaction, and names its game."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee import system
from referee.errors import RefusedError
from referee.game import changes, log, seating
from referee.game.ending import Ending
from referee.game.rounds import Round
from referee.game.state import Game, GameSummary
from referee.ruleset import Agreement
from referee.ruleset.switches import Settings
from referee.service.house import with_room_for
from referee.service.status import GameStatus
from referee.store.database import Store
from referee.text.messages import Message

RulesChange = Callable[[Agreement], Agreement]


class StartedGame(NamedTuple):
    game: Game
    shelved: int | None
    """The unfinished game that was current until now."""


class RoundEntry(NamedTuple):
    """Racks as they were typed, by player: for the next round, or to correct the round with this number."""

    racks: Mapping[str, str]
    blocked: bool = False
    number: int | None = None

    def applied_to(self, game: Game, now: datetime) -> Game:
        if self.number is None:
            return changes.add_round(game, self.racks, now, blocked=self.blocked)
        return changes.correct_round(game, self.number, self.racks, now, blocked=self.blocked)

    def preview(self, game: Game) -> Round:
        """The row that this would make. Nothing is stored."""
        scored = self.applied_to(game, system.now())
        return scored.numbered_round(self.number or len(scored.rounds))


class GameService:
    """The games in one scores file. Threads can share it.

    A change raises `RefereeError`, with nothing changed, if it cannot be made. Where it takes `seen`, that is the game
    as the user last saw it, and the change is refused if the sheet has moved on since.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.store = Store(path)
        """For other use cases. Front ends leave it alone."""

    # The defaults that a front end looks up when no game is named.

    def current_id(self) -> int:
        with self.store.reading() as repository:
            return repository.required_current_id()

    def under_way_id(self) -> int | None:
        with self.store.reading() as repository:
            return repository.under_way_id()

    def current_or_latest_id(self) -> int:
        with self.store.reading() as repository:
            return repository.current_id() or repository.latest_id() or repository.required_current_id()

    def last_finished(self) -> Game | None:
        """The game that a rematch would copy, if it is over."""
        with self.store.reading() as repository:
            game_id = repository.current_id() or repository.latest_id()
            game = repository.game(game_id) if game_id else None
        return game if game and game.finished else None

    # Reading.

    def game(self, game_id: int) -> Game:
        with self.store.reading() as repository:
            return repository.game(game_id)

    def status(self, game_id: int) -> GameStatus:
        with self.store.reading() as repository:
            game = repository.game(game_id)
            _, saved = repository.updated_and_clock(game_id)
        if saved is None or saved.round < len(game.rounds) or saved.clock.unstarted or game.finished:
            return GameStatus(game, None)
        return GameStatus(game, saved.clock.reseated(game.clock_players).player.name)

    def listing(self) -> tuple[list[GameSummary], int | None]:
        """Every game in the order played, and the current one's number."""
        with self.store.reading() as repository:
            return repository.summaries(), repository.current_id()

    def defaults(self) -> Agreement:
        with self.store.reading() as repository:
            return repository.defaults()

    # Starting and ending.

    def start(self, names: Iterable[str], agreement: Agreement, ending: Ending) -> StartedGame:
        """The new game becomes the current one."""
        game = changes.new_game(names, agreement, ending, system.new_uid(), system.now())
        with self.store.writing() as repository:
            previous = repository.current()
            game = repository.add(game)
            repository.make_current(game.id)
            repository.note_start()
        return StartedGame(game, previous.id if previous and not previous.finished else None)

    def rematch(self, game_id: int) -> StartedGame:
        """A new game for those still at the table, with the same rules and the same way of ending."""
        last = self.game(game_id)
        return self.start(last.present_names, last.agreement, last.ending)

    def end(self, game_id: int) -> Game:
        return self._change(game_id, changes.end)

    def resume(self, game_id: int, *, target: int | None = None, rounds: int | None = None) -> Game:
        """Make a game current, and reopen it if it was ended by hand or is given a new ending."""
        with self.store.writing(create=False) as repository:
            now = system.now()
            game = repository.change(lambda game: changes.reopen(game, now, target=target, rounds=rounds), game_id)
            repository.make_current(game_id)
        return game

    def delete(self, game_id: int) -> None:
        with self.store.writing(create=False) as repository:
            repository.delete(game_id)

    # The sheet.

    def score(self, game_id: int, entry: RoundEntry, seen: Game | None = None) -> Game:
        """Record a round, or correct one."""

        def scored(game: Game, now: datetime) -> Game:
            if seen and game.rounds != seen.rounds:  # It may already hold these racks.
                raise _changed_elsewhere()
            return entry.applied_to(game, now)

        return self._change(game_id, scored)

    def delete_round(self, game_id: int, number: int, seen: Game | None = None) -> Game:
        return self._change(game_id, lambda game, now: changes.delete_round(_with_same_log(game, seen), number, now))

    def undo(self, game_id: int, seen: Game | None = None) -> Game:
        return self._change(game_id, lambda game, now: log.undo(_with_same_log(game, seen), now))

    def redo(self, game_id: int, seen: Game | None = None) -> Game:
        return self._change(game_id, lambda game, now: log.redo(_with_same_log(game, seen), now))

    # Players.

    def join(self, game_id: int, name: str, own_rules: Settings | None = None, *, xp_box: bool = False) -> Game:
        """A newcomer brings `own_rules`, or else those that the family's defaults give them.

        With `xp_box`, the table changes to the larger box if that is what it takes to seat them.
        """
        own = self.defaults().own_rules(name) if own_rules is None else own_rules

        def joined(game: Game, now: datetime) -> Game:
            if xp_box:
                game = changes.agree(game, with_room_for(game.agreement, len(game.present) + 1), now)
            return seating.join(game, name, own, now)

        return self._change(game_id, joined)

    def leave(self, game_id: int, name: str) -> Game:
        return self._change(game_id, lambda game, now: seating.leave(game, name, now))

    def rename(self, game_id: int, old: str, new: str) -> Game:
        return self._change(game_id, lambda game, now: seating.rename(game, old, new, now))

    # House rules.

    def change_rules(self, game_id: int, change: RulesChange) -> Game:
        """From the next round on."""
        return self._change(game_id, lambda game, now: changes.agree(game, change(game.agreement), now))

    def change_defaults(self, change: RulesChange) -> Agreement:
        change(self.defaults())  # A refusal should come before the scores file is created.
        with self.store.writing() as repository:
            agreement = change(repository.defaults())
            repository.set_defaults(agreement)
        return agreement

    def _change(self, game_id: int, change: Callable[[Game, datetime], Game]) -> Game:
        with self.store.writing(create=False) as repository:
            return repository.change(lambda game: change(game, system.now()), game_id)


def _with_same_log(game: Game, seen: Game | None) -> Game:
    if seen and game.log != seen.log:
        raise _changed_elsewhere()
    return game


def _changed_elsewhere() -> RefusedError:
    return RefusedError(Message("The sheet has just been changed from another terminal. Look at it first."))
