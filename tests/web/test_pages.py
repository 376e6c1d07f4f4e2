"""What the pages say, and what their forms do, for cases that the browser tests' evening does not meet."""

import re
from concurrent.futures import ThreadPoolExecutor
from string import Formatter
from threading import Event

import pytest
from jinja2 import nodes

from referee import solver
from referee.rulebook.loading import load_rulebook
from referee.web.rendering import environment


def enter(phone, round_path, **racks):
    for name, typed in racks.items():
        page = phone.submit(f"{round_path}/racks/{['Ann', 'Bob', 'Cy'].index(name)}", {"typed": typed})
    return page


def test_last_times_players_ending_and_rules_are_offered(phone, referee):
    referee("game", "new", "Ann", "Tim", "--target", 150, "--house", "opening-points=25")
    referee("house", "--player", "Tim", "--edition", "kids")
    form = phone.get("/start")
    assert form.field("name") == "Ann"
    assert 'value="150 points" checked' in form.body
    assert 'name="kids:Tim" checked' in form.body
    phone.submit("/start", {"name": ["Tim", " ", "Bob"], "ending": "150 points", "under-way": 1})
    game = phone.game(2)
    assert (game["players"], game["target"], game["rules"]["house"]) == (["Tim", "Bob"], 150, {"opening-points": 25})
    assert game["rules"]["personal"]["Tim"]["turn-seconds"] == 0


def test_two_phones_that_start_at_once_get_one_game(phone, table):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: phone.submit("/start", {"name": ["Ann", "Bob"], "under-way": ""}), range(4)))
    assert len(table.games.listing()[0]) == 1


def test_five_players_get_the_xp_box_and_a_slip_is_pointed_out(phone, game):
    names = ["Ann", "Bobb", "Cy", "Dee", "Ed"]
    assert "Bobb has not played before. Did you mean Bob?" in phone.get("/start", name=names).text
    phone.submit("/start", {"name": names, "under-way": 1})
    assert phone.game(2)["rules"]["house"] == {"tile-set": "xp"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": ["Ann"]}, "at least two players"),
        ({"name": ["Ann", "ann"]}, "ann"),
        ({"name": list("ABCDEFG")}, "not 7"),
        ({"name": ["Ann", "Bob"], "ending": "other", "other-ending": "teatime"}, "teatime"),
        ({"name": ["Ann", "Bob"], "rule:turn-seconds": "-1"}, "turn-seconds"),
    ],
)
def test_a_game_that_cannot_start_says_why(phone, table, fields, cause):
    assert cause.lower() in phone.submit("/start", fields).json["error"].lower()
    assert table.games.listing()[0] == []


def test_house_rules_for_the_table_an_edition_and_one_player(phone, game):
    phone.submit("/games/1/house", {"rule:joker-penalty": 50, "was:kids:Cy": "", "kids:Cy": "on"})
    phone.submit("/games/1/house", {"was:kids:Bob": "", "own:Bob:turn-seconds": 120})
    rules = phone.game()["rules"]
    assert (rules["house"], rules["personal"]["Bob"]) == ({"joker-penalty": 50}, {"turn-seconds": 120})
    assert rules["personal"]["Cy"]["opening-points"] == 20
    changed = {"edition": "pressman", "was:edition": "classic", "rule:joker-penalty": 50, "was:kids:Cy": "yes"}
    phone.submit("/games/1/house", changed)
    rules = phone.game()["rules"]
    assert (rules["edition"], rules["house"], list(rules["personal"])) == ("pressman", {}, ["Bob"])


def test_a_round_in_which_nobody_went_out_is_shown_and_saved_as_blocked(phone, game):
    page = enter(phone, "/games/1/rounds/3", Ann="3", Bob="10", Cy="away")
    assert "Did the pool run out?" in page.text
    assert len(phone.game()["rounds"]) == 2
    for _ in range(2):
        assert phone.submit("/games/1/rounds/3", {"fingerprint": page.field("fingerprint")}).status == 200
    assert [(one["scores"], one["blocked"]) for one in phone.game()["rounds"][2:]] == [({"Ann": 7, "Bob": -7}, True)]


def test_a_row_that_has_changed_since_it_was_shown_is_not_saved(phone, game):
    shown = enter(phone, "/games/1/rounds/3", Ann="out", Bob="10", Cy="4")
    enter(phone, "/games/1/rounds/3", Cy="5")
    assert phone.submit("/games/1/rounds/3", {"fingerprint": shown.field("fingerprint")}).status == 409
    assert len(phone.game()["rounds"]) == 2


def test_a_rack_that_comes_after_its_round_was_scored_goes_nowhere(phone, game, referee):
    enter(phone, "/games/1/rounds/3", Bob="10")
    referee("score", "Ann=out", "Bob=1", "Cy=1")
    assert enter(phone, "/games/1/rounds/3", Cy="5").status == 409
    assert phone.get("/games/1/rounds/4").text.count("Enter the rack") == 3


