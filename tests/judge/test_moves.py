"""Whole moves: the publisher's examples, the joker rules, and moves made by legal play and then spoiled."""

from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from support import broken, verdict

from referee.editions import shipped_edition, shipped_editions
from referee.judge import Position, judge
from referee.ruleset import CLASSIC
from referee.tiles import COLOURS, JOKER, NUMBERED, Tile, all_tiles, short

PUBLISHER = shipped_edition("publisher-2019").settings


@pytest.mark.parametrize("edition", shipped_editions(), ids=lambda edition: edition.name)
@pytest.mark.parametrize(
    ("before", "rack", "after"),
    [
        ("b4-6, kor8", "b3 b8", "b3-6, kbor8"),
        ("kbor4", "b3 b5 b6", "kor4, b3-6"),
        ("b8-10", "b11 k8 o8", "b9-11, kbo8"),
        ("r4-8", "r6", "r4-6, r6-8"),
        ("o1-4, kbor1", "b1", "o2-4, kbo1, bor1"),
        ("o5-7, r5-7, k5-9", "k10 b5", "kbor5, kor6, kor7, k8-10"),
    ],
)
def test_the_publishers_rearrangements_are_legal_in_every_edition(edition, before, rack, after):
    assert verdict(after, before, rack, **edition.settings).legal


@pytest.mark.parametrize(
    ("before", "after", "replaced"),
    [
        ("r3 b3 j", "r3 b3 o3", True),
        ("r3 b3 j", "r3 b3 k3", True),
        ("r3 b3 j", "r3 b3 o3 k3", True),
        ("r2 r3 j r5 r6", "r1-3, r5-7", False),
        ("b6 b7 j", "b5-7", False),
        ("k1 k2 j, bor1, bor2", "kbor1, kbor2", False),
    ],
)
def test_the_publishers_ways_to_free_a_joker(before, after, replaced):
    assert verdict(f"{after}, k10 b10 j", before, **PUBLISHER).legal
    assert broken(f"{after}, k10 b10 j", before) == (set() if replaced else {"joker-retrieval"})


@pytest.mark.parametrize(
    ("before", "after", "switches", "rules"),
    [
        pytest.param("r3 r4 r5 j", "r3-5, j r7 r8", {}, set(), id="a joker may travel as the same tile"),
        pytest.param("k7 b7 j", "k7 b7 r7 j", {}, set(), id="in a group it becomes the last colour"),
        pytest.param("r3 r4 j", "r3 r4 r5 j", {}, {"joker-reuse"}, id="the replacement is not its company"),
        pytest.param("r3 r4 j", "r3 r4 r5 j r7", {}, set(), id="another rack tile is"),
        pytest.param("r3 j r5, b8-10", "r3-5, j b8-10 j", {}, set(), id="so is a joker from the rack"),
        pytest.param("r3 r4 j", "r3 r4 j j", {}, set(), id="the new joker is the one from the rack"),
        pytest.param("r3 r4 j", "j r3 r4, k1-3", {}, {"joker-retrieval", "joker-reuse"}, id="sliding frees it"),
        pytest.param("r3 r4 j, kbr5", "r1 j r3 r4, kbor5", {}, {"joker-retrieval"}, id="borrowing is no swap"),
        pytest.param("r3 j r5", "kbr3, r4-6, j k1 k2", {}, set(), id="a swap may be rearranged afterwards"),
        pytest.param("r3 j r5, r2 r3 j", "r3-5, r1-3, j j k9", {}, {"joker-retrieval"}, id="one tile, one joker"),
        pytest.param("r3 j r5, r2 r3 j", "r3-5, r2-4, j j k9", {}, set(), id="two tiles, two jokers"),
        pytest.param("r5 j j", "r5 r6 r7, j j k9", {}, set(), id="two jokers as a run"),
        pytest.param("r5 j j", "r4-6, kbo5, j j k9", {}, set(), id="with tiles for either reading"),
        pytest.param("r3 j r5, b7-9", "r3-5, b7 b8 b9 j, b9-11", {}, set(), id="either b9 was played"),
        pytest.param("k7 b7 j", "kbor7, j r1 r2", {"joker_both_colours": True}, set(), id="both colours"),
        pytest.param("kbo7 j", "kbor7, j r1 r2", {"joker_both_colours": True}, set(), id="one is missing from four"),
        pytest.param(
            "k7 b7 j", "kbo7, j r1 r2", {"joker_both_colours": True, **PUBLISHER}, set(), id="no effect with free"
        ),
        pytest.param(
            "r3 j r5, kbor4", "r3-5, kbo4, j b8 b9", {"joker_retrieval": "rack-swap"}, {"joker-retrieval"}, id="rack"
        ),
        pytest.param(
            "r3 r4 j", "r3 r4 r5 j", {"joker_retrieval": "free"}, {"joker-reuse"}, id="free still wants company"
        ),
    ],
)
def test_joker_rules(before, after, switches, rules):
    assert broken(after, before, **switches) == rules


