"""The table screen, driven through Textual's Pilot with a clock that the tests turn by hand."""

import pytest
from screen_driver import Table, asynchronous

from referee.game.clock import Clock, Player
from referee.game.ending import Ending
from referee.ruleset import Agreement
from referee.screen.apps import PickerApp, TimerApp
from referee.screen.game_screen import GameScreen
from referee.screen.lettering import block_letters, clock_face
from referee.service.clock_holder import ClockHolder
from referee.service.games import GameService, RoundEntry
from referee.service.rules_in_force import RulesInForce


@asynchronous
async def test_a_whole_evening(db, referee):
    async with Table().open(db) as table:
        await table.enter("Ann, Bob, Cy", "2 rounds")
        await table.press("ctrl+r", "right", "enter")
        assert "The initial meld needs 20 points." in table.text
        await table.enter("b")
        assert "Round 1/2 · Next: Cy" in table.text

        await table.press("space")
        await table.wait(20)
        await table.press("space", "space")
        await table.wait(70)
        assert table.text.count("TIME UP! Put the table back as it was and draw 3 tiles.") == 1
        await table.press("space")
        assert table.spoken == ["Bob", "Cy", "Time is up.", "Ann"]

        await table.press("question_mark")
        await table.enter("kbo7 opening")
        assert "Legal. The initial meld is worth 21 points; it needs 20." in table.text
        await table.press("escape", "e", "1")
        await table.enter("4 31 j")
        assert 'Bob\'s rack: Cannot read "31"' in table.text
        await table.enter("4 13 j", "r5")
        assert "+52" in table.text
        assert "4 + 13 + 30 = 47" in table.text
        assert not GameService(db).game(1).rounds
        await table.press("enter")
        assert "Round 2/2" in table.text
        assert "Ann +52 Bob -47 Cy -5" in table.text
        assert table.clock.unstarted

        await table.press("s", "c", "enter", "down")
        await table.enter("7")
        await table.press("enter")
        assert "1* +12" in table.text
        await table.press("escape", "e", "4")
        await table.enter("30", "3", "9")
        await table.press("enter")
        assert "Bob wins the game with +26." in table.text
        assert "A=Ann" in table.text

        await table.press("r")
        await table.hesitate()
        assert "Ann 0 Bob 0 Cy 0" in table.text
    turns = referee("sheet", "--game", "1", "--json").json["turns"]
    assert turns["Bob"] == {"turns": 1, "average_seconds": 20, "timeouts": 0}
    assert turns["Cy"]["timeouts"] == 1
    assert "Avg turn" in referee("stats").out


@asynchronous
async def test_the_start_offers_last_times_names_and_says_what_is_wrong(db, referee, game):
    referee("game", "end")
    async with Table().open(db) as table:
        assert table.app.focused.value == "Ann, Bob, Cy"
        await table.press("down", "down")
        await table.enter("Zed")
        assert 'Nobody is called "Zed"' in table.text
        await table.enter("")
        assert isinstance(table.app.screen, GameScreen)


@asynchronous
async def test_it_comes_back_paused_where_it_was_without_a_clean_exit(db, game):
    async with Table().open(db) as table:
        await table.press("space")
        await table.wait(3)
        await table.press("space")
        await table.wait(17)
        survivor = db.with_name("survivor.db")
        survivor.write_bytes(db.read_bytes())
    async with Table().open(survivor) as table:
        assert (table.clock.player.name, table.clock.display, table.clock.running) == ("Bob", "0:43", False)
        assert "Round 3" in table.text
        await table.press("b")
        assert table.clock.display == "0:57"
    assert GameService(survivor).game(1).turns == ()


@asynchronous
async def test_a_dispute_stops_the_clock_and_its_typing_is_no_hot_key(db, game):
    async with Table().open(db) as table:
        await table.press("space", "question_mark", *"q pbes+")
        assert table.app.focused.value == "q pbes+"
        await table.wait(30)
        await table.enter("is there a time limit")
        assert "time-limit" in table.text
        table.app.focused.value = "r5-8"
        await table.press("tab", *"r4-7", "enter")
        assert "no-take-back" in table.text
        await table.enter("r1 r2, r3 k7, b7 o7")
        assert "ctrl+r" in table.text
        await table.press("ctrl+r")
        assert "Every tile fits." in table.text
        await table.enter("best: r4 k8 b8 table: r5-8")
        assert "Goes out" in table.text
        await table.press("r")
        assert table.app.screen.query_one("#answer").has_class("earlier")
        await table.enter("r1 r2 r33")
        assert 'Cannot read "r33"' in table.text
        await table.press("escape")
        assert (table.clock.player.name, table.clock.display, table.clock.running) == ("Ann", "1:00", True)


