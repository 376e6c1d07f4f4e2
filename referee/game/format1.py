"""Fills in what format 1 and the version 1 export lack: they kept the log as English, and racks only as typed."""

import re
from functools import lru_cache

from referee.errors import RefereeError
from referee.game import events
from referee.game.racks import Rack, read_stored_rack
from referee.game.rounds import Hand
from referee.ruleset import Ruleset
from referee.ruleset.switches import SWITCHES


def event_from_text(text: str) -> events.Event:
    """The event that a line of the log told of. It is trusted only if it gives back the very same line."""
    if text.startswith("Undone: "):
        return events.Reversed(_change(text.removeprefix("Undone: ")), "undone")
    return _change(text)


def _change(text: str) -> events.Change:
    try:
        change = _parsed(text)
    except (KeyError, ValueError, RefereeError):
        return events.Note(text)
    return change if change and change.message == text else events.Note(text)


def _parsed(text: str) -> events.Change | None:
    if match := re.fullmatch(r"Game started: (.+) and (.+)", text):
        return events.Started((*match[1].split(", "), match[2]))
    if match := re.fullmatch(r"Round (\d+): (.+)", text):
        return events.Scored(int(match[1]), _typed_round(match[2]))
    if match := re.fullmatch(r"Round (\d+) corrected: (.+?) \(was (.+)\)", text):
        return events.Corrected(int(match[1]), _typed_round(match[2]), _typed_round(match[3]))
    if match := re.fullmatch(r"Round (\d+) deleted \(was (.+)\)", text):
        return events.Deleted(int(match[1]), _typed_round(match[2]))
    if match := re.fullmatch(r"Rules from round (\d+): edition (.+)", text):
        return events.RulesChanged(int(match[1]), (), match[2])
    if match := re.fullmatch(r"Rules from round (\d+): (.+)", text):
        return events.RulesChanged(int(match[1]), tuple(map(_rule_change, match[2].split(", "))), None)
    if match := re.fullmatch(r"(.+?) renamed to (.+)", text):
        return events.Renamed(match[1], match[2])
    name = text.removesuffix(" back").rpartition(" ")[0]
    short: list[events.Change] = [
        events.EndingChanged("ended"),
        events.EndingChanged("resumed"),
        events.SeatChanged(name, "joined"),
        events.SeatChanged(name, "returned"),
        events.SeatChanged(name, "left"),
    ]
    return next((change for change in short if change.message == text), None)


def _typed_round(text: str) -> events.TypedRound:
    """`Ann=out, Bob=4, 13, blocked`. A rack may hold commas, so a new one begins only where a name and `=` follow."""
    entries = re.split(r", (?=[^,=]+=)", text.removesuffix(", blocked"))
    return events.TypedRound(dict(entry.split("=", 1) for entry in entries), text.endswith(", blocked"))


def _rule_change(text: str) -> events.RuleChange:
    setting, _, player = text.partition(" for ")
    key, _, value = setting.partition("=")
    return events.RuleChange(key, SWITCHES[key].read(value), player or None)


def with_contents(hand: Hand, rules: Ruleset, *, blocked: bool) -> Hand:
    """The hand with its rack read. What was scored stands: if the text reads otherwise today, it becomes a total."""
    if hand.contents is not None or hand.rack is None:
        return hand
    rack = _read(hand.typed, rules)
    if rack is None or rack.points != hand.rack or rack.kind == "away":
        went_out = hand.won and not blocked and hand.rack == 0
        rack = Rack(hand.typed, "out" if went_out else "total", hand.rack)
    return hand._replace(contents=rack._replace(typed=hand.typed))


@lru_cache(maxsize=1024)
def _read(typed: str, rules: Ruleset) -> Rack | None:
    try:
        return read_stored_rack(typed, rules)
    except RefereeError:
        return None
