"""Holds tiles against what the box contains."""

from collections import Counter
from collections.abc import Iterable

from referee.judge.verdict import Fault
from referee.ruleset import Ruleset
from referee.text.messages import Template
from referee.tiles import Tile

# Translators: {tile} is singular, such as "red 7" or "joker". Write "{copies} times {tile}" if an ending will not do.
_TOO_MANY = Template("there are {copies} {tile}s here, and the box has only {most}")


def box_faults(tiles: Iterable[Tile], rules: Ruleset) -> list[Fault]:
    """A fault for each tile of which there are more copies than exist."""
    fewest = min(rules.copies, rules.jokers)
    repeated = [(tile, copies) for tile, copies in Counter(tiles).items() if copies > fewest]
    return [
        Fault("tiles-in-box", _TOO_MANY(copies=copies, tile=tile.name, most=rules.in_box(tile)))
        for tile, copies in sorted(repeated)
        if copies > rules.in_box(tile)
    ]
