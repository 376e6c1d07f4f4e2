"""Every shipped translation is whole and current, and the check that says so can fail."""

import zlib
from functools import cache

import pytest
from babel.messages import Catalog
from babel.messages.mofile import read_mo

from referee.text.language import DOMAINS, ENGLISH, language_folder, languages
from training.catalogues.__main__ import main
from training.catalogues.checks import problems
from training.catalogues.files import merged, po_file, read_catalogue, write_catalogue
from training.catalogues.sources import Source, sources

RUN = "Run: python -m training.catalogues"
TRANSLATED = [code for code in languages() if code != ENGLISH]
english = cache(sources)


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_is_whole_current_and_compiled(code, domain, tmp_path):
    catalogue = read_catalogue(code, domain)
    assert list(problems(catalogue, english(domain), domain)) == [], RUN
    write_catalogue(catalogue, tmp_path / "again.po")
    assert texts_in(tmp_path / "again.mo") == texts_in(po_file(code, domain).with_suffix(".mo")), RUN


def texts_in(compiled):
    with compiled.open("rb") as file:
        return {(str(message.id), message.context): message.string for message in read_mo(file) if message.id}


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_language_has_every_file_and_is_small(code):
    files = {file.name: file for file in language_folder(code).rglob("*.*")}
    assert {file.name for file in language_folder(ENGLISH).glob("*.*")} <= files.keys()
    assert sum(len(zlib.compress(file.read_bytes())) for file in files.values()) < 3_000_000


def found(text, translation, domain="messages"):
    catalogue = Catalog("nl")
    catalogue.add(text, translation)
    return [problem.partition(":")[0] for problem in problems(catalogue, [Source(text, "here")], domain)]


@pytest.mark.parametrize(
    ("text", "translation", "domain", "expected"),
    [
        ("{a} beats {b}", "{b} verliest van {a}", "messages", []),
        ("{a} beats {b}", "", "messages", ["not translated"]),
        ("{a} beats {b}", "{a} wint", "messages", ["wrong placeholders"]),
        ("{a} wins", "{naam} wint", "messages", ["wrong placeholders"]),
        ("{a} wins", "{a wint", "messages", ["wrong placeholders"]),
        ("{a:,} left", "nog {a:s}", "messages", ["wrong placeholders"]),
        (("one tile", "{count} tiles"), ("{count} steen", "{count} stenen"), "messages", []),
        (("one tile", "{count} tiles"), ("een steen", ""), "messages", ["not translated"]),
        ("Lay {opening-points:points}.", "Leg {opening-points} punten.", "rulebook", []),
        ("Lay {opening-points:points}.", "Leg {opening-points:punten}.", "rulebook", ["wrong placeholders"]),
        ("Lay {opening-points:points}.", "Leg 30 punten.", "rulebook", ["wrong placeholders"]),
    ],
)
def test_a_faulty_translation_is_found(text, translation, domain, expected):
    assert found(text, translation, domain) == expected


def test_a_change_to_the_english_makes_its_translation_stale():
    catalogue = Catalog("nl")
    catalogue.add("A run has three tiles.", "Een reeks heeft drie stenen.")
    changed = [Source("A run has four tiles.", "here")]
    assert [problem.partition(":")[0] for problem in problems(catalogue, changed, "messages")] == [
        "not in the catalogue",
        "no longer used",
    ]
    (problem,) = problems(merged(catalogue, changed), changed, "messages")
    assert problem.startswith("stale")


def test_the_english_is_found_in_code_in_templates_and_under_every_rule():
    texts = {(source.text, source.context) for domain in DOMAINS for source in english(domain)}
    assert {
        (("{count} tile", "{count} tiles"), None),
        ("English", "the name of the catalogue's own language"),
        ("Browse the rulebook", None),
        ("Which tiles can a joker stand for?", None),
        ("you may free a joker from the table by any rearrangement that leaves every set valid.", None),
    } <= texts


@pytest.mark.parametrize("code", ["xx", "--help"])
def test_only_a_language_that_has_a_folder_gets_catalogues(code, capsys):
    assert main([code]) == 2
    assert "docs/languages.md" in capsys.readouterr().err
