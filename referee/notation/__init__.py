"""Reads typed tiles and layouts. Nothing is dropped or guessed: what is unclear is an `UnreadableError`."""

from referee.notation.layouts import (
    MAX_CHARACTERS,
    MAX_TILES,
    holds_several_tiles,
    join_arguments,
    read_layout,
    read_tiles,
)

__all__ = ["MAX_CHARACTERS", "MAX_TILES", "holds_several_tiles", "join_arguments", "read_layout", "read_tiles"]
