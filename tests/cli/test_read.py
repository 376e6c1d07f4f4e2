"""`referee read`, and photos in place of tiles."""

import os
import shutil
import subprocess
import sys

import pytest
from support import ROOT

from referee.cli import tiles_or_photo
from referee.service import photos

SCENES = ROOT / "tests" / "photo" / "scenes"
AFTER = "r4 r5 r6, r6 r7 r8, k7 b7 o7, b10 j b12 b13"
RACK = "r6 k2 o9 b11 j k13"

needs_extra = pytest.mark.skipif(not photos.photos_available(), reason="needs the photo extra")


@pytest.fixture(autouse=True)
def _among_the_scenes(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(SCENES, tmp_path / "scenes"))


@pytest.fixture
def doubt(monkeypatch):
    """Makes the reader doubt the tiles of one name."""
    read = photos.read_photo

    def doubt(name):
        def read_doubtfully(data):
            reading = read(data)
            return reading._replace(tiles=tuple(s._replace(doubtful=str(s.tile) == name) for s in reading.tiles))

        monkeypatch.setattr(photos, "read_photo", read_doubtfully)

    return doubt


def test_without_the_extra_the_way_to_get_it_is_given(referee, monkeypatch):
    monkeypatch.setattr(photos, "find_spec", lambda module: None)
    for command in ("read", "check"):
        assert 'pip install ".[photo]"' in referee(command, "after.jpg").err


def test_typed_tiles_load_nothing_that_reads_photos():
    script = "import sys; from referee.cli.app import run; run(['check', 'r1-3']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "referee.cli.check" in loaded
    assert not {"numpy", "PIL", "onnxruntime", "referee.service.photos"} & set(loaded)


@needs_extra
class TestRead:
    def test_the_last_line_can_be_typed_back_in(self, referee):
        status, out, _ = referee("read", "after.jpg")
        assert (status, out.splitlines()[0], out.splitlines()[-1]) == (0, "13 tiles in 4 sets.", AFTER)

    def test_the_runtime_keeps_no_identifier_to_report_under(self, tmp_path):
        home = tmp_path / "home"
        home.mkdir()
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_", "CI"))}
        command = [sys.executable, "-m", "referee", "read", "after.jpg"]
        subprocess.run(command, env=environment | {"HOME": str(home)}, capture_output=True, check=True)
        assert list(home.iterdir()) == []

    def test_json(self, referee):
        record = referee("read", "after.jpg", "--json").json
        assert record["sets"] == [tiles.split() for tiles in AFTER.split(", ")]
        fourth = record["tiles"][3]
        assert (fourth["tile"], fourth["set"], fourth["doubtful"]) == ("r6", 2, False)
        assert [0 < x < record["width"] and 0 < y < record["height"] for x, y in fourth["corners"]] == [True] * 4

    def test_a_doubtful_tile_is_named(self, referee, doubt):
        doubt("o7")
        assert " 3  k7 b7 o7  doubtful: orange 7\n" in referee("read", "after.jpg").out

    def test_a_picture_with_no_tiles_says_so(self, referee):
        status, out, _ = referee("read", "empty.jpg")
        assert (status, out.startswith("No tile was found.")) == (1, True)
        assert referee("check", "empty.jpg").err.startswith("No tile was found in empty.jpg.")

    def test_the_marked_picture_is_saved(self, referee, tmp_path):
        assert referee("read", "after.jpg", "--output", tmp_path / "marked.png").out.endswith("marked.png.\n")
        assert (tmp_path / "marked.png").read_bytes().startswith(b"\x89PNG")

    @pytest.mark.parametrize(
        ("arguments", "cause"),
        [
            (["lost.jpg"], "Cannot read lost.jpg"),
            (["labels.jsonl"], "labels.jsonl: This is not a JPEG, PNG or WebP picture."),
            (["after.jpg", "--output", "./after.jpg"], "would replace the photo itself"),
            (["after.jpg", "--output", "marked.txt"], "must end in .jpg, .png or .webp"),
        ],
    )
    def test_refusals(self, referee, arguments, cause):
        assert cause in referee("read", *arguments).err


