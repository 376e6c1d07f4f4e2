"""The camera on a phone, with rendered scenes for photos."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from browser_driver import ON_ITS_SIDE, SMALL_TARGETS, UPRIGHT
from playwright.sync_api import expect
from support import ROOT

from referee.service import photos

SCENES = ROOT / "tests" / "photo" / "scenes"

pytestmark = [
    pytest.mark.skipif(not photos.photos_available(), reason="needs the photo extra"),
    pytest.mark.usefixtures("game"),
]


def photograph(phone, scene, button='[data-tap="camera"]'):
    with phone.page.expect_file_chooser() as chooser:
        phone[button].locator("visible=true").first.tap()
    chooser.value.set_files(SCENES / f"{scene}.jpg" if isinstance(scene, str) else scene)


def at_the_tiles(scan, table, scene, **options):
    phone = scan(table.url, **options)
    phone.tap("Tiles")
    photograph(phone, scene)
    expect(phone["#photo"]).to_be_visible()
    return phone


def middle_of(phone, name):
    box = phone["#photo .mark"].filter(has_text=name).first.locator("polygon").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def correct(phone, name, action):
    """Tap a tile in the photo, and then a button such as `remove`, or the key of another tile."""
    phone["#photo"].scroll_into_view_if_needed()
    phone.page.touchscreen.tap(*middle_of(phone, name))
    choose(phone, action)


def choose(phone, action):
    phone[f'#correction :is(button[data-offer="{action}"], [data-as="{action}"])'].first.tap()
    expect(phone["#correction"]).to_be_hidden()


def verdict_is(phone, text, sets):
    expect(phone[".photo-set"]).to_have_count(sets)
    expect(phone["#verdict"]).to_contain_text(text)


@pytest.fixture
def doubtful_twelve(monkeypatch):
    read = photos.read_photo

    def read_doubtfully(data):
        reading = read(data)
        return reading._replace(tiles=tuple(seen._replace(doubtful=str(seen.tile) == "k12") for seen in reading.tiles))

    monkeypatch.setattr(photos, "read_photo", read_doubtfully)


def test_the_verdict_follows_each_correction(table, scan):
    phone = at_the_tiles(scan, table, "illegal")
    verdict_is(phone, "Illegal.", sets=3)
    expect(phone['.photo-set[data-state="invalid"]']).to_have_text("k9k10k12")
    correct(phone, "k12", "k11")
    verdict_is(phone, "Legal.", sets=3)
    correct(phone, "k10", "split-after")
    verdict_is(phone, "Illegal.", sets=4)
    correct(phone, "k11", "join")
    verdict_is(phone, "Legal.", sets=3)

    place = middle_of(phone, "k10")
    correct(phone, "k10", "remove")
    correct(phone, "k9", "split-after")
    verdict_is(phone, "Illegal.", sets=4)
    phone.page.touchscreen.tap(*place)
    choose(phone, "j")
    verdict_is(phone, "Legal.", sets=3)
    assert phone.sets()[1] == "black 9, joker, black 11"

    phone[".slot"].first.tap()
    choose(phone, "o5")
    verdict_is(phone, "Illegal.", sets=3)
    phone['[data-tap="undo-tiles"]'].tap()
    phone.page.reload()
    verdict_is(phone, "Legal.", sets=3)


@pytest.mark.usefixtures("doubtful_twelve")
def test_a_fault_on_a_doubtful_tile_is_a_question_until_someone_has_looked(table, scan):
    phone = at_the_tiles(scan, table, "illegal")
    phone.sees("Not sure.", "Does set 2 really have black 12?")
    expect(phone["#photo .doubtful"]).to_have_text("k12?")
    expect(phone["form[data-ruling]"]).to_be_hidden()
    phone["#sets .doubtful"].tap()
    choose(phone, "confirm")
    verdict_is(phone, "Illegal.", sets=3)
    phone['[data-tap="undo-tiles"]'].tap()
    phone.tap("I have looked: the reading is right")
    verdict_is(phone, "Illegal.", sets=3)


def test_a_photographed_table_serves_a_tapped_move_and_a_photographed_rack(table, scan):
    phone = at_the_tiles(scan, table, "before")
    phone.tap("Move")
    phone[".slot"].first.tap()
    phone.keys("r9")
    phone.sees("Legal.", "Played from the rack")
    phone.tap("Rack")
    photograph(phone, "rack", '[data-tap="gallery"]')
    phone.tap("Find the best play")
    phone.sees("To do")


def test_a_rack_is_counted_from_a_photo(table, scan):
    phone = scan(table.url)
    phone.open("/games/1/rounds/3/racks/1")
    photograph(phone, "rack")
    phone.sees("71 points")
    correct(phone, "o9", "o6")
    phone.sees("68 points")
    phone.tap("Done")
    expect(phone['.racks [data-player="Bob"]']).to_contain_text("68")


def test_put_it_back_as_it_was(table, scan):
    ann, bob = scan(table.url), scan(table.url)
    ann.tap_clock()
    ann.clock_shows("Ann", "calm")
    photograph(ann, "before")
    ann.sees("12 tiles are kept for this turn.")
    expect(bob['[data-kept="time-up"]']).to_be_hidden()
    table.let_pass(61)
    bob.tap("Put it back as it was")
    expect(bob["img.kept"]).to_have_js_property("naturalWidth", 640)
    photograph(bob, "after")
    bob.sees("Take red 6 back to the rack.", "Legal.")
    expect(bob[".photo-set"]).to_have_count(4)
    bob.tap("See why, or correct the reading")
    correct(bob, "r8", "remove")
    bob.sees("Not sure.", "Does set 2 also have red 8?")
    ann.tap_clock()
    ann.sees("Keep table")


def test_a_photo_is_turned_as_its_exif_says_and_shrunk(table, scan, tmp_path):
    from PIL import Image, ImageOps

    exif = Image.Exif()
    exif[0x0112] = 6
    large = ImageOps.scale(Image.open(SCENES / "after.jpg"), 6).transpose(Image.Transpose.ROTATE_90)
    large.save(tmp_path / "large.jpg", exif=exif)
    phone = at_the_tiles(scan, table, tmp_path / "large.jpg")
    verdict_is(phone, "Legal.", sets=4)
    assert [phone["#photo image"].get_attribute(side) for side in ("width", "height")] == ["2400", "1800"]


def test_what_cannot_be_read_says_why(table, scan, tmp_path, monkeypatch):
    phone = scan(table.url)
    phone.tap("Tiles")
    photograph(phone, "empty")
    phone.sees("No tile was found.")
    (tmp_path / "table.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(99))
    photograph(phone, tmp_path / "table.heic")
    phone.sees("Export this one as JPEG")
    monkeypatch.setattr(photos, "find_spec", lambda module: None)
    phone.page.reload()
    phone['[data-tap="camera"]'].tap()
    phone.sees('pip install ".[photo]"')


@pytest.mark.parametrize(("size", "theme"), [(UPRIGHT, "light"), (ON_ITS_SIDE, "dark")], ids=["upright", "side"])
@pytest.mark.usefixtures("doubtful_twelve")
def test_every_view_is_accessible(table, scan, size, theme):
    phone, faults = at_the_tiles(scan, table, "illegal", size=size, color_scheme=theme), []

    def inspect(text):
        phone.sees(text)
        faults.extend((text, violation["id"]) for violation in Axe().run(phone.page).response["violations"])
        faults.extend((text, target) for target in phone.page.evaluate(SMALL_TARGETS))
        assert phone.page.evaluate("document.documentElement.scrollWidth") == size[0]

    inspect("Not sure.")
    phone["#sets .doubtful"].tap()
    inspect("Which tile is this?")
    phone.open("/games/1/kept-table")
    photograph(phone, "before")
    inspect("Photograph the table now")
    photograph(phone, "illegal")
    inspect("To do")
    phone.open("/games/1/rounds/3/racks/1")
    photograph(phone, "rack")
    inspect("71 points")
    assert faults == []
