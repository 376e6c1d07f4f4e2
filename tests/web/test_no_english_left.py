"""On a phone whose catalogue shouts, a word in small letters has gone round the catalogue."""

import re
from html.parser import HTMLParser

import pytest
from club import play_stage
from phone_driver import Phone
from support import ROOT

from referee.editions import edition_names
from referee.rulebook.loading import load_rulebook
from referee.ruleset.switches import SWITCHES
from referee.web.app import ROUTES

pytestmark = pytest.mark.usefixtures("catalogues")

SHOWN = {"alt", "aria-label", "placeholder", "title"}
SHOWN_BY_SCRIPT = {
    f"data-{name}" for name in ("busy", "confirm", "done", "doubtful", "own-turn", "time-up", "unreachable")
}
SAME_EVERYWHERE = {*edition_names(), *SWITCHES, *load_rulebook().entries}
PATHS = [route.path for route in ROUTES if "GET" in route.methods]
PAGES = [
    re.sub(r"{[^}]*}", "1", path) for path in PATHS if not re.search(r"^/api/|^/static/|\.css$|/ask$|/rules", path)
]
QUERIES = [
    "/ask?q=R1+R2+R4",
    "/tiles/verdict?table=r12+r13+r1,k4+b4+j,k1+k1",
    "/tiles/verdict?table=r4+r5+j&move=r4+r5+r6,j+k8+k9",
    "/tiles/verdict?table=k1+k2+k3&opening=yes",
    "/tiles/best?rack=r3+k9&table=r4-7",
    "/tiles/best?rack=k9",
    "/tiles/rescue?table=r4+r5,r6+k1",
    "/photo/verdict?table=r1+r2+r3;k9+k10+k12&table-doubts=2:3",
    "/photo/put-back?table=r4-8&move=r4-6;r6-8",
    "/rounds/3",
    "/rounds/3/racks/0?typed=4+j",
    "/rounds/3/racks/0?typed=4+99",
]


class Words(HTMLParser):
    """What a person could read or hear of a page."""

    def __init__(self, page):
        super().__init__()
        self.texts = []
        self.feed(re.sub(r"(?s)<(style|code)>.*?</\1>|<a [^>]*hreflang.*?</a>|http://[\w.:/-]+", "", page))

    def handle_starttag(self, tag, attrs):
        self.texts += [value for name, value in attrs if name in SHOWN | SHOWN_BY_SCRIPT]

    def handle_data(self, data):
        self.texts.append(data)


def english_on(phone, paths):
    left = {}
    for path in paths:
        page = phone.send("GET", path, Accept="text/html")
        assert page.status < 500
        for text in Words(page.body).texts:
            if set(re.findall(r"[a-z]{2}[a-z0-9-]*", text)) - SAME_EVERYWHERE:
                left.setdefault(text.strip(), path)
    return left


@pytest.fixture
def phone(table):
    return Phone(table.url, language="nl")


def test_before_a_game(phone):
    assert english_on(phone, [*PAGES, "/start?name=A&name=A", "/join/guess"]) == {}


def test_during_a_game_and_after_it(phone, referee):
    referee("game", "new", "ANN", "BOB", "CY", "--rounds", 4, "--house", "unopened-penalty=100")
    referee("house", "--player", "CY", "--edition", "kids")
    referee("score", "ANN=out", "BOB=5", "CY=j 2")
    referee("score", "ANN=4", "BOB=unopened", "CY=9", "--blocked")
    for action in ("start", "pass"):
        phone.tap(action)
    phone.submit("/games/1/ruling", {"kind": "best", "rack": "r1 r2 r3"})
    for seat, typed in enumerate(("out", "4 j", "away")):
        phone.submit(f"/games/1/rounds/3/racks/{seat}", {"typed": typed})
    assert english_on(phone, [*PAGES, *(f"/games/1{query}" for query in QUERIES)]) == {}
    referee("game", "leave", "CY")
    phone.submit("/games/1/end")
    assert english_on(phone, PAGES) == {}


def test_the_rulebook(phone):
    entries = (f"/rules/{rule}" for rule in load_rulebook().entries)
    assert english_on(phone, ["/ask", "/ask?q=ZZZ", "/ask?rule=joker-retrieval", "/rules", *entries]) == {}


def test_a_tournament(phone, referee):
    pages = [page for page in PAGES if page.startswith("/tournaments/")]
    referee("tournament", "new", "CLUB", *"ABCDEFGHI", "--rounds", 1)
    assert english_on(phone, pages) == {}
    play_stage(referee)
    referee("tournament", "seat")
    assert english_on(phone, pages) == {}
    assert phone.submit("/tournaments/1/seat", {"stage": 2, "final": "yes", "force": "yes"}).status == 200
    assert english_on(phone, pages) == {}


@pytest.mark.parametrize("script", sorted((ROOT / "referee/web/static").glob("*.js")), ids=lambda script: script.name)
def test_a_script_holds_no_sentence(script):
    code = re.sub(r"(?s)/\*.*?\*/|(?<!:)//[^\n]*", "", script.read_text(encoding="utf-8"))
    assert re.findall(r"""["'`][A-Z][a-z]+[ .!?…"'`]""", code) == []
