"""The use cases of a tournament. Each is one transaction. Its tables are games, which `GameService` scores."""

from collections.abc import Callable, Iterable
from datetime import datetime

from referee import system
from referee.errors import RefusedError, UnreadableError
from referee.hints import Hint
from referee.ruleset import Agreement
from referee.service.games import GameService
from referee.store.tournaments import TournamentRepository
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.text.names import name_key
from referee.text.phrases import listed
from referee.tournament import changes, roster
from referee.tournament.settings import TournamentSettings
from referee.tournament.state import Tournament, TournamentSummary

Change = Callable[[Tournament, datetime], Tournament]


class TournamentService:
    """A change raises `RefereeError`, with nothing changed, if it cannot be made. None touches the current game."""

    def __init__(self, games: GameService) -> None:
        self._store = games.store

    # Reading.

    def listing(self) -> list[TournamentSummary]:
        with self._store.reading() as games:
            return TournamentRepository(games).summaries()

    def find(self, typed: str | None) -> int:
        """The tournament with this number or title, or else the newest."""
        if typed is not None:
            return _only(self.find_all(typed), typed)
        if not (every := self.listing()):
            raise RefusedError(Message("There is no tournament yet."), hint=Hint.START_A_TOURNAMENT)
        return every[-1].id

    def under_way_id(self) -> int | None:
        """The newest, unless it is over."""
        every = self.listing()
        return every[-1].id if every and not every[-1].finished else None

    def find_all(self, typed: str) -> list[TournamentSummary]:
        """The one with this number; else those with this title; else those whose titles begin so."""
        every, key = self.listing(), name_key(typed)
        found = (
            [one for one in every if str(one.id) == key]
            or [one for one in every if name_key(one.title) == key]
            or [one for one in every if key and not key.isdigit() and name_key(one.title).startswith(key)]
        )
        if not found:
            raise RefusedError(
                Message("There is no tournament {name}.", name=quoted(typed)), hint=Hint.LIST_TOURNAMENTS
            )
        return found

    def tournament(self, tournament_id: int) -> Tournament:
        with self._store.reading() as games:
            return TournamentRepository(games).tournament(tournament_id)

    # Starting and ending.

    def start(self, title: str, names: Iterable[str], agreement: Agreement, settings: TournamentSettings) -> Tournament:
        tournament = changes.new_tournament(title, names, agreement, settings, system.new_uid(), system.now())
        with self._store.writing() as games:
            return TournamentRepository(games).add(tournament)

    def configure(
        self, tournament_id: int, title: str, settings: TournamentSettings, agreement: Agreement
    ) -> Tournament:
        return self._change(tournament_id, lambda old, _: changes.configure(old, title, settings, agreement))

    def end(self, tournament_id: int) -> Tournament:
        return self._change(tournament_id, lambda old, _: changes.end(old))

    def resume(self, tournament_id: int) -> Tournament:
        return self._change(tournament_id, lambda old, _: changes.resume(old))

    def delete(self, tournament_id: int) -> None:
        with self._store.writing(create=False) as games:
            TournamentRepository(games).delete(tournament_id)

    # Stages.

    def seat(
        self, tournament_id: int, *, final: bool = False, force: bool = False, after: int | None = None
    ) -> Tournament:
        """`after` is the last stage that the user saw. If another has been seated since, this is refused."""

        def seated(old: Tournament, now: datetime) -> Tournament:
            return changes.seat(_at_stage(old, after), system.new_uid, now, final=final, force=force)

        return self._change(tournament_id, seated)

    def preview(self, tournament_id: int, *, final: bool = False) -> Tournament:
        """What `seat` would do as the scores stand. Nothing is stored, so the new games have no numbers."""
        return changes.seat(self.tournament(tournament_id), system.new_uid, system.now(), final=final, force=True)

    def unseat(self, tournament_id: int, stage: int | None = None) -> Tournament:
        """If a stage is named, it must still be the last."""
        return self._change(tournament_id, lambda old, _: changes.unseat(_at_stage(old, stage)))

    # Players.

    def join(self, tournament_id: int, name: str, table: int | None = None) -> Tournament:
        return self._change(tournament_id, lambda old, now: roster.join(old, name, now, table))

    def leave(self, tournament_id: int, name: str) -> Tournament:
        return self._change(tournament_id, lambda old, now: roster.leave(old, name, now))

    def pin(self, tournament_id: int, name: str, table: int | None) -> Tournament:
        return self._change(tournament_id, lambda old, _: roster.pin(old, name, table))

    def swap(self, tournament_id: int, one: str, other: str) -> Tournament:
        return self._change(tournament_id, lambda old, now: roster.swap(old, one, other, now))

    def rename(self, tournament_id: int, name: str, new: str) -> Tournament:
        return self._change(tournament_id, lambda old, now: roster.rename(old, name, new, now))

    def _change(self, tournament_id: int, change: Change) -> Tournament:
        """The game of a table that the change removes is deleted."""
        with self._store.writing(create=False) as games:
            repository, now = TournamentRepository(games), system.now()
            old = repository.tournament(tournament_id)
            new = repository.save(old, change(old, now)._replace(updated=now))
            for game_id in {table.game.id for table in old.tables} - {table.game.id for table in new.tables}:
                games.delete(game_id)
        return new


def _at_stage(tournament: Tournament, seen: int | None) -> Tournament:
    if seen not in (None, tournament.stage):
        raise RefusedError(Message("The seating has just been changed elsewhere. Look at it first."))
    return tournament


def _only(found: list[TournamentSummary], typed: str) -> int:
    if len(found) > 1:
        numbers = listed((one.id for one in found), "or")
        raise UnreadableError(
            Message("{name} could be tournament {numbers}. Give its number.", name=quoted(typed), numbers=numbers),
            hint=Hint.LIST_TOURNAMENTS,
        )
    return found[0].id
