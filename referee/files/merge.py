"""Brings imported games onto the repository without losing or doubling any."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from datetime import date, datetime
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
        self._repository, self._by_uid = repository, repository.ids_by_uid()
        self._taken = set(self._by_uid.values())
        self._matched: set[int] = set()
        # Versions of a game that have parted have different uids, but still share the instant at which it started.
        self._alike: dict[Hashable, list[int]] = defaultdict(list)
        for summary in repository.summaries():
            self._alike[summary.started].append(summary.id)
            self._alike[result := _result(summary.standings)].append(summary.id)
            self._alike[result, _day(summary.started)].append(summary.id)

    def merged(self, game: Game) -> Merged:
        same_uid = [self._by_uid[game.uid]] if game.uid in self._by_uid else []
        result = self._played_game(game, same_uid) if game.log else self._sheet_game(game, same_uid)
        self._matched.add(result.game.id)
        return result

    def _played_game(self, game: Game, same_uid: list[int]) -> Merged:
        """One that has a log is known by it."""
        versions = list(map(self._repository.game, dict.fromkeys((*same_uid, *self._alike[game.started]))))
        for ours in versions:
            if _is_earlier_copy(game, ours):
                return Merged(ours, "known")
        for ours in versions:
            if ours.started == game.started and _is_earlier_copy(ours, game) and (ours.log or ours.uid == game.uid):
                return self._updated(ours, game)
        return Merged(self._added(game), "forked" if same_uid else "added")

    def _sheet_game(self, game: Game, same_uid: list[int]) -> Merged:
        """One from a spreadsheet is known by its players, scores and day. Each stored game answers for only one."""
        if same_uid:
            return Merged(self._repository.game(same_uid[0]), "known")
        result = _result(game.standings())
        for ours in self._unmatched(
            self._alike[result, _day(game.started)] if _is_dated(game) else self._alike[result]
        ):
            if _scores(ours) == _scores(game):
                return Merged(ours, "known")
        if _is_dated(game):
            for ours in self._unmatched([*self._alike[result], *self._alike[game.started]]):
                if _has_grown(ours, game):
                    return self._updated(ours, game)
        return Merged(self._added(game), "added")

    def _unmatched(self, ids: list[int]) -> Iterator[Game]:
        return (self._repository.game(game_id) for game_id in ids if game_id not in self._matched)

    def _updated(self, ours: Game, later: Game) -> Merged:
        later = later._replace(id=ours.id, uid=ours.uid)
        return Merged(self._repository.change(lambda _: later, later.id), "updated")

    def _added(self, game: Game) -> Game:
        uid = game.uid
        while uid in self._by_uid:
            uid = sha256(uid.encode()).hexdigest()[:32]
        game = self._repository.add(
            game._replace(uid=uid, id=game.id if game.id > 0 and game.id not in self._taken else 0)
        )
        self._by_uid[uid] = game.id
        self._taken.add(game.id)
        return game


def _result(standings: Sequence[Standing]) -> Hashable:
    return tuple((name_key(standing.name), standing.total) for standing in standings)


def _scores(game: Game) -> list[list[tuple[int, int]]]:
    return [[(hand.seat, hand.score) for hand in played.hands] for played in game.rounds]


def _day(moment: datetime) -> date:
    return moment.astimezone().date()


def _is_dated(game: Game) -> bool:
    """A sheet without dates is given the moment of its import."""
    return game.started != game.updated


def _has_grown(ours: Game, game: Game) -> bool:
    """Whether an untouched game from a spreadsheet has come again, with its date or with more rounds."""
    if ours.log or list(map(name_key, ours.names)) != list(map(name_key, game.names)):
        return False
    if not _is_dated(ours):
        return _scores(ours) == _scores(game)
    return ours.started == game.started and _scores(ours) == _scores(game)[: len(ours.rounds)]


def _is_earlier_copy(first: Game, second: Game) -> bool:
    """Whether everything that happened to the first also happened to the second."""
    if len(first.log) == len(second.log):
        same = (first.seats, first.rounds, first.log) == (second.seats, second.rounds, second.log)
        return same and first.updated <= second.updated
    events, later = ([entry.identity for entry in game.log] for game in (first, second))
    return events == later[: len(events)]