@pytest.mark.parametrize(
    ("before", "after", "rules"),
    [
        ("r4-6", "r4-7, kbo10", set()),
        ("r7-10", "r7-9, kbor10", set()),
        ("b4-6", "b4-7, j r9 r10", {"opening-minimum", "opening-own-rack"}),
        ("r3 j r5", "r3-5, j b12 k12, kbo10", set()),
        ("r3 j r5", "r3-5, j b12 k12", {"opening-minimum", "opening-own-rack", "joker-before-opening"}),
    ],
)
def test_where_the_table_may_follow_the_meld_it_must_still_come_from_the_rack(before, after, rules):
    assert broken(after, before, opening=True, opening_then_table=True) == rules


def test_sliding_a_joker_touches_the_table_in_an_opening():
    assert broken("j r3 r4, kbo10", "r3 r4 j", opening=True) == {"opening-then-table", "joker-before-opening"}


def test_an_opening_alone_can_be_held_against_the_rack():
    assert broken("kbo10", rack="k10 b10 r10", opening=True) == {"not-on-rack"}


def test_the_verdict_says_what_was_played_moved_and_freed():
    judged = verdict("r3-5, kbo4, j b8 b9", "r3 j r5, kbor4")
    assert short(judged.played) == "b8 b9"
    assert [(str(move.tile), move.source, move.target) for move in judged.moved] == [("r4", 2, 1)]
    (joker,) = judged.jokers
    assert (short(joker.was), short(joker.now), short(joker.replaced_by), joker.set) == ("r4", "b7", "r4", 3)


def test_a_move_that_rebuilds_a_table_of_106_tiles_is_judged():
    before = "k1-13, k1-13, b1-13, b1-13, o1-13, o1-13, r1-3 j r5-13, r1-6 j r8-12"
    groups = ", ".join(f"kbor{number}" for number in range(1, 14))
    after = f"{groups}, k1-13, b1-13, o1-13, r1-3, r4-6 j, j r7-13"
    assert verdict(after, before, **PUBLISHER).legal
    assert len(verdict(after, before).played) == 3


@st.composite
def sets(draw):
    if draw(st.booleans()):
        colour, start = draw(st.sampled_from(COLOURS)), draw(st.integers(1, 11))
        return [Tile(colour, number) for number in range(start, min(14, start + draw(st.integers(3, 7))))]
    number = draw(st.integers(1, 13))
    return [Tile(colour, number) for colour in draw(st.sets(st.sampled_from(COLOURS), min_size=3))]


def is_run(tiles):
    return tiles[0].number != tiles[1].number


