import re

import pytest
from club import CLUB, score_table
from phone_driver import Phone

from referee.web.app import ROUTES

POSTS = [re.sub(r"{[^}]*}", "1", route.path) for route in ROUTES if "POST" in route.methods]
CHANGES = [path for path in POSTS if not path.endswith("/photo")]  # A photo is posted only to be read.
WITH_LINKS = ["/tournaments/1/cards", "/tournaments/1/tables/1/code", "/tournaments/1/screen/code"]


@pytest.fixture
def tables(referee):
    referee("tournament", "new", "Club night", *CLUB, "--rounds", 2)
    return referee("tournament", "seat", "--json").json["tables"]


def scanned(organiser, path):
    return Phone(re.search(r"http://\S+/join/[\w-]+", organiser.get(path).text)[0])


def test_a_tables_code_opens_its_game_and_changes_no_other(tables, phone):
    second = scanned(phone, "/tournaments/1/tables/2/code")
    assert second.send("GET", "/").headers["location"] == "/games/2"
    assert second.post("/api/games/2/clock", action="start").status == 200
    assert tables[0]["players"][0] in second.get("/tournaments/1/standings").text
    assert {second.submit(path).status for path in CHANGES} == {403}
    assert {second.get(path).status for path in WITH_LINKS} == {403}


def test_the_television_changes_nothing_and_sees_no_link(tables, phone):
    television = scanned(phone, "/tournaments/1/screen/code")
    page = television.get("/")
    assert all(name in page.text for name in CLUB)
    assert 'method="post"' not in page.body + television.get("/tournaments/1").body
    assert {television.submit(path).status for path in CHANGES} == {403}
    assert {television.get(path).status for path in WITH_LINKS} == {403}


def test_the_seat_button_pressed_twice_seats_one_stage_and_waits_for_unfinished_tables(tables, phone):
    assert "have not finished" in phone.submit("/tournaments/1/seat", {"stage": 1}).json["error"]
    presses = [phone.submit("/tournaments/1/seat", {"stage": 1, "force": "yes"}).status for _ in range(2)]
    assert (presses, phone.get("/api/tournaments/1").json["stage"]) == ([200, 422], 2)
    assert phone.submit("/tournaments/1/unseat", {"stage": 1}).status == 422
    assert "Seat stage 2" in phone.submit("/tournaments/1/unseat", {"stage": 2}).text
    assert phone.submit("/tournaments/1/seat", {"stage": "x"}).status == 400


def test_the_organiser_manages_the_players(tables, phone):
    one, other = tables[0]["players"][0], tables[1]["players"][0]
    phone.submit("/tournaments/1/players/swap", {"one": one, "other": other})
    phone.submit("/tournaments/1/players/join", {"name": "<i>Ned", "table": 4})
    page = phone.submit("/tournaments/1/players/pin", {"name": "Zoë", "table": 2})
    now = phone.get("/api/tournaments/1").json
    assert (now["tables"][0]["players"][0], now["tables"][3]["players"][3]) == (other, "<i>Ned")
    assert (now["fixed_tables"], "<i>" in page.body) == ({"Zoë": 2}, False)


def test_the_stream_tells_of_a_score_typed_elsewhere_but_not_of_a_clock(referee, tables, table, phone):
    with phone.stream("/api/tournaments/1/events") as stream:
        revisions = (data["screens"]["revision"] for _, data in stream.events())
        first = next(revisions)
        phone.tap("start")
        phone.tap("pass")
        assert table.server.site.shared_tournaments.get(1)[0] == first
        score_table(referee, tables[0])
        assert any(revision != first for revision, _ in zip(revisions, range(20), strict=False))


def test_the_family_lands_on_a_tournament_only_while_it_has_no_game(referee, phone):
    assert "Tournament" not in phone.get("/more").text
    referee("tournament", "new", "Club night", *CLUB)
    assert "Seat stage 1" in phone.get("/").text
    referee("game", "new", "Mum", "Dad")
    assert phone.send("GET", "/").headers["location"] == "/games/1"
    assert ("Tournament" in phone.get("/more").text, phone.get("/tournaments/2").status) == (True, 404)
