"""What programs may rely on. A name, field or optional parameter may be added; none may go, move or change."""

import inspect
from functools import reduce
from importlib import import_module

import pytest

from referee import errors
from referee.ruleset import CLASSIC
from referee.solver import never
from referee.tiles import Colour

NAMES = {
    "editions": "MAX_EDITION_BYTES edition_names load_edition parse_edition shipped_edition shipped_editions",
    "errors": "RefereeError RefusedError StoreError UnreadableError",
    "judge": "Fault JudgedSet Position Verdict judge",
    "notation": "MAX_CHARACTERS MAX_TILES holds_several_tiles join_arguments read_layout read_tiles",
    "ruleset": "CLASSIC SWITCHES Agreement Edition Ruleset Settings Value validated",
    "solver": "Play Rescue best never rescue",
    "tiles": "COLOURS HIGHEST JOKER NUMBERED NUMBERS Colour Layout Tile Tiles all_tiles named short",
}

# Each is a function that takes what the released one takes. For a named tuple, those are its fields.
SIGNATURES = {
    "editions.edition_names": lambda: ...,
    "editions.load_edition": lambda typed: ...,
    "editions.parse_edition": lambda name, text: ...,
    "editions.shipped_edition": lambda name: ...,
    "editions.shipped_editions": lambda: ...,
    "judge.Fault": lambda rule, message, set=None, repair=None: ...,
    "judge.JudgedSet": lambda typed, readings: ...,
    "judge.Position": lambda layout, before=None, rack=None, opening=False: ...,
    "judge.Verdict": lambda sets, faults, points=None, played=None, moved=(), jokers=(): ...,
    "judge.judge": lambda position, rules=CLASSIC, *, story=True: ...,
    "notation.holds_several_tiles": lambda text: ...,
    "notation.join_arguments": lambda arguments: ...,
    "notation.read_layout": lambda text, *, may_be_empty=False: ...,
    "notation.read_tiles": lambda text, *, may_be_empty=False: ...,
    "ruleset.Agreement": lambda edition=("classic", {}, ""), house={}, personal={}: ...,
    "ruleset.Agreement.from_json": lambda record: ...,
    "ruleset.Agreement.own_rules": lambda self, player: ...,
    "ruleset.Agreement.renamed": lambda self, old, new: ...,
    "ruleset.Agreement.rules": lambda self, player=None: ...,
    "ruleset.Agreement.to_json": lambda self: ...,
    "ruleset.Agreement.with_edition": lambda self, edition: ...,
    "ruleset.Agreement.with_house": lambda self, settings: ...,
    "ruleset.Agreement.with_personal": lambda self, player, settings: ...,
    "ruleset.Agreement.without_personal": lambda self, player: ...,
    "ruleset.Edition": lambda name="classic", settings={}, title="": ...,
    "ruleset.Ruleset.changed": lambda self, settings: ...,
    "ruleset.Ruleset.differences": lambda self, base: ...,
    "ruleset.Ruleset.in_box": lambda self, tile: ...,
    "ruleset.Ruleset.settings": lambda self: ...,
    "ruleset.validated": lambda settings: ...,
    "solver.Play": lambda played, sets, points, goes_out, optimal: ...,
    "solver.Rescue": lambda sets, leftover, kept, optimal: ...,
    "solver.best": lambda rack, table, rules, *, opening=False, out_of_time=never: ...,
    "solver.never": lambda: ...,
    "solver.rescue": lambda layout, rules, out_of_time=never: ...,
    "tiles.Tile": lambda colour, number: ...,
    "tiles.all_tiles": lambda layout: ...,
    "tiles.named": lambda tiles, last="and": ...,
    "tiles.short": lambda tiles: ...,
}

PROPERTIES = {
    "judge.JudgedSet": "jokers kind points tiles",
    "judge.Verdict": "legal",
    "ruleset.Edition": "rules",
    "ruleset.Ruleset": "copies jokers max_players",
    "tiles.Colour": "letter word",
    "tiles.Tile": "is_joker name",
}

RULESET_FIELDS = {
    "opening_points": 30,
    "opening_then_table": False,
    "play_after_draw": False,
    "one_after_13": False,
    "turn_seconds": 60,
    "timeout_tiles": 3,
    "idle_timeout_tiles": 3,
    "joker_penalty": 30,
    "joker_retrieval": "swap",
    "joker_both_colours": False,
    "joker_reuse_tiles": 1,
    "unopened_penalty": 0,
    "match_winner": "points",
    "tile_set": "classic",
    "joker_new_set": False,
    "joker_locks_set": False,
}


def public(path):
    module, *names = path.split(".")
    return reduce(getattr, names, import_module(f"referee.{module}"))


def parameters(function):
    return [(one.name, one.kind, one.default) for one in inspect.signature(function).parameters.values()]


@pytest.mark.parametrize("module", NAMES)
def test_each_module_exports_every_released_name(module):
    exported = public(module).__all__
    assert set(NAMES[module].split()) <= set(exported) <= set(dir(public(module)))


@pytest.mark.parametrize("path", SIGNATURES)
def test_every_released_call_still_works(path):
    released, now = parameters(SIGNATURES[path]), parameters(public(path))
    assert now[: len(released)] == released
    assert inspect.Parameter.empty not in [default for _, _, default in now[len(released) :]]


@pytest.mark.parametrize("path", PROPERTIES)
def test_every_released_property_is_still_one(path):
    assert all(isinstance(public(f"{path}.{name}"), property) for name in PROPERTIES[path].split())


def test_the_fields_of_a_ruleset_keep_their_places_and_defaults():
    released = list(RULESET_FIELDS.items())
    assert list(CLASSIC._asdict().items())[: len(released)] == released
    assert [(name, default) for name, _, default in parameters(type(CLASSIC))][: len(released)] == released


def test_the_colours_keep_their_values():
    assert {colour.name: colour.value for colour in Colour} == {"BLACK": 0, "BLUE": 1, "ORANGE": 2, "RED": 3, "WILD": 4}


@pytest.mark.parametrize("kind", [errors.RefusedError, errors.StoreError, errors.UnreadableError])
def test_every_error_is_a_referee_error_whose_text_is_its_message(kind):
    assert issubclass(kind, errors.RefereeError)
    assert str(kind("No.")) == "No."
