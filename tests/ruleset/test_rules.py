"""A `Ruleset` is a named tuple that cannot hold nonsense, and its switches are declared whole."""

import copy
import pickle

import pytest

from referee.editions import edition_names
from referee.errors import UnreadableError
from referee.hints import Hint
from referee.ruleset import CLASSIC, SWITCHES, Ruleset
from referee.ruleset.switches import find_switch, spelled, switches_for
from referee.text.messages import Translatable

MAKERS = {
    "by name": lambda field, value: Ruleset(**{field: value}),
    "by position": lambda field, value: Ruleset(*(CLASSIC._asdict() | {field: value}).values()),
    "_make": lambda field, value: Ruleset._make((CLASSIC._asdict() | {field: value}).values()),
    "_replace": lambda field, value: CLASSIC._replace(**{field: value}),
}


@pytest.mark.parametrize("maker", MAKERS)
@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("opening_points", -1),
        ("opening_points", 201),
        ("opening_points", "30"),
        ("opening_points", 29.5),
        ("opening_points", True),
        ("turn_seconds", None),
        ("one_after_13", "no"),
        ("joker_retrieval", "Swap"),
        ("joker_locks_set", 2),
        ("tile_set", ["xp"]),
    ],
)
def test_a_nonsense_value_is_refused_however_the_rules_are_made(maker, field, value):
    with pytest.raises(UnreadableError, match=f"^{field.replace('_', '-')} cannot be .* It takes "):
        MAKERS[maker](field, value)


@pytest.mark.parametrize("maker", MAKERS)
def test_a_good_value_gives_the_same_rules_however_they_are_made(maker):
    rules = MAKERS[maker]("opening_points", 20)
    assert type(rules) is Ruleset
    assert rules == CLASSIC.changed({"opening-points": "20"}) == (20, *CLASSIC[1:])


def test_rules_can_be_hashed_copied_and_shown_but_not_changed():
    rules = Ruleset(20, True)
    assert hash(rules) == hash(tuple(rules))
    assert pickle.loads(pickle.dumps(rules)) == copy.deepcopy(rules) == rules
    assert repr(rules).startswith("Ruleset(opening_points=20, opening_then_table=True, ")
    with pytest.raises(AttributeError):
        rules.opening_points = 30


@pytest.mark.parametrize("key", SWITCHES)
def test_a_switch_has_words_for_each_value_and_reads_it_back(key):
    switch = SWITCHES[key]
    assert len(switch.label) <= 21
    assert next(iter(switch.presets)) == CLASSIC.settings()[key]
    values = {*switch.presets, switch.values[0], switch.values[-1]}
    assert {switch.read(spelled(value)) for value in values} == values
    for wording in filter(None, (switch.describe, switch.clause)):
        said = {wording(value) for value in values}
        assert len(said) == len(values)
        assert all(isinstance(text, Translatable) for text in said)


def test_exactly_the_switches_that_can_decide_a_verdict_have_a_clause():
    deciding = switches_for("opening", "opening-with-table", "wrapping", "box", "table-joker")
    assert tuple(key for key, switch in SWITCHES.items() if switch.clause) == deciding


def test_the_clock_and_the_sheet_each_have_their_switches():
    assert switches_for("clock") == ("turn-seconds", "timeout-tiles", "idle-timeout-tiles")
    assert switches_for("scoring") == ("joker-penalty", "unopened-penalty", "match-winner")


@pytest.mark.parametrize("name", edition_names())
def test_an_edition_given_as_a_switch_is_pointed_out(name):
    with pytest.raises(UnreadableError) as refusal:
        find_switch(name)
    assert (refusal.value.hint, refusal.value.details) == (Hint.CHOOSE_EDITION, {"name": name})
