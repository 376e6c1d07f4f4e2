"""The join links in the scores file."""

from typing import NamedTuple

from sqlmodel import delete, select

from referee.store.repository import GameRepository
from referee.store.tables import LinkRow


class Link(NamedTuple):
    token: str
    role: str
    game_id: int | None = None
    tournament_id: int | None = None


class LinkRepository:
    """Shares the transaction of the games' repository."""

    def __init__(self, games: GameRepository) -> None:
        self._session = games.session

    def all(self) -> list[Link]:
        rows = self._session.exec(select(LinkRow))
        return [Link(row.token, row.role, row.game_id, row.tournament_id) for row in rows]

    def add(self, link: Link) -> None:
        self._session.add(LinkRow(**link._asdict()))

    def delete_all(self) -> None:
        self._session.exec(delete(LinkRow))
