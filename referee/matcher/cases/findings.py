"""What comes of working a case out."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from referee.matcher.cases.pieces import Piece
from referee.ruleset import Ruleset
from referee.text.messages import Message, Plural
from referee.tiles import Layout, Tile

if TYPE_CHECKING:
    from referee.judge import Position


OutOfTime = Callable[[], bool]


class UnclearError(Exception):
    """The story cannot be followed, so no verdict may be given."""


class Row(NamedTuple):
    """Some sets as they were read, with a label such as "Before"."""

    label: str
    sets: Layout


class Finding(NamedTuple):
    """A verdict, a sum, or the one fact that is missing."""

    headline: str
    entries: tuple[str, ...]
    """The ids of the rulebook's entries that bear on it, the most fitting first."""
    read_as: str
    allowed: bool | None = None
    assumed: tuple[str, ...] = ()
    needs: str | None = None
    scores: tuple[int, ...] | None = None
    rows: tuple[Row, ...] = ()
    position: "Position | None" = None
    """What the judge or the solver was given. It includes any tiles that were assumed."""
    switches: tuple[str, ...] = ()
    """The switches that bear on a finding that has no position."""
    told_in_full: bool = False
    """Whether the position holds only tiles that were told, and the judge's verdict on it is the finding."""


def allowed_because(allowed: bool, reason: str) -> str:
    if allowed:
        return Message("Allowed: {reason}.", reason=reason)
    return Message("Not allowed: {reason}.", reason=reason)


def opening_reason(points: int, rules: Ruleset) -> str:
    if not rules.opening_points:
        return Message("there is no minimum for the initial meld")
    return Plural(
        "that is {count} point, and {minimum} are needed",
        "that is {count} points, and {minimum} are needed",
        points,
        minimum=rules.opening_points,
    )


def depends_on(fact: str, entries: tuple[str, ...], read_as: str) -> Finding:
    return Finding(Message("It depends on {fact}.", fact=fact), entries, read_as, needs=fact)


def written(pieces: Iterable[Piece | Tile]) -> str:
    """`r3 4 j b?`: tiles in notation, without what was not told."""
    return " ".join(map(_written, pieces))


def _written(piece: Piece | Tile) -> str:
    letter = "" if piece.colour is None else piece.colour.letter
    return letter if piece.is_joker else f"{letter}{piece.number or '?'}"
