"""Messages are values, and every one in the source can be translated."""

import ast
import copy
import gettext
import json
import re
from concurrent.futures import ThreadPoolExecutor
from string import Formatter
from threading import Barrier

import pytest
import typer
from support import ROOT

from referee.cli.app import COMMANDS, app
from referee.errors import RefusedError
from referee.text.language import speaking
from referee.text.messages import Joined, Message, Plural, Sentence, worded
from referee.text.phrases import listed


class Dutch(gettext.NullTranslations):
    def gettext(self, message):
        known = {"{others} and {last}": "{others} en {last}", "{names} draw {tiles}": "{tiles} voor {names}"}
        return known.get(message, message)

    def ngettext(self, one, many, count):
        return "{count} steen" if count == 1 else "{count} stenen"


DRAW = Sentence(
    Message("{names} draw {tiles}", names=listed(["{Ann}", "Bob"]), tiles=Plural("{count} tile", "{count} tiles", 3))
)


@pytest.fixture
def made_up(catalogues):
    catalogues["xx"] = Dutch()


def test_a_message_is_its_english_until_it_is_worded(made_up):
    assert DRAW == worded(DRAW) == copy.deepcopy(DRAW) == json.loads(json.dumps(DRAW)) == "{Ann} and Bob draw 3 tiles."
    error = RefusedError(Joined(" ", [DRAW, "Cy"]))
    with speaking("xx"):
        assert worded(error.message) == "3 stenen voor {Ann} en Bob. Cy"
        assert str(error) == "{Ann} and Bob draw 3 tiles. Cy"


def test_two_requests_at_once_each_have_their_own_language(made_up):
    both_speaking = Barrier(2)

    def request(language):
        with speaking(language):
            both_speaking.wait()
            return worded(DRAW)

    with ThreadPoolExecutor(2) as pool:
        said = list(pool.map(request, ["xx", "nl"]))
    assert said == ["3 stenen voor {Ann} en Bob.", "{Ann} AND Bob DRAW 3 TILES."]


@pytest.mark.parametrize(
    "command",
    [
        "sheet --log",
        "stats",
        "game list",
        "undo",
        "score ANN=OUT BOB=4+J",
        "score ANN=1 BOB=2",
        "game new A B",
        "check R1 R2 R4, K7 K7 J",
        "check R1 J R3 R4 --before R3 R4 J",
        "rescue R1 R2, R3 K9",
        "best --rack R4 K9 --table R1-3",
    ],
)
def test_no_english_reaches_the_terminal_round_the_catalogue(referee, catalogues, command):
    referee("game", "new", "ANN", "BOB", "--target", "200", "--house", "joker-penalty=50")
    referee("score", "ANN=OUT", "BOB=5")
    with speaking("nl"):
        result = referee(*command.split())
    ids_and_tiles = r"\b[a-z]+(-[a-z0-9]+)+|\b[kbor]\d+|\bj\b"
    assert re.findall(r"[a-z]+", re.sub(ids_and_tiles, "", result.out + result.err)) == []


def calls(*names):
    """Every call in the source of something with one of these names, with where it is."""
    for file in sorted((ROOT / "referee").rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names and file.name != "messages.py":
                yield f"{file.relative_to(ROOT).as_posix()}:{node.lineno}", node


def templates(call):
    return call.args[: 2 if call.func.id == "Plural" else 1]


def test_every_template_is_a_literal_with_the_arguments_that_it_is_given():
    wrong = []
    for where, call in calls("Message", "Plural", "Template"):
        if not all(isinstance(template, ast.Constant) for template in templates(call)):
            wrong.append(where)
        elif call.func.id != "Template":
            named = {
                name for one in templates(call) for _, name, _, _ in Formatter().parse(one.value) if name is not None
            }
            given = {keyword.arg for keyword in call.keywords}
            if None not in given and named - {"count"} != given - {"count"}:
                wrong.append(where)
    assert wrong == []


def test_only_the_command_line_names_an_option_or_a_command():
    naming = [
        where
        for where, call in calls("Message", "Plural", "Template")
        if any(
            re.search(r"--[a-z]|referee (ask|game|score|check|rules|export|house)\b", one.value)
            for one in templates(call)
        )
    ]
    assert {where.split("/")[1] for where in naming} == {"cli"}


def test_all_help_is_written_as_messages():
    """Help is looked up by its text, so a plain string would pass for translated under a made-up catalogue."""
    literals = {call.args[0].value for _, call in calls("Message")}
    root = typer.main.get_command(app)
    commands = [root, *(root.get_command(None, name) for name in COMMANDS)]
    commands += [inner for command in commands for inner in getattr(command, "commands", {}).values()]
    helps = [one.help for command in commands for one in (command, *command.params) if one.help]
    assert {paragraph for text in helps for paragraph in text.split("\n\n")} - literals == set()


def test_every_error_carries_a_message():
    raised = calls("RefereeError", "RefusedError", "UnreadableError", "StoreError")
    assert [where for where, call in raised if isinstance(call.args[0], ast.Constant | ast.JoinedStr | ast.BinOp)] == []
