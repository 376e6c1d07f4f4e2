"""Ready-made stages in which no two players meet twice: the social golfer problem, for 6 to 32 players.

A search that looks one stage ahead runs out of fresh opponents sooner than these do.
"""

import json
from collections.abc import Sequence
from functools import cache

from referee.resources import data_folder

Groups = list[list[str]]
"""Who sits together in one stage."""


def scheduled_stages(first_stage: Sequence[Sequence[str]]) -> list[Groups]:
    """The stages that can follow this one. There are none if it has no schedule's number and sizes of tables."""
    drawn = sorted(first_stage, key=len)
    schedule = _schedules().get(sum(map(len, drawn)))
    if not schedule or list(map(len, drawn)) != sorted(map(len, schedule[0])):
        return []
    names = {
        number: name
        for numbers, group in zip(sorted(schedule[0], key=len), drawn, strict=True)
        for number, name in zip(numbers, group, strict=True)
    }
    return [[[names[number] for number in group] for group in stage] for stage in schedule[1:]]


@cache
def _schedules() -> dict[int, list[list[list[int]]]]:
    lines = (data_folder() / "seatings.jsonl").read_text(encoding="utf-8").splitlines()
    return {record["players"]: record["stages"] for record in map(json.loads, lines)}
