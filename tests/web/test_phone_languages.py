"""Each phone has its own language. Here `nl` is English in capitals."""

import html
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from phone_driver import Phone, Table, eventually

from referee.text.language import language, languages, speaking
from referee.text.messages import worded
from referee.web import limits, server

pytestmark = pytest.mark.usefixtures("catalogues")

AS_A_PAGE = {"Accept": "text/html"}


def language_of(page):
    assert f'<html lang="{page.headers["content-language"]}">' in page.body
    return page.headers["content-language"]


def link_to(code, page):
    return html.unescape(re.search(rf'href="([^"]*)" lang="{code}"', page.body)[1])


def switch(phone, code, page):
    """Follows a link of the switcher, and gives the address that it leads to."""
    response = phone.send("GET", link_to(code, page))
    phone.cookie += "; " + response.headers["set-cookie"].split(";")[0]
    return response.headers["location"]


@pytest.fixture
def dutch(table):
    return Phone(table.url, language="nl")


def test_a_phone_follows_its_browser(table):
    expected = {
        "de-AT,de;q=0.9,en;q=0.8": "de",
        "NL-be": "nl",
        "es, fr;q=0.5, en;q=0.4": "fr",
        "en;q=0.3, de ; q=0.7": "de",
        "fr;q=0.8,nl;q=0.8": "fr",
        "de;q=0, es": "en",
        "de;q=much, fr;q=nan, nl;q=0.1": "nl",
        "*": "en",
        ",;=,../nl": "en",
    }
    assert {asked: language_of(Phone(table.url, language=asked).get("/more")) for asked in expected} == expected


def test_a_browser_with_none_of_ours_gets_the_servers_language_and_a_script_english(db):
    with speaking("nl"):
        table = Table(db)
    with closing(table.server):
        script, spanish = Phone(table.url), Phone(table.url, language="es")
        assert language_of(spanish.get("/more")) == language_of(script.get("/more")) == "nl"
        assert language_of(Phone(table.url, language="es, en;q=0.1").get("/more")) == "en"
        assert spanish.get("/api/nothing").json == {"error": "THERE IS NO SUCH PAGE."}
        assert script.get("/api/nothing").json == {"error": "There is no such page."}


def test_pages_are_not_shared_between_languages_and_assets_are(dutch):
    page = dutch.get("/more")
    assert (page.headers["vary"], page.headers["cache-control"]) == ("Accept-Language, Cookie", "no-store")
    assert "vary" not in dutch.get("/static/1/main.js").headers


@pytest.mark.parametrize(
    "path", ["/games/1/more", "/start?name=Zo%C3%AB&name=A%26B", "/tournaments/1/screen", "/no%3F"]
)
def test_the_switcher_returns_to_its_page_and_is_remembered_by_that_phone_alone(table, dutch, game, referee, path):
    referee("tournament", "new", "Club night", *"ABCD")
    page = dutch.send("GET", path, **AS_A_PAGE)
    assert re.findall(r'hreflang="(\w+)"', page.body) == list(languages())
    assert 'hreflang="nl" aria-current="true">ENGLISH<' in page.body
    assert switch(dutch, "fr", page) == path
    assert language_of(dutch.get("/ask")) == "fr"
    assert language_of(Phone(table.url, language="nl").get("/ask")) == "nl"


def test_a_phone_that_is_turned_away_can_switch_and_is_still_turned_away(table):
    stranger = Phone(table.url, joined=False)
    page = stranger.send("GET", switch(stranger, "nl", stranger.send("GET", "/ask", **AS_A_PAGE)), **AS_A_PAGE)
    assert (page.status, "SCAN THE CODE" in page.text) == (401, True)


def test_the_switcher_leads_only_to_a_page_of_this_site(phone):
    assert link_to("de", phone.send("POST", "/games/9/undo", **AS_A_PAGE)) == "/?lang=de"
    assert phone.send("GET", "//other.test/?lang=de").headers["location"] == "/other.test/"
    assert phone.send("GET", "/\\other.test?lang=de").headers["location"] == "/%5Cother.test"


def test_a_language_that_is_not_shipped_is_ignored(dutch):
    dutch.cookie += "; referee_language=xx"
    assert language_of(dutch.get("/more", lang="xx")) == "nl"


def test_two_phones_at_once_each_keep_their_language(phone, dutch, game):
    with ThreadPoolExecutor(6) as pool:
        pages = list(pool.map(lambda one: one.get("/games/1/sheet").text, [phone, dutch] * 15))
    assert {("End game" in page, "END GAME" in page) for page in pages[::2]} == {(True, False)}
    assert {("End game" in page, "END GAME" in page) for page in pages[1::2]} == {(False, True)}


