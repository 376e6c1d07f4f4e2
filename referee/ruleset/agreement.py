"""Where a table's rules come from: an edition, house rules, and players' own rules."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from referee.errors import RefusedError, UnreadableError
from referee.ruleset.rules import CLASSIC, Ruleset
from referee.ruleset.switches import SWITCHES, Settings, validated
from referee.text.cleaning import printable
from referee.text.messages import Message
from referee.text.names import clean_name, name_key
from referee.text.phrases import listed

_NOTHING: Mapping[str, Any] = MappingProxyType({})


class Edition(NamedTuple):
    """A named rule set, held as its differences from the classic rules."""

    name: str = "classic"
    settings: Settings = _NOTHING
    title: str = ""

    @property
    def rules(self) -> Ruleset:
        return CLASSIC.changed(self.settings)


class Agreement(NamedTuple):
    """What a table plays by: an edition, house rules on top, and players' own rules on top of those."""

    edition: Edition = Edition()
    house: Settings = _NOTHING
    personal: Mapping[str, Settings] = _NOTHING

    def rules(self, player: str | None = None) -> Ruleset:
        """The rules for the table, or for one player."""
        return self.edition.rules.changed(self.house).changed(self.own_rules(player))

    def own_rules(self, player: str | None) -> Settings:
        key = name_key(player or "")
        return next((own for name, own in self.personal.items() if name_key(name) == key), {})

    def with_edition(self, edition: Edition) -> "Agreement":
        """Play by the book: the table's house rules go, players' own rules stay."""
        return Agreement(edition, {}, self.personal)

    def with_house(self, settings: Settings) -> "Agreement":
        rules = self.rules().changed(settings)
        return self._replace(house=rules.differences(self.edition.rules))

    def with_personal(self, player: str, settings: Settings) -> "Agreement":
        """Give one player rules of their own. A value equal to the table's removes the exception."""
        allowed = [key for key, switch in SWITCHES.items() if switch.personal]
        if shared := [key for key in settings if key not in allowed]:
            raise RefusedError(
                Message(
                    "{key} is the same for everyone. A player can have their own {keys}.",
                    key=shared[0],
                    keys=listed(allowed),
                )
            )
        table = self.rules().settings()
        own = {**self.own_rules(player), **settings}
        own = {key: value for key, value in own.items() if key not in settings or value != table[key]}
        others = self.without_personal(player).personal
        return self._replace(personal={**others, player: own} if own else others)

    def without_personal(self, player: str) -> "Agreement":
        others = {name: own for name, own in self.personal.items() if name_key(name) != name_key(player)}
        return self._replace(personal=others)

    def renamed(self, old: str, new: str) -> "Agreement":
        personal = {new if name_key(name) == name_key(old) else name: own for name, own in self.personal.items()}
        return self._replace(personal=personal)

    def to_json(self) -> dict[str, Any]:
        """A record that stands by itself: it holds the edition's switches, and not only its name."""
        return {
            "edition": self.edition.name,
            "edition_switches": dict(self.edition.settings),
            "house": dict(self.house),
            "personal": {name: dict(own) for name, own in self.personal.items()},
        }

    @staticmethod
    def from_json(record: Any) -> "Agreement":
        try:
            return Agreement(
                Edition(printable(str(record["edition"])), validated(record["edition_switches"].items())),
                validated(record["house"].items()),
                {clean_name(name): validated(own.items()) for name, own in record["personal"].items()},
            )
        except (AttributeError, KeyError, TypeError) as error:
            raise UnreadableError(Message("The record of the rules is incomplete.")) from error
