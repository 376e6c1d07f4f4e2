"""Games as JSON values. Exports and the scores file use them, so keys are never renamed. See also `deserialise`."""

from dataclasses import asdict
from typing import Any

from referee.game.racks import Rack
from referee.game.rounds import Hand, Round
from referee.game.state import Game, LogEntry, Reversal

Record = dict[str, Any]


def game_record(game: Game) -> Record:
    return {
        "id": game.id,
        "uid": game.uid,
        "started": game.started.isoformat(),
        "updated": game.updated.isoformat(),
        "seats": [seat._asdict() for seat in game.seats],
        "rules": game.agreement.to_json(),
        "ending": game.ending._asdict(),
        "rounds": list(map(_round_record, game.rounds)),
        "log": list(map(_entry_record, game.log)),
        "turns": [turn._asdict() for turn in game.turns],
    }


def reversal_record(reversal: Reversal) -> Record:
    return {
        "start": reversal.start,
        "stop": reversal.stop,
        "rounds": list(map(_round_record, reversal.rounds)),
        "seats": [seat._asdict() for seat in reversal.seats],
        "ending": reversal.ending._asdict(),
    }


def contents_record(rack: Rack) -> Record:
    """A rack as it was understood, the same whatever words it was typed in."""
    if rack.kind != "counted":
        return {"kind": rack.kind}
    return {"kind": rack.kind, "values": list(rack.values), "tiles": list(map(str, rack.tiles))}


def _round_record(played: Round) -> Record:
    return {
        "hands": list(map(_hand_record, played.hands)),
        "blocked": played.blocked,
        "rules": played.agreement.to_json(),
        "played": played.played.isoformat(),
        "corrected": played.corrected,
    }


def _hand_record(hand: Hand) -> Record:
    return hand._asdict() | {"contents": hand.contents and contents_record(hand.contents)}


def _entry_record(entry: LogEntry) -> Record:
    return {
        "at": entry.at.isoformat(),
        "text": entry.event.message,
        "event": asdict(entry.event),
        "reversal": entry.reversal and reversal_record(entry.reversal),
        "undone": entry.undone and entry.undone.isoformat(),
    }
