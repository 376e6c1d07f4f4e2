"""Needs the `train-photo` extra, but no font beyond Pillow's own."""

import pytest

pytest.importorskip("cv2")

import numpy as np
from PIL import Image, ImageFont

from referee.photo import outputs
from referee.photo.pyramid import CROP_HEIGHT, CROP_WIDTH, Pyramid
from referee.photo.recognition import Guess, refine
from training.photo.chance import Chance
from training.photo.examples import Examples
from training.photo.numerals import installed_fonts
from training.photo.scene import random_scene

FONTS = [ImageFont.load_default(76)]


@pytest.fixture(scope="module")
def scenes():
    chance = Chance(99)
    return [random_scene(chance, FONTS) for _ in range(6)]


def test_a_seed_decides_the_scene(scenes):
    assert np.array_equal(random_scene(Chance(99), FONTS).picture, scenes[0].picture)
    assert not np.array_equal(scenes[0].picture, scenes[1].picture)


def test_the_labels_say_where_the_tiles_were_drawn(scenes):
    agreed = []
    for scene in scenes:
        labels = [label for row in scene.rows for label in row if (abs(label.pose[:2, 2] - 160) < 130).all()]
        pyramid = Pyramid(Image.fromarray(scene.picture))
        for label in labels:
            agreed.append([seen.tile for seen in refine(pyramid, [Guess(label.pose[None], 1)])] == [label.tile])
    assert len(agreed) > 30
    assert np.mean(agreed) > 0.8


def test_an_example_has_one_number_if_it_is_a_tile_and_none_if_not(scenes):
    examples = Examples(Chance(0), scenes)
    crops, truths = map(np.stack, zip(*(examples.for_classifier() for _ in range(100)), strict=True))
    assert crops.shape == (100, CROP_HEIGHT, CROP_WIDTH, 3)
    assert 40 < truths[:, outputs.UPRIGHT].sum() < 80
    assert np.array_equal(truths[:, outputs.NUMBER].sum(axis=1), truths[:, outputs.UPRIGHT])


def test_missing_fonts_are_named_with_the_way_to_get_them(tmp_path):
    with pytest.raises(SystemExit, match="apt-get install fonts-"):
        installed_fonts(tmp_path)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("name", ["FINDER", "CLASSIFIER"])
def test_training_twice_exports_the_same_model(scenes, tmp_path, name):
    pytest.importorskip("torch")
    from training.photo import train

    recipe = getattr(train, name)._replace(steps=2, batch_size=8)
    models = []
    for _ in range(2):
        train.export(recipe, train.train(recipe, scenes), scenes, tmp_path)
        models.append((tmp_path / f"{recipe.name}.onnx").read_bytes())
    assert models[0] == models[1]
