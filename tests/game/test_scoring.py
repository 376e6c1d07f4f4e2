"""Racks, rounds and the changes to a game, as pure values."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import NOW

from referee.errors import RefereeError
from referee.game import changes, log, seating
from referee.game.deserialise import read_game
from referee.game.ending import Ending
from referee.game.format1 import event_from_text, with_contents
from referee.game.rounds import Hand
from referee.game.serialise import game_record
from referee.game.stats import player_stats
from referee.ruleset import CLASSIC, Agreement


def new(names="Ann Bob Cy", ending=None, **house):
    return changes.new_game(names.split(), Agreement().with_house(house), ending or Ending(), "uid", NOW)


def played(game, *racks, blocked=False):
    return changes.add_round(game, dict(zip(game.names, racks, strict=False)), NOW, blocked=blocked)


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


CHANGES = [
    lambda game: changes.add_round(
        game, {game.names[s]: str(at * 7) for at, s in enumerate(game.present)}, NOW, blocked=False
    ),
    lambda game: changes.add_round(game, {game.names[s]: "9" for s in game.present}, NOW, blocked=True),
    lambda game: changes.correct_round(game, 1, {game.names[1]: str(len(game.log))}, NOW, blocked=False),
    lambda game: changes.delete_round(game, 1, NOW),
    lambda game: seating.rename(game, game.names[0], f"P{len(game.log)}", NOW),
    lambda game: seating.join(game, "Di", {}, NOW),
    lambda game: seating.leave(game, "Cy", NOW),
    lambda game: changes.end(game, NOW),
    lambda game: changes.reopen(game, NOW, target=99),
]


@given(st.lists(st.sampled_from(CHANGES), max_size=12))
def test_any_changes_survive_export_and_can_be_undone_and_redone_one_by_one(steps):
    states = [new(ending=Ending(target=60))]
    for step in steps:
        try:
            changed = step(states[-1])
        except RefereeError:
            continue
        states += [changed] if changed != states[-1] else []
    game = read_game(game_record(states[-1]))
    assert game == states[-1]
    for earlier in reversed(states[:-1]):
        game = log.undo(game, NOW)
        assert game._replace(log=()) == earlier._replace(log=())
    with pytest.raises(RefereeError, match="nothing to undo"):
        log.undo(game, NOW)
    game = read_game(game_record(game))
    for later in states[1:]:
        game = log.redo(game, NOW)
        assert game._replace(log=()) == later._replace(log=())
    with pytest.raises(RefereeError, match="nothing to redo"):
        log.redo(game, NOW)


@given(st.lists(st.sampled_from(["score", "undo", "redo"]), max_size=25))
def test_undo_and_redo_behave_as_two_stacks(steps):
    game, done, undone = new("Ann Bob"), [], []
    for number, step in enumerate(steps, start=1):
        if step == "score":
            game, done, undone = played(game, "out", str(number)), [*done, number], []
            continue
        act, source, target = (log.undo, done, undone) if step == "undo" else (log.redo, undone, done)
        if source:
            game = act(game, NOW)
            target.append(source.pop())
        else:
            with pytest.raises(RefereeError, match=f"nothing to {step}"):
                act(game, NOW)
        assert [one.hands[1].rack for one in game.rounds] == done


@given(st.lists(st.sampled_from([*CHANGES, lambda game: log.undo(game, NOW)]), max_size=12))
def test_a_log_that_was_kept_as_english_gives_back_its_events(steps):
    game = changes.agree(new("Ann Bob Cy"), Agreement().with_personal("Cy", {"play-after-draw": True}), NOW)
    for step in steps:
        with suppress(RefereeError):
            game = step(game)
    assert [event_from_text(str(entry.event.message)) for entry in game.log] == [entry.event for entry in game.log]


@pytest.mark.parametrize("text", ["Round 1: Smith, J=out, Bob=4, 5", "Ann left renamed to Bo left", "Round 007: x", ""])
def test_an_odd_line_of_an_english_log_is_kept_word_for_word(text):
    assert event_from_text(text).message == text


def test_a_correction_does_not_read_the_other_racks_again():
    game = played(new(), "out", "4 j", "7")
    ann, bob, cy = game.rounds[0].hands
    in_other_words = bob._replace(typed="vier joker", contents=bob.contents._replace(typed="vier joker"))
    game = game._replace(rounds=(game.rounds[0]._replace(hands=(ann, in_other_words, cy)),))
    assert changes.correct_round(game, 1, {"Cy": "8"}, NOW, blocked=False).totals == (42, -34, -8)


def test_an_old_rack_that_would_be_read_otherwise_today_keeps_its_points():
    hand = with_contents(Hand(1, "words of long ago", 31, -31, False), CLASSIC, blocked=False)
    assert (hand.contents.kind, hand.contents.points) == ("total", 31)


def test_the_line_of_someone_who_left_stops_at_their_last_round():
    game = played(seating.leave(played(new(), "out", "1", "2"), "Cy", NOW), "out", "4")
    assert game.totals_while_seated() == [[0, 3, 7], [0, -1, -5], [0, -2]]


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
    with pytest.raises(RefereeError, match="Ann's 24 looks like the winner's score"):
        played(new(), "24", "-17", "-7", blocked=blocked)
