"""Text that follows the rules in force: placeholders for numbers, and conditions for everything else."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.rulebook.placeholders import filled, switches_in
from referee.ruleset import Ruleset, Value
from referee.text.messages import Sentence


class Condition(NamedTuple):
    """Holds if every setting of `when` is in force, and none of `unless`."""

    when: tuple[tuple[str, Value], ...] = ()
    unless: tuple[tuple[str, Value], ...] = ()

    def holds(self, rules: Ruleset) -> bool:
        if not self.when and not self.unless:
            return True
        in_force = rules.settings().items()
        return all(setting in in_force for setting in self.when) and in_force.isdisjoint(self.unless)

    def switches(self) -> Iterator[str]:
        return (key for key, _ in (*self.when, *self.unless))


class Piece(NamedTuple):
    """A sentence or a clause, which is included only where its condition holds."""

    text: str
    condition: Condition = Condition()


class Wording(NamedTuple):
    """One field of an entry, for any rules."""

    pieces: tuple[Piece, ...]

    def under(self, rules: Ruleset) -> str:
        """The pieces that apply, filled in and joined. One that begins with `- ` starts a line."""
        included = [piece.text for piece in self.pieces if piece.condition.holds(rules)]
        joined = "".join(("\n" if text.startswith("- ") else " ") + text for text in included).lstrip()
        return Sentence(filled(joined, rules))

    def switches(self) -> Iterator[str]:
        for piece in self.pieces:
            yield from piece.condition.switches()
            yield from switches_in(piece.text)
