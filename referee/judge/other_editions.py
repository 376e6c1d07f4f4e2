"""Finds out whether a verdict would go the other way under another edition, and why."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.judge.table import is_legal
from referee.judge.verdict import Position
from referee.ruleset import SWITCHES, Edition, Ruleset, Settings
from referee.text.messages import Message
from referee.text.phrases import listed


class OtherEdition(NamedTuple):
    """An edition that rules the other way."""

    edition: str
    legal: bool
    reason: str
    settings: Settings
    """The switches that decide it, as that edition has them. Adopting these alone reverses the verdict."""

    @property
    def message(self) -> str:
        if self.legal:
            # Translators: {reason} lists the clauses of declarations.py, such as "lets a 1 follow 13". Their subject
            # is the edition, and they are used nowhere else, so give them the word order that this sentence needs.
            return Message("Legal under {edition}, which {reason}.", edition=self.edition, reason=self.reason)
        return Message("Illegal under {edition}, which {reason}.", edition=self.edition, reason=self.reason)


def disagreeing_editions(
    position: Position, rules: Ruleset, legal: bool, editions: Iterable[Edition]
) -> list[OtherEdition]:
    """The editions under which `legal`, the verdict under `rules`, would be reversed."""
    found = []
    for edition in editions:
        theirs = edition.rules
        deciding = {key: value for key, value in theirs.differences(rules).items() if SWITCHES[key].clause}
        if not deciding or not _reverses(position, theirs, legal):
            continue
        for key in reversed(list(deciding)):
            others = {other: value for other, value in deciding.items() if other != key}
            if others and _reverses(position, rules.changed(others), legal):
                deciding = others
        clauses = (clause(value) for key, value in deciding.items() if (clause := SWITCHES[key].clause))
        found.append(OtherEdition(edition.name, not legal, listed(clauses), deciding))
    return found


def _reverses(position: Position, rules: Ruleset, legal: bool) -> bool:
    could_have_arisen = is_legal(Position(position.before or ()), rules)
    return could_have_arisen and is_legal(position, rules) != legal
