"""The shipped models, on rendered scenes that they were not trained on."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageOps

from referee.notation import read_layout
from referee.photo.marking import marked
from referee.photo.reader import read
from referee.resources import data_folder
from referee.service.photos import photos_available

pytestmark = pytest.mark.skipif(not photos_available(), reason="needs the photo extra")

SCENES = Path(__file__).with_name("scenes")
LABELS = {label["file"]: label for label in map(json.loads, (SCENES / "labels.jsonl").read_text("utf-8").splitlines())}
AFTER = read_layout("r4-6, r6-8, k7 b7 o7, b10 j b12 b13")


def scene(name="after"):
    return Image.open(SCENES / f"{name}.jpg")


def saved(image, file_format="JPEG", **options):
    file = io.BytesIO()
    image.save(file, file_format, quality=90, **options)
    return file.getvalue()


def middle(seen):
    return tuple(sum(axis) / 4 for axis in zip(*seen.corners, strict=True))


@pytest.mark.parametrize("file", LABELS)
def test_a_scene_is_read_as_it_lies(file):
    reading = read((SCENES / file).read_bytes())
    assert [list(map(str, tiles)) for tiles in reading.sets] == LABELS[file]["sets"]


@pytest.mark.parametrize("degrees", [25, 90, 140, 180, 250])
def test_any_rotation_reads_alike_so_that_a_six_is_not_a_nine(degrees):
    turned = scene().rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    assert sorted(read(saved(turned)).sets) == sorted(AFTER)


@pytest.mark.parametrize("file_format", ["PNG", "WEBP"])
def test_other_formats_read_alike(file_format):
    assert read(saved(scene(), file_format)).sets == AFTER


def test_exif_turns_and_unmirrors_the_photo():
    exif = Image.Exif()
    exif[0x0112] = 5
    reading = read(saved(scene().transpose(Image.Transpose.TRANSPOSE), exif=exif))
    assert (reading.sets, reading.size) == (AFTER, scene().size)


def test_corners_are_in_pixels_of_the_whole_photo():
    small, large = read(saved(scene())), read(saved(ImageOps.scale(scene(), 6)))
    assert (large.sets, large.size) == (AFTER, (3840, 2880))
    for one, other in zip(small.tiles, large.tiles, strict=True):
        assert middle(other) == pytest.approx([6 * axis for axis in middle(one)], abs=30)


def test_a_set_that_runs_off_the_picture_is_in_doubt():
    left, _ = middle(read(saved(scene())).tiles[-4])
    reading = read(saved(scene().crop((0, 0, left + 150, 480))))
    assert reading.sets[-1] == AFTER[-1][:3]
    assert 4 in reading.doubtful_sets


def test_a_hidden_tile_leaves_its_neighbours_sets_in_doubt():
    image = scene("before")
    ImageDraw.Draw(image).polygon(read(saved(image)).tiles[2].corners, fill="#303030")
    reading = read(saved(image))
    assert (reading.sets[:2], reading.doubtful_sets) == (read_layout("r4 r5, r7 r8"), {1, 2})


def test_a_tile_at_the_end_of_a_row_whose_numeral_is_lost_leaves_that_set_in_doubt():
    image = scene("before")
    clear = read(saved(image))
    last = clear.tiles[7]
    x, y = middle(last)
    ImageDraw.Draw(image).polygon(last.corners, fill=image.getpixel((x - 18, y + 10)))
    reading = read(saved(image))
    assert (clear.doubtful_sets, reading.sets[1:2], reading.doubtful_sets) == (set(), read_layout("k7 b7"), {2})


@pytest.mark.parametrize("image", [Image.new("RGB", (400, 300), "white"), Image.effect_noise((400, 300), 80)])
def test_a_picture_of_nothing_has_no_tiles(image):
    assert read(saved(image)).tiles == ()


def test_marking_draws_on_the_tiles_and_keeps_no_metadata():
    exif = Image.Exif()
    exif[0x010F] = "a phone"
    data = saved(scene(), exif=exif)
    reading = read(data)
    original, drawn = Image.open(io.BytesIO(data)), Image.open(io.BytesIO(marked(data, reading, ".PNG")))
    corner = reading.tiles[0].corners[0]
    assert (drawn.format, dict(drawn.getexif())) == ("PNG", {})
    assert drawn.getpixel(corner) != original.getpixel(corner)
    assert drawn.getpixel((5, 5)) == original.getpixel((5, 5))


def test_the_models_are_small():
    assert 0 < sum(file.stat().st_size for file in (data_folder() / "photo").iterdir()) < 5_000_000
