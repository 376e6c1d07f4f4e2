"""How long the judge takes over the largest moves, with the comparison against every edition."""

from time import process_time

from referee.judge import Position
from referee.notation import read_layout
from referee.service.check import check
from referee.service.rules_in_force import RulesInForce

GROUPS = ", ".join(f"kbor{number}" for number in range(1, 14))
RUNS = "k1-13, b1-13, o1-13"
MOVES = {
    "classic": (f"{RUNS}, {RUNS}, r1-3 j r5-13, r1-6 j r8-12", f"{GROUPS}, {RUNS}, r1-3, r4-6 j, j r7-13"),
    "xp": (
        f"{RUNS}, {RUNS}, {RUNS}, r1-3 j r5-13, r1-6 j r8-12, r1-9 j j r12 r13",
        f"{GROUPS}, {GROUPS}, {RUNS}, r1-3 j, r4-6 j, j j r7-13",
    ),
}


def report() -> None:
    for edition, (before, after) in MOVES.items():
        position = Position(read_layout(after), read_layout(before))
        start = process_time()
        check(position, RulesInForce().with_edition(edition, "the benchmark"))
        tiles = sum(map(len, position.layout))
        print(f"a move that rebuilds a table of {tiles} tiles ({edition}): {(process_time() - start) * 1000:.0f} ms")