@needs_extra
class TestInPlaceOfTiles:
    @pytest.mark.parametrize(
        "arguments",
        [
            ["after.jpg", "--before", "before.jpg"],
            ["--before", "before.jpg", "after.jpg"],
            ["--before", "before.jpg", AFTER],
            ["--file", "after.jpg", "--before", "before.jpg", "--rack", "rack.jpg"],
        ],
    )
    def test_a_move(self, referee, arguments):
        record = referee("check", *arguments, "--json").json
        assert (record["legal"], record["played"], record["questions"]) == (True, ["r6"], [])
        assert record["photos"]["before"]["file"] == "before.jpg"

    def test_what_was_read_is_shown(self, referee):
        assert referee("check", "after.jpg").out.endswith(f"\nRead 13 tiles from after.jpg: {AFTER}\n")

    def test_a_name_may_hold_spaces_and_the_words_of_options(self, referee):
        shutil.copy("after.jpg", "before the opening.JPG")
        assert referee("check", "before the opening.JPG", "--json").json["legal"] is True

    def test_a_real_mistake_is_not_mended(self, referee):
        result = referee("check", "illegal.jpg", "--json")
        assert (result.status, result.json["legal"]) == (1, False)
        assert [(fault["rule"], fault["set"]) for fault in result.json["faults"]] == [("run-consecutive", 2)]

    def test_a_fault_on_a_doubtful_tile_is_a_question(self, referee, doubt):
        doubt("k12")
        status, out, _ = referee("check", "illegal.jpg")
        assert (status, out.startswith("Not sure."), "Illegal" in out) == (1, True, False)
        assert "Does set 2 really have black 12?" in out

    def test_a_photo_among_typed_tiles_is_refused(self, referee):
        for words in (["after.jpg", "r1-3"], ["r1-3", "after.jpg"], ["before.jpg", "after.jpg"]):
            assert "A photo stands for all of the tiles" in referee("check", *words).err

    def test_best(self, referee):
        record = referee("best", "--rack", "rack.jpg", "--table", "before.jpg", "--json").json
        typed = referee("best", "--rack", RACK, "--table", "r4-8, k7 b7 o7, b10 j b12 b13", "--json").json
        assert list(record.pop("photos")) == ["rack", "table"]
        assert record == typed

    def test_rescue(self, referee):
        record = referee("rescue", "illegal.jpg", "--json").json
        assert (record["leftover"], list(record["photos"])) == (["k9", "k10", "k12"], ["layout"])

    def test_score(self, referee):
        referee("game", "new", "Ann", "Bob")
        assert f"Read 6 tiles from rack.jpg: {RACK}" in referee("score", "Ann=out", "Bob=rack.jpg").out
        assert referee("sheet", "--json").json["totals"] == {"Ann": 71, "Bob": -71}

    def test_a_doubtful_rack_is_not_scored(self, referee, doubt):
        doubt("o9")
        referee("game", "new", "Ann", "Bob")
        refusal = referee("score", "Ann=out", "Bob=rack.jpg").err
        assert refusal == f'The photo leaves doubt about orange 9. Check the rack, and type it: Bob="{RACK}"\n'
        assert referee("sheet", "--json").json["rounds"] == []

    def test_at_a_terminal_a_doubtful_rack_is_asked_about(self, doubt, monkeypatch):
        doubt("o9")
        asked = []
        monkeypatch.setattr(tiles_or_photo, "prompt", lambda *question: asked.append(question) or "r6 k2 o6")
        assert tiles_or_photo.Photos(may_ask=True).rack_to_score("Bob", "rack.jpg") == "r6 k2 o6"
        assert asked == [("The photo leaves doubt about orange 9. Bob's rack", RACK)]
