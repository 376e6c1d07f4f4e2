"""The rules in force for one request, and where each unusual one comes from."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from referee.editions import load_edition
from referee.errors import StoreError
from referee.ruleset import CLASSIC, Agreement, Ruleset
from referee.ruleset.switches import SWITCHES, Value, read_settings
from referee.store.current_rules import StoredRules, read_stored_rules
from referee.text.names import find_name, name_key
from referee.text.phrases import day

IDLE = timedelta(hours=10)
"""A game untouched for this long is from another evening, and its rules may come as a surprise."""


class NonClassicRule(NamedTuple):
    """A rule in force that is not the classic one."""

    key: str
    value: Value
    origin: str

    def __str__(self) -> str:
        return f"{self.origin}: {SWITCHES[self.key].describe(self.value)}"


class RulesInForce(NamedTuple):
    agreement: Agreement = Agreement()
    source: str = "the family's defaults"
    """Where the agreement was found, before any option changed it."""
    options: frozenset[str] = frozenset()
    """The switches set by `--house`, and `edition` if `--edition` was given."""
    player: str | None = None
    players: tuple[str, ...] = ()
    warning: str | None = None

    @property
    def rules(self) -> Ruleset:
        return self.agreement.rules(self.player)

    def departures(self, keys: Collection[str] = SWITCHES) -> list[NonClassicRule]:
        """The rules among `keys` that are not the classic ones."""
        unusual = self.rules.differences(CLASSIC)
        return [NonClassicRule(key, value, self._origin(key)) for key, value in unusual.items() if key in keys]

    def _origin(self, key: str) -> str:
        if key in self.agreement.own_rules(self.player):
            return f"{self.player}'s own rule ({self.source})"
        if key in self.agreement.house:
            return f"House rule ({'--house' if key in self.options else self.source})"
        return f"Edition {self.agreement.edition.name} ({'--edition' if 'edition' in self.options else self.source})"

    def overridden(self, edition: str | None, house: Sequence[str]) -> "RulesInForce":
        """These rules after `--edition` and `--house`."""
        agreement = self.agreement if edition is None else self.agreement.with_edition(load_edition(edition))
        settings = read_settings(house)
        options = self.options | settings.keys() | ({"edition"} if edition else set())
        return self._replace(agreement=agreement.with_house(settings), options=options)

    def for_player(self, typed: str | None) -> "RulesInForce":
        if typed is None or self.warning:
            return self
        known = {name_key(name): name for name in (*self.agreement.personal, *self.players)}
        return self._replace(player=find_name(typed, list(known.values())))


def rules_in_force(path: Path, now: datetime) -> RulesInForce:
    """The current game's rules, else the family's. A scores file that cannot be read only earns a warning."""
    try:
        return from_stored(read_stored_rules(path), now)
    except StoreError as error:
        return RulesInForce(warning=f"Using the default rules: {error}")


def from_stored(stored: StoredRules, now: datetime) -> RulesInForce:
    if stored.updated is None:
        return RulesInForce(stored.agreement)
    idle = f", last played {day(stored.updated)}" if now - stored.updated > IDLE else ""
    return RulesInForce(stored.agreement, f"game {stored.game}{idle}", players=stored.players)
