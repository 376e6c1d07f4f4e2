"""How long the judge takes over the largest and the most tangled moves, comparing every edition too."""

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

STRICT = ("joker-retrieval=swap", "joker-reuse-tiles=3")
TANGLES = {
    "four jokers leave one set, among groups that become runs": (
        "okb5, robk6, b5-9, brok6, brk5, rbok8, brk9, brk7, rko8, rbk9, rbko8, rko9, bro7, kro6, kro7, kro5, j j j j",
        "k5-9, k5-9, k5 k6 j k8 k9, b5-9, b5-9, b5-9, o5-8, o5-9, o6 j o8 o9, r5-9, r5-9, r6-9 j j",
        (*STRICT, "joker-both-colours=yes"),
    ),
    "four jokers leave two locked sets for long runs": (
        "o2-12, o9-13, j k10 j j k13, k10 k11 j k13, k1-6, k4-12, o3-5, o4-10, k4-7",
        "o2-12, o2-13, o2-12, k2 j k4-13, k2 j k4-8 j k10-12, k1 j k3-13",
        (*STRICT, "joker-locks-set=yes"),
    ),
    "four jokers compete for too few rack tiles": (
        "j j j j, r2-12, b2-4, b3-7, r1-12, b6-8, b9-13, b8-10, r8-12, b9-12",
        "r1-6 j r8-12, r2-13, r2-13, b2 b3 j b5-12, b2-5 j b7-12, b2-6 j b8-13",
        (*STRICT, "joker-locks-set=yes"),
    ),
}
"""Illegal moves under `xp` with the most ways to tell identical tiles apart, found by a random search for slow ones."""


def milliseconds(position: Position, in_force: RulesInForce) -> float:
    start = process_time()
    check(position, in_force)
    return (process_time() - start) * 1000


def report() -> None:
    for edition, (before, after) in MOVES.items():
        position = Position(read_layout(after), read_layout(before))
        taken = milliseconds(position, RulesInForce().with_edition(edition, "the benchmark"))
        print(f"a move that rebuilds a table of {sum(map(len, position.layout))} tiles ({edition}): {taken:.0f} ms")
    for name, (before, after, house) in TANGLES.items():
        in_force = RulesInForce().with_edition("xp", "the benchmark").with_house(house, "the benchmark")
        taken = milliseconds(Position(read_layout(after), read_layout(before)), in_force)
        print(f"{name}: {taken:.0f} ms (target 1000)")
