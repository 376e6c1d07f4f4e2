"""The camera's routes."""

import html
import re

import pytest
from phone_driver import Phone
from support import ROOT

from referee.service import photos

SCENES = ROOT / "tests" / "photo" / "scenes"
KEPT = "/games/1/kept-table"

needs_extra = pytest.mark.skipif(not photos.photos_available(), reason="needs the photo extra")


def upload(phone, path, name):
    return phone.send("POST", path, (SCENES / f"{name}.jpg").read_bytes())


def verdict(phone, doubts, table="r1 r2 r3; k9 k10 k12"):
    return phone.get("/photo/verdict", table=table, **{"table-doubts": doubts})


def test_a_fault_on_a_doubtful_tile_is_a_question_that_cannot_be_sent_to_every_screen(phone):
    unsure = verdict(phone, "2:3")
    assert unsure.text.startswith("Not sure.")
    assert "Does set 2 really have black 12?" in unsure.text
    assert "data-legal" not in unsure.body


@pytest.mark.parametrize("doubts", ["", "1:1 1", "2:4 3 0:0 -1:-1 x"])
def test_a_fault_stands_where_the_doubt_is_elsewhere_or_nowhere(phone, doubts):
    stands = verdict(phone, doubts)
    assert stands.text.startswith("Illegal.")
    assert 'data-legal="false"' in stands.body


def test_a_tile_that_is_not_seen_again_is_asked_for_until_both_readings_are_confirmed(phone):
    move = {"table": "r1 r2 r3 r4", "move": "r1 r2 r3; k7 b7 o7"}
    assert "Is red 4 still on the table?" in phone.get("/photo/verdict", **move, **{"move-doubts": ""}).text
    assert phone.get("/photo/verdict", **move).text.startswith("Illegal.")


@pytest.mark.parametrize(
    ("move", "headline"),
    [("r1-4; k9 k10 k12", "Not sure."), ("r1-3; k8 k9 k10 k12", "Not sure."), ("r1 r2 r3 r5; k9 k10 k12", "Illegal.")],
)
def test_a_move_tapped_in_on_a_photographed_table_is_not_convicted_of_its_misreading(phone, move, headline):
    page = phone.get("/photo/verdict", table="r1-3; k9 k10 k12", move=move, **{"table-doubts": "2:3"})
    assert page.text.startswith(headline)


def test_the_steps_back_name_the_tiles_that_return_to_the_rack(phone):
    page = phone.get("/photo/put-back", table="r4-8", move="r4-6; r6-8").text
    assert "Take red 6 back to the rack." in page
    assert "Legal." in page
    assert phone.get("/photo/put-back", table="r4-8").status == 400


def test_without_the_extra_the_way_to_get_it_is_given(phone, monkeypatch):
    monkeypatch.setattr(photos, "find_spec", lambda module: None)
    assert 'pip install ".[photo]"' in phone.get("/tiles").text
    assert "needs the photo extra" in upload(phone, "/photo", "after").json["error"]


@needs_extra
class TestWithTheExtra:
    def test_a_photo_is_read(self, phone):
        assert upload(phone, "/photo", "rack").json["sets"] == [["r6", "k2", "o9", "b11"], ["j", "k13"]]

    def test_refusals_name_the_cause(self, phone):
        assert upload(phone, "/photo", "empty").json["error"].startswith("No tile was found.")
        assert (
            "Export this one as JPEG" in phone.send("POST", "/photo", b"\0\0\0\x18ftypheic" + bytes(99)).json["error"]
        )
        assert phone.send("POST", "/photo", **{"Content-Length": "10000001"}).status == 413

    def test_every_phone_sees_the_kept_photo_for_that_turn_only(self, game, table, phone):
        other = Phone(table.url)
        phone.tap("start")
        assert upload(phone, KEPT, "before").json == {"said": "12 tiles are kept for this turn."}
        picture = html.unescape(re.search(r'<img class="kept" src="([^"]*)"', other.get(KEPT).body)[1])
        assert other.get(picture).headers["content-type"] == "image/jpeg"
        phone.tap("pass")
        assert (other.game()["screens"]["kept_table"], other.get(picture).status) == (False, 404)
        assert "No photo is kept for this turn." in other.get(KEPT).text
        phone.tap("back")
        assert other.game()["screens"]["kept_table"] is True

    def test_a_kept_photo_is_not_stored(self, game, db, phone):
        assert upload(phone, KEPT, "before").status == 200
        stored = [file.read_bytes() for file in db.parent.rglob("*") if file.is_file()]
        assert stored
        assert not any(b"JFIF" in content for content in stored)

    def test_a_photo_with_no_tiles_is_kept_and_says_so(self, game, phone):
        assert "no tile was found" in upload(phone, KEPT, "empty").json["said"]
        assert "Photograph the table now" in phone.get(KEPT).text
