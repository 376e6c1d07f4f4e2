"""Two front ends on one game."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from referee.game.clock import Clock
from referee.service.games import GameService, RoundEntry
from referee.service.live_game import LiveGame

ROUND = RoundEntry({"Ann": "out", "Bob": "1", "Cy": "1"})


class Room:
    """Two front ends, each with its own connection to the file, and one time."""

    def __init__(self, db):
        self.db, self.time = db, 100.0
        self.games = GameService(db)
        self.one, self.two = self.open(), self.open()

    def open(self):
        return LiveGame(GameService(self.db), 1, lambda: self.time)

    def wait(self, seconds):
        for _ in range(seconds):
            self.time += 1
            self.one.poll()
            self.two.poll()

    def shown(self):
        return {(live.clock.player.name, live.clock.display, live.clock.running) for live in (self.one, self.two)}

    def turns(self):
        return [(turn.round, turn.seat, turn.seconds) for turn in self.games.game(1).turns]


@pytest.fixture
def room(db, game):
    room = Room(db)
    room.one.move(Clock.resumed)
    room.wait(4)
    return room


def test_both_show_the_same_turn_whichever_is_pressed(room):
    assert room.shown() == {("Ann", "0:56", True)}
    room.two.move(Clock.passed)
    room.wait(1)
    room.one.move(Clock.paused)
    room.wait(1)
    assert room.shown() == {("Bob", "0:59", False)}
    room.two.move(Clock.back)
    room.wait(1)
    assert (room.shown(), room.turns()) == ({("Ann", "0:56", False)}, [])


def test_two_presses_at_once_pass_one_turn(room):
    room.one.move(Clock.passed)
    room.two.move(Clock.passed)
    assert (room.shown(), room.turns()) == ({("Bob", "1:00", True)}, [(3, 0, 4)])


def test_the_turn_that_ends_a_round_is_recorded_once(room):
    room.games.score(1, ROUND)
    room.wait(2)
    assert (room.shown(), room.turns()) == ({("Ann", "1:00", False)}, [(3, 0, 5)])


def test_a_latecomer_finds_the_clock_paused_only_until_it_is_seen_to_run(room):
    room.two = room.open()
    assert not room.two.clock.running
    room.wait(1)
    assert room.shown() == {("Ann", "0:55", True)}


def test_a_pass_made_while_the_file_is_locked_is_saved_afterwards(room):
    with closing(sqlite3.connect(room.db)) as other:
        other.execute("BEGIN EXCLUSIVE")
        room.one.move(Clock.passed)
        assert (room.one.clock.player.name, "locked" in str(room.one.trouble)) == ("Bob", True)
    room.two.sync()
    room.wait(1)
    assert (room.shown(), room.turns(), room.one.trouble) == ({("Bob", "0:59", True)}, [(3, 0, 4)], None)


def test_the_status_says_whose_turn_it_is(room):
    room.one.move(Clock.passed)
    assert room.games.status(1).turn == "Bob"
    room.games.score(1, ROUND)
    assert room.games.status(1).turn is None


def test_threads_can_share_the_service(db, game):
    games = GameService(db)

    def work(number):
        return games.score(1, ROUND) if number % 25 == 0 else games.game(1)

    with ThreadPoolExecutor(4) as pool:
        assert {sum(seen.totals) for seen in pool.map(work, range(500))} == {0}
    assert len(games.game(1).rounds) == 22


@pytest.mark.parametrize("passes", [3, 60])
@pytest.mark.parametrize("slips", [[Clock.passed], [Clock.back], [Clock.back, Clock.passed]])
def test_putting_the_clock_back_as_it_was_restores_its_turns_however_long_the_round(db, game, passes, slips):
    room = Room(db)
    room.one.move(Clock.resumed)
    for turn in range(passes):
        room.time += 1 + turn / 10 % 3
        room.one.move(Clock.passed)
    was, turns = room.one.clock, room.games.game(1).turns
    for slip in slips:
        room.time += 0.5
        room.one.move(slip)
    room.one.move(lambda clock, now: was._replace(seen=now))
    assert len(turns) == passes
    assert room.games.game(1).turns == turns
