"""An entry of the rulebook as it stands under the rules in force."""

from collections import defaultdict
from typing import NamedTuple

from referee.editions import shipped_editions
from referee.rulebook.entry import Entry, Ruling
from referee.ruleset import CLASSIC
from referee.service.rules_in_force import NonClassicRule, RulesInForce


class EntryInForce(NamedTuple):
    """An entry as it stands at this table."""

    entry: Entry
    ruling: Ruling
    official: Ruling | None
    """The classic ruling, where this table's differs."""
    departures: list[NonClassicRule]
    editions: dict[str, list[str]]
    """The rulings of editions that differ from both, each with those editions' names."""


def explain(entry: Entry, in_force: RulesInForce) -> EntryInForce:
    ruling, official = entry.under(in_force.rules), entry.under(CLASSIC)
    editions = defaultdict(list)
    for edition in shipped_editions():
        theirs = entry.under(edition.rules)
        if _gist(theirs) not in (_gist(ruling), _gist(official)):
            editions[theirs.ruling].append(edition.name)
    differs = _gist(ruling) != _gist(official)
    return EntryInForce(
        entry, ruling, official if differs else None, in_force.departures(entry.switches), dict(editions)
    )


def _gist(ruling: Ruling) -> tuple[str, str]:
    return ruling.verdict, ruling.ruling
