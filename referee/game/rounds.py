"""Scores one round from its racks."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from referee.errors import RefereeError, RefusedError
from referee.game.racks import Rack, read_rack, require_in_box
from referee.hints import Hint
from referee.ruleset import Agreement, Ruleset
from referee.text.cleaning import plain
from referee.text.messages import Message
from referee.text.phrases import listed


class Hand(NamedTuple):
    """One player's part in a round. Its fields are the export's keys, which is why `rack` is only a number."""

    seat: int
    typed: str
    rack: int | None
    """The points left on the rack. None in an imported sheet, which has only scores."""
    score: int
    won: bool
    contents: Rack | None = None
    """The rack as it was understood, so that its text is never read again. None in an imported sheet."""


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

    def racks(self) -> dict[int, Rack]:
        return {hand.seat: hand.contents for hand in self.hands if hand.contents}

    def typed_racks(self) -> dict[int, str]:
        """The racks to start a correction from. Those of an imported row are inferred where they are clear."""
        racks = {hand.seat: hand.typed for hand in self.hands if hand.rack is not None}
        scores = [hand for hand in self.hands if hand.rack is None]
        if sum(hand.score >= 0 for hand in scores) == 1:
            racks |= {hand.seat: str(-hand.score) if hand.score < 0 else "out" for hand in scores}
        return racks


def read_racks(
    typed: Mapping[int, str], names: Sequence[str], rules: Ruleset, known: Mapping[int, Rack] | None = None
) -> dict[int, Rack]:
    """The racks of those who played, in seat order. A message about one rack says whose it is.

    A rack that is `known`, and whose text has not changed, is not read again.
    """
    racks = {}
    for seat in sorted(typed):
        try:
            racks[seat] = read_rack(typed[seat], rules, known.get(seat) if known else None)
        except RefereeError as error:
            message = Message("{name}'s rack: {problem}", name=names[seat], problem=error.message)
            raise error.reworded(message) from error
    racks = {seat: rack for seat, rack in racks.items() if rack.kind != "away"}
    unsigned = [seat for seat, rack in racks.items() if not plain(rack.typed).startswith("-")]
    if len(unsigned) == 1 < len(racks) and racks[unsigned[0]].kind == "total":
        name, points = names[unsigned[0]], racks[unsigned[0]].points
        if 2 * points == sum(rack.points for rack in racks.values()):
            message = Message("{name}'s {points} looks like the winner's score, not a rack.", name=name, points=points)
            raise RefusedError(message, hint=Hint.MARK_AS_OUT, name=name)
    return racks


def score_hands(racks: Mapping[int, Rack], names: Sequence[str], rules: Ruleset, *, blocked: bool) -> tuple[Hand, ...]:
    """The winner is whoever went out, or in a blocked round whoever holds least."""
    out = [seat for seat, rack in racks.items() if rack.kind == "out"]
    _require_one_ending([names[seat] for seat in out], blocked=blocked)
    if len(racks) < 2:
        raise RefusedError(Message("A round needs at least two players."))
    require_in_box(racks.values(), rules)
    lowest = min(rack.points for rack in racks.values())
    winners = out or [seat for seat, rack in racks.items() if rack.points == lowest]
    scores = round_scores({seat: rack.points for seat, rack in racks.items()}, winners)
    return tuple(
        Hand(seat, rack.typed, rack.points, scores[seat], seat in winners, rack) for seat, rack in racks.items()
    )


def round_scores(points: Mapping[int, int], winners: Sequence[int]) -> dict[int, int]:
    """Losers pay the gap to the lowest rack, which is empty if someone went out, and the winners share the sum."""
    lowest = min(points.values())
    scores = {seat: lowest - held for seat, held in points.items()}
    share, odd = divmod(-sum(scores.values()), len(winners))
    for place, seat in enumerate(winners):
        scores[seat] = share + 1 if place < odd else share
    return scores


def _require_one_ending(out: list[str], *, blocked: bool) -> None:
    if blocked and out:
        raise RefusedError(Message("Nobody goes out in a blocked round."), hint=Hint.NOT_BLOCKED, name=out[0])
    if len(out) > 1:
        raise RefusedError(
            Message(
                "Only one player can go out, and this has {names} out. Give a rack for all but one.", names=listed(out)
            )
        )
    if not blocked and not out:
        raise RefusedError(Message("Nobody went out."), hint=Hint.SAY_HOW_IT_ENDED)
