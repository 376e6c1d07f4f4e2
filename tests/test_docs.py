"""The manual is held to the program: its examples run, its links lead somewhere, and its reference is complete."""

import doctest
import re
import shlex

import pytest
import typer
from support import ROOT

from referee.cli.app import app
from referee.ruleset import CLASSIC
from referee.ruleset.switches import spelled

PAGES = {page.name: page for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def text(name):
    return PAGES[name].read_text(encoding="utf-8")


def undated(output):
    return re.sub(r"\d+ [A-Z][a-z]{2} \d{4}", "DATE", " ".join(output.split()))


@pytest.mark.parametrize("name", [name for name in PAGES if "```console" in text(name)])
def test_console_examples_print_what_is_shown(referee, name):
    for block in re.findall(r"```console\n(.*?)```", text(name), re.DOTALL):
        for example in re.split(r"(?m)^\$ referee ", block)[1:]:
            command, _, shown = example.partition("\n")
            assert undated(referee(*shlex.split(command)).out) == undated(shown)


def test_the_library_example_runs():
    failed, attempted = doctest.testfile(str(PAGES["architecture.md"]), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_to_files_and_headings(name):
    for link, anchor in re.findall(r"\]\((?!https?:)([^)#]+)#?([^)]*)", text(name)):
        target = (PAGES[name].parent / link).read_bytes().decode(errors="replace") if "." in link[-6:] else ""
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.lower()


def commands(command, path):
    context = typer.Context(command)
    names = command.list_commands(context) if hasattr(command, "list_commands") else []
    if path == "referee" or not names:
        options = {option for parameter in command.params for option in parameter.opts if option.startswith("--")}
        yield path, options - {"--db", "--json", "--lang"}
    for name in names:
        yield from commands(command.get_command(context, name), f"{path} {name}")


def test_the_reference_has_every_command_and_option():
    rows = re.findall(r"(?m)^\| `(referee[a-z ]*)[^|]*\|([^|]*)\|", text("commands.md"))
    documented = {command.strip(): set(re.findall(r"--[a-z-]+", options)) for command, options in rows}
    assert documented == dict(commands(typer.main.get_command(app), "referee"))


def test_every_switch_is_documented_with_its_default():
    for key, value in CLASSIC.settings().items():
        assert f"| `{key}` | {spelled(value)} |" in text("house-rules.md")
