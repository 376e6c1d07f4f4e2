"""The tournaments that screens are watching. Each is read once after a change, however many screens there are."""

from contextlib import suppress
from threading import Lock

from referee.errors import StoreError
from referee.service.games import GameService
from referee.store.tournaments import TournamentRepository
from referee.tournament.state import Tournament


class SharedTournaments:
    """Threads can share it."""

    def __init__(self, games: GameService) -> None:
        self._store, self._lock = games.store, Lock()
        self._read: dict[int, tuple[str, Tournament]] = {}
        self.revisions: dict[int, str] = {}
        """By tournament, text that changes with its roster, seating or scores. Empty once it has been deleted."""

    def get(self, tournament_id: int) -> tuple[str, Tournament]:
        """Its revision, and the tournament as it is now."""
        with self._lock, self._store.reading() as games:
            repository = TournamentRepository(games)
            revision = repository.revision(tournament_id)
            if tournament_id not in self._read or self._read[tournament_id][0] != revision:
                self._read[tournament_id] = revision, repository.tournament(tournament_id)
            self.revisions[tournament_id] = revision
            return self._read[tournament_id]

    def poll(self) -> None:
        """Bring `revisions` up to date. It costs nothing until a tournament has been asked for."""
        if watched := list(self.revisions):
            with suppress(StoreError), self._store.reading() as games:
                self.revisions |= {number: TournamentRepository(games).revision(number) for number in watched}
