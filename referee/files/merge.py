"""Brings imported games onto the repository without losing or doubling any."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, Literal, NamedTuple

from referee.files.archive import Archive
from referee.game.state import Game, Standing
from referee.ruleset import Agreement
from referee.text.names import name_key

if TYPE_CHECKING:
    from referee.store.repository import GameRepository


class Merged(NamedTuple):
    game: Game
    """As it is now stored."""
    fate: Literal["added", "known", "updated", "forked"]
    """`forked`: both copies were changed since they parted, so both are kept."""


def merge(archive: Archive, repository: "GameRepository") -> list[Merged]:
    """The archive's current game and defaults are taken only where this file has none of its own."""
    index = _Index(repository)
    merged = []
    for game in archive.games:
        merged.append(result := index.merged(game))
        if game.id == archive.current and result.fate != "known" and not _is_under_way(repository):
            repository.make_current(result.game.id)
    if archive.defaults != Agreement() and repository.defaults() == Agreement():
        repository.set_defaults(archive.defaults)
    return merged


def _is_under_way(repository: "GameRepository") -> bool:
    current = repository.current()
    return current is not None and not current.finished


class _Index:
    """Finds the stored games that could be copies of an imported one."""

    def __init__(self, repository: "GameRepository") -> None:
        self._shelf, self._by_uid = repository, repository.ids_by_uid()
        self._taken = set(self._by_uid.values())
        # Versions of a game that have parted have different uids, but still share the instant at which it started.
        self._alike: dict[Hashable, list[int]] = defaultdict(list)
        for summary in repository.summaries():
            self._alike[summary.started].append(summary.id)
            self._alike[_result(summary.standings)].append(summary.id)

    def merged(self, game: Game) -> Merged:
        same_uid = [self._by_uid[game.uid]] if game.uid in self._by_uid else []
        alike = self._alike[game.started if game.log else _result(game.standings())]
        versions = [self._shelf.game(game_id) for game_id in dict.fromkeys((*same_uid, *alike))]
        for ours in versions:
            if _is_earlier_copy(game, ours) if game.log else ours.uid == game.uid or _scores(ours) == _scores(game):
                return Merged(ours, "known")
        if ours_earlier := [ours for ours in versions if ours.started == game.started and _is_earlier_copy(ours, game)]:
            later = game._replace(id=ours_earlier[0].id, uid=ours_earlier[0].uid)
            return Merged(self._shelf.change(lambda _: later, later.id), "updated")
        return Merged(self._added(game), "forked" if same_uid else "added")

    def _added(self, game: Game) -> Game:
        uid = game.uid
        while uid in self._by_uid:
            uid = sha256(uid.encode()).hexdigest()[:32]
        game = self._shelf.add(game._replace(uid=uid, id=game.id if game.id > 0 and game.id not in self._taken else 0))
        self._by_uid[uid] = game.id
        self._taken.add(game.id)
        return game


def _result(standings: Sequence[Standing]) -> Hashable:
    return tuple((name_key(standing.name), standing.total) for standing in standings)


def _scores(game: Game) -> list[list[tuple[int, int]]]:
    """All that a spreadsheet, which has no log, can be recognised by."""
    return [[(hand.seat, hand.score) for hand in played.hands] for played in game.rounds]


def _is_earlier_copy(first: Game, second: Game) -> bool:
    """Whether everything that happened to the first also happened to the second."""
    if len(first.log) == len(second.log):
        same = (first.seats, first.rounds, first.log) == (second.seats, second.rounds, second.log)
        return same and first.updated <= second.updated
    events, later = ([entry.identity for entry in game.log] for game in (first, second))
    return events == later[: len(events)]
