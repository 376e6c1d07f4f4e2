"""Only the table gets in."""

import re
from contextlib import ExitStack

import pytest
from phone_driver import HOST_NAME, Phone, eventually

from referee.service.links import Role, link_for
from referee.web import limits
from referee.web.addresses import for_phones
from referee.web.app import ROUTES

pytestmark = pytest.mark.usefixtures("game")

EVERY_REQUEST = [
    (method, re.sub(r"{[^}]*}", "1", route.path)) for route in ROUTES for method in sorted(route.methods - {"HEAD"})
]


def test_the_link_sets_a_cookie_and_can_be_used_again(table):
    stranger = Phone(table.url, joined=False)
    for _ in range(2):
        joined = stranger.send("GET", stranger.link.path)
        assert (joined.status, joined.headers["location"]) == (303, "/")
        cookie = rf"referee-{table.server.port}=[\w-]{{22}}; HttpOnly; .*SameSite=lax"
        assert re.fullmatch(cookie, joined.headers["set-cookie"])


def test_without_the_cookie_every_route_is_refused(table):
    stranger = Phone(table.url, joined=False)
    assert len(EVERY_REQUEST) > 50
    for method, path in [*EVERY_REQUEST, ("GET", "/join/guess"), ("GET", "/nothing"), ("DELETE", "/api/games/1")]:
        refused = stranger.send(method, path)
        assert (refused.status, list(refused.json)) == (401, ["error"]), path


def test_wrong_tokens_are_refused_however_many_and_the_table_still_gets_in(table, phone):
    stranger = Phone(table.url, joined=False)
    assert {stranger.get(f"/join/{guess}").status for guess in range(300)} == {401}
    assert phone.get("/api/games/1").status == 200


def test_a_new_link_shuts_everyone_out(table, phone):
    old = table.url
    with phone.stream() as stream:
        table.server.renew()
        assert len(list(stream.events())) < 10
    assert phone.get("/api/games/1").status == phone.get(phone.link.path).status == 401
    assert table.url != old
    assert Phone(table.url).get("/api/games/1").status == 200


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Host", f"{HOST_NAME}:80", 200),
        ("Host", "other.test", 403),
        ("Host", "127.0.0.1.other.test", 403),
        ("Host", "127.0.0.1:1@other.test", 403),
        ("Host", "", 403),
        ("Origin", "http://127.0.0.1:{port}", 200),
        ("Origin", "http://127.0.0.1:1", 403),
        ("Origin", "http://other.test", 403),
        ("Origin", "null", 403),
    ],
)
def test_host_and_origin_must_be_the_servers_own(table, phone, header, value, status):
    headers = {header: value.format(port=table.server.port)}
    assert phone.send("POST", "/api/games/1/clock", '{"action": "pass"}', **headers).status == status
    assert phone.game()["clock"]["turn"] == (2 if status == 200 else 1)


def test_every_page_has_a_strict_policy(table, phone):
    turned_away = Phone(table.url, joined=False).send("GET", "/", Accept="text/html")
    assert "Scan the code" in turned_away.text
    for response in (phone.get("/games/1"), turned_away):
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe|\*|http", policy)


@pytest.mark.parametrize("name", ["../app.py", "..%2Fapp.py", "%2Fetc%2Fpasswd", "app.py"])
def test_only_the_listed_assets_are_served(phone, name):
    assert phone.get(f"/static/1/{name}").status == 404
    assert phone.get("/static/1/main.js").headers["content-type"].startswith("text/javascript")


def test_an_edition_cannot_be_a_file(phone, tmp_path):
    (tmp_path / "own.toml").write_text("opening-points = 5")
    assert phone.submit("/games/1/house", {"edition": tmp_path / "own.toml"}).status == 400
    assert phone.game()["rules"]["edition"] == "classic"


def test_no_route_deletes_a_game(phone):
    for method, path in [*EVERY_REQUEST, ("DELETE", "/api/games/1"), ("DELETE", "/games/1")]:
        if not path.endswith("/events"):
            assert phone.send(method, path).status < 500, path
    assert len(phone.game()["rounds"]) == 2


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused(phone, chunked):
    body = b" " * (limits.MAX_BODY_BYTES + 1)
    assert phone.send("POST", "/api/games/1/clock", iter([body]) if chunked else body).status == 413


def test_streams_are_limited_and_given_back(table, phone, monkeypatch):
    monkeypatch.setattr(limits, "MAX_STREAMS_PER_ADDRESS", 3)
    with ExitStack() as streams:
        assert [streams.enter_context(phone.stream()).response.status for _ in range(4)] == [200, 200, 200, 429]
    eventually(lambda: not table.server.site.streams.total())
    assert table.server.site.shared_games.get(1).watchers == ()


def test_a_flood_is_slowed_down(request, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_PER_SECOND", 0.01)
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 4)
    phone = request.getfixturevalue("phone")
    assert [phone.get("/api/games/1").status for _ in range(4)] == [200, 200, 200, 429]


def test_a_rate_is_kept_for_each_address_and_recovers():
    time = [0.0]
    rate = limits.RateLimit(per_second=1, at_once=2, now=lambda: time[0])
    assert [rate.allows(address) for address in "aaab"] == [True, True, False, True]
    time[0] += 1
    assert [rate.allows(address) for address in "aa"] == [True, False]


def test_a_tables_link_reaches_its_own_game_only(table, referee):
    referee("game", "new", "Dee", "Ed")
    phone = Phone(table.server.urls(link_for(table.games, Role.TABLE, game_id=1))[0])
    assert "Round 3" in phone.get("/").text
    assert phone.tap("pass").status == 200
    for path in ("/api/games/2", "/api/games/2/events", "/games/2/sheet", "/start", "/games/1/stats"):
        assert phone.get(path).status == 403
    assert phone.submit("/games/1/rematch").status == 403


def test_the_wifi_is_offered_before_docker_and_loopback_only_as_a_last_resort():
    assert for_phones(["127.0.0.1", "172.17.0.1", "169.254.1.1", "192.168.1.5"]) == ["192.168.1.5", "172.17.0.1"]
    assert for_phones(["127.0.0.1"]) == ["127.0.0.1"]
