from collections import Counter
from itertools import combinations

import pytest
from club import entered, groups, played, scored, seated
from hypothesis import given, settings
from hypothesis import strategies as st
from support import NOW

from referee.errors import RefereeError
from referee.tournament import roster
from referee.tournament.ranking import standings
from referee.tournament.settings import read_points


def big_points(tournament, number):
    points = {one.name: one.points.big for one in standings(tournament)}
    return [points[name] for name in tournament.table(number).players]


def after_two_stages(players, seed, **options):
    return played(seated(played(seated(entered(players, seed, rounds=2, **options)), seed)), seed + 1)


@settings(max_examples=30)
@given(st.integers(13, 30), st.integers(0, 999), st.lists(st.integers(0, 5), min_size=4, max_size=4))
def test_the_standings_agree_with_a_tally_of_the_racks(players, seed, points):
    points = tuple(sorted(points, reverse=True))
    tournament = after_two_stages(players, seed, points=points)
    big, small = Counter(), Counter()
    for table in tournament.tables:
        for one in table.game.rounds:
            racks = sorted(hand.rack for hand in one.hands)
            for hand in one.hands:
                big[table.game.names[hand.seat]] += points[racks.index(hand.rack)]
                small[table.game.names[hand.seat]] += hand.score
    placings = standings(tournament)
    assert {one.name: one.points for one in placings} == {
        name: (big[name], small[name], 4) for name in tournament.names
    }
    assert sum(small.values()) == 0
    for one in placings:
        assert one.rank == 1 + sum(other.points[:2] > one.points[:2] for other in placings)
    assert [one.rank for one in placings] == sorted(one.rank for one in placings)


@settings(max_examples=20)
@given(st.integers(13, 30), st.integers(0, 999))
def test_a_final_orders_its_players_and_nobody_else(players, seed):
    before = after_two_stages(players, seed)
    was, now = standings(before), standings(played(seated(before, final=True), seed))
    assert {one.name for one in now[:4]} == {one.name for one in was[:4]}
    assert [(one.name, one.points) for one in now[4:]] == [(one.name, one.points) for one in was[4:]]
    assert now[4].rank == 5
    for better, worse in combinations(now[:4], 2):
        assert (better.final[:2], better.points[:2]) >= (worse.final[:2], worse.points[:2])


def test_ties_take_the_better_place_and_a_table_of_three_has_no_fourth():
    tournament = scored(seated(entered(7, points=(4, 3, 1, 0))), 1, "out", 5, 5, 9)
    tournament = scored(tournament, 2, 6, 6, 7, blocked=True)
    assert (big_points(tournament, 1), big_points(tournament, 2)) == ([4, 3, 3, 0], [4, 4, 1])


def test_a_share_of_an_odd_sum_does_not_part_two_winners():
    assert big_points(scored(seated(entered(6)), 1, 6, 6, 7, blocked=True), 1) == [1, 1, 0]


def test_points_for_the_table_come_when_its_game_is_over():
    tournament = scored(seated(entered(8, rounds=2, points=(4, 3, 1, 0), points_for="table")), 1, "out", 1, 2, 3)
    assert big_points(tournament, 1) == [0, 0, 0, 0]
    assert big_points(scored(tournament, 1, 20, 1, "out", 3), 1) == [0, 3, 4, 1]


def test_a_drop_out_keeps_their_points_and_the_table_plays_on():
    tournament = scored(seated(entered(8, rounds=2)), 1, "out", 1, 2, 3)
    winner = groups(tournament)[0][0]
    first = standings(scored(roster.leave(tournament, winner, NOW), 1, "out", 1, 2))[0]
    assert (first.name, first.points, first.present) == (winner, (1, 6, 1), False)


def test_after_a_swap_each_has_the_scores_of_the_chair_they_sat_in():
    tournament = scored(seated(entered(8)), 1, "out", 1, 2, 3)
    listed, sat = groups(tournament)[0][0], groups(tournament)[1][2]
    swapped = roster.swap(tournament, listed, sat, NOW)
    assert (standings(swapped)[0].name, swapped.table(2).game.names[2]) == (sat, listed)
    assert standings(roster.swap(swapped, listed, sat, NOW)) == standings(tournament)


@pytest.mark.parametrize("typed", ["4,3,1,0", "4, 3, 1, 0", "4 3 1 0", "4-3-1-0", "4/3/1/0", " 4;3;1;0 "])
def test_points_are_read_with_any_punctuation(typed):
    assert read_points(typed) == (4, 3, 1, 0)


@pytest.mark.parametrize("typed", ["", "1,0.5,0", "2,1,0,-1", "four", "0,1,2,3", "9,8,7,6,5,4,3", "5000,0"])
def test_points_that_could_be_misread_are_refused(typed):
    with pytest.raises(RefereeError):
        entered(6, points=read_points(typed))


def test_the_finals_sheet_names_the_tournaments_winner():
    final = seated(played(seated(entered(8, rounds=3))), final=True)
    for racks in (("out", 1, 1, 1), ("out", 1, 1, 1), (50, "out", 50, 50)):
        final = scored(final, 1, *racks)
    assert final.final.game.leaders == (standings(final)[0].name,) == final.final.players[:1]


def test_someone_who_left_without_playing_is_not_ranked():
    tournament = played(roster.leave(seated(entered(8)), "P003", NOW))
    assert {one.name for one in standings(tournament)} == set(tournament.present)
