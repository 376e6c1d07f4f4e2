"""A game's clock as the scores file keeps it, where every front end on that game finds it."""

import json
from functools import cache
from typing import NamedTuple

from pydantic import ConfigDict, TypeAdapter

from referee.game.clock import Clock


class SavedClock(NamedTuple):
    round: int
    """How many rounds had been scored."""
    clock: Clock
    moves: int = 0
    """Rises whenever someone acts on the clock, but not as it merely runs."""


def clock_text(saved: SavedClock) -> str:
    clock = saved.clock
    fields = clock._asdict() | {
        "players": [player._asdict() for player in clock.players],
        "history": [past._asdict() for past in clock.history],
    }
    del fields["pressed"]  # Each keyboard has its own.
    return json.dumps(saved._asdict() | {"clock": fields})


def read_clock(text: str | None) -> SavedClock | None:
    """None if there is none, or it is damaged: a clock is not worth refusing a game for.

    Format 1 listed the fields in `Clock`'s order without their names, which pydantic reads just as well.
    """
    try:
        saved = _reader().validate_json(text or "")
    except ValueError:
        return None
    seats = {saved.clock.seat, *(past.player for past in saved.clock.history)}
    if not seats <= set(range(len(saved.clock.players))):
        return None
    number = max(saved.clock.number, len(saved.clock.history) + 1)  # Format 1 did not count the turns.
    return saved._replace(clock=saved.clock._replace(number=number))


@cache
def _reader() -> TypeAdapter[SavedClock]:
    return TypeAdapter(SavedClock, config=ConfigDict(allow_inf_nan=False))
