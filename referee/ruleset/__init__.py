"""The one set of rules that drives every job, and the agreement that it comes from."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from referee.errors import RefusedError, UnreadableError
from referee.ruleset.switches import SWITCHES, Settings, Value, validated
from referee.text.cleaning import printable
from referee.text.names import clean_name, name_key
from referee.text.phrases import listed
from referee.tiles import Tile

_NOTHING: Mapping[str, Any] = MappingProxyType({})


class Ruleset(NamedTuple):
    """A value for every switch. The defaults are the classic rules; make others with `changed`."""

    opening_points: int = 30
    opening_then_table: bool = False
    play_after_draw: bool = False
    one_after_13: bool = False
    turn_seconds: int = 60
    timeout_tiles: int = 3
    idle_timeout_tiles: int = 3
    joker_penalty: int = 30
    joker_retrieval: str = "swap"
    joker_both_colours: bool = False
    joker_reuse_tiles: int = 1
    unopened_penalty: int = 0
    match_winner: str = "points"
    tile_set: str = "classic"

    def changed(self, settings: Mapping[str, object]) -> "Ruleset":
        """These rules with some switches set, each validated: `changed({"opening-points": 20})`."""
        if not settings:
            return self
        values: dict[str, Any] = {key.replace("-", "_"): value for key, value in validated(settings.items()).items()}
        return self._replace(**values)

    def settings(self) -> dict[str, Value]:
        """Every switch, by its public key."""
        return {key: getattr(self, key.replace("-", "_")) for key in SWITCHES}

    def differences(self, base: "Ruleset") -> dict[str, Value]:
        """The switches that `base` has otherwise."""
        theirs = base.settings()
        return {key: value for key, value in self.settings().items() if value != theirs[key]}

    @property
    def copies(self) -> int:
        """How many of each numbered tile the box holds."""
        return 3 if self.tile_set == "xp" else 2

    @property
    def jokers(self) -> int:
        return 4 if self.tile_set == "xp" else 2

    @property
    def max_players(self) -> int:
        return 6 if self.tile_set == "xp" else 4

    def in_box(self, tile: Tile) -> int:
        return self.jokers if tile.is_joker else self.copies


CLASSIC = Ruleset()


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
            raise RefusedError(f"{shared[0]} is the same for everyone. A player can have their own {listed(allowed)}.")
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
            raise UnreadableError("The record of the rules is incomplete.") from error
