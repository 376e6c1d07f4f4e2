"""`joker-locks-set`: no tile leaves a set that holds a joker until each of its jokers has been replaced."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from referee.judge.change import TableChange
from referee.judge.joker_assignment import Domains, Explanation, intersection
from referee.judge.origins import Origins
from referee.judge.table_joker import Outcome, TableJoker
from referee.judge.verdict import Fault
from referee.text.messages import Message
from referee.tiles import JOKER, short


class OldPlace(NamedTuple):
    """What can have become of a joker's old place, which is held by its replacement or else by the joker itself."""

    ended_in: dict[int, Domains]
    """For each set that it can have ended in, what that needs."""
    replaced: Domains


def old_place(joker: TableJoker, end: int, outcomes: Collection[Outcome]) -> OldPlace:
    by_set = defaultdict(list)
    for outcome in outcomes:
        holders = {number for number, _ in outcome} if outcome else {end}
        if len(holders) == 1:
            by_set[holders.pop()].append(outcome)
    return OldPlace({number: joker.had(*some) for number, some in by_set.items()}, joker.had(*filter(None, outcomes)))


def lock_explanations(
    source: int, places: Sequence[OldPlace], change: TableChange, origins: Origins
) -> Iterator[Explanation]:
    """How a locked set may have fared: it is still together, or all its jokers were replaced, or it was broken up."""
    tiles = change.before[source].typed
    mates = [tile for tile in tiles if not tile.is_joker]
    for target in change.after:
        if all(target in place.ended_in for place in places):
            together = (origins.all_went(mates, source, target), *(place.ended_in[target] for place in places))
            if (needs := intersection(together)) is not None:
                yield Explanation(needs)
    if (needs := intersection(place.replaced for place in places)) is not None:
        yield Explanation(needs)
    message = Message('no tile may leave "{tiles}" while it holds a joker that is not replaced', tiles=short(tiles))
    yield Explanation({}, (Fault("joker-set-changes", message),))


def unlocked_before(first: int, second: int, change: TableChange) -> Domains:
    """That one locked set was dealt with before another. Two cannot each give the tile that unlocks the other."""
    locked = [number for number, judged in change.before.items() if JOKER in judged.typed]
    return {"unlocking": frozenset(order for order in permutations(locked) if order.index(first) < order.index(second))}
