"""Every view, at each size and in both themes: no axe-core violation, no small target, and nothing off the side."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from browser_driver import ON_ITS_SIDE, SMALL_TARGETS, TABLET, UPRIGHT
from playwright.sync_api import expect

PAGES = [
    "/ask?q=can I open with black 8, 9 and a joker",
    "/rules/joker-retrieval",
    "/tiles/best?rack=r3 k9&table=r4-7",
    "/sheet",
    "/rounds/3",
    "/corrections/1",
    "/corrections/1/racks/2",
    "/players",
    "/house",
    "/more",
    "/invite",
    "/history",
    "/stats",
]


@pytest.mark.parametrize(
    ("size", "theme"), [(UPRIGHT, "light"), (ON_ITS_SIDE, "dark"), (TABLET, "light")], ids=["upright", "side", "tablet"]
)
@pytest.mark.usefixtures("game")
def test_every_view(table, scan, referee, size, theme):
    referee("game", "rename", "Cy", "Great-grandmother Wilhelmina")
    phone, axe, faults = scan(table.url, size=size, color_scheme=theme, reduced_motion="reduce"), Axe(), []

    def inspect(view):
        for violation in axe.run(phone.page).response["violations"]:
            faults.append((view, violation["id"], violation["nodes"][0]["html"]))
        faults.extend((view, "small", target) for target in phone.page.evaluate(SMALL_TARGETS))
        if phone.page.evaluate("document.documentElement.scrollWidth") > size[0]:
            faults.append((view, "too wide"))

    phone.tap_clock()
    for seconds, state in ((0, "calm"), (51, "warning"), (10, "time-up")):
        table.let_pass(seconds)
        phone.clock_shows("Ann", state)
        inspect(state)
    phone.tap("Tiles")
    phone.keys("k1 run b12 b13 b1")
    expect(phone[".fault"]).to_contain_text("13 to 1")
    inspect("tiles")
    for path in [*(f"/games/1{page}" for page in PAGES), "/start", "/rules", "/nothing"]:
        phone.open(path)
        phone["details"].evaluate_all("all => all.forEach(one => one.open = true)")
        inspect(path)
    phone.open("/games/1/sheet")
    phone.tap("End game")
    inspect("question")
    phone.tap("Yes")
    phone.sees("Ann wins")
    inspect("winner")
    assert faults == []


@pytest.mark.parametrize("players", [4, 6])
def test_long_names_leave_every_score_on_the_screen(table, scan, referee, players):
    names = [f"{first} Featherstonehaugh" for first in ("Wilhelmina", "Bartholomew", "Cy", "Di", "Ed", "Flo")[:players]]
    referee("game", "new", *names, "--house", "tile-set=xp")
    assert referee("score", f"{names[0]}=out", *(f"{name}=102" for name in names[1:])).status == 0
    phone = scan(table.url)
    phone.open("/games/1/sheet")
    assert phone[".scrolls"].evaluate("card => card.scrollWidth - card.clientWidth") == 0
