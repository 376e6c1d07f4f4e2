"""The rules in force for one request, and where each unusual one comes from."""

from collections.abc import Collection, Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from referee import system
from referee.editions import load_edition
from referee.errors import StoreError
from referee.ruleset import CLASSIC, Agreement, Ruleset
from referee.ruleset.switches import SWITCHES, Value, read_settings
from referee.store.current_rules import StoredRules, read_stored_rules
from referee.text.messages import Message
from referee.text.names import find_name, name_key
from referee.text.phrases import day

if TYPE_CHECKING:
    from referee.game.state import Game

IDLE = timedelta(hours=10)
"""A game untouched for this long is from another evening, and its rules may come as a surprise."""


class NonClassicRule(NamedTuple):
    """A rule in force that is not the classic one."""

    key: str
    value: Value
    origin: str

    @property
    def message(self) -> str:
        return Message("{origin}: {rule}", origin=self.origin, rule=SWITCHES[self.key].describe(self.value))


class RulesInForce(NamedTuple):
    agreement: Agreement = Agreement()
    source: str = Message("the family's defaults")
    """Where the agreement was found, before any option changed it."""
    overrides: Mapping[str, str] = MappingProxyType({})
    """For each switch that this request changed, and for `edition`, what the front end calls the change."""
    player: str | None = None
    players: tuple[str, ...] = ()
    game: int | None = None
    warning: StoreError | None = None
    """Why the stored rules could not be read."""

    @property
    def rules(self) -> Ruleset:
        return self.agreement.rules(self.player)

    def departures(self, keys: Collection[str] = SWITCHES) -> list[NonClassicRule]:
        """The rules among `keys` that are not the classic ones."""
        unusual = self.rules.differences(CLASSIC)
        return [NonClassicRule(key, value, self._origin(key)) for key, value in unusual.items() if key in keys]

    def _origin(self, key: str) -> str:
        if key in self.agreement.own_rules(self.player):
            return Message("{name}'s own rule ({source})", name=self.player, source=self.source)
        if key in self.agreement.house:
            return Message("House rule ({source})", source=self.overrides.get(key, self.source))
        source = self.overrides.get("edition", self.source)
        return Message("Edition {name} ({source})", name=self.agreement.edition.name, source=source)

    def with_edition(self, typed: str | None, source: str) -> "RulesInForce":
        """These rules with another edition for this request, if one was named."""
        if typed is None:
            return self
        agreement = self.agreement.with_edition(load_edition(typed))
        return self._replace(agreement=agreement, overrides={**self.overrides, "edition": source})

    def with_house(self, typed: Sequence[str], source: str) -> "RulesInForce":
        """These rules with some `KEY=VALUE` settings for this request."""
        settings = read_settings(typed)
        overrides = {**self.overrides, **dict.fromkeys(settings, source)}
        return self._replace(agreement=self.agreement.with_house(settings), overrides=overrides)

    def for_player(self, typed: str | None) -> "RulesInForce":
        if typed is None or self.warning:
            return self
        known = {name_key(name): name for name in (*self.agreement.personal, *self.players)}
        return self._replace(player=find_name(typed, list(known.values())))


def rules_in_force(path: Path, game_id: int | None) -> RulesInForce:
    """A game's rules; with None, those of the game under way or else the family's.

    A scores file that cannot be read only earns a warning, so that a dispute can still be settled.
    """
    try:
        return stored_rules(path, game_id)
    except StoreError as error:
        return RulesInForce(warning=error.reworded(Message("Using the default rules: {cause}", cause=error.message)))


def stored_rules(path: Path, game_id: int | None) -> RulesInForce:
    """The same, but it raises `StoreError` if the scores file cannot be read."""
    return from_stored(read_stored_rules(path, game_id))


def family_rules(path: Path) -> RulesInForce:
    """What the family plays by between games."""
    return from_stored(read_stored_rules(path, None, defaults=True))


def rules_of(game: "Game") -> RulesInForce:
    return from_stored(StoredRules(game.agreement, game.id, game.updated, game.present_names))


def from_stored(stored: StoredRules) -> RulesInForce:
    if stored.updated is None:
        return RulesInForce(stored.agreement)
    source = Message("game {number}", number=stored.game)
    if system.now() - stored.updated > IDLE:
        source = Message("game {number}, last played {date}", number=stored.game, date=day(stored.updated))
    return RulesInForce(stored.agreement, source, players=stored.players, game=stored.game)