@st.composite
def legal_moves(draw):
    """Plays a turn step by step. A joker is tracked as the tile that it stands for, so nothing here judges."""
    faces = draw(st.lists(sets(), min_size=1, max_size=5))
    table = [[[face, False] for face in tiles] for tiles in faces]
    for cell in draw(st.lists(st.sampled_from([cell for cells in table for cell in cells]), max_size=2)):
        cell[1] = True
    before, rack = lying(table), []
    for step in draw(st.lists(st.sampled_from(["extend", "split", "borrow", "swap"]), max_size=4)):
        cells = draw(st.sampled_from(table))
        tiles = [face for face, _ in cells]
        last = tiles[-1]
        if step == "extend" and is_run(tiles) and last.number < 13:
            rack.append(Tile(last.colour, last.number + 1))
            cells.append([rack[-1], False])
        elif step == "split" and len(cells) >= 6:
            table.append(cells[3:])
            del cells[3:]
        elif step == "borrow" and len(cells) >= 4 and not cells[-1][1]:
            others = [Tile(colour, last.number) for colour in COLOURS if colour != last.colour][:2]
            rack += others
            table.append([cells.pop(), *([tile, False] for tile in others)])
        elif step == "swap" and (cell := next((cell for cell in cells if cell[1] is True), None)):
            new = draw(sets())
            rack += [cell[0], *new[1:]]
            cell[1] = False
            table.append([[new[0], "freed"], *([tile, False] for tile in new[1:])])
    assume(rack and max(Counter(all_tiles(lying(table))).values()) <= 2)
    return Position(lying(table), before, tuple(rack))


def lying(table):
    return tuple(tuple(JOKER if is_joker else face for face, is_joker in cells) for cells in table)


def rules_broken(position):
    return {fault.rule for fault in judge(position).faults}


@settings(max_examples=200)
@given(legal_moves())
def test_moves_made_by_legal_play_are_accepted(move):
    judged = judge(move)
    assert judged.faults == ()
    assert sorted(judged.played) == sorted(move.rack)


@given(legal_moves(), st.data())
def test_each_way_of_spoiling_a_move_breaks_its_rule(move, data):
    assert rules_broken(move._replace(rack=move.rack[1:])) == {"not-on-rack"}
    assert rules_broken(move._replace(before=move.layout, rack=None)) == {"must-play-a-tile"}
    assert "set-min-three" in rules_broken(
        move._replace(layout=(move.layout[0][:2], move.layout[0][2:], *move.layout[1:]))
    )
    taken = data.draw(st.sampled_from(all_tiles(move.before)))
    without = tuple(rest for tiles in move.layout if (rest := tuple(tile for tile in tiles if tile != taken)))
    assert "no-take-back" in rules_broken(move._replace(layout=without))
    assert ("joker-reuse" if taken == JOKER else "no-take-back") in rules_broken(move._replace(layout=without))
    assert "tiles-in-box" in rules_broken(move._replace(layout=(*move.layout, *[NUMBERED[:3]] * 3)))


@given(legal_moves(), st.sampled_from(shipped_editions()), st.booleans(), st.data())
def test_neither_the_order_of_sets_nor_an_untouched_one_changes_a_verdict(move, edition, opening, data):
    slid = tuple(
        tiles[1:] + tiles[:1] if JOKER in tiles and data.draw(st.booleans()) else tiles for tiles in move.layout
    )
    move, rules = move._replace(layout=slid, opening=opening), edition.rules
    extra = (tuple(data.draw(sets())),)
    if max(Counter(all_tiles(move.layout + extra)).values()) > CLASSIC.copies:
        extra = ()
    shuffled = move._replace(
        layout=tuple(data.draw(st.permutations(move.layout + extra))),
        before=tuple(data.draw(st.permutations(move.before + extra))),
    )
    first, second = judge(move, rules), judge(shuffled, rules)
    assert (first.legal, first.points, first.played) == (second.legal, second.points, second.played)


@pytest.mark.parametrize(
    ("before", "after", "minimum"),
    [("r1-3", "j j j j, r1-4", 60), ("k7-12", "k1-4, b1-4, o1-4, r1-4, " * 2 + "k7-13", 85)],
)
def test_a_meld_that_falls_just_short_is_found_to_among_very_many_ways_to_lay_it(before, after, minimum):
    rules = {"opening_then_table": True, "opening_points": minimum, "tile_set": "xp"}
    assert broken(after, before, opening=True, **rules) == {"opening-minimum", "opening-own-rack"}
