"""An edition that rules the other way says which of its switches decide that."""

from random import Random

from solver_oracle import random_rules, small_position, tables

from referee.editions import shipped_editions
from referee.judge import Position, judge
from referee.judge.other_editions import disagreeing_editions
from referee.notation import read_layout
from referee.ruleset import CLASSIC
from referee.tiles import all_tiles


def test_only_the_deciding_switch_is_named():
    move = Position(read_layout("r3-5, b6-8 j b10 b11"), read_layout("r3 r4 j, b6-8"))
    (other,) = disagreeing_editions(move, CLASSIC, True, shipped_editions())
    assert other.settings == {"joker-new-set": True}
    assert other.message == "Illegal under pressman, which wants a freed joker to start a new set from the rack."


def test_adopting_the_settings_reverses_the_verdict():
    random, reversed_to = Random(0), set()
    for _ in range(300):
        rules = random_rules(random)
        rack, before = small_position(random, rules, rack=3)
        for after in sorted(tables(tuple(sorted(all_tiles((*before, rack)))), rules.one_after_13))[:3]:
            move = Position(after, before, opening=random.random() < 0.2)
            legal = judge(move, rules).legal
            for other in disagreeing_editions(move, rules, legal, shipped_editions()):
                assert judge(move, rules.changed(other.settings)).legal == other.legal != legal
                reversed_to.add(other.legal)
    assert reversed_to == {True, False}
