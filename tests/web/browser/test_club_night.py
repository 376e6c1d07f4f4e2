"""A club night from the organiser's phone, a phone at each table and a television, against a tally kept apart."""

import io
from collections import Counter
from itertools import combinations
from random import Random

import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from browser_driver import SMALL_TARGETS, UPRIGHT
from club import CLUB, play_stage, score_table
from phone_driver import HOST_NAME, serving
from PIL import Image
from playwright.sync_api import expect

TELEVISION = (1280, 720)
SPILLING = """
    () => [...document.querySelectorAll("#television .card, html")]
        .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1)
        .map((one) => one.textContent.trim().slice(0, 40))
"""


def code_in(element):
    """The link in a QR code, read from the screen as a camera would."""
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(element.screenshot())))
    return found.text


def cards(organiser):
    """Each table's players and link, from the cards that would be printed."""
    organiser.tap("Table cards to print")
    expect(organiser[".poster"]).to_be_visible()
    found = [
        (card.locator("thead bdi").all_inner_texts(), code_in(card.locator("svg"))) for card in organiser[".card"].all()
    ]
    organiser.open("/")
    return found


def type_rack(phone, name, total):
    phone.count_rack(name, "")
    phone["#typed"].fill(str(total))
    phone.tap("Done")


def play(phone, racks):
    phone.tap("End round")
    phone.went_out(min(racks, key=racks.get))
    for name, total in racks.items():
        if total:
            type_rack(phone, name, total)
    phone.tap("Save the round")
    expect(phone["#racks"]).to_have_count(0)


def tally(rounds):
    """By name, the rounds won and the points, from the racks alone."""
    won, points = Counter(), Counter()
    for racks in rounds:
        for name, total in racks.items():
            won[name] += total == 0
            points[name] += -total or sum(racks.values())
    return {name: (won[name], points[name]) for name in won}


def shown(screen):
    rows = screen[".ranking tbody tr"].evaluate_all(
        "rows => rows.map(row => [row.querySelector('bdi'), ...row.cells].map(one => one.textContent))"
    )
    return [(int(row[1]), row[0], int(row[-2]), int(row[-1])) for row in rows]


def test_fourteen_players_through_three_stages_and_a_final(referee, scan):
    referee("tournament", "new", "Club night", *CLUB, "--stages", 3, "--rounds", 1, "--edition", "tournament")
    random, rounds = Random(1), []
    with serving("--port", 0, "--allow-host", HOST_NAME, command=("tournament", "serve")) as (_, url):
        organiser, phone = scan(url), scan(url)
        organiser.tap("A link for a television")
        television = scan(code_in(organiser[".code"]), size=TELEVISION)
        organiser.tap("Tables")
        for stage in (1, 2, 3):
            organiser.tap(f"Seat stage {stage}")
            television.sees(f"Stage {stage} of 3: 4 tables are playing.")
            tables = cards(organiser)
            assert television[".seated bdi"].all_inner_texts() == [name for names, _ in tables for name in names]
            for names, link in tables:
                rounds.append(
                    dict(zip(random.sample(names, len(names)), [0, *random.sample(range(1, 90), 3)], strict=False))
                )
                phone.page.goto(link)
                play(phone, rounds[-1])
            organiser.sees(f"Stage {stage} of 3: every table has finished.")
            if stage == 1:
                correct_a_score(phone, rounds[-1])
                assert phone.page.goto(f"{phone.root}/games/1").status == 403
            if stage == 2:
                leaver = max(tally(rounds), key=tally(rounds).get)
                drop_out(organiser, leaver)
        assert [sum(map(len, rounds[start : start + 4])) for start in (0, 4, 8)] == [14, 14, 13]
        assert max(Counter(pair for racks in rounds for pair in combinations(sorted(racks), 2)).values()) == 1
        points = tally(rounds)
        ranked = sorted(CLUB, key=points.get, reverse=True)
        best = [name for name in ranked if name != leaver][:4]
        organiser.tap("Seat the final", "Yes")
        television.sees("Final: 1 table is playing.")
        ((finalists, link),) = cards(organiser)
        assert finalists == best
        phone.page.goto(link)
        play(phone, dict(zip(best, (30, 20, 10, 0), strict=True)))
        phone.tap("Tables and standings", "Standings")
        others = [name for name in ranked if name not in best]
        ranks = {name: 5 + sum(points[other] > points[name] for other in others) for name in others}  # Ties share.
        ranks |= {name: rank for rank, name in enumerate(reversed(best), start=1)}
        expected = sorted((rank, name, *points[name]) for name, rank in ranks.items())
        for screen in (television, phone):
            screen.sees(f"{best[-1]} wins.")
            assert sorted(shown(screen)) == expected
    standings = referee("tournament", "standings", "--json").json["standings"]
    assert sorted((one["rank"], one["name"], one["big"], one["small"]) for one in standings) == expected


def correct_a_score(phone, racks):
    name = max(racks, key=racks.get)
    racks[name] += 100
    phone.tap("Scores")
    phone.page.get_by_label("Round 1").tap()
    type_rack(phone, name, racks[name])
    phone.tap("Save the correction")
    phone.sees(f"+{sum(racks.values())}")


def drop_out(organiser, name):
    organiser.tap("Players")
    organiser[f'#entrants li:has(bdi:text-is("{name}")) button'].tap()
    organiser.tap("Yes")
    organiser.sees("Bring back")
    organiser.tap("Tables")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_view_is_accessible_and_fits_a_phone(referee, table, scan, theme):
    referee("tournament", "new", "Club night", *CLUB[1:], "Great-grandmother Wilhelmina", "--rounds", 1)
    play_stage(referee)
    referee("tournament", "leave", "Bob")
    referee("tournament", "seat", "--final")
    phone, axe, faults = scan(table.url, color_scheme=theme), Axe(), []
    views = ("", "/standings", "/players", "/tables/1/code", "/screen", "/cards", "/standings/print")
    for path in (*(f"/tournaments/1{view}" for view in views), "/games/1", "/games/5"):
        phone.open(path)
        phone["details"].evaluate_all("all => all.forEach(one => one.open = true)")
        faults += [(path, one["id"], one["nodes"][0]["html"]) for one in axe.run(phone.page).response["violations"]]
        faults += [(path, "small", target) for target in phone.page.evaluate(SMALL_TARGETS)]
        if phone.page.evaluate("document.documentElement.scrollWidth") > UPRIGHT[0]:
            faults.append((path, "too wide"))
    assert faults == []


def test_the_television_needs_no_scrolling_whatever_the_number_of_players(referee, table, scan):
    television = scan(table.url, size=TELEVISION)
    for number, players in enumerate((6, 16, 24, 48, 96, 200), start=1):
        referee("tournament", "new", "Open", *(f"Player number {at}" for at in range(players)), "--rounds", 1)
        score_table(referee, referee("tournament", "seat", "--json").json["tables"][0])
        television.open(f"/tournaments/{number}/screen")
        assert (television[".seated bdi"].count(), television.page.evaluate(SPILLING)) == (players, [])
