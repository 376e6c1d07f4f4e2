"""Whatever a command says goes through the catalogue, and nothing that it stores does."""

import re
import shlex
import sqlite3
import sys
from contextlib import closing

import pytest
import typer
from python_calamine import CalamineWorkbook

from referee.cli import game as game_commands
from referee.cli import tournament as tournament_commands
from referee.cli.app import COMMANDS
from referee.editions import edition_names
from referee.rulebook.loading import load_rulebook
from referee.ruleset.switches import SWITCHES
from referee.text.language import languages

pytestmark = pytest.mark.usefixtures("catalogues")

SUBCOMMANDS = [
    f"{name} {command}"
    for name, module in (("game", game_commands), ("tournament", tournament_commands))
    for command in typer.main.get_group(module.app).commands
]
EVENING = """
    sheet
    stats
    game list
    game new ANN BOB CY --target 500 --house unopened-penalty=100
    score ANN=out BOB=unopened "CY=r4 j"
    score ANN=3 BOB=5 CY=9 --blocked
    score ANN=out BOB=away CY=7
    score --round 1 CY=j
    score ANN=out BOB=5
    score ANN=out BOB=99999 CY=1
    undo
    redo
    game join DEE
    game leave DEE
    game rename CY CYD
    house opening-points=20 joker-retrieval=free match-winner=wins
    house --player BOB turn-seconds=0
    house --edition pressman
    house turn-seconds=X
    sheet --log
    sheet --sample --html /
    export --output G.csv
    export --output G.json
    import G.csv --dry-run
    import G.json
    import NOTHING.csv
    game end
    game rematch
    game list
    game delete 2
    game delete 2 --yes
    stats
    stats ANN
    stats --since X
    check "r1 r2, k7 k7 b7, r1 r3 r9 j, r12 r13 r1" --opening
    check "r4-6, k7 b7 j" --before "r4 j r6" --rack "r5 k7 b7 o1"
    check r1 r1 r1 r1
    check X9
    rescue "r1 r2, r3 k7 b7, o7 k1"
    best --rack "r4 k8 b8" --table r5-8
    tournament new T A B C D E F G H I --stages 2
    tournament seat
    tournament seat
    tournament join Z
    tournament leave A
    tournament tables
    tournament standings
    tournament end
    tournament list
    tournament delete --yes 1
    game
    game X
    game neww
    game new
    game delete X
    sheet --X
    sheet --gam
    sheet --game
    sheet --log=1
    serve --port X
    stats --by X
    tournament swap A B C
"""


def english_in(text):
    """Lower-case words, apart from those that are the same in every language."""
    names = [*SWITCHES, *edition_names(), *load_rulebook().entries, *languages(), *" ".join(SUBCOMMANDS).split()]
    values = [value for switch in SWITCHES.values() for value in switch.presets]
    same = {*names, *map(str, values), *COMMANDS, "referee", "yes", "no"}
    text = re.sub(
        r"--cells \w+|--[\w-]+|\S+\.(csv|json)|'\w+'|<\S+>|\S+\|\S+", " ", text
    )  # Options, files and choices.
    return set(re.findall(r"\b[A-Z]?[a-z]{2,}(?:-[a-z0-9]+)*", text)) - same


