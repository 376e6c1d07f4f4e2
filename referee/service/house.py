"""Changing the rules that a table plays by: a game's, or between games the family's."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.editions import shipped_edition
from referee.ruleset import Agreement, Edition
from referee.ruleset.switches import SWITCHES, Settings
from referee.text.names import clean_name, find_name


class HouseRequest(NamedTuple):
    """Some changes to the rules, for the table or for one player. They are made in the order of the fields."""

    reset: bool
    edition: Edition | None
    settings: Settings
    player: str | None = None

    @property
    def changes_something(self) -> bool:
        return bool(self.reset or self.edition or self.settings)

    def applied_to(self, agreement: Agreement) -> Agreement:
        if self.player:
            if self.reset:
                agreement = agreement.without_personal(self.player)
            from_edition = self.edition.settings if self.edition else {}
            return agreement.with_personal(self.player, {**from_edition, **self.settings})
        if self.reset:
            agreement = Agreement()
        if self.edition:
            agreement = agreement.with_edition(self.edition)
        return agreement.with_house(self.settings)


def suits_one_player(edition: Edition) -> bool:
    """Whether all its rules are ones that a player can have to themselves, as those of `kids` are."""
    return bool(edition.settings) and all(SWITCHES[key].personal for key in edition.settings)


def has_kids_rules(agreement: Agreement, player: str | None) -> bool:
    return shipped_edition("kids").settings.items() <= agreement.rules(player).settings().items()


def with_kids_rules(agreement: Agreement, player: str, wanted: bool) -> Agreement:
    """Give one player the `kids` rules, or put them back on the table's."""
    if wanted:
        return agreement.with_personal(player, shipped_edition("kids").settings)
    return agreement.without_personal(player)


def with_xp_box(agreement: Agreement) -> Agreement:
    return agreement.with_house({"tile-set": "xp"})


def with_room_for(agreement: Agreement, players: int) -> Agreement:
    """With the XP box, if so many players need it and it would do."""
    larger = with_xp_box(agreement)
    return larger if agreement.rules().max_players < players <= larger.rules().max_players else agreement


def player_meant(typed: str, seated: Sequence[str]) -> str:
    """Someone at the table; or with no game under way, anyone."""
    return find_name(typed, seated) if seated else clean_name(typed)
