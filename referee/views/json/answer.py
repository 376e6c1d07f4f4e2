"""Answers and rulebook entries as JSON."""

from typing import Any

from referee.service.ask import Answer, EntryInForce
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
    return {
        "status": answer.status,
        **entry,
        "alternatives": [other.ruling.id for other in answer.alternatives],
        "alternative_rulings": [
            {key: getattr(other.ruling, key) for key in ("id", "question", "verdict", "ruling")}
            for other in answer.alternatives
        ],
        **({"legal": answer.checked.verdict.legal, "check": verdict_json(answer.checked)} if answer.checked else {}),
    }
