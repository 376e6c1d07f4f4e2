"""The one set of rules that drives every job."""

from collections.abc import Iterable, Mapping
from functools import update_wrapper
from typing import Any, Self

from referee.ruleset.declarations import SwitchValues
from referee.ruleset.switches import SWITCHES, Value, validated
from referee.tiles import Tile


class Ruleset(SwitchValues):
    """A value for every switch. The defaults are the classic rules; make others with `changed`.

    It is a named tuple. However it is made, a value that its switch does not take raises `UnreadableError`.
    """

    __slots__ = ()

    def __new__(cls, *values: Any, **named: Any) -> Self:
        rules = super().__new__(cls, *values, **named)
        for switch, value in zip(SWITCHES.values(), rules, strict=True):
            if not switch.takes(value):
                raise switch.refusal(value)
        return rules

    update_wrapper(__new__, SwitchValues.__new__, assigned=())  # So that `help` shows the fields.

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        """A named tuple's own `_make`, which `_replace` calls, would skip `__new__`."""
        return cls(*iterable)

    def changed(self, settings: Mapping[str, object]) -> "Ruleset":
        """These rules with some switches set, each validated: `changed({"opening-points": 20})`."""
        if not settings:
            return self
        values: dict[str, Any] = {key.replace("-", "_"): value for key, value in validated(settings.items()).items()}
        return self._replace(**values)

    def settings(self) -> dict[str, Value]:
        """Every switch, by its public key."""
        return dict(zip(SWITCHES, self, strict=True))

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
