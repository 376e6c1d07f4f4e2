"""Says why an invalid set is invalid."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from referee.judge.readings import LARGEST_GROUP, SMALLEST_SET, last_place
from referee.judge.repairs import missing_commas, repair
from referee.judge.verdict import Fault
from referee.ruleset import Ruleset
from referee.text.messages import Message
from referee.text.phrases import listed
from referee.tiles import HIGHEST, Tile, Tiles, named

_Reason = tuple[str, str]
"""The id of a rule, and how a set breaks it."""


def set_faults(tiles: Tiles, number: int, rules: Ruleset) -> list[Fault]:
    """Every fault of an invalid set, taken as the kind of set that it most resembles."""
    numbered = [tile for tile in tiles if not tile.is_joker]
    same_number = max(Counter(tile.number for tile in numbered).values(), default=0)
    same_colour = max(Counter(tile.colour for tile in numbered).values(), default=0)
    reasons: list[_Reason] = []
    if len(tiles) < SMALLEST_SET:
        reasons.append(("set-min-three", Message("a set needs at least 3 tiles, and this has {size}", size=len(tiles))))
    if same_number > 1 and (same_number == len(numbered) or same_colour <= same_number):
        reasons += _as_group(tiles, numbered)
    if not 1 < same_number == len(numbered) and same_colour >= same_number:
        reasons += _as_run(tiles, numbered, rules)
    if missing_commas(tiles, rules):
        if max(same_number, same_colour) < len(numbered) or len(tiles) > last_place(rules.one_after_13):
            del reasons[1:]  # Listing all that several sets lack in common would not help.
        rule, problem = reasons[0]
        reasons[0] = (rule, Message("commas seem to be missing: {problem}", problem=problem))
    *others, last = (Fault(rule, message, number) for rule, message in reasons)
    return [*others, last._replace(repair=repair(tiles, rules))]


def _as_group(tiles: Tiles, numbered: list[Tile]) -> Iterator[_Reason]:
    numbers = sorted({tile.number for tile in numbered})
    if len(numbers) > 1:
        yield "group", Message("a group has one number, and this has {numbers}", numbers=listed(numbers))
    if repeated := [tile for tile, copies in Counter(numbered).items() if copies > 1]:
        message = Message("a group has each colour once, and this repeats {tiles}", tiles=named(repeated))
        yield "group-repeat-colour", message
    if len(tiles) > LARGEST_GROUP and len(numbers) == 1:
        yield "group-max-four", Message("a group has at most 4 tiles, and this has {size}", size=len(tiles))


def _as_run(tiles: Tiles, numbered: list[Tile], rules: Ruleset) -> Iterator[_Reason]:
    colours = [colour.word for colour in sorted({tile.colour for tile in numbered})]
    if len(colours) > 1:
        yield "run-one-colour", Message("a run has one colour, and this has {colours}", colours=listed(colours))
    jokers = len(tiles) - len(numbered)
    numbers = sorted(tile.number for tile in numbered)
    if repeated := [number for number, copies in Counter(numbers).items() if copies > 1]:
        message = Message("a run cannot repeat a number, and this repeats {numbers}", numbers=listed(repeated))
        yield "run-consecutive", message
    skipped, wraps = _gaps(sorted(set(numbers)), jokers)
    typed_wrap = any((left.number, right.number) == (HIGHEST, 1) for left, right in pairwise(tiles))
    if rules.one_after_13:
        if wraps and 2 in (*numbers, *skipped):
            yield "no-wrap", Message("a 1 may end a run after 13, but nothing can follow it")
    elif wraps or typed_wrap:
        yield "no-wrap", Message("a run cannot go from 13 to 1")
    if len(skipped) > jokers:
        yield "run-consecutive", _skips(listed(skipped), jokers)
    if len(tiles) > last_place(rules.one_after_13):
        yield "run", Message("a run has no room for {size} tiles", size=len(tiles))
        if jokers and not repeated:
            yield "no-wrap", Message("a joker cannot be a 0 or a 14")


def _skips(numbers: str, jokers: int) -> str:
    if jokers:
        return Message(
            "a run cannot skip a number, and this skips {numbers}, more than its jokers can fill", numbers=numbers
        )
    return Message("a run cannot skip a number, and this skips {numbers}", numbers=numbers)


def _gaps(numbers: list[int], jokers: int) -> tuple[list[int], bool]:
    """The numbers that a run skips, and whether it seems meant to go round from 13 to 1."""
    if not numbers:
        return [], False
    straight = [number for number in range(numbers[0], numbers[-1]) if number not in numbers]
    if len(straight) <= jokers:
        return straight, False
    low, high = max(pairwise(numbers), key=lambda pair: pair[1] - pair[0])
    around = [n for n in (*range(high, HIGHEST + 1), *range(1, low)) if n not in numbers]
    return (around, True) if len(around) <= jokers + 1 and len(around) < len(straight) else (straight, False)
