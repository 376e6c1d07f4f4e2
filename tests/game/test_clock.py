"""The clock, which is handed the time, so no test here sleeps."""

import pytest

from referee.game.clock import Clock, Player, penalty
from referee.ruleset import CLASSIC

ANN, BOB, CY = Player("Ann", 60), Player("Bob", 120), Player("Cy", 0)
STARTED = Clock((ANN, BOB, CY)).resumed(0)


def run(clock, seconds, step=1.0):
    start = clock.seen
    for tick in range(1, round(seconds / step) + 1):
        clock = clock.at(start + tick * step)
    return clock


def test_it_counts_down_warns_at_ten_and_waits_at_zero():
    states = [run(STARTED, seconds) for seconds in (0, 49, 50, 60, 90)]
    assert [(clock.display, clock.phase, clock.player) for clock in states] == [
        ("1:00", "calm", ANN),
        ("0:11", "calm", ANN),
        ("0:10", "warning", ANN),
        ("0:00", "time-up", ANN),
        ("0:00", "time-up", ANN),
    ]


def test_each_player_has_their_own_limit_and_an_untimed_one_counts_up():
    assert STARTED.passed(1).display == "2:00"
    untimed = run(STARTED.passed(1).passed(2), 3700)
    assert (untimed.display, untimed.phase, untimed.next_player) == ("61:40", "calm", ANN)


def test_uneven_ticks_cause_no_drift():
    assert run(STARTED.passed(0).passed(0), 600, step=0.048).elapsed == pytest.approx(600, abs=1e-6)


def test_a_pause_stops_it():
    assert STARTED.paused(3).at(100).resumed(200).at(201).display == "0:56"


def test_a_closed_lid_is_a_pause_and_not_a_time_out():
    woken = STARTED.at(4).at(4000)
    assert (woken.running, woken.display) == (False, "0:56")
    assert woken.press(4001).player == STARTED.at(4).press(4000).player == ANN


def test_a_bounce_or_a_held_key_passes_once():
    clock = STARTED.press(2).press(2.02)
    for repeat in range(200):
        clock = clock.press(2.66 + repeat * 0.03)
    assert clock.player == BOB
    assert clock.press(10).player == CY


def test_back_returns_to_the_time_that_was_left():
    back = STARTED.extended(1).passed(4).back(6)
    assert (back.player, back.display) == (ANN, "1:26")
    assert back.back(6) == back


def test_more_time_after_the_ring_is_a_full_thirty_seconds():
    assert run(STARTED, 80).extended(80).display == "0:30"
    assert run(STARTED, 80).passed(80).history[-1].timed_out


def test_the_turn_survives_people_coming_going_and_being_renamed():
    bobs = STARTED.passed(0).at(5)
    assert bobs.reseated((BOB, CY)).player == BOB
    assert bobs.reseated((ANN, Player("Rob", 120), CY)).display == "1:55"
    assert (bobs.reseated((ANN, CY)).player, bobs.reseated((ANN, CY)).elapsed) == (CY, 0)


def test_the_penalty_follows_the_rules():
    assert penalty(CLASSIC) == "Put the table back as it was and draw 3 tiles."
    assert penalty(CLASSIC._replace(idle_timeout_tiles=1)).endswith("If it is untouched, draw 1 tile.")
    assert "draw" not in penalty(CLASSIC._replace(timeout_tiles=0, idle_timeout_tiles=0))
