"""What the table screen remembers, and what can be done without leaving it."""

import re

from screen_driver import Table, asynchronous

from referee.game.ending import Ending
from referee.hints import Hint
from referee.ruleset import Agreement
from referee.screen.advice import advice
from referee.screen.game_screen import GameScreen
from referee.service.games import GameService


def first_evening(referee):
    referee("game", "new", "Ann", "Bob", "Finn", "--rounds", "4", "--house", "turn-seconds=90")
    referee("house", "--player", "Finn", "--edition", "kids")
    referee("score", "Ann=out", "Bob=5", "Finn=3")
    referee("game", "leave", "Finn")
    referee("game", "end")


@asynchronous
async def test_one_key_starts_the_same_evening_again(db, referee):
    first_evening(referee)
    async with Table().open(db) as table:
        for words in ("Ann, Bob, Finn", "4 rounds", "A turn lasts 90 seconds.", "For Finn: Turns are untimed."):
            assert words in table.text
        await table.press("enter")
        assert isinstance(table.app.screen, GameScreen)
    first, second = map(GameService(db).game, (1, 2))
    assert (second.present_names, second.agreement, second.ending) == (first.names, first.agreement, Ending(rounds=4))


@asynchronous
async def test_one_key_goes_back_to_the_official_rules(db, referee):
    first_evening(referee)
    async with Table().open(db) as table:
        await table.press("ctrl+o")
        assert "Official rules." in table.text
        await table.press("enter")
    assert GameService(db).game(2).agreement == Agreement()


@asynchronous
async def test_a_slip_in_a_name_is_pointed_out_and_the_player_gets_their_own_rules_back(db, referee):
    first_evening(referee)
    referee("game", "new", "Ann", "Bob")
    referee("game", "end")
    async with Table().open(db) as table:
        await table.enter("Ann, Fin", "", "")
        assert "Fin has not played before. Did you mean Finn?" in table.text
        await table.press("y", "enter")
        assert "For Finn: The initial meld needs 20 points." in table.text
        await table.press("enter")
    game = GameService(db).game(3)
    assert (game.names, game.agreement.rules("Finn").opening_points) == (("Ann", "Finn"), 20)


@asynchronous
async def test_five_names_offer_the_xp_box(db):
    async with Table().open(db) as table:
        await table.enter("A, B, C, D, E", "", "")
        assert "5 players need the XP box" in table.text
        await table.press("y", "enter")
        await table.pilot.pause()
        assert isinstance(table.app.screen, GameScreen)
    assert GameService(db).game(1).agreement.house == {"tile-set": "xp"}


@asynchronous
async def test_people_join_leave_and_are_renamed_on_the_screen(db, game):
    async with Table().open(db) as table:
        for name in ("Di", "Ed"):
            await table.press("n", "1")
            await table.enter(name)
            await table.press("y", "enter")
        assert "XP box" in table.text
        await table.press("y", "enter", "n", "2", "b", "y", "enter", "n", "3", "3")
        await table.enter("Cyril")
        await table.press("y", "enter")
        assert "Ann +27 Cyril -49 Di 0 Ed 0" in table.text
    assert GameService(db).game(1).present_names == ("Ann", "Cyril", "Di", "Ed")


@asynchronous
async def test_the_sheet_is_undone_redone_and_saved_for_printing(db, game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with Table().open(db) as table:
        await table.press("s", "u", "y", "enter")
        assert len(GameService(db).game(1).rounds) == 1
        await table.press("r", "y", "enter", "p", "y", "enter")
        assert "Redone" not in table.text
    assert "<td>+27</td>" in (tmp_path / "rummikub-game-1.html").read_text(encoding="utf-8")


@asynchronous
async def test_the_picker_takes_any_number_and_the_kids_rules_in_one_step(db, game):
    async with Table().open(db) as table:
        await table.press("h", "2", "5", "0", "enter")
        assert "0 to 200" in table.text
        await table.press("backspace", "down", "down", "4", "5", "up", "up", "up", "left", "down", "right", "enter")
    agreement = GameService(db).game(1).agreement
    assert agreement.house == {"opening-points": 25, "turn-seconds": 45}
    assert agreement.personal == {"Cy": {"opening-points": 20, "play-after-draw": True, "turn-seconds": 0}}


@asynchronous
async def test_one_key_adopts_the_rule_of_the_edition_that_would_allow_it(db, game):
    async with Table().open(db) as table:
        await table.press("question_mark")
        await table.enter("r1 j r3 r4 before: r3 r4 j")
        assert "ctrl+t makes that our rule" in table.text
        await table.press("ctrl+t")
        assert "Legal." in table.text
    assert GameService(db).game(1).agreement.house["joker-retrieval"] == "free"


@asynchronous
async def test_correcting_the_winners_rack_makes_a_blocked_round_only_if_that_is_confirmed(db, referee, game):
    assert "Nobody went out." in referee("score", "--round", "1", "Ann=1").err
    async with Table().open(db) as table:
        await table.press("s", "c", "1")
        await table.enter("1")
        assert "Did the pool run out" in table.text
        await table.press("enter")
        assert not GameService(db).game(1).rounds[0].corrected
        await table.press("enter", "y", "enter", "enter")
    assert GameService(db).game(1).rounds[0].blocked


@asynchronous
async def test_a_screen_stays_on_its_game_keeps_saving_and_offers_to_switch(db, game):
    games = GameService(db)
    async with Table().open(db) as table:
        await table.press("space")
        games.start(["Di", "Ed"], Agreement(), Ending())
        await table.wait(3)
        await table.press("space")
        assert "Game 2 has begun elsewhere" in table.text
        assert [turn.seconds for turn in games.game(1).turns] == [3]
        await table.press("ctrl+g")
        assert "Next: Ed" in table.text


@asynchronous
async def test_a_screen_opens_on_any_game_without_making_it_current(db, game):
    games = GameService(db)
    games.start(["Di", "Ed"], Agreement(), Ending())
    async with Table().open(db, game=1) as table:
        await table.press("space", "add")
        await table.wait(1)
        assert (table.clock.display, "elsewhere" in table.text) == ("1:29", False)
        games.delete(1)
        await table.wait(1)
        assert "Di, Ed" in table.text
    assert games.current_id() == 2


def test_no_hint_on_a_screen_names_a_command_or_an_option():
    for hint in Hint:
        assert not re.search(r"--\w|referee |NAME=", advice(hint, name="Ann", id="run"))
