"""Looks things up in the rulebook, and gives an entry as it stands under the rules in force."""

from collections import defaultdict
from typing import NamedTuple

from referee.editions import shipped_editions
from referee.rulebook.entry import Entry, Ruling
from referee.rulebook.loading import Rulebook, Topic
from referee.ruleset import CLASSIC
from referee.service.rules_in_force import NonClassicRule, RulesInForce
from referee.text.cleaning import folded, plain
from referee.text.messages import worded


class EntryInForce(NamedTuple):
    """An entry as it stands at this table."""

    entry: Entry
    ruling: Ruling
    official: Ruling | None
    """The classic ruling, where this table's differs."""
    departures: list[NonClassicRule]
    editions: dict[str, list[str]]
    """The rulings of editions that differ from both, each with those editions' names."""


def as_id(text: str) -> str:
    return "-".join(plain(text).lower().replace("_", " ").split())


def topics_called(wanted: str, rulebook: Rulebook) -> list[Topic]:
    """By the beginning of their names, or else by words of a title as the list of contents shows it."""
    named = [topic for topic in rulebook.topics if topic.name.startswith(wanted)]
    words = set(folded(wanted).split("-"))
    return named or [topic for topic in rulebook.topics if words <= set(folded(as_id(worded(topic.title))).split("-"))]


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
