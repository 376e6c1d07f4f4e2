"""The racks of rounds that are not yet saved."""

from sqlmodel import col, delete, select

from referee.store.repository import GameRepository
from referee.store.tables import DraftRackRow


class DraftRepository:
    """One draft of one game. It shares the transaction of the games' repository."""

    def __init__(self, games: GameRepository, game_id: int, draft: str) -> None:
        self._session, self._game_id, self._draft = games.session, game_id, draft
        self._its_own = (col(DraftRackRow.game_id) == game_id) & (col(DraftRackRow.draft) == draft)

    def racks(self) -> dict[int, str]:
        """By seat."""
        return {row.seat: row.typed for row in self._session.exec(select(DraftRackRow).where(self._its_own))}

    def put(self, seat: int, typed: str) -> None:
        self._session.merge(DraftRackRow(game_id=self._game_id, draft=self._draft, seat=seat, typed=typed))

    def clear(self) -> None:
        self._session.exec(delete(DraftRackRow).where(self._its_own))
