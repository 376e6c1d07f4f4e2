from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.errors import RefusedError
from referee.judge import judge
from referee.notation import read_layout, read_tiles
from referee.service.photos import SeenLayout, SeenPosition, check_seen, put_back
from referee.service.rules_in_force import RulesInForce
from referee.tiles import JOKER, NUMBERED, all_tiles
from referee.views.json.photo import seen_verdict_json

LAYOUTS = st.lists(st.lists(st.sampled_from([*NUMBERED[:20], JOKER]), min_size=1, max_size=5).map(tuple), max_size=5)


def typed(text):
    return SeenLayout(read_layout(text, may_be_empty=True))


def photo(text, *doubtful, sets=()):
    return SeenLayout(read_layout(text), frozenset(doubtful), frozenset(sets), photographed=True)


def judged(*parts, **options):
    return check_seen(SeenPosition(*parts, **options), RulesInForce())


def outcome(*parts, **options):
    result = judged(*parts, **options)
    faults = [fault.rule for fault in result.checked.verdict.faults]
    return result.legal, faults, [(asked.part, asked.fault.rule, asked.message) for asked in result.questions]


def test_a_mistake_that_was_read_surely_stands():
    assert outcome(photo("r1-3, k9 k10 k12", (1, 2))) == (False, ["run-consecutive"], [])


def test_a_legal_table_is_legal_as_read():
    assert outcome(photo("r1-3", (1, 2), sets=[1])) == (True, [], [])


@pytest.mark.parametrize(
    ("parts", "question"),
    [
        ([photo("k9 k10 k12", (1, 3))], ("layout", "run-consecutive", "Does set 1 really have black 12?")),
        (
            [photo("k9 k10", sets=[1])],
            ("layout", "set-min-three", "Does set 1 begin and end where it was read to?"),
        ),
        (
            [photo("r1 r2 r3 r7 r8 r9")],
            ("layout", "run-consecutive", "Is set 1 really several sets that lie close together?"),
        ),
        ([photo("r1-3, r3-5, r3 k3 b3")], ("layout", "tiles-in-box", "Was another tile taken for red 3?")),
        (
            [photo("r4-6, k1-3"), photo("r4-7")],
            ("layout", "no-take-back", "Is red 7 still on the table?"),
        ),
        (
            [photo("r4-6"), typed("r4-6")],
            ("layout", "must-play-a-tile", "Was a tile played that the reading lacks?"),
        ),
        (
            [typed("r4-7"), typed("r4-6"), photo("k1 k2")],
            ("rack", "not-on-rack", "Did the rack hold a tile that the reading lacks?"),
        ),
        (
            [typed("r4-8"), photo("r4-6"), typed("r8")],
            ("before", "not-on-rack", "Did the table before the move have a tile that the reading lacks?"),
        ),
        (
            [photo("r4-7"), photo("r4 r5 r7")],
            ("before", "run-consecutive", "Is set 1 of the table before the move read rightly?"),
        ),
    ],
)
def test_a_fault_that_a_misreading_could_explain_is_a_question(parts, question):
    assert outcome(*parts) == (None, [], [question])


def test_a_tile_missed_in_the_second_photo_convicts_nobody():
    legal, faults, questions = outcome(photo("r4 r5, r7 r8, k1-3"), photo("r4-8"))
    assert (legal, faults) == (None, [])
    assert [message for _, _, message in questions] == [
        "Does set 1 also have red 6?",
        "Does set 2 also have red 6?",
        "Is red 6 still on the table?",
    ]


def test_a_fault_stands_beside_a_question_that_has_no_bearing_on_it():
    assert outcome(photo("r4-6, k1 k2"), photo("r4-7")) == (
        False,
        ["set-min-three"],
        [("layout", "no-take-back", "Is red 7 still on the table?")],
    )


def test_an_opening_that_falls_short_hangs_on_the_new_sets_alone():
    before = photo("b1-3", (1, 1))
    assert outcome(photo("b1-3, r6 k6 o6", (1, 1)), before, opening=True) == (False, ["opening-minimum"], [])
    assert outcome(photo("b1-3, r6 k6 o6", (2, 1)), before, opening=True) == (
        None,
        [],
        [("layout", "opening-minimum", "Is red 6 read rightly?")],
    )


