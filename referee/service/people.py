"""The use cases that follow a person across games: statistics, a mistyped name, renaming and merging."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from referee import system
from referee.errors import RefusedError
from referee.game.seating import rename_for_good
from referee.game.stats import PlayerStats, player_stats
from referee.service.games import GameService
from referee.store.repository import GameRepository
from referee.store.tournaments import TournamentRepository
from referee.text.messages import Message
from referee.text.names import clean_name, find_name, name_key, similar_names
from referee.tournament import roster


class Renaming(NamedTuple):
    """What giving a person another name in every game would do."""

    old: str
    new: str
    games: list[int]
    merges: bool
    """Whether someone has the new name already. The two then become one, and cannot be told apart again."""


def statistics(
    games: GameService, since: datetime | None, until: datetime | None = None, tournament_ids: Sequence[int] = ()
) -> list[PlayerStats]:
    """From the games started between two times. If tournaments are named, only from theirs."""
    with games.store.reading() as repository:
        summaries = repository.summaries(since, until)
        tables = {game_id for one in tournament_ids for game_id in TournamentRepository(repository).game_ids(one)}
    if tournament_ids:
        summaries = [game for game in summaries if game.id in tables]
    return player_stats((game.finished, game.standings) for game in summaries)


def likely_slips(games: GameService, names: Iterable[str]) -> dict[str, str]:
    """For each name at a table that is new here but very like a known one, the person who was probably meant."""
    seated = {name_key(name): name for name in names}
    with games.store.reading() as repository:
        known = _people(repository)
    absent = [name for key, name in known.items() if key not in seated]
    newcomers = [name for key, name in seated.items() if key not in known]
    return {name: similar[0] for name in newcomers if (similar := similar_names(name, absent))}


def known_people(games: GameService) -> list[str]:
    with games.store.reading() as repository:
        return sorted(_people(repository).values(), key=name_key)


def games_played(games: GameService, name: str) -> int:
    with games.store.reading() as repository:
        return len(repository.game_ids_of(spellings_of(repository, name)))


def plan_renaming(games: GameService, old: str, new: str) -> Renaming:
    """Nothing is changed. Refuses to merge two people who have played against each other."""
    with games.store.reading() as repository:
        return _planned(repository, old, new)


def rename_everywhere(games: GameService, old: str, new: str) -> Renaming:
    """Rename a person in every game, on every roster and in the family's defaults, all or nothing."""
    with games.store.writing(create=False) as repository:
        plan = _planned(repository, old, new)
        renamed = _rename_in_tournaments(TournamentRepository(repository), plan)
        for game_id in set(plan.games) - renamed:
            repository.change(partial(rename_for_good, old=plan.old, new=plan.new, now=system.now()), game_id)
        defaults = repository.defaults()
        if plan.merges and defaults.own_rules(plan.new):
            repository.set_defaults(defaults.without_personal(plan.old))
        elif defaults.own_rules(plan.old):
            repository.set_defaults(defaults.renamed(plan.old, plan.new))
    return plan


def _rename_in_tournaments(repository: TournamentRepository, plan: Renaming) -> set[int]:
    """Returns the games in which that was done."""
    renamed, now = set(), system.now()
    for tournament_id in repository.ids_with_entrant(plan.old):
        old = repository.tournament(tournament_id)
        repository.save(old, roster.rename(old, plan.old, plan.new, now)._replace(updated=now))
        renamed |= {table.game.id for table in old.tables}
    return renamed


def spellings_of(repository: GameRepository, name: str) -> list[str]:
    return [known for known in repository.names() if name_key(known) == name_key(name)]


def _people(repository: GameRepository) -> dict[str, str]:
    return {name_key(name): name for name in repository.names()}


def _planned(repository: GameRepository, old: str, new: str) -> Renaming:
    people = _people(repository)
    old, new = find_name(old, list(people.values())), clean_name(new)
    theirs = repository.game_ids_of(spellings_of(repository, old))
    merges = name_key(new) in people and name_key(new) != name_key(old)
    if merges:
        new = people[name_key(new)]
        if together := set(theirs) & set(repository.game_ids_of(spellings_of(repository, new))):
            raise RefusedError(
                Message(
                    "{old} and {new} both sat at game {number}, so they cannot be one person.",
                    old=old,
                    new=new,
                    number=min(together),
                )
            )
    return Renaming(old, new, sorted(theirs), merges)
