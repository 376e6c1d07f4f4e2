"""Reads typed tiles and layouts. Nothing is dropped or guessed: what is unclear is an `UnreadableError`.

Start at `layouts.read_layout`. For `1. red 3-5, kbo9`:

lists       takes off bullets and line numbers       red 3-5, kbo9
articles    takes out the `a` of `a red 7`
layouts     divides it into sets                     red 3-5 | kbo9
words       reads each word, by `lookup`             (red) (3 4 5) | (black blue orange, 9)
doubts      refuses what may hold an unmeant tile, as does `joker_letter`
pairing     gives each number its colour             r3 r4 r5 | k9 b9 o9

The words are those of the request's language, from its `vocabulary`. What `tiles.short` writes reads alike in all.
"""

from referee.notation.layouts import (
    MAX_CHARACTERS,
    MAX_TILES,
    holds_several_tiles,
    join_arguments,
    read_layout,
    read_tiles,
)

__all__ = ["MAX_CHARACTERS", "MAX_TILES", "holds_several_tiles", "join_arguments", "read_layout", "read_tiles"]
