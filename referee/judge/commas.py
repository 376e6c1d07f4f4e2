"""Recognises several sets that were typed as one, without the commas between them."""

from referee.judge.readings import AFTER_13, SMALLEST_SET, is_valid
from referee.ruleset import Ruleset
from referee.tiles import Layout, Tiles


def divided(tiles: Tiles, rules: Ruleset) -> Layout | None:
    """The sets that the tiles fall into as they lie, with any that fit none as invalid sets in between.

    None unless two or more valid sets take most of the tiles.
    """
    parts: list[Tiles] = []
    end = 0
    spans = _valid_spans(tiles, rules)
    for span in spans:
        parts += [tiles[end : span.start], tiles[span.start : span.stop]]
        end = span.stop
    if len(spans) < 2 or sum(map(len, spans)) <= len(tiles) / 2:
        return None
    return tuple(part for part in (*parts, tiles[end:]) if part)


def _valid_spans(tiles: Tiles, rules: Ruleset) -> tuple[range, ...]:
    """Where the valid sets lie that take the most tiles, by a dynamic programme over the prefixes."""
    best: list[tuple[int, tuple[range, ...]]] = [(0, ())]
    for end in range(1, len(tiles) + 1):
        ending_in_a_set = [
            (best[start][0] + end - start, (*best[start][1], range(start, end)))
            for start in range(max(0, end - AFTER_13), end - SMALLEST_SET + 1)
            if is_valid(tiles[start:end], rules)
        ]
        best.append(max([*ending_in_a_set, best[-1]], key=lambda division: division[0]))
    return best[-1][1]
