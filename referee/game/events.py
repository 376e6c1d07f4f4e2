"""What can happen to a game, as its log keeps it. Events are stored by their fields, so none is ever renamed."""

from dataclasses import dataclass
from typing import Literal

from referee.game.rack_words import rack_text
from referee.ruleset.switches import Value, spelled
from referee.text.messages import Joined, Message
from referee.text.phrases import listed


@dataclass(frozen=True)
class TypedRound:
    """Each player's rack as it was typed."""

    racks: dict[str, str]
    blocked: bool

    @property
    def message(self) -> str:
        racks = Joined(", ", (Joined("=", [name, rack_text(rack)]) for name, rack in self.racks.items()))
        return Message("{racks}, blocked", racks=racks) if self.blocked else racks


@dataclass(frozen=True)
class RuleChange:
    key: str
    value: Value
    player: str | None

    @property
    def message(self) -> str:
        setting = f"{self.key}={spelled(self.value)}"
        return Message("{setting} for {name}", setting=setting, name=self.player) if self.player else setting


@dataclass(frozen=True)
class Started:
    players: tuple[str, ...]
    kind: Literal["started"] = "started"

    @property
    def message(self) -> str:
        return Message("Game started: {players}", players=listed(self.players))


@dataclass(frozen=True)
class Scored:
    number: int
    round: TypedRound
    kind: Literal["scored"] = "scored"

    @property
    def message(self) -> str:
        return Message("Round {number}: {racks}", number=self.number, racks=self.round.message)


@dataclass(frozen=True)
class Corrected:
    number: int
    round: TypedRound
    was: TypedRound
    kind: Literal["corrected"] = "corrected"

    @property
    def message(self) -> str:
        now, was = self.round.message, self.was.message
        return Message("Round {number} corrected: {now} (was {was})", number=self.number, now=now, was=was)


@dataclass(frozen=True)
class Deleted:
    number: int
    was: TypedRound
    kind: Literal["deleted"] = "deleted"

    @property
    def message(self) -> str:
        return Message("Round {number} deleted (was {was})", number=self.number, was=self.was.message)


@dataclass(frozen=True)
class Renamed:
    old: str
    new: str
    kind: Literal["renamed"] = "renamed"

    @property
    def message(self) -> str:
        return Message("{old} renamed to {new}", old=self.old, new=self.new)


@dataclass(frozen=True)
class SeatChanged:
    name: str
    kind: Literal["joined", "returned", "left"]

    @property
    def message(self) -> str:
        if self.kind == "joined":
            return Message("{name} joined", name=self.name)
        if self.kind == "returned":
            return Message("{name} came back", name=self.name)
        return Message("{name} left", name=self.name)


@dataclass(frozen=True)
class EndingChanged:
    kind: Literal["ended", "resumed"]

    @property
    def message(self) -> str:
        return Message("Game ended") if self.kind == "ended" else Message("Game resumed")


@dataclass(frozen=True)
class RulesChanged:
    from_round: int
    changes: tuple[RuleChange, ...]
    edition: str | None
    """The new edition, if its name is all that changed."""
    kind: Literal["rules"] = "rules"

    @property
    def message(self) -> str:
        if not self.changes:
            return Message("Rules from round {number}: edition {name}", number=self.from_round, name=self.edition)
        changes = Joined(", ", (change.message for change in self.changes))
        return Message("Rules from round {number}: {changes}", number=self.from_round, changes=changes)


@dataclass(frozen=True)
class Note:
    """A line of a format 1 log that cannot be taken apart with certainty. It stays English."""

    text: str
    kind: Literal["note"] = "note"

    @property
    def message(self) -> str:
        return self.text


Change = Started | Scored | Corrected | Deleted | Renamed | SeatChanged | EndingChanged | RulesChanged | Note


@dataclass(frozen=True)
class Reversed:
    """An undo of a change, or a redo of it."""

    change: Change
    kind: Literal["undone", "redone"]

    @property
    def message(self) -> str:
        if self.kind == "undone":
            return Message("Undone: {change}", change=self.change.message)
        return Message("Redone: {change}", change=self.change.message)


Event = Change | Reversed
