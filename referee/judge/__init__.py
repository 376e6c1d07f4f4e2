"""Judges sets, tables, initial melds and whole moves. Pure: values in, a `Verdict` out.

Start at `table.judge`, which asks in this order:

1. readings, sets, repairs, commas    Is each set valid? If not, why not, and what would mend it?
2. box                                Does the box hold so many of each tile?
3. change, opening                    For a move: what came and went, and is it enough for an initial meld?
4. jokers                             If a set with a joker was touched: may that joker be where it now is?

The last is a search, since identical tiles cannot be told apart. `joker_freeing`, `joker_replay` and `joker_locks` each
list the ways in which the move could stand with one rule, and `joker_assignment` picks ways that agree with each other.

A *face* is the tile that a joker stands for, its *mates* are the numbered tiles of the set that it was in, and a
*reading* of a set gives each of its tiles a face.
"""

from referee.judge.table import judge
from referee.judge.verdict import Fault, JudgedSet, Position, Verdict

__all__ = ["Fault", "JudgedSet", "Position", "Verdict", "judge"]
