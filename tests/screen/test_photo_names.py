"""A picture's name, typed or dropped on the table screen."""

import shutil

import pytest
from screen_driver import Table, asynchronous
from support import ROOT

from referee.service.games import GameService
from referee.service.photos import photos_available

pytestmark = pytest.mark.skipif(not photos_available(), reason="needs the photo extra")


@pytest.fixture(autouse=True)
def _a_game_among_the_scenes(referee, tmp_path, monkeypatch):
    referee("game", "new", "Ann", "Bob")
    monkeypatch.chdir(shutil.copytree(ROOT / "tests" / "photo" / "scenes", tmp_path / "scenes"))


@pytest.mark.parametrize("dropped", ["'the start.jpg'", r"the\ start.jpg"])
@asynchronous
async def test_a_dispute_shows_the_reading_before_it_is_judged(db, dropped):
    shutil.copy("before.jpg", "the start.jpg")
    async with Table().open(db) as table:
        await table.press("question_mark")
        await table.enter(f"after.jpg before: {dropped}")
        assert "Read 25 tiles." in table.text
        assert table.app.focused.value.endswith("b13 before: r4 r5 r6 r7 r8, k7 b7 o7, b10 j b12 b13")
        assert "Legal" not in table.text
        await table.press("enter")
        assert "Legal" in table.text
        await table.enter("empty.jpg")
        assert "No tile was found in empty.jpg." in table.text


@asynchronous
async def test_a_rack_is_spelled_out_before_it_is_scored(db):
    async with Table().open(db) as table:
        await table.press("e", "1")
        await table.enter("rack.jpg")
        assert table.app.focused.value == "r6 k2 o9 b11 j k13"
        assert "Read 6 tiles." in table.text
        await table.press("enter")
        await table.press("enter")
        assert GameService(db).game(1).rounds[0].hand(1).score == -71
