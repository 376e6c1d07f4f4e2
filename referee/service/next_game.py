"""What to offer for a new game, so that the family does not have to say it all again."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from referee.errors import StoreError
from referee.game.ending import Ending
from referee.ruleset import Agreement
from referee.ruleset.switches import Settings
from referee.service.games import GameService
from referee.service.people import spellings_of
from referee.store.repository import GameRepository
from referee.text.names import name_key


class Offer(NamedTuple):
    names: tuple[str, ...]
    """Empty before the first game."""
    ending: Ending
    agreement: Agreement


class ProposedRules:
    """The rules on a start form, while its players may still change. Each brings the rules that they last had."""

    def __init__(self, games: GameService, agreement: Agreement, settled: Iterable[str]) -> None:
        """The agreement already has the own rules of those who are `settled`."""
        self._games, self._agreement = games, agreement
        self._settled = set(map(name_key, settled))
        self._official = False

    def for_players(self, names: Sequence[str]) -> Agreement:
        for name in names:
            if name_key(name) not in self._settled and not self._official:
                with suppress(StoreError):  # Starting the game will say what is wrong with the file.
                    self._agreement = self._agreement.with_personal(name, own_rules_last_had(self._games, name))
                    self._settled.add(name_key(name))
        own = {name: rules for name in names if (rules := self._agreement.own_rules(name))}
        return self._agreement._replace(personal=own)

    def agree(self, agreement: Agreement, names: Sequence[str]) -> None:
        """Take the rules that were picked with these players seated."""
        self._agreement, self._settled = agreement, set(map(name_key, names))

    def make_official(self) -> None:
        self._agreement, self._official = Agreement(), True


def offer_for_next_game(games: GameService) -> Offer:
    """Last time's players, ending and rules, with whatever has since been changed in the family's defaults."""
    with games.store.reading() as repository:
        last_id = repository.last_played_id()
        if last_id is None:
            return Offer((), Ending(), repository.defaults())
        last = repository.game(last_id)
        agreement = _with_newer_defaults(last.agreement, repository) if last.log else repository.defaults()
    # Whoever left early is expected back, unless someone else took their chair.
    everyone_fits = len(last.seats) <= agreement.rules().max_players
    return Offer(last.names if everyone_fits else last.present_names, last.ending._replace(called=False), agreement)


def own_rules_last_had(games: GameService, name: str) -> Settings:
    """A player's own rules in the last game that they played, or else in the family's defaults."""
    with games.store.reading() as repository:
        last = repository.last_rules_of(spellings_of(repository, name))
        if last is None:
            return repository.defaults().own_rules(name)
        return _with_newer_defaults(last, repository).own_rules(name)


def _with_newer_defaults(agreement: Agreement, repository: GameRepository) -> Agreement:
    then, now = repository.defaults_at_last_start(), repository.defaults()
    if now.edition != then.edition:
        agreement = now._replace(personal=agreement.personal)
    agreement = agreement.with_house(now.rules().differences(then.rules()))
    for name in (*then.personal, *now.personal):
        if now.own_rules(name) != then.own_rules(name):
            kept = {key: value for key, value in agreement.own_rules(name).items() if key not in then.own_rules(name)}
            agreement = agreement.without_personal(name).with_personal(name, {**kept, **now.own_rules(name)})
    return agreement
