"""Answers and rulebook entries as JSON."""

from typing import Any

from referee.matcher.cases.findings import Finding
from referee.service.ask import Answer
from referee.service.entries import EntryInForce
from referee.views.headline import headline
from referee.views.json.verdict import departures_json, verdict_json


def entry_json(explained: EntryInForce) -> dict[str, Any]:
    ruling, official = explained.ruling, explained.official
    return {
        "rule": ruling.id,
        **ruling._asdict(),
        "topic": explained.entry.topic,
        "related": list(explained.entry.related),
        "official": official and {"verdict": official.verdict, "ruling": official.ruling},
        "departures": departures_json(explained.departures),
        "editions": {name: text for text, names in explained.editions.items() for name in names},
    }


def answer_json(answer: Answer) -> dict[str, Any]:
    entry = entry_json(answer.explained) if answer.explained else {"rule": None, "question": None, "ruling": None}
    checked = answer.case.checked if answer.case else None
    return {
        "status": answer.status,
        **entry,
        "alternatives": [other.ruling.id for other in answer.alternatives],
        "alternative_rulings": [
            {key: getattr(other.ruling, key) for key in ("id", "question", "verdict", "ruling")}
            for other in answer.alternatives
        ],
        **({"legal": checked.verdict.legal, "check": verdict_json(checked)} if checked else {}),
        "headline": headline(answer),
        "language": answer.language,
        "case": _case_json(answer.case.finding) if answer.case else None,
        "further": [answer_json(further) for further in answer.further],
    }


def _case_json(finding: Finding) -> dict[str, Any]:
    return {
        "allowed": finding.allowed,
        "read_as": finding.read_as,
        "assumed": list(finding.assumed),
        "needs": finding.needs,
        "scores": None if finding.scores is None else list(finding.scores),
    }