@asynchronous
async def test_what_another_terminal_does_appears_and_is_never_scored_twice(db, game):
    elsewhere = GameService(db)

    async with Table().open(db) as table:
        await table.press("e", "1")
        await table.enter("1", "1")
        elsewhere.score(1, RoundEntry({"Ann": "out", "Bob": "1", "Cy": "1"}))
        await table.press("enter")
        assert "another terminal" in table.text
        await table.press("escape")
        await table.wait(1)
        assert "Round 4" in table.text
        assert "Ann +29" in table.text
        elsewhere.end(1)
        await table.wait(1)
        assert "Ann wins" in table.text
        await table.press("s", "u", "y", "enter", "escape")
        await table.wait(1)
        assert "Round 4" in table.text


@asynchronous
async def test_every_clock_key_can_be_clicked(db, game):
    async with Table().open(db) as table:
        await table.click("pass")
        await table.wait(2)
        await table.pilot.click("#face")
        await table.click("30s")
        assert (table.clock.player.name, table.clock.display) == ("Bob", "1:30")
        await table.click("back")
        await table.click("pause")
        assert (table.clock.player.name, table.clock.running) == ("Ann", False)
        await table.click("score")
        await table.click("Bob went out")
        assert "what is left" in table.text
        await table.click("cancel")
        await table.click("score")
        await table.click("choose")
        assert "what is left" in table.text


@asynchronous
async def test_the_timer_warns_and_rings_by_sound_and_in_words():
    table = Table()
    holder = ClockHolder(Clock((Player("Ann", 60), Player("Bob", 60))), "Draw 3.", now=table.now)
    async with table.running(TimerApp(holder, table.speaker, RulesInForce())):
        await table.wait(49)
        assert (table.bells, "HURRY" in table.text) == (0, False)
        await table.wait(9)
        assert (table.bells, "HURRY" in table.text) == (1, True)
        await table.wait(2)
        assert table.bells > 1
        assert "TIME UP! Draw 3." in table.text
        await table.press("enter")
        assert "Next: Ann" in table.text


@pytest.mark.parametrize("no_colour", [False, True])
@asynchronous
async def test_all_stays_in_view_at_any_size_with_awkward_names(db, referee, monkeypatch, no_colour):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    referee("game", "new", "田中さくら", "[b]Zoë[/]", "Annabella Maria de la Cruz y Fernandez the Third", "Bo")
    async with Table().open(db) as table:
        inked = []
        for size in ((40, 12), (80, 24), (200, 60)):
            await table.pilot.resize_terminal(*size)
            await table.pilot.pause()
            for words in ("田中さくら", "Next: [b]Zoë[/]", "Bo 0", "q quit"):
                assert words in table.text
            inked.append(table.text.count("█"))
        assert 0 < inked[0] < inked[1] < inked[2]


@pytest.mark.parametrize(("width", "height"), [(40, 3), (40, 8), (80, 20), (211, 55), (60, 50)])
def test_the_face_fits_its_space(width, height):
    for name in ("Al", "Mary Jo Smithers", "田中"):
        lines = clock_face(name, "12:34", width, height)
        assert len(lines) <= height
        assert max(map(len, lines)) <= width


def test_block_letters_pack_two_pixels_into_a_row():
    assert block_letters("1", 1) == [" ▄█  ", "  █  ", "  █  ", " ▀▀▀ "]


@asynchronous
async def test_the_picker_has_the_common_rules_first_and_the_rest_behind_them():
    table = Table()
    async with table.running(PickerApp(RulesInForce(), ["Ann", "Cy"], None)):
        assert "Joker" not in table.text
        await table.press("left", "up", "left", *["down"] * 4, "right", *["up"] * 4, "right", *["down"] * 4, "enter")
        await table.click("Joker on the rack")
        await table.press("enter")
    picked = table.app.return_value
    assert picked.house == {"opening-points": 0, "joker-penalty": 25}
    assert picked.personal == {"Cy": {"turn-seconds": 120}}


@asynchronous
async def test_a_game_started_elsewhere_replaces_the_form(db):
    async with Table().open(db) as table:
        GameService(db).start(["Ann", "Bob"], Agreement(), Ending())
        await table.wait(1)
        assert "Next: Bob" in table.text