def test_a_typed_table_before_that_is_illegal_is_refused_as_ever():
    with pytest.raises(RefusedError, match="not legal itself"):
        judged(photo("r4-7"), typed("r4 r5 r7"))


@given(LAYOUTS.map(tuple))
def test_with_no_doubt_left_the_verdict_is_the_judges(sets):
    seen = SeenPosition(SeenLayout(sets), typed("k1-3, k4 j k6"))
    result = check_seen(seen, RulesInForce())
    assert (result.checked.verdict, result.questions) == (judge(seen.as_read), ())


@given(LAYOUTS.map(tuple), st.sets(st.integers(1, 5)))
def test_doubt_never_makes_a_fault_vanish(sets, numbers):
    doubtful = frozenset((number, 1) for number in numbers if number <= len(sets))
    seen = SeenPosition(SeenLayout(sets, doubtful, photographed=True), photo("k1-3, k4 j k6"))
    result = check_seen(seen, RulesInForce())
    kept = [*result.checked.verdict.faults, *(question.fault for question in result.questions)]
    assert Counter(kept) == Counter(judge(seen.as_read).faults)


def test_a_verdict_that_hangs_on_a_question_is_null_in_json():
    record = seen_verdict_json(judged(photo("k9 k10 k12", (1, 3))))
    (question,) = record["questions"]
    assert (record["legal"], record["faults"]) == (None, [])
    assert (question["question"], question["part"], question["rule"], question["set"]) == (
        "Does set 1 really have black 12?",
        "layout",
        "run-consecutive",
        1,
    )


def test_putting_back_names_the_tiles_for_the_rack_and_each_step():
    way = put_back(read_layout("r4-8, k7 b7 o7, o1-3"), read_layout("r4-6, r8 k8 b8; r7 k7 b7 o7; o1-3"))
    assert way.instructions == [
        "Take black 8 and blue 8 back to the rack.",
        "Move red 7 from set 3 and red 8 from set 2 to set 1, to make r4 r5 r6 r7 r8.",
    ]
    assert [tiles for _, tiles in way.illustrated] == [read_tiles("k8 b8"), read_tiles("r4-8")]


def test_putting_back_asks_after_a_tile_that_is_gone():
    way = put_back(read_layout("r4 j r6"), read_layout("r4 r5 r6"))
    assert (way.missing, way.to_rack) == ((JOKER,), read_tiles("r5"))
    assert way.instructions[0] == "Where is a joker? It was on the table, and is not seen now."


def test_an_untouched_table_needs_no_putting_back():
    assert put_back(read_layout("r4-6, k1-3"), read_layout("k1-3, r4-6")).instructions == ["The table is as it was."]


@given(LAYOUTS.map(tuple), LAYOUTS.map(tuple))
def test_following_the_steps_restores_the_table_and_leaves_the_racks_tiles(before, now):
    way = put_back(before, now)
    left = [Counter(tiles) for tiles in now]
    fetched = Counter()
    for step in way.steps:
        kept = Counter(now[step.base - 1]) - Counter(step.removed) if step.base else Counter()
        assert kept + Counter(tile for tile, _ in step.additions) == Counter(step.tiles)
        for tile, source in [*((tile, step.base) for tile in kept.elements()), *step.additions]:
            (left[source - 1] if source else fetched).subtract([tile])
    assert tuple(step.tiles for step in way.steps) == before
    assert all(count >= 0 for tiles in left for count in tiles.values())
    assert Counter(all_tiles(tuple(tiles.elements()) for tiles in left)) == Counter(way.to_rack)
    assert -fetched == Counter(way.missing)


def test_an_ink_that_is_taken_for_another_convicts_no_set_and_is_asked_about_once():
    table = SeenLayout(read_layout("k7 r7 r7, r5-8, r7 r8 r9, r8 r9 r10"), photographed=True)
    result = check_seen(SeenPosition(table), RulesInForce())
    assert result.legal is None
    assert [question.message for question in result.questions_to_ask if not question.fault.set] == [
        "Was another tile taken for red 7 or red 8?"
    ]
    assert "Does set 1 really have red 7?" in [question.message for question in result.questions]
