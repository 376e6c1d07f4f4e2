"""One entry of the rulebook, and its wording under the rules that a table plays by."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from referee.rulebook.wording import Condition, Wording
from referee.ruleset import Ruleset
from referee.ruleset.switches import SWITCHES

if TYPE_CHECKING:
    from referee.judge import Position

BASES = ("classic", "publisher", "suggestion")
"""What a ruling rests on: the classic rules, the publisher's rulebook where they are silent, or no rulebook."""
WORDED_FIELDS = ("headline", "verdict", "ruling", "explanation", "house")
"""The fields of a `Ruling` that can change with the rules."""


class Example(NamedTuple):
    """A table or a move in tiles. `legal` and `rule` are under the classic rules; `note` is true under any."""

    layout: str
    legal: bool
    note: str
    before: str | None = None
    rack: str | None = None
    opening: bool = False
    rule: str | None = None
    """The entry that an illegal example breaks."""

    def position(self) -> "Position":
        # Imported here so that an answer which shows no tiles starts sooner.
        from referee.judge import Position
        from referee.notation import read_layout, read_tiles

        return Position(
            read_layout(self.layout),
            None if self.before is None else read_layout(self.before),
            None if self.rack is None else read_tiles(self.rack),
            self.opening,
        )


class Ruling(NamedTuple):
    """An entry worded for one rule set."""

    id: str
    question: str
    headline: str
    """One short sentence that is true however the question was put."""
    verdict: str
    """The answer to `question` in a few words. It may be the opposite of the answer to another wording."""
    ruling: str
    """One sentence that stands by itself. It differs from the classic one only where the rule does."""
    explanation: str
    house: str
    """What other editions and house rules do."""
    basis: str


class Variant(NamedTuple):
    """Fields that replace an entry's own, where a condition holds."""

    condition: Condition
    wordings: Mapping[str, Wording]
    basis: str | None = None


class Entry(NamedTuple):
    """A question, with its answer under any rules."""

    id: str
    topic: str
    question: str
    basis: str
    related: tuple[str, ...]
    shown_with: tuple[str, ...]
    """Entries whose ruling is always shown under this one, which would mislead alone."""
    examples: tuple[Example, ...]
    wordings: Mapping[str, Wording]
    variants: tuple[Variant, ...]

    @property
    def switches(self) -> tuple[str, ...]:
        """The switches that bear on this entry: those that its conditions and placeholders name."""
        named = {key for variant in self.variants for key in variant.condition.switches()}
        for wordings in (self.wordings, *(variant.wordings for variant in self.variants)):
            named.update(key for wording in wordings.values() for key in wording.switches())
        return tuple(key for key in SWITCHES if key in named)

    def under(self, rules: Ruleset) -> Ruling:
        """Word the entry for these rules. Every variant that holds applies, the later over the earlier."""
        wordings, basis = dict(self.wordings), self.basis
        for variant in self.variants:
            if variant.condition.holds(rules):
                wordings.update(variant.wordings)
                basis = variant.basis or basis
        worded = {field: wording.under(rules) for field, wording in wordings.items()}
        return Ruling(self.id, self.question, basis=basis, **worded)
