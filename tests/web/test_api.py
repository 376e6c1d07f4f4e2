"""The routes that scripts rely on."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from phone_driver import Phone

from referee.game.clock import Clock
from referee.service.live_game import LiveGame
from referee.store.repository import GameRepository

pytestmark = pytest.mark.usefixtures("game")

ROUND = {"number": 3, "racks": {"Ann": "out", "Bob": "4 13 j", "Cy": "5"}, "blocked": False}


def clock_of(response):
    return tuple(response.json["clock"][key] for key in ("turn", "player", "running"))


def test_a_game_is_its_sheet_and_its_clock(phone, referee):
    game, sheet = phone.game(), referee("sheet", "--json").json
    assert {key: game[key] for key in sheet} == sheet
    assert game["clock"].items() >= {"turn": 1, "player": "Ann", "remaining": 60, "running": False}.items()


def test_every_action_of_the_clock(phone, table):
    assert clock_of(phone.tap("starter", player="Cy")) == (1, "Cy", False)
    assert clock_of(phone.tap("start", turn=1)) == (1, "Cy", True)
    table.let_pass(20)
    assert clock_of(phone.tap("pass", turn=1)) == (2, "Ann", True)
    assert clock_of(phone.tap("pause", turn=2)) == (2, "Ann", False)
    back = phone.tap("back", turn=2)
    assert clock_of(back) == (1, "Cy", False)
    assert 30 < back.json["clock"]["remaining"] <= 40
    assert phone.tap("more", turn=1).json["clock"]["remaining"] == pytest.approx(back.json["clock"]["remaining"] + 30)


@pytest.mark.parametrize("action", ["pass", "start", "back", "more"])
def test_an_action_whose_turn_is_over_changes_nothing(phone, action):
    phone.tap("pass", turn=1)
    before = phone.tap("pause", turn=2).json
    assert phone.tap(action, turn=1).json == before


def test_many_taps_at_once_pass_one_turn(phone):
    phone.tap("start")
    with ThreadPoolExecutor(8) as pool:
        assert {reply.status for reply in pool.map(lambda _: phone.tap("pass", turn=1), range(8))} == {200}
    assert phone.game()["clock"]["turn"] == 2


def test_an_untimed_turn_has_no_time_remaining(phone, referee):
    referee("house", "turn-seconds=0")
    assert phone.game()["clock"]["remaining"] is None


def test_a_round_sent_many_times_is_scored_once(phone):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: phone.post("/api/games/1/rounds", **ROUND), range(4)))
    assert {reply.status for reply in replies} == {200}
    assert [played["scores"]["Ann"] for played in phone.game()["rounds"]] == [37, -10, 52]


def test_the_last_round_can_be_sent_again_after_it_ended_the_game(phone, referee):
    referee("game", "resume", 1, "--rounds", 3)
    assert [phone.post("/api/games/1/rounds", **ROUND).status for _ in range(2)] == [200, 200]
    assert phone.tap("pass").status == phone.post("/api/games/1/rounds", **ROUND | {"number": 4}).status == 422


@pytest.mark.parametrize(
    "other",
    [{"racks": ROUND["racks"] | {"Cy": "6"}}, {"racks": {"Ann": "out"}}, {"blocked": True}, {"number": 5}],
)
def test_other_racks_for_a_scored_round_are_a_conflict(phone, other):
    before = phone.post("/api/games/1/rounds", **ROUND).json
    assert phone.post("/api/games/1/rounds", **ROUND | other).status == 409
    assert phone.game() == before


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("clock", "", "not a JSON object"),
        ("clock", "[" * 20_000, "not a JSON object"),
        ("clock", b"\xff\xfe", "not a JSON object"),
        ("clock", '{"action": "explode"}', '"action" must be start, pause, pass, back or more.'),
        ("clock", '{"action": "pass", "trun": 9}', 'no field called "trun"'),
        ("rounds", '{"number": 3, "racks": {}, "blockd": true}', 'no field called "blockd"'),
        ("clock", '{"action": "pass", "turn": true}', '"turn"'),
        ("rounds", '{"number": 0, "racks": {}}', '"number"'),
        ("rounds", '{"number": 3, "racks": {"Ann": null}}', '"racks.Ann"'),
        ("rounds", '{"number": 3, "racks": {"Ann": "out"}}', "no rack for Bob and Cy"),
        ("rounds", '{"number": 3, "racks": {"Zed": "out"}}', "Zed"),
        ("rounds", '{"number": 3, "racks": {"Ann": "out", "Bob": "14 2", "Cy": 1}}', "Bob's rack"),
        ("rounds", '{"number": 3, "racks": {"Ann": "out", "Bob": "1", "bob": "2", "Cy": "1"}}', "Bob"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_refused_with_its_cause(phone, path, body, cause):
    before, refused = phone.game(), phone.send("POST", f"/api/games/1/{path}", body)
    assert (refused.status // 100, list(refused.json)) == (4, ["error"])
    assert cause in refused.json["error"]
    assert phone.game() == before


@pytest.mark.parametrize("game_id", ["2", "0", "-1", "x", "9" * 5000])
def test_a_game_that_is_not_there_is_not_found(phone, game_id):
    assert phone.get(f"/api/games/{game_id}").status == phone.get(f"/api/games/{game_id}/events").status == 404


def test_a_stream_sends_the_game_on_connecting_and_after_each_change(phone, table, referee):
    with Phone(table.url).stream() as stream:
        assert stream.response.headers["content-type"].startswith("text/event-stream")
        assert next(stream.events()) == ("message", phone.game())
        assert next(stream.events())[0] == "heartbeat"
        phone.tap("pass", turn=1)
        stream.until(lambda game: game["clock"]["player"] == "Bob")
        table.let_pass(52)
        stream.until(lambda game: game["clock"]["phase"] == "warning")
        table.let_pass(10)
        assert stream.until(lambda game: game["clock"]["phase"] == "time-up")["clock"]["remaining"] == 0
        referee("score", "Ann=out", "Bob=1", "Cy=1")
        assert not stream.until(lambda game: len(game["rounds"]) == 3)["clock"]["running"]


def test_a_stream_ends_when_its_game_is_deleted(phone, referee):
    with phone.stream() as stream:
        referee("game", "delete", 1, "--yes")
        assert len(list(stream.events())) < 10
    assert phone.get("/api/games/1").status == 404


def test_the_terminal_and_the_phones_have_one_clock(phone, table):
    terminal = LiveGame(table.games, 1, table.now)
    phone.tap("pass", turn=1)
    terminal.poll()
    assert (terminal.clock.player.name, terminal.clock.running) == ("Bob", True)
    with phone.stream() as stream:
        terminal.move(Clock.passed)
        stream.until(lambda game: game["clock"]["player"] == "Cy")


def test_one_phone_sounds(phone):
    with phone.stream("/api/games/1/events?phone=middle"), phone.stream("/api/games/1/events?phone=bobs&player=Bob"):
        assert phone.tap("start", phone="middle").json["screens"]["sounding"] == "middle"
        assert phone.tap("pass", phone="middle").json["screens"]["sounding"] == "bobs"
        assert phone.tap("pass", phone="gone").json["screens"]["sounding"] == "middle"


def test_a_tap_is_shown_before_it_is_saved_and_saved_before_it_is_acknowledged(phone, table, monkeypatch):
    may_save, set_turns = Event(), GameRepository.set_turns

    def slow_disk(*arguments, **options):
        assert may_save.wait(15)
        set_turns(*arguments, **options)

    monkeypatch.setattr(GameRepository, "set_turns", slow_disk)
    with phone.stream() as stream, ThreadPoolExecutor() as pool:
        tap = pool.submit(phone.tap, "pass")
        stream.until(lambda game: game["clock"]["player"] == "Bob")
        assert not tap.done()
        may_save.set()
        assert tap.result().status == 200
    assert LiveGame(table.games, 1).clock.player.name == "Bob"


def test_a_tap_follows_on_from_a_key_pressed_just_before(phone, table):
    terminal = LiveGame(table.games, 1, table.now)
    with phone.stream():
        for turn in range(1, 20, 2):
            terminal.move(Clock.passed, turn)
            assert phone.tap("pass", turn=turn + 1).json["clock"]["turn"] == turn + 2
    assert [standing.turns for standing in table.games.listing()[0][0].standings] == [7, 7, 6]


def test_the_wrong_method_is_named(phone):
    refused = phone.send("GET", "/api/games/1/clock", "")
    assert (refused.status, refused.json) == (405, {"error": "This address does not take a GET request."})
