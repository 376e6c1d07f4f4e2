"""Readings of photos, and what follows from them, as JSON."""

from typing import Any

from referee.service.photos import PhotoReading, SeenCheckResult
from referee.views.json.verdict import tiles_json, verdict_json


def reading_json(reading: PhotoReading) -> dict[str, Any]:
    width, height = reading.size
    return {
        "sets": list(map(tiles_json, reading.sets)),
        "tiles": [
            {
                "tile": str(seen.tile),
                "set": seen.set,
                "doubtful": seen.doubtful,
                "corners": list(map(list, seen.corners)),
            }
            for seen in reading.tiles
        ],
        "doubtful_sets": sorted(reading.doubtful_sets),
        "width": width,
        "height": height,
    }


def seen_verdict_json(result: SeenCheckResult) -> dict[str, Any]:
    """A verdict whose `legal` is null while it hangs on `questions`. `faults` has only those that stand."""
    questions = [
        {"question": question.message, "part": question.part, **question.fault._asdict()}
        for question in result.questions
    ]
    return verdict_json(result.checked) | {"legal": result.legal, "questions": questions}
