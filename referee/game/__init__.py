"""Racks, rounds, games, the turn clock and statistics as values. Pure: the time is handed in, and nothing is stored.

`state.Game` is the value. `changes` and `seating` each take one and return the next, with one of the `events` added to
its `log`, and with what it takes to undo it. A round is typed as `entries`, read as `racks` and scored in `rounds`.
"""
