"""Loading a topic file, and wording its entries for the rules in force."""

from pathlib import Path

import pytest

from referee.errors import UnreadableError
from referee.rulebook.entry import Entry
from referee.rulebook.loading import load_rulebook
from referee.ruleset import CLASSIC
from referee.ruleset.switches import read_settings

ENTRY = """
[[entry]]
id = "pairs"
question = "Is a pair a set?"
headline = "A pair is too short."
verdict = "No."
ruling = "A set has three tiles."
explanation = "Two are too few."
house = "None differs."
basis = "classic"
"""
TOPIC = f'title = "Sets"\norder = 1\n{ENTRY}'


def loaded(folder: Path, text: str) -> Entry:
    (folder / "sets.toml").write_bytes(text.encode())
    return load_rulebook(folder).entries["pairs"]


def test_a_file_saved_on_windows_is_read(tmp_path: Path) -> None:
    assert loaded(tmp_path, "\ufeff" + TOPIC.replace("\n", "\r\n")).under(CLASSIC).verdict == "No."


@pytest.mark.parametrize("name", [".#sets.toml"])
def test_hidden_files_are_not_topics(tmp_path: Path, name: str) -> None:
    (tmp_path / name).write_text("not a topic")
    assert loaded(tmp_path, TOPIC).topic == "sets"


def test_variants_replace_only_their_own_fields_and_the_later_wins(tmp_path: Path) -> None:
    variants = """
        [[entry.variant]]
        when = { tile-set = "xp" }
        verdict = "First."
        ruling = "There are {jokers} jokers."
        [[entry.variant]]
        unless = { turn-seconds = 60 }
        verdict = "Second."
    """
    ruling = loaded(tmp_path, TOPIC + variants).under(CLASSIC.changed(read_settings(["tile-set=xp", "turn-seconds=0"])))
    assert (ruling.verdict, ruling.ruling, ruling.explanation) == ("Second.", "There are 4 jokers.", "Two are too few.")


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("tile-set=xp one-after-13=yes", True),
        ("tile-set=xp", False),
        ("tile-set=xp one-after-13=yes turn-seconds=0", False),
    ],
)
def test_a_piece_needs_all_of_its_when_and_none_of_its_unless(tmp_path: Path, settings: str, said: bool) -> None:
    condition = 'when = { tile-set = "xp", one-after-13 = true }, unless = { turn-seconds = 0, joker-penalty = 0 }'
    entry = loaded(tmp_path, TOPIC.replace('"No."', f'[{{ {condition}, text = "Well," }}, "no."]'))
    assert entry.under(CLASSIC.changed(read_settings(settings.split()))).verdict == ("Well, no." if said else "No.")


@pytest.mark.parametrize(
    ("placeholder", "value", "worded"),
    [
        ("idle-timeout-tiles", 7, "7."),
        ("idle-timeout-tiles:tiles", 1, "1 tile."),
        ("idle-timeout-tiles:points", 0, "No points."),
        ("idle-timeout-tiles:doubled", 7, "14."),
    ],
)
def test_any_numeric_switch_is_a_placeholder(tmp_path: Path, placeholder: str, value: int, worded: str) -> None:
    entry = loaded(tmp_path, TOPIC.replace("No.", f"{{{placeholder}}}"))
    assert entry.switches == ("idle-timeout-tiles",)
    assert entry.under(CLASSIC.changed({"idle-timeout-tiles": value})).verdict == worded


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TOPIC.replace('"No."', "No."), "cannot be read: .*line 8"),
        (TOPIC.replace('verdict = "No."', ""), "lacks the field 'verdict'"),
        (TOPIC.replace('"No."', "false"), "cannot be read"),
        ("", "lacks the field 'entry'"),
    ],
    ids=["not TOML", "field missing", "wrong type", "empty"],
)
def test_a_damaged_topic_is_one_error_that_names_the_file(tmp_path: Path, text: str, cause: str) -> None:
    with pytest.raises(UnreadableError, match=rf"sets\.toml {cause}"):
        loaded(tmp_path, text)


def test_a_folder_without_topics_is_not_a_rulebook(tmp_path: Path) -> None:
    with pytest.raises(UnreadableError, match="no rulebook in"):
        load_rulebook(tmp_path)
