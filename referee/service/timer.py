"""Sets up a turn clock that belongs to no game: who plays, with what limits, and what running out costs."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.game.clock import Clock, Player, penalty
from referee.ruleset import Agreement
from referee.ruleset.switches import SWITCHES, read_seconds, switches_for
from referee.service.rules_in_force import RulesInForce
from referee.text.messages import Message, worded
from referee.text.names import clean_names, listed_names

MAX_PLAYERS = 50

_LIMIT = "turn-seconds"
_SHORTEST_BARE_LIMIT = 10


class Timer(NamedTuple):
    clock: Clock
    penalty: str
    notes: tuple[str, ...]
    """The clock's rules that are not the classic ones, and where each comes from."""


def set_up_timer(words: Sequence[str], seconds: str | None, rules: RulesInForce) -> Timer:
    """`words` are names, each perhaps with `=LIMIT`. Unless `seconds` gives everyone's limit, it may follow them."""
    if len(words) > MAX_PLAYERS:
        raise UnreadableError(Message("The timer takes at most {limit} names.", limit=MAX_PLAYERS))
    if seconds is None:
        words, seconds = _split_off_limit(words)
    agreement, switches = rules.agreement, list(switches_for("clock"))
    if seconds is not None:
        agreement = agreement.with_house({_LIMIT: _read_limit(seconds)})
        switches.remove(_LIMIT)
    players = _players(listed_names(words), rules.players, agreement)
    return Timer(Clock(players), penalty(rules.rules), tuple(rule.message for rule in rules.departures(switches)))


def _split_off_limit(words: Sequence[str]) -> tuple[Sequence[str], str | None]:
    """`Ann Bob 2 minutes` is two names and a limit. `1 2 3` is three names, and a bare `2` could be minutes."""
    start = next((at for at, word in enumerate(words) if word.strip()[:1].isdigit()), len(words))
    typed = " ".join(words[start:]).strip().lower()
    limit = read_seconds(typed)
    if limit is None or (typed.isdigit() and (limit < _SHORTEST_BARE_LIMIT or typed.startswith("0"))):
        return words, None
    return words[:start], typed


def _players(entries: Sequence[str], seated: Sequence[str], agreement: Agreement) -> tuple[Player, ...]:
    """A limit after the name comes first, then the player's own rule, then everyone's."""
    if not entries:
        names = seated or (worded(Message("Your turn")),)
        return tuple(Player(name, agreement.rules(name).turn_seconds) for name in names)
    typed = [entry.partition("=") for entry in entries]
    return tuple(
        Player(name, _read_limit(own) if equals else agreement.rules(name).turn_seconds)
        for name, (_, equals, own) in zip(clean_names(name for name, _, _ in typed), typed, strict=True)
    )


def _read_limit(typed: str) -> int:
    return int(SWITCHES[_LIMIT].read(typed))
