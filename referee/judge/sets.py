"""Says why an invalid set is invalid, and what would most nearly mend it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from referee.judge.readings import AFTER_13, LARGEST_GROUP, SMALLEST_SET, is_valid, last_place
from referee.judge.verdict import Fault
from referee.ruleset import Ruleset
from referee.text.phrases import listed
from referee.tiles import HIGHEST, NUMBERED, Layout, Tile, Tiles, named, short

_MOST_TILES_SUGGESTED = 3


def set_faults(tiles: Tiles, number: int, rules: Ruleset) -> list[Fault]:
    """Every fault of an invalid set, taken as the kind of set that it most resembles."""
    numbered = [tile for tile in tiles if not tile.is_joker]
    same_number = max(Counter(tile.number for tile in numbered).values(), default=0)
    same_colour = max(Counter(tile.colour for tile in numbered).values(), default=0)
    reasons: list[tuple[str, str]] = []
    if len(tiles) < SMALLEST_SET:
        reasons.append(("set-min-three", f"a set needs at least 3 tiles, and this has {len(tiles)}"))
    if same_number > 1 and (same_number == len(numbered) or same_colour <= same_number):
        reasons += _as_group(tiles, numbered)
    if not 1 < same_number == len(numbered) and same_colour >= same_number:
        reasons += _as_run(tiles, numbered, rules)
    if max(same_number, same_colour) < len(numbered) and _divided(tiles, rules):
        del reasons[1:]  # Several good sets run together: listing all that they lack in common would not help.
    repairs = [None] * (len(reasons) - 1) + [_repair(tiles, rules)]
    return [Fault(rule, message, number, repair) for (rule, message), repair in zip(reasons, repairs, strict=True)]


def _as_group(tiles: Tiles, numbered: list[Tile]) -> Iterator[tuple[str, str]]:
    numbers = sorted({tile.number for tile in numbered})
    if len(numbers) > 1:
        yield "group", f"a group has one number, and this has {listed(numbers)}"
    if repeated := [tile for tile, copies in Counter(numbered).items() if copies > 1]:
        yield "group-repeat-colour", f"a group has each colour once, and this repeats {named(repeated)}"
    if len(tiles) > LARGEST_GROUP and len(numbers) == 1:
        yield "group-max-four", f"a group has at most 4 tiles, and this has {len(tiles)}"


def _as_run(tiles: Tiles, numbered: list[Tile], rules: Ruleset) -> Iterator[tuple[str, str]]:
    colours = sorted({tile.colour for tile in numbered})
    if len(colours) > 1:
        yield "run-one-colour", f"a run has one colour, and this has {listed(colour.word for colour in colours)}"
    jokers = len(tiles) - len(numbered)
    numbers = sorted(tile.number for tile in numbered)
    if repeated := [number for number, copies in Counter(numbers).items() if copies > 1]:
        yield "run-consecutive", f"a run cannot repeat a number, and this repeats {listed(repeated)}"
    skipped, wraps = _gaps(sorted(set(numbers)), jokers)
    typed_wrap = any((left.number, right.number) == (HIGHEST, 1) for left, right in pairwise(tiles))
    if rules.one_after_13:
        if wraps and 2 in (*numbers, *skipped):
            yield "no-wrap", "a 1 may end a run after 13, but nothing can follow it"
    elif wraps or typed_wrap:
        yield "no-wrap", "a run cannot go from 13 to 1"
    if len(skipped) > jokers:
        too_few = ", more than its jokers can fill" if jokers else ""
        yield "run-consecutive", f"a run cannot skip a number, and this skips {listed(skipped)}{too_few}"
    if len(tiles) > last_place(rules.one_after_13):
        yield "run", f"a run has no room for {len(tiles)} tiles"
        if jokers and not repeated:
            yield "no-wrap", "a joker cannot be a 0 or a 14"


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


def _repair(tiles: Tiles, rules: Ruleset) -> str | None:
    """The smallest change that makes the set valid, where one stands out."""
    if parts := _divided(tiles, rules):
        return f'as {len(parts)} sets it is valid: "{", ".join(map(short, parts))}"'
    if len(tiles) > AFTER_13 + 1:
        return None
    if added := _completions(tiles, rules):
        return f"needs {named(added, 'or')}" if len(added) <= _MOST_TILES_SUGGESTED else "needs one more tile"
    without = {tile: tiles[:at] + tiles[at + 1 :] for at, tile in enumerate(tiles)}
    if spare := [tile for tile, rest in without.items() if is_valid(rest, rules)]:
        return f"valid without {named(spare, 'or')}" if len(spare) <= 2 else "valid with one tile fewer"
    swaps = {tile: others for tile, rest in without.items() if (others := _completions(rest, rules))}
    if len(swaps) == 1 and len(tiles) >= SMALLEST_SET:
        ((tile, others),) = swaps.items()
        if len(others) <= _MOST_TILES_SUGGESTED:
            return f"needs {named(others, 'or')} in place of {tile.name}"
    return None


def _completions(tiles: Tiles, rules: Ruleset) -> list[Tile]:
    return [tile for tile in NUMBERED if is_valid((*tiles, tile), rules)]


def _divided(tiles: Tiles, rules: Ruleset) -> Layout | None:
    """The valid sets that the tiles fall into as they lie, if only the commas were forgotten."""
    divisions: dict[int, Layout] = {0: ()}
    for end in range(SMALLEST_SET, len(tiles) + 1):
        for start in range(max(0, end - AFTER_13), end):
            if start in divisions and is_valid(tiles[start:end], rules):
                divisions[end] = (*divisions[start], tiles[start:end])
                break
    return divisions.get(len(tiles))
