import math

import pytest

pytest.importorskip("numpy")

from referee.photo.poses import similarity
from referee.photo.rows import link_rows


def row(*xs, y=0, angle=0, upside_down=()):
    turn = similarity(500, 500, 40, angle)
    return [turn @ similarity(x, y, angle=math.pi * (x in upside_down)) for x in xs]


def members(bodies):
    return [found.members for found in link_rows(bodies)]


def test_no_tiles_make_no_rows():
    assert link_rows([]) == []


@pytest.mark.parametrize("degrees", range(0, 360, 40))
def test_a_row_is_read_from_its_own_left_however_it_is_turned(degrees):
    assert members(row(2, 0, 1, angle=math.radians(degrees))) == [[1, 2, 0]]


def test_a_tile_laid_upside_down_stays_in_its_row():
    assert members(row(0, 1, 2, upside_down=[0])) == [[0, 1, 2]]


def test_rows_that_touch_above_and_below_stay_apart_and_come_in_reading_order():
    bodies = [*row(0, 1, 2, y=1.4), *row(6, 7, 8, y=-0.2), *row(0, 1, 2)]
    assert members(bodies) == [[6, 7, 8], [3, 4, 5], [0, 1, 2]]


def test_a_narrow_gap_parts_two_sets_and_leaves_both_in_doubt():
    assert link_rows(row(0, 1, 2, 3.25, 4.25, 5.25)) == [([0, 1, 2], True), ([3, 4, 5], True)]


def test_a_narrow_gap_does_not_cut_off_less_than_a_set():
    assert link_rows(row(0, 1, 2, 3.25)) == [([0, 1, 2, 3], True)]


def test_room_for_one_tile_may_hide_a_missed_one():
    assert link_rows(row(0, 1, 3, 4)) == [([0, 1], True), ([2, 3], True)]


def test_a_wide_gap_leaves_no_doubt():
    assert link_rows(row(0, 1, 4, 5)) == [([0, 1], False), ([2, 3], False)]


def test_a_tile_lying_across_the_end_of_a_row_is_not_part_of_it():
    across = similarity(500, 500, 40) @ similarity(3.2, 0, angle=math.pi / 2)
    assert members([*row(0, 1, 2), across]) == [[0, 1, 2], [3]]
