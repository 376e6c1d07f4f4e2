"""Scores one round from its racks."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from referee.errors import RefereeError, RefusedError
from referee.game.racks import Rack, read_rack, require_in_box
from referee.ruleset import Agreement, Ruleset
from referee.text.cleaning import plain
from referee.text.phrases import listed


class Hand(NamedTuple):
    """One player's part in a round."""

    seat: int
    typed: str
    rack: int | None
    """The points left on the rack. None in an imported sheet, which has only scores."""
    score: int
    won: bool


class Round(NamedTuple):
    hands: tuple[Hand, ...]
    """Only those who played it, in seat order."""
    blocked: bool
    agreement: Agreement
    """The rules in force when it was played, which also govern any correction."""
    played: datetime
    corrected: bool = False

    @property
    def imbalance(self) -> int:
        """What the scores add up to. Zero, except in an imported sheet."""
        return sum(hand.score for hand in self.hands)

    def hand(self, seat: int) -> Hand | None:
        return next((hand for hand in self.hands if hand.seat == seat), None)

    def typed_racks(self) -> dict[int, str]:
        """The racks to start a correction from. Those of an imported row are inferred where they are clear."""
        racks = {hand.seat: hand.typed for hand in self.hands if hand.rack is not None}
        scores = [hand for hand in self.hands if hand.rack is None]
        if sum(hand.score >= 0 for hand in scores) == 1:
            racks |= {hand.seat: str(-hand.score) if hand.score < 0 else "out" for hand in scores}
        return racks


def read_racks(typed: Mapping[int, str], names: Sequence[str], rules: Ruleset) -> dict[int, Rack]:
    """The racks of those who played, in seat order. A message about one rack says whose it is."""
    racks = {}
    for seat in sorted(typed):
        try:
            racks[seat] = read_rack(typed[seat], rules)
        except RefereeError as error:
            raise type(error)(f"{names[seat]}'s rack: {error}") from error
    racks = {seat: rack for seat, rack in racks.items() if rack.kind != "away"}
    unsigned = [seat for seat, rack in racks.items() if not plain(rack.typed).startswith("-")]
    if len(unsigned) == 1 < len(racks) and racks[unsigned[0]].kind == "total":
        name, points = names[unsigned[0]], racks[unsigned[0]].points
        if 2 * points == sum(rack.points for rack in racks.values()):
            raise RefusedError(f"{name}'s {points} looks like the winner's score, not a rack. Type {name}=out.")
    return racks


def score_hands(racks: Mapping[int, Rack], names: Sequence[str], rules: Ruleset, *, blocked: bool) -> tuple[Hand, ...]:
    """Losers pay the gap to the lowest rack, which is empty if someone went out, and the winners share the sum."""
    out = [seat for seat, rack in racks.items() if rack.kind == "out"]
    _require_one_ending([names[seat] for seat in out], blocked=blocked)
    if len(racks) < 2:
        raise RefusedError("A round needs at least two players.")
    require_in_box(racks.values(), rules)
    lowest = min(rack.points for rack in racks.values())
    winners = out or [seat for seat, rack in racks.items() if rack.points == lowest]
    scores = {seat: lowest - rack.points for seat, rack in racks.items()}
    share, odd = divmod(-sum(scores.values()), len(winners))
    for place, seat in enumerate(winners):
        scores[seat] = share + (place < odd)
    return tuple(Hand(seat, rack.typed, rack.points, scores[seat], seat in winners) for seat, rack in racks.items())


def _require_one_ending(out: list[str], *, blocked: bool) -> None:
    if blocked and out:
        raise RefusedError(f"Nobody goes out in a blocked round. Give {out[0]}'s rack, or leave out --blocked.")
    if len(out) > 1:
        raise RefusedError(f"Only one player can go out, and this has {listed(out)} out. Give a rack for all but one.")
    if not blocked and not out:
        raise RefusedError("Nobody went out. Type NAME=out for the winner, or add --blocked if the pool ran out.")
