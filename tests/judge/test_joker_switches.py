"""`joker-new-set` and `joker-locks-set`, and the joker switches together against brute force."""

from collections import Counter
from random import Random

import pytest
from joker_oracle import jokers_allow
from solver_oracle import random_rules, small_position, tables
from support import broken, verdict

from referee.editions import shipped_edition
from referee.judge import Position, judge
from referee.judge.table import is_legal
from referee.tiles import JOKER, all_tiles

FREE = {"joker_retrieval": "free", "joker_reuse_tiles": 0}
NEW_SET, LOCKED = {"joker-new-set"}, {"joker-set-changes"}


def test_pressman_does_not_let_a_freed_joker_join_a_set():
    move = ("r3 r4 r5, b6 b7 b8 j b10 b11", "r3 r4 j, b6 b7 b8")
    assert broken(*move) == set()
    assert [fault[:3] for fault in verdict(*move, **shipped_edition("pressman").settings).faults] == [
        (
            "joker-new-set",
            "the joker that stood for red 5 was freed, "
            "so it must start a new set whose other tiles all come from the rack",
            2,
        )
    ]


@pytest.mark.parametrize(
    ("before", "after", "switches", "rules"),
    [
        pytest.param("r3 r4 j", "r3-5, j b10 b11", {}, set(), id="a set from the rack"),
        pytest.param("r3 r4 j", "r3-5, j j b11", {}, set(), id="a joker from the rack is a rack tile"),
        pytest.param("r3 r4 j, b6-9", "r3-5, b6-8, b9 j b11", {}, NEW_SET, id="a table tile is not"),
        pytest.param("r3 r4 j, b6-9", "r3-5, b6-9, b9 j b11", {}, set(), id="its twin from the rack is"),
        pytest.param("r3 j r5, k3 j k5", "r3-5, k3-5, j j b9 b10", {}, NEW_SET, id="nor is another freed joker"),
        pytest.param("r1-4 j", "r1-4, r5 k5 j", {}, NEW_SET, id="nor is the replacement"),
        pytest.param("r1-4 j", "r1-4, j r6 r7, kbo1", {}, set(), id="a joker that stays need not"),
        pytest.param("r1-4 j", "r1-3, r4 j r6", {}, set(), id="so its set may be split"),
        pytest.param("r3 r4 j", "r3-5, j b10 b11", {"joker_reuse_tiles": 3}, {"joker-reuse"}, id="3 wants four tiles"),
        pytest.param("b6 b7 j", "b5-7, j k1 k2", FREE, set(), id="free needs no replacement"),
        pytest.param("b6 b7 j, k1-3", "b5-7, k1-3 j", FREE, NEW_SET, id="free still needs a new set"),
        pytest.param("b6 b7 j", "b4 j b6 b7", FREE, NEW_SET, id="so a joker cannot slide"),
    ],
)
def test_a_freed_joker_starts_a_new_set(before, after, switches, rules):
    assert broken(after, before, joker_new_set=True, **switches) == rules
    assert broken(after, before, **switches) == rules - NEW_SET


@pytest.mark.parametrize(
    ("before", "after", "switches", "rules"),
    [
        pytest.param("r3 r4 j", "r2-4 j r6", {}, set(), id="tiles may be added"),
        pytest.param("r3 r4 j, r6-8", "r2-4 j r6-8", {}, set(), id="so may a whole set"),
        pytest.param("r2-4 j", "r3 r4 j, kbr2", {}, LOCKED, id="no tile may be taken"),
        pytest.param("r2-4 j, kbo2", "r2-4 j, kbor2", {}, set(), id="its twin may be played"),
        pytest.param("r1-4 j", "r1-3, r4 j r6", {}, LOCKED, id="it may not be split"),
        pytest.param("r3-5 j", "r3-5, j r7 r8", {}, LOCKED, id="the joker may not leave either"),
        pytest.param("r2-4 j", "r3-5, kbr2, j k9 b9", {}, set(), id="once it is replaced, all may"),
        pytest.param("r2-4 j, kbor5", "r3-5, kbo5, kbr2, j k9 b9", {}, set(), id="by a table tile too"),
        pytest.param("r2 r3 j, r4-6 j", "r2-4, r5 r6 j, j k9 b9", {}, LOCKED, id="but not one that is locked"),
        pytest.param("r2 r3 j, r4-6 j", "r2-4, r5-7, j k9 b9, j k1 b1", {}, set(), id="until that is unlocked"),
        pytest.param("r1 r2 j r4 j", "r1-4 j, j k9 b9", {}, set(), id="one of two jokers may be replaced"),
        pytest.param("r1 r2 j r4 j", "r2-4 j, j k1 r1", {}, LOCKED, id="while the other keeps the lock"),
        pytest.param("b6 b7 j", "b5-7, j k1 k2", FREE, LOCKED, id="free needs a replacement too"),
        pytest.param("b6 b7 j", "b6-8, j k1 k2", FREE, set(), id="and has one"),
        pytest.param("b6 b7 j", "b4 j b6 b7", FREE, set(), id="free lets it slide within its set"),
    ],
)
def test_a_joker_locks_its_set(before, after, switches, rules):
    assert broken(after, before, joker_locks_set=True, **switches) == rules
    assert broken(after, before, **switches) == set()


def test_two_locked_sets_cannot_unlock_each_other():
    move = ("r2-4, r5-7, j k9 b9, j k1 b1", "r2 r3 j r5, r4 j r6 r7")
    assert broken(*move) == set()
    assert broken(*move, joker_locks_set=True) == {"joker-set-changes", "joker-retrieval"}


def test_a_broken_lock_names_the_set_as_it_was():
    (fault,) = verdict("r3 r4 j, kbr2", "r2-4 j", joker_locks_set=True).faults
    assert fault.message == 'no tile may leave "r2 r3 r4 j" while it holds a joker that is not replaced'


def moves_of_a_joker(random):
    """Rules, a small table with one or two jokers, and some tables that could follow it."""
    while True:
        rules = random_rules(random)._replace(joker_both_colours=False)
        rack, before = small_position(random, rules, sets=3)
        tiles = tuple(sorted(all_tiles((*before, rack))))
        if JOKER in all_tiles(before) and tiles.count(JOKER) <= 2 and len(tiles) <= 10:
            afters = sorted(tables(tiles, rules.one_after_13))
            yield from ((before, after, rules) for after in random.sample(afters, min(len(afters), 6)))


@pytest.mark.parametrize("seed", range(2))
def test_brute_force_agrees_under_every_joker_switch(seed):
    seen = Counter()
    for _, (before, after, rules) in zip(range(300), moves_of_a_joker(Random(seed)), strict=False):
        judged = judge(Position(after, before), rules)
        assert judged.legal == is_legal(Position(after, before), rules)
        assert judged.legal == jokers_allow(before, after, rules), (before, after, rules)
        seen.update([fault.rule for fault in judged.faults] or ["legal"])
    assert seen.keys() == {"legal", "joker-retrieval", "joker-reuse", "joker-new-set", "joker-set-changes"}
