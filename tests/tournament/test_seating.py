import json
from collections import Counter
from itertools import combinations

import pytest
from club import entered, groups, played, scored, seated
from hypothesis import given, settings
from hypothesis import strategies as st
from support import NOW, ROOT

from referee.errors import RefusedError
from referee.ruleset import Agreement
from referee.tournament import changes, roster
from referee.tournament.ranking import standings
from referee.tournament.seating import level_with_a_finalist, table_sizes

SCHEDULES = [json.loads(line) for line in (ROOT / "data" / "seatings.jsonl").read_text(encoding="utf-8").splitlines()]


def after(stages, tournament):
    for _ in range(stages):
        tournament = seated(tournament)
    return tournament


def meetings(tournament):
    return Counter(pair for table in tournament.tables for pair in combinations(sorted(table.attending), 2))


def spread(tournament, names):
    counts = Counter(names)
    return max(counts[name] for name in tournament.present) - min(counts[name] for name in tournament.present)


def at_threes(tournament):
    return [name for table in tournament.tables if len(table.attending) == 3 for name in table.attending]


def leaving(tournament, *names):
    for name in names:
        tournament = roster.leave(tournament, name, NOW)
    return tournament


def test_tables_are_of_four_with_the_fewest_of_three():
    for players in (3, 4, *range(6, 201)):
        sizes = table_sizes(players)
        assert (sum(sizes), set(sizes) <= {3, 4}, sizes.count(3) < 4) == (players, True, True)


@pytest.mark.parametrize("schedule", SCHEDULES, ids=lambda schedule: str(schedule["players"]))
def test_nobody_meets_twice_for_as_long_as_the_schedule_lasts(schedule):
    tournament = after(len(schedule["stages"]), entered(schedule["players"]))
    assert set(meetings(tournament).values()) == {1}


def test_the_schedules_are_as_long_as_the_longest_known():
    lengths = {schedule["players"]: len(schedule["stages"]) for schedule in SCHEDULES}
    assert list(lengths) == list(range(6, 33))
    assert [lengths[players] for players in (8, 9, 12, 14, 16, 20, 24, 28, 32)] == [1, 4, 1, 4, 5, 5, 7, 9, 10]


@pytest.mark.parametrize(("players", "stages", "most"), [(8, 3, 3), (12, 4, 2), (14, 7, 2), (50, 6, 1), (199, 5, 1)])
def test_beyond_the_schedules_meetings_stay_even(players, stages, most):
    assert max(meetings(after(stages, entered(players))).values()) <= most


@pytest.mark.parametrize("players", [7, 10, 11, 35, 50])
def test_the_search_shares_out_the_tables_of_three(players):
    tournament = after(4, entered(players))
    assert spread(tournament, at_threes(tournament)) <= 2


def test_a_schedule_survives_a_drop_out_and_a_swap_in_the_first_stage():
    tournament = seated(entered(28))
    tournament = played(roster.swap(tournament, groups(tournament)[0][0], groups(tournament)[1][0], NOW))
    assert set(meetings(after(8, leaving(tournament, "P005"))).values()) == {1}


@settings(max_examples=25)
@given(st.integers(6, 40), st.sampled_from(["mix", "standing"]), st.randoms(use_true_random=True))
def test_whoever_comes_and_goes_everyone_here_has_one_seat(players, method, random):
    tournament = entered(players, random.random(), seating=method)
    fixed = {"P000": 2, "P001": 1} if players > 8 else {"P000": 7}
    for name, number in fixed.items():
        tournament = roster.pin(tournament, name, number)
    for stage in range(3):
        tournament = played(seated(tournament), stage)
        sitting = [name for group in groups(tournament) for name in group]
        assert sorted([*sitting, *tournament.resting(tournament.stage)]) == sorted(tournament.present)
        assert sorted(map(len, groups(tournament))) == sorted(table_sizes(len(tournament.present)))
        assert all(name in tournament.table(number).players for name, number in fixed.items() if name in sitting)
        if random.random() < 0.6:
            tournament = leaving(tournament, random.choice(tournament.present[2:]))
        if random.random() < 0.4:
            tournament = roster.join(tournament, f"Late {stage}", NOW)


@settings(max_examples=20)
@given(st.integers(6, 40), st.integers(0, 99))
def test_by_standing_no_table_has_a_player_ranked_below_one_at_the_next(players, seed):
    before = played(seated(entered(players, seed, seating="standing")), seed)
    ranks = {one.name: one.rank for one in standings(before)}
    in_table_order = [rank for group in groups(seated(before)) for rank in sorted(map(ranks.get, group))]
    assert in_table_order == sorted(ranks.values())


@pytest.mark.parametrize("players", [8, 14, 16, 30])
def test_who_starts_rotates(players):
    tournament = after(4, entered(players))
    assert spread(tournament, (table.players[0] for table in tournament.tables)) <= 2
    table = tournament.tables[0]
    assert [table.starter(number) for number in range(1, 6)] == [*table.players, table.players[0]]


def test_five_players_take_turns_to_rest_unless_the_box_seats_them_all():
    tournament = after(10, leaving(entered(6), "P000"))
    rests = [name for stage in range(1, 11) for name in tournament.resting(stage)]
    assert (sorted(rests[:5]), rests[5:]) == (list(tournament.present), rests[:5])
    with_xp = seated(leaving(entered(6, agreement=Agreement().with_house({"tile-set": "xp"})), "P000"))
    assert list(map(len, groups(with_xp))) == [5]


def test_a_table_plays_a_round_for_each_player_unless_told_otherwise():
    assert [table.game.ending.rounds for table in seated(entered(7, rounds=None)).tables] == [4, 3]
    assert [table.game.ending.rounds for table in seated(entered(7, rounds=2)).tables] == [2, 2]


def test_the_draw_is_the_same_when_looked_at_twice_and_differs_between_tournaments():
    assert groups(after(2, entered(14))) == groups(after(2, entered(14))) != groups(after(2, entered(14, seed=1)))


def test_the_final_passes_over_someone_who_has_left_and_owns_up_to_a_tie():
    tournament = scored(scored(seated(entered(8)), 1, "out", 1, 2, 9), 2, "out", 3, 3, 9)
    (a, b, c, _), (e, f, g, _) = groups(tournament)
    final = seated(leaving(tournament, a), final=True)
    assert (groups(final), level_with_a_finalist(final)) == ([(e, b, c, min(f, g))], [max(f, g)])


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda t: seated(seated(t), force=False), "Tables 1 and 2 have not finished"),
        (lambda t: after(3, t), "Stage 2 was the last"),
        (lambda t: seated(t, final=True), "nobody has a score"),
        (lambda t: seated(seated(played(seated(t)), final=True)), "nothing comes after"),
        (lambda t: seated(changes.end(t)), "is over"),
        (lambda t: seated(leaving(t, *t.names[:4])), "Only 2 players"),
        (lambda t: changes.unseat(played(seated(t))), "have scores"),
        (lambda t: roster.pin(roster.pin(t, "P000", 1), "P001", 1), "would meet in every stage"),
    ],
)
def test_refusals(change, said):
    with pytest.raises(RefusedError, match=said):
        change(entered(6, stages=2))
