"""Editions of a user's own: any valid TOML is read, and so are the usual slips."""

from pathlib import Path

import pytest

from referee.editions import load_edition, parse_edition
from referee.errors import UnreadableError

FREE = {"joker-retrieval": "free"}


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("title = 'Gran’s rules'", "Gran’s rules"),
        ('title = "The “old” way – ours"', "The “old” way – ours"),
        ('title = """\nsays\nwho = Gran"""', "says\nwho = Gran"),
        ("title = “Gran’s rules”", "Gran's rules"),
        ("title = Gran  # hers", "Gran"),
    ],
)
@pytest.mark.parametrize("setting", ['joker-retrieval = "free"', "'Joker_Retrieval' = 'free'"])
def test_a_title_is_kept_as_written(text, title, setting):
    assert parse_edition("gran", f"{text}\n{setting}") == ("gran", FREE, title)


@pytest.mark.parametrize("slip", ["joker-retrieval = free", "joker-retrieval = “free”", "joker–retrieval=‘free’\r\n"])
def test_a_slip_on_one_line_does_not_spoil_another(slip):
    assert parse_edition("gran", f"\ufefftitle = 'Gran’s rules'\r\n{slip}") == ("gran", FREE, "Gran’s rules")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("opening-points = 20\nOpening_Points = 25", "opening-points was given twice"),
        ("title = 'Gran’s'\nopening-points 20", "line 2"),
        ("# nothing", "it is empty"),
    ],
)
def test_a_mistake_is_named(text, said):
    with pytest.raises(UnreadableError, match=said):
        parse_edition("gran", text)


def test_a_file_without_an_extension_comes_before_the_beginning_of_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_edition("pub").name == "publisher-2019"
    Path("pub").write_text("opening-points = 20")
    assert load_edition("pub").settings == {"opening-points": 20}


def test_a_file_out_of_reach_is_not_taken_for_a_missing_one(monkeypatch):
    def denied(path, **_):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "stat", denied)
        with pytest.raises(UnreadableError, match="Cannot read gran: permission denied"):
            load_edition("gran")
