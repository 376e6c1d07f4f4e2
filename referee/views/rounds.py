"""The words on a scoresheet, in whatever form it is shown."""

from collections.abc import Iterator

from referee.game.rack_words import OUT, rack_text
from referee.game.rounds import Hand, Round
from referee.game.state import Game
from referee.text.messages import Joined, Message, Plural
from referee.text.phrases import listed
from referee.tiles import named

# Translators: one letter that marks a round in which the pool ran out. A footnote explains it.
_BLOCKED = Message("b", "mark of a blocked round")
_CORRECTED, _UNBALANCED = "*", "!"

TURN_HEADINGS = (Message("Turns"), Message("Average"), Message("Time-outs"))


def round_marks(played: Round) -> str:
    marks = {_BLOCKED: played.blocked, _CORRECTED: played.corrected, _UNBALANCED: played.imbalance != 0}
    return Joined("", (mark for mark, applies in marks.items() if applies))


def footnotes(game: Game) -> Iterator[str]:
    marks = "".join(map(round_marks, game.rounds))
    if _BLOCKED in marks:
        yield Message("{mark} blocked: the pool ran out", mark=_BLOCKED)
    if _CORRECTED in marks:
        yield Message("{mark} corrected", mark=_CORRECTED)
    if _UNBALANCED in marks:
        yield Message("{mark} does not add up to zero; kept as typed", mark=_UNBALANCED)
    if left := [seat.name for seat in game.seats if not seat.present]:
        yield Plural("{names} left the game", "{names} left the game", len(left), names=listed(left))


def turn_times(game: Game) -> dict[str, tuple[str, ...]]:
    """For each player who has had a turn on the clock, the figures under `TURN_HEADINGS`."""
    return {
        one.name: (str(one.turns), Message("{seconds:.0f} s", seconds=one.turn_seconds / one.turns), str(one.timeouts))
        for one in game.standings()
        if one.turns
    }


def rack_sum(hand: Hand, played: Round) -> str:
    """`4 + 13 + 30 = 47`, `17 on the rack` or `out`."""
    rack = hand.contents
    if rack is None:
        return Message("rack unknown")
    if rack.kind == "out":
        return OUT
    if rack.kind == "unopened":
        return Joined(" = ", [rack_text(rack.typed), rack.points])
    if len(rack.values) > 1:
        joker = played.agreement.rules().joker_penalty
        return f"{' + '.join(str(value or joker) for value in rack.values)} = {rack.points}"
    if rack.tiles:
        return Message("{tile} = {points}", tile=named(rack.tiles), points=rack.points)
    return Message("{points} on the rack", points=rack.points)
