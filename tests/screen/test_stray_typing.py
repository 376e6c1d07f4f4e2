"""No sentence typed at any screen changes the sheet or the rules."""

import pytest
from screen_driver import Table, asynchronous

from referee.screen.dispute_screen import DisputeScreen
from referee.screen.stray_typing import Typing
from referee.service.games import GameService

SENTENCES = [
    "is 4 5 6 enough",
    "is a run of two ok",
    "surely not",
    "how many tiles do i draw",
    "does a joker count",
    "each player gets how many",
    "quick question about jokers",
    "but she drew a tile",
    "4 5 6 red",
    "no way is that a run",
    "fyi that is a pair",
    "Ryan has two jokers",
]
SCREENS = {"clock": [], "sheet": ["s"], "undo": ["s", "u"], "picker": ["h"], "who went out": ["e"], "players": ["n"]}


def sheet_and_rules(db):
    game = GameService(db).game(1)
    return game.rounds, game.log, game.agreement, game.turns, GameService(db).current_id()


@asynchronous
async def test_a_sentence_at_the_running_clock_is_a_dispute_and_takes_back_the_turns_it_passed(db, game):
    before = sheet_and_rules(db)
    async with Table().open(db) as table:
        await table.press("space")
        for sentence in [*SENTENCES, "a b c", "p b v +x"]:
            await table.wait(1)
            await table.type(sentence)
            assert isinstance(table.app.screen, DisputeScreen), sentence
            assert table.app.focused.value == sentence
            await table.press("escape")
            assert (table.clock.player.name, table.clock.running, table.clock.extra) == ("Ann", True, 0), sentence
            assert sheet_and_rules(db) == before, sentence


@pytest.mark.parametrize("keys", list(SCREENS.values())[1:], ids=list(SCREENS)[1:])
@asynchronous
async def test_a_sentence_at_a_dialog_changes_nothing(db, game, keys):
    before = sheet_and_rules(db)
    async with Table().open(db) as table:
        clock = table.app.screen
        for sentence in ["is 4 5 6 enough", "fyi that is a pair", "yes or no", "1 2 3 ok", "Ryan has two"]:
            await table.press(*keys)
            await table.wait(4)
            await table.type(sentence)
            assert sheet_and_rules(db) == before, sentence
            while table.app.screen is not clock:
                await table.press("escape")
    assert sheet_and_rules(db) == before


@asynchronous
async def test_a_sentence_after_the_game_starts_no_rematch(db, game):
    GameService(db).end(1)
    async with Table().open(db, game=1) as table:
        await table.type("really is that all")
        await table.hesitate()
        assert table.app.focused.value == "really is that all"
    assert GameService(db).current_id() == 1


@asynchronous
async def test_a_turn_passed_just_before_the_typing_stands(db, game):
    async with Table().open(db) as table:
        await table.press("space")
        await table.wait(5)
        await table.press("space")
        await table.type("is that ok")
        await table.press("escape")
        assert table.clock.player.name == "Bob"


@asynchronous
async def test_a_confirmation_defaults_to_no(db, game):
    before = sheet_and_rules(db)
    async with Table().open(db) as table:
        await table.press("s", "u", "enter", "f", "enter")
    assert sheet_and_rules(db) == before


def test_one_wrong_key_is_not_a_sentence():
    typing = Typing()
    typing.add("x", 0, meant_something=False)
    typing.add(" ", 1, meant_something=True)
    assert not typing.is_words
    typing.add("p", 10, meant_something=True)
    assert not typing.is_words
