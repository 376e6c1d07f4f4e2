"""Text that follows the rules in force: placeholders for numbers, and conditions for everything else."""

from collections.abc import Iterable, Iterator, Sequence
from gettext import NullTranslations
from typing import NamedTuple, Self

from referee.rulebook.placeholders import filled, switches_in
from referee.ruleset import Ruleset, Value
from referee.text.messages import Sentence, Translatable

_ENDS = (".", "?", "!")
_ITEM = "- "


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


class _Passage(Translatable):
    """Sentences with their placeholders filled in."""

    sentences: Sequence[str]
    rules: Ruleset

    def __new__(cls, sentences: Sequence[str], rules: Ruleset) -> Self:
        self = super().__new__(cls, filled(_joined(sentences), rules))
        self.sentences, self.rules = sentences, rules
        return self

    def translated(self, catalogue: NullTranslations) -> str:
        return filled(_joined(map(catalogue.gettext, self.sentences)), self.rules, catalogue)


def _joined(sentences: Iterable[str]) -> str:
    return "".join(("\n" if text.startswith(_ITEM) else " ") + text for text in sentences).lstrip()


class Wording(NamedTuple):
    """One field of an entry, for any rules."""

    pieces: tuple[Piece, ...]

    def under(self, rules: Ruleset) -> str:
        """The pieces that apply, filled in and joined. One that begins with `- ` starts a line."""
        return Sentence(_Passage(self.sentences(rules), rules))

    def sentences(self, rules: Ruleset) -> list[str]:
        """The pieces that apply, with clauses joined: only a whole sentence can be translated."""
        sentences: list[str] = []
        for text in (piece.text for piece in self.pieces if piece.condition.holds(rules)):
            if sentences and not sentences[-1].endswith(_ENDS) and not text.startswith(_ITEM):
                sentences[-1] += f" {text}"
            else:
                sentences.append(text)
        return sentences

    def switches(self) -> Iterator[str]:
        for piece in self.pieces:
            yield from piece.condition.switches()
            yield from switches_in(piece.text)
