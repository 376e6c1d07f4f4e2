"""Racks, rounds and the changes to a game, as pure values."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import NOW

from referee.errors import RefereeError
from referee.game import changes, log
from referee.game.ending import Ending, read_ending
from referee.game.entries import read_entries
from referee.game.racks import read_rack
from referee.game.serialise import game_record, read_game
from referee.game.stats import player_stats
from referee.ruleset import CLASSIC, Agreement
from referee.text.names import clean_names, find_name


def new(names="Ann Bob Cy", ending=None, **house):
    return changes.new_game(names.split(), Agreement().with_house(house), ending or Ending(), "uid", NOW)


def played(game, *racks, blocked=False):
    return changes.add_round(game, dict(zip(game.names, racks, strict=False)), NOW, blocked=blocked)


@pytest.mark.parametrize(
    "typed", ["47", "-47", "−47", "4 13 j", "4+13+j", "4, 13, *", "r4 k13 J", "red 4 black 13 joker"]
)
def test_one_rack_typed_many_ways(typed):
    assert read_rack(typed, CLASSIC).points == 47


@pytest.mark.parametrize(
    "typed",
    ["+24", "789", "9" * 50, "4 14", "30 5", "4-6", "1.5", "2*5", "1O", "4 2o", "r14", "", ",", "+", "unopened", "²"],
)
def test_an_impossible_or_unclear_rack_is_refused(typed):
    with pytest.raises(RefereeError):
        read_rack(typed, CLASSIC)


@pytest.mark.parametrize(
    ("racks", "said"),
    [
        (("j j", "j"), "3 jokers"),
        (("r5 r5", "r5"), "3 red 5s"),
        (("5 5 5 5 5", "5 5 5 5"), "9 tiles"),
        (("500", "500"), "1000"),
    ],
)
def test_racks_are_held_against_the_box(racks, said):
    with pytest.raises(RefereeError, match=said):
        played(new(), "out", *racks)


def test_never_opening_costs_the_penalty_or_double():
    assert played(new(unopened_penalty=100), "out", "unopened", "could have opened").totals == (300, -100, -200)


def test_a_free_joker_on_the_rack_is_not_going_out():
    hands = played(new(joker_penalty=0), "j", "out", "5").rounds[0].hands
    assert [(hand.score, hand.won) for hand in hands] == [(0, False), (5, True), (-5, False)]


@given(st.lists(st.integers(1, 12), min_size=2, max_size=4))
def test_a_blocked_round_sums_to_zero_with_odd_points_to_earlier_seats(racks):
    hands = played(new(" ".join("ABCD"[: len(racks)])), *map(str, racks), blocked=True).rounds[0].hands
    shares = [hand.score for hand in hands if hand.won]
    assert sum(hand.score for hand in hands) == 0
    assert [hand.won for hand in hands] == [rack == min(racks) for rack in racks]
    assert shares == sorted(shares, reverse=True)
    assert shares[0] - shares[-1] <= 1


def test_the_winner_may_go_by_rounds_won():
    def leaders(**house):
        return played(played(played(new("Ann Bob", **house), "out", "1"), "out", "1"), "50", "out").leaders

    assert (leaders(), leaders(match_winner="wins")) == (("Bob",), ("Ann",))


@pytest.mark.parametrize(
    "arguments",
    [
        ["Mary Jo=4 13", "Al=out"],
        ["Mary", "Jo=4", "13,", "al=out"],
        ["al=out", "mary", "jo=4", "13"],
        ["m", "=", "4", "13", "a=", "out"],
        ["Al=out Mary Jo=4 13"],
    ],
)
def test_entries_survive_forgotten_quotes_and_stray_spaces(arguments):
    assert read_entries(arguments, ["Al", "Mary Jo"]) == {"Al": "out", "Mary Jo": "4 13"}


@pytest.mark.parametrize("arguments", [["Al", "5"], ["Al=1", "al=2"], ["=5"], ["Zed=5"]])
def test_entries_that_name_nobody_or_somebody_twice_are_refused(arguments):
    with pytest.raises(RefereeError):
        read_entries(arguments, ["Al", "Bo"])


def test_names_match_exactly_then_by_a_unique_beginning_then_without_accents():
    names = ["Ann", "Anna", "Zoë", "Straße"]
    assert [find_name(typed, names) for typed in ("ANN", "anna", "z", "zoe\u0308", "zoe", "STRASSE")] == [
        *("Ann", "Anna", "Zoë", "Zoë", "Zoë", "Straße")
    ]
    with pytest.raises(RefereeError, match="Ann or Anna"):
        find_name("an", names)


@pytest.mark.parametrize("names", [["Ann", "ANN"], ["a=b"], ["-x"], [" "], ["x" * 61], ["\x1b[2J"], ["\udcff"]])
def test_unusable_names_are_refused(names):
    with pytest.raises(RefereeError):
        clean_names(names)


def test_an_ending_is_read_from_a_line():
    assert [read_ending(typed) for typed in ("", "200", "4", "15 pts", "200 points or 4 rounds")] == [
        *(Ending(), Ending(200), Ending(rounds=4), Ending(15), Ending(200, 4))
    ]
    with pytest.raises(RefereeError):
        read_ending("till late")


CHANGES = [
    lambda game: changes.add_round(
        game, {game.names[s]: str(at * 7) for at, s in enumerate(game.present)}, NOW, blocked=False
    ),
    lambda game: changes.add_round(game, {game.names[s]: "9" for s in game.present}, NOW, blocked=True),
    lambda game: changes.correct_round(game, 1, {game.names[1]: str(len(game.log))}, NOW, blocked=None),
    lambda game: changes.delete_round(game, 1, NOW),
    lambda game: changes.rename(game, game.names[0], f"P{len(game.log)}", NOW),
    lambda game: changes.join(game, "Di", NOW),
    lambda game: changes.leave(game, "Cy", NOW),
    lambda game: changes.end(game, NOW),
    lambda game: changes.reopen(game, NOW, target=99),
]


@given(st.lists(st.sampled_from(CHANGES), max_size=12))
def test_any_changes_survive_export_and_can_be_undone_one_by_one(steps):
    states = [new(ending=Ending(target=60))]
    for step in steps:
        try:
            changed = step(states[-1])
        except RefereeError:
            continue
        states += [changed] if changed != states[-1] else []
    game = read_game(game_record(states[-1]))
    assert game == states.pop()
    for earlier in reversed(states):
        game = log.undo(game, NOW)
        assert game._replace(log=()) == earlier._replace(log=())
    with pytest.raises(RefereeError, match="nothing to undo"):
        log.undo(game, NOW)


def test_a_person_is_the_same_across_games_and_only_finished_ones_are_rated():
    games = [
        changes.end(played(new("Ann Bob"), "out", "10"), NOW),
        changes.end(played(new("BOB ann"), "4", "4", blocked=True), NOW),
        played(new("Bob Ann"), "out", "30"),
    ]
    ann, bob = player_stats((game.finished, game.standings()) for game in games)
    assert (ann.name, ann.games, ann.games_won, ann.rounds, ann.rounds_won, ann.best_round) == ("Ann", 2, 2, 3, 2, 10)
    assert ann.points_per_round == pytest.approx(-20 / 3)
    assert (ann.against(bob), bob.against(ann)) == ((1, 0, 1), (0, 1, 1))
    assert (round(ann.rating), round(bob.rating)) == (1015, 985)


@pytest.mark.parametrize("blocked", [False, True])
def test_a_row_copied_from_paper_is_not_taken_for_racks(blocked):
    with pytest.raises(RefereeError, match="Ann=out"):
        played(new(), "24", "-17", "-7", blocked=blocked)
