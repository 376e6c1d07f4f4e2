"""An answer to a question: the entry that it reaches, worded for the rules in force."""

from collections import defaultdict
from typing import NamedTuple

from referee.editions import shipped_editions
from referee.matcher.matching import match_question
from referee.matcher.tiles_in_question import kind_asked, position_in
from referee.rulebook.entry import Entry, Ruling
from referee.rulebook.loading import Rulebook, load_rulebook
from referee.ruleset import CLASSIC
from referee.service.check import CheckResult, check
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


class Answer(NamedTuple):
    status: str
    explained: EntryInForce | None = None
    alternatives: tuple[EntryInForce, ...] = ()
    checked: CheckResult | None = None
    """The verdict, if the question was only tiles."""
    correction: str | None = None
    """Set if the tiles are valid, but not the kind of set that the question took them for."""


def ask(question: str, in_force: RulesInForce) -> Answer:
    rulebook = load_rulebook()
    if position := position_in(question):
        checked = check(position, in_force)
        asked, kinds = kind_asked(question), {one.kind for judged in checked.verdict.sets for one in judged.readings}
        correction = f"That is a {kinds.pop()}, not a {asked}." if asked and kinds and asked not in kinds else None
        return Answer("answered", explain(_deciding_entry(checked, rulebook), in_force), (), checked, correction)
    match = match_question(question, rulebook)
    return Answer(
        match.status,
        explain(rulebook.entries[match.rule], in_force) if match.rule else None,
        tuple(explain(rulebook.entries[other], in_force) for other in match.alternatives),
    )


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


def _deciding_entry(checked: CheckResult, rulebook: Rulebook) -> Entry:
    verdict = checked.verdict
    if verdict.faults:
        return rulebook.entries[verdict.faults[0].rule]
    return rulebook.entries["opening-minimum" if checked.position.opening else str(verdict.sets[0].kind)]