def test_racks_that_cannot_be_are_refused_with_the_cause(phone, game):
    assert "the box has only" in enter(phone, "/games/1/rounds/3", Bob="j j j").json["error"]
    page = enter(phone, "/games/1/rounds/3", Ann="out", Bob="out", Cy="2")
    assert "Only one player can go out" in page.text
    assert "Save the round" not in page.text


@pytest.mark.parametrize("path", ["/games/1/undo", "/games/1/corrections/1/delete"])
def test_a_change_sent_twice_is_made_once(phone, game, path):
    seen = {"seen": phone.get("/games/1/sheet").field("seen")}
    assert [phone.submit(path, seen).status for _ in range(2)] == [200, 409]
    assert len(phone.game()["rounds"]) == 1


def test_a_game_that_is_over_can_go_on(phone, game, referee):
    referee("game", "resume", 1, "--rounds", 2)
    assert "Ann wins" in phone.get("/games/1").text
    assert "Round 3 of 3" in phone.submit("/games/1/resume").text


def test_the_referee_answers_before_there_is_a_game(phone):
    assert "30" in phone.get("/ask", q="how much is a joker").text
    assert "Illegal" not in phone.get("/ask", q="joker").text
    assert "does not cover" in phone.get("/ask", q="who won the world cup").text
    assert "1,000 characters" in phone.get("/ask", q="why " * 400).text
    assert "Goes out" in phone.get("/ask", q="best: r4 table: r1-3").text
    assert "Legal." in phone.get("/tiles/verdict", table="r1 r2 r3").text


def test_a_question_can_lean_on_the_last(phone):
    first = phone.get("/ask", q="can I open with black 8, 9 and 10")
    assert "Basis:" in phone.get("/ask", earlier=first.field("earlier"), q="why").text


def test_every_entry_of_the_rulebook_can_be_read(phone):
    for entry in load_rulebook().entries.values():
        assert entry.question in phone.get(f"/rules/{entry.id}").text


def test_a_verdict_goes_by_the_rules_of_whoever_is_playing(phone, game, referee):
    referee("house", "--player", "Bob", "--edition", "kids")
    meld = {"table": "k7 b7 o7", "opening": "yes"}
    assert "Illegal." in phone.get("/games/1/tiles/verdict", **meld).text
    assert "Legal." in phone.get("/games/1/tiles/verdict", player="Bob", **meld).text
    phone.tap("pass")
    assert "Bob's own rule" in phone.get("/games/1/tiles/verdict", **meld).text


def test_the_clock_goes_on_during_a_solve(phone, game, monkeypatch):
    solving, may_finish, best = Event(), Event(), solver.best

    def slow_best(*arguments, **options):
        solving.set()
        assert may_finish.wait(15)
        return best(*arguments, **options)

    monkeypatch.setattr(solver, "best", slow_best)
    with ThreadPoolExecutor() as pool:
        solved = pool.submit(phone.get, "/games/1/tiles/best", rack="r1 r2 r3")
        assert solving.wait(15)
        assert phone.tap("pass").json["clock"]["player"] == "Bob"
        may_finish.set()
        assert solved.result().status == 200


def test_a_name_stays_text_on_every_page(phone, game, referee):
    assert referee("game", "rename", "Ann", '"><b>x').status == 0
    for page in ("", "/sheet", "/rounds/3", "/corrections/1/racks/0", "/players", "/house", "/stats", "/history"):
        body = phone.get(f"/games/1{page}").body
        assert "&lt;b&gt;x" in body
        assert "<b>x" not in body


@pytest.mark.parametrize("name", environment().list_templates(["html"]))
def test_all_of_a_templates_words_are_whole_messages(name):
    tree = environment().parse(environment().loader.get_source(environment(), name)[0])
    markup = " ".join(node.data for node in tree.find_all(nodes.TemplateData))
    assert re.findall(r"[A-Za-z]{2,}", re.sub(r"(?s)<style>.*</style>|<[^>]*>|&\w+;|Rummikub", "", markup)) == []
    for call in tree.find_all(nodes.Call):
        if getattr(call.node, "name", "") in ("Message", "Plural"):
            forms = call.args[: 2 if call.node.name == "Plural" else 1]
            named = {field for form in forms for _, field, _, _ in Formatter().parse(form.value) if field}
            assert named - {"count"} == {keyword.key for keyword in call.kwargs}


def test_nobody_is_told_to_draw_tiles_once_the_racks_are_coming_in(phone, game):
    assert "Time is up!" in phone.get("/games/1").text
    enter(phone, "/games/1/rounds/3", Ann="out")
    assert "Time is up!" not in phone.get("/games/1").text
