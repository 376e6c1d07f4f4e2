"""A language that is half added, or damaged, in a copy of the data."""

import os
import shutil
import subprocess
import sys

import pytest

from referee.resources import data_folder


@pytest.fixture
def folders(tmp_path):
    """The languages' folders, with Spanish as it is after the first step of adding it."""
    data = tmp_path / "referee_data"
    shutil.copytree(data_folder(), data, copy_function=os.symlink)
    languages = data / "languages"
    shutil.copytree(languages / "en", languages / "es", symlinks=True, ignore=shutil.ignore_patterns("*.bin"))
    return languages


def run(folders, *arguments):
    command = [sys.executable, "-m", "referee", *arguments]
    return subprocess.run(command, cwd=folders.parents[1], capture_output=True, encoding="utf-8", check=False)


def replace(link, content):
    link.unlink()
    link.write_bytes(content)


def test_a_language_without_a_model_leaves_the_others_alone(folders):
    assert run(folders, "ask", "wie viele Steine bekommt jeder").returncode == 0


def test_a_language_can_be_tried_before_it_is_translated_or_trained(folders):
    assert run(folders, "check", "r4 r5 r6", "--lang", "es").stdout.startswith("Legal.")
    assert "no-wrap" in run(folders, "ask", "can a run go from 13 to 1", "--lang", "es").stdout
    offer = run(folders, "ask", "puedo abrir", "--lang", "es").stdout
    assert "Ask in English, Deutsch, Français or Nederlands." in offer


@pytest.mark.parametrize("kept", [0, 100])
def test_a_catalogue_that_is_cut_short_leaves_english(folders, kept):
    file = folders / "de" / "LC_MESSAGES" / "messages.mo"
    replace(file, file.read_bytes()[:kept])
    assert run(folders, "check", "rot 4 5 6", "--lang", "de").stdout.startswith("Legal.")


def test_a_broken_word_file_is_named(folders):
    replace(folders / "es" / "tile-words.toml", b"numbers = [")
    result = run(folders, "check", "rojo 4 5 6", "--lang", "es")
    assert result.returncode == 2
    assert "tile-words.toml cannot be read" in result.stderr