def test_no_command_of_an_evening_leaks_english(referee, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    leaks = {}
    for line in EVENING.strip().splitlines():
        _, out, err = referee(*shlex.split(line), "--lang", "nl")
        if found := english_in(out + err):
            leaks[line.strip()] = found
    assert not leaks


def test_no_help_leaks_english(referee):
    for command in ("", *COMMANDS, *SUBCOMMANDS):
        page = referee(*command.split(), "--help", "--lang", "nl").out
        assert "--lang" in page
        assert not english_in(page), command


@pytest.mark.parametrize("line", ["sheet --html P.html", "tournament seat -o P.html", "stats -o P.html"])
def test_a_printed_page_is_in_the_language_and_says_so(referee, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    referee("tournament", "new", "T", *"ABCDEFG")
    referee("game", "new", "ANN", "BOB")
    referee("score", "ANN=1", "BOB=5", "--blocked")
    referee(*line.split(), "--lang", "nl")
    page = (tmp_path / "P.html").read_text(encoding="utf-8")
    assert '<html lang="nl">' in page
    assert english_in(re.sub(r"(?s)<style>.*</style>|<[^>]+>", " ", page)) <= {"Rummikub"}


def test_what_is_stored_is_english(referee, db):
    for line in ("game new ANN BOB", "score ANN=out BOB=5", "house opening-points=20", "undo", "game end"):
        assert referee(*line.split(), "--lang", "nl").status == 0
    assert referee("export", "--json", "--lang", "nl").out == referee("export", "--json").out
    assert "Undone: Round 1: ANN=out, BOB=5" in referee("sheet", "--log").out
    assert "UNDONE: ROUND 1: ANN=OUT, BOB=5" in referee("sheet", "--log", "--lang", "nl").out
    with closing(sqlite3.connect(db)) as file:
        assert not re.search("ROUND|GAME|OUT", "".join(line for line in file.iterdump() if line.startswith("INSERT")))


@pytest.mark.parametrize("code", languages())
def test_a_workbook_exported_in_any_shipped_language_reads_back(referee, game, catalogues, tmp_path, code):
    catalogues.clear()
    file = tmp_path / "sheet.xlsx"
    referee("export", "--output", file, "--lang", code)
    read = referee("import", file, "--dry-run", "--json").json
    assert (read["totals"], len(read["rounds"])) == (referee("sheet", "--json").json["totals"], 2)


def test_a_workbooks_headings_are_in_the_language_and_a_csvs_are_not(referee, game, tmp_path):
    referee("export", "--output", tmp_path / "sheet.xlsx", "--lang", "nl")
    rows = CalamineWorkbook.from_path(tmp_path / "sheet.xlsx").get_sheet_by_name("GAME 1").to_python()
    assert (*rows[0][:2], rows[-1][0]) == ("ROUND", "DATE", "TOTAL")
    assert referee("export", "--lang", "nl").out == referee("export").out


@pytest.mark.parametrize(("answers", "status"), [("j", 0), ("JA", 0), ("yes", 0), ("?\nj", 0), ("nee", 2), ("", 2)])
def test_yes_is_understood_in_the_language_and_in_english(referee, game, catalogues, monkeypatch, answers, status):
    own = {"y yes": "j ja", "n no": "n nee"}
    monkeypatch.setattr(catalogues["nl"], "pgettext", lambda context, message: own.get(message, message))
    monkeypatch.setattr("referee.cli.common.at_terminal", lambda as_json: True)
    asked, lines = [], iter(answers.split("\n"))
    monkeypatch.setattr("referee.cli.common.prompt", lambda question: asked.append(question) or next(lines))
    assert referee("game", "delete", "1", "--lang", "nl").status == status
    assert asked[0].endswith("[j/N]")


def test_the_plain_timer_takes_the_languages_words(referee, catalogues, monkeypatch):
    own = {"p pause resume": "wacht", "q quit": "stop"}
    monkeypatch.setattr(catalogues["nl"], "pgettext", lambda context, message: own.get(message, message))
    monkeypatch.setattr(sys, "stdin", iter(["wacht\n", "pause\n", "stop\n", "\n"]))
    monkeypatch.setattr("referee.cli.timer.at_terminal", lambda: False)
    said = referee("timer", "ANN", "BOB", "--lang", "nl").out
    assert [line.split()[0] for line in said.splitlines()] == ["ANN:", "PAUSED", "RESUMED"]


def test_figures_are_marked_as_the_language_marks_them(referee, game, catalogues, monkeypatch):
    monkeypatch.setattr(catalogues["nl"], "gettext", lambda message: {"1,234.5": "1.234,5"}.get(message, message))
    assert "+13,5" in referee("stats", "--lang", "nl").out
    assert "2.000 characters" in referee("score", "Ann=out", "Bob=1", "Cy=" + "1 " * 1500, "--lang", "nl").err


def test_a_narrow_window_cuts_no_heading_short(referee, game, catalogues, monkeypatch):
    longer = {"Rounds won": "Gewonnene Spielrunden", "Round {number} of {rounds}": "Spielrunde {number} von {rounds}"}
    monkeypatch.setattr(catalogues["nl"], "gettext", lambda message: longer.get(message, message))
    monkeypatch.setenv("COLUMNS", "40")
    assert {"Gewonnene", "Spielrunden"} <= set(referee("stats", "--lang", "nl").out.split())
    referee("tournament", "new", "T", "Annemarie", *"BCDEF")
    table = referee("tournament", "seat", "--json").json["tables"][0]
    referee("score", "--game", table["game"], *map("{}={}".format, table["players"], ("out", 1, 2)))
    assert "Annemarie" in referee("tournament", "tables", "--lang", "nl").out


def test_a_rack_typed_in_english_can_be_accepted_in_a_language_that_would_refuse_it(referee, game, monkeypatch):
    monkeypatch.setattr("referee.cli.score.at_terminal", lambda as_json: True)
    answers = iter(["out", "6", "j 2"])
    monkeypatch.setattr("referee.cli.score_prompts.prompt", lambda question, default: next(answers))
    assert referee("score", "--round", "1", "--lang", "fr").status == 0
    assert referee("sheet", "--json").json["rounds"][0]["scores"] == {"Ann": 38, "Bob": -6, "Cy": -32}
