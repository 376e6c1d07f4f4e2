"""Draws the README's picture of the phones from the real pages: `python docs/phone_screenshot.py`. Needs chromium."""

import shutil
from base64 import b64encode
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from referee.game.ending import Ending
from referee.ruleset import Agreement
from referee.service.games import GameService, RoundEntry
from referee.web.server import PhoneServer

NAMES = ("Ann", "Bob", "Cy", "Gran")
ROUNDS = (("out", "4 13", "9", "21"), ("12", "8", "j 2", "out"), ("6", "out", "11", "5"))
FRAME = "width: 360px; margin: 12px; border: 8px solid #22282a; border-radius: 30px; float: left"


def views(page: Page) -> Iterator[bytes]:
    page.select_option("#whose-phone", "Ann")
    page.wait_for_selector("[data-state=unstarted]")
    page.click("#face")
    page.wait_for_selector("text=0:48")
    yield page.screenshot()
    page.click("nav >> text=Tiles")
    for key in ("r3", "r7", "run", "k9", "group", "b12", "b13", "b1"):
        page.click(f"[data-tile={key}], [data-tap={key}]")
    page.wait_for_selector("text=13 to 1")
    yield page.screenshot()
    page.go_back()
    page.emulate_media(color_scheme="dark")
    page.click("nav >> text=Scores")
    page.wait_for_selector(".sheet")
    yield page.screenshot()


if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        games = GameService(Path(folder) / "referee.db")
        game = games.start(NAMES, Agreement(), Ending(target=200)).game
        for racks in ROUNDS:
            games.score(game.id, RoundEntry(dict(zip(NAMES, racks, strict=True))))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with closing(PhoneServer(games, "127.0.0.1", 0).start()) as server:
            phone = browser.new_page(viewport={"width": 360, "height": 740})
            phone.goto(server.urls()[0])
            pictures = [b64encode(picture).decode() for picture in views(phone)]
        row = browser.new_page(viewport={"width": 1216, "height": 796})
        row.set_content("".join(f'<img style="{FRAME}" src="data:image/png;base64,{one}">' for one in pictures))
        row.screenshot(path=Path(__file__).with_name("phones.png"), omit_background=True)