def test_a_ruling_reaches_each_screen_in_its_own_language(table, phone, dutch, game):
    on_the_computer = []
    table.server.site.on_ruling = lambda headline: on_the_computer.append(worded(headline))
    with phone.stream() as ours, dutch.stream() as theirs:
        sent = dutch.submit("/games/1/ruling", {"kind": "verdict", "table": "r1 r2"}).json["ruling"]
        one, other = (stream.until(lambda data: data["screens"]["ruling"] == sent) for stream in (ours, theirs))
        assert [stream.response.headers["content-language"] for stream in (ours, theirs)] == ["en", "nl"]
    assert one == other
    english, shouted = phone.get("/games/1/ruling").text, dutch.get("/games/1/ruling").text
    assert english.startswith("Illegal.")
    assert shouted == english.upper()
    assert on_the_computer[0].startswith("Illegal.")


def test_a_stream_is_refused_in_the_phones_language(dutch, game, monkeypatch):
    monkeypatch.setattr(limits, "MAX_STREAMS", 0)
    assert dutch.get("/api/games/1/events").json["error"].startswith("TOO MANY SCREENS")


def test_a_language_is_warmed_once_its_first_phone_is_in(db, monkeypatch):
    warmed = []
    monkeypatch.setattr(server, "warm_up", lambda: warmed.append(language()))
    table = Table(db)
    with closing(table.server):
        Phone(table.url, joined=False, language="fr").get("/")
        Phone(table.url, language="de").get("/more")
        eventually(lambda: sorted(warmed) == ["de", "en"])


@pytest.mark.parametrize("code", languages())
def test_what_the_keys_and_choices_send_is_read_alike_in_every_language(table, code):
    phone = Phone(table.url, language=code)
    phone.submit("/start", {"name": ["Ann", "Bob", "Cy"], "ending": "200 points", "rule:unopened-penalty": 100})
    assert phone.game()["target"] == 200
    for tiles in ("j r7 r8", "k7 b7 o7 j", "r5 j j r8", "r1 r2 j, j o2 o3", "b1 b2 j, k4 k5 k6"):
        assert 'data-legal="true"' in phone.get("/tiles/verdict", table=tiles).body
    for word in ("out", "away", "unopened", "could-have-opened"):
        assert phone.submit("/games/1/rounds/1/racks/0", {"instead": word}).status == 200


@pytest.mark.parametrize("code", languages())
def test_the_joker_key_can_be_followed_by_a_number_and_a_rack_from_another_phone_can_be_added_to(table, game, code):
    phone, stored = Phone(table.url, language=code), "/games/1/corrections/1/racks/2"
    page = phone.get(stored)
    joker = re.findall(r'data-word="([^"]*)"', page.body)[-1]
    assert "problem" not in phone.get("/games/1/corrections/1").body
    shown = phone.submit(stored, {"typed": f"{page.field('typed')} {joker} 7"})
    phone.submit("/games/1/corrections/1", {"fingerprint": shown.field("fingerprint")})
    assert phone.game()["rounds"][0]["scores"]["Cy"] == -(30 + 2 + 30 + 7)


def test_each_phone_is_read_in_its_own_language_and_all_see_one_row(table, phone, game):
    for seat, (code, typed) in enumerate({"nl": "rood 4 zwart 5", "fr": "j7 n1", "de": "fertig"}.items()):
        assert Phone(table.url, language=code).submit(f"/games/1/rounds/3/racks/{seat}", {"typed": typed}).status == 200
    shown = Phone(table.url, language="fr").get("/games/1/rounds/3")
    phone.submit("/games/1/rounds/3", {"fingerprint": shown.field("fingerprint")})
    assert phone.game()["rounds"][2]["racks"] == {"Ann": "r4 k5", "Bob": "o7 k1", "Cy": "out"}


@pytest.mark.usefixtures("game")
def test_a_question_in_another_language_is_answered_in_that_one(table):
    page = Phone(table.url, language="en").get("/games/1/ask?q=mag+je+met+een+joker+uitkomen")
    assert language_of(page) == "en"
    assert re.search(r'lang="nl">\s*<div class="card stack">\s*<p class="headline ">A JOKER FROM YOUR RACK', page.body)


def test_warming_up_loads_what_a_question_in_the_language_needs():
    script = (
        "from referee.matcher.cases import cues; from referee.text.language import speaking;"
        "from referee.web.server import warm_up\n"
        "with speaking('de'): warm_up(); loaded = cues._vocabulary.cache_info().misses; cues.load_vocabulary()\n"
        "assert cues._vocabulary.cache_info().misses == loaded"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
