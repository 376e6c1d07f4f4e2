"""Join links, and what each lets a phone do. They are stored with the scores, so they outlive the server."""

import secrets
from enum import Enum, StrEnum, auto

from referee.service.games import GameService
from referee.store.links import Link, LinkRepository

__all__ = ["Link", "Need", "Role", "link_for", "links_by_token", "permits", "renew_links"]

_TOKEN_BYTES = 16


class Role(StrEnum):
    FAMILY = auto()
    """Reads and changes everything."""
    TABLE = auto()
    """Reads and changes one game, and reads the tournament that the game is in."""
    ORGANISER = auto()
    """Reads and changes one tournament and its games."""
    TELEVISION = auto()
    """Reads one tournament and its games."""


class Need(Enum):
    """What a request wants to do with the game or tournament that it names."""

    READ = auto()
    CHANGE = auto()
    FAMILY = auto()
    """It reaches beyond them, as starting a game and listing past ones do."""


def link_for(games: GameService, role: Role, game_id: int | None = None, tournament_id: int | None = None) -> Link:
    """The same link every time, until the links are renewed."""
    wanted = Link(secrets.token_urlsafe(_TOKEN_BYTES), role, game_id, tournament_id)
    with games.store.writing() as repository:
        links = LinkRepository(repository)
        for link in links.all():
            if link._replace(token=wanted.token) == wanted:
                return link
        links.add(wanted)
    return wanted


def links_by_token(games: GameService) -> dict[str, Link]:
    with games.store.reading() as repository:
        return {link.token: link for link in LinkRepository(repository).all()}


def renew_links(games: GameService) -> None:
    """Shut everyone out. Each link gets a new token when it is next asked for."""
    with games.store.writing() as repository:
        LinkRepository(repository).delete_all()


def permits(
    games: GameService, link: Link, need: Need, game_id: int | None = None, tournament_id: int | None = None
) -> bool:
    """The one place that decides who may do what. With neither a game nor a tournament, any link may read."""
    if link.role == Role.FAMILY:
        return True
    if need is Need.FAMILY:
        return False
    if game_id is None and tournament_id is None:
        return need is Need.READ
    return (game_id is None or _permits_game(games, link, need, game_id)) and (
        tournament_id is None or _permits_tournament(games, link, need, tournament_id)
    )


def _permits_game(games: GameService, link: Link, need: Need, game_id: int) -> bool:
    if link.role == Role.TABLE:
        return game_id == link.game_id
    tournament_id = _tournament_of(games, game_id)
    return tournament_id is not None and _permits_tournament(games, link, need, tournament_id)


def _permits_tournament(games: GameService, link: Link, need: Need, tournament_id: int) -> bool:
    if link.role == Role.TABLE:
        return need is Need.READ and link.game_id is not None and _tournament_of(games, link.game_id) == tournament_id
    return tournament_id == link.tournament_id and (need is Need.READ or link.role == Role.ORGANISER)


def _tournament_of(games: GameService, game_id: int) -> int | None:
    with games.store.reading() as repository:
        return repository.tournament_of(game_id)
