"""Renders whole photos that training never saw, with labels, as `benchmarks.photo` reads them.

python -m training.photo.samples crowded FOLDER
python -m training.photo.samples staged tests/photo/scenes
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from referee.notation import read_layout
from referee.tiles import JOKER, NUMBERED, Layout, all_tiles
from training.photo.arrangements import Arrangement, Place, sets_on_a_table
from training.photo.box import Box
from training.photo.chance import Chance
from training.photo.numerals import Font, installed_fonts
from training.photo.scene import Scene, random_view, render

CROWDED_SCENES = 24
STAGED = {
    "before": ("table", "r4-8, k7 b7 o7, b10 j b12 b13"),
    "after": ("table", "r4-6, r6-8, k7 b7 o7, b10 j b12 b13"),
    "illegal": ("table", "o1-3, k9 k10 k12, r13 b13 k13"),
    "rack": ("rack", "r6 k2 o9 b11, j k13"),
    "large": ("large", "r10-13, k6 k9 b1 o11, o12 b8 j"),
    "empty": ("table", ""),
}


class Sample(NamedTuple):
    name: str
    kind: str
    scene: Scene


def crowded(fonts: Sequence[Font]) -> Iterator[Sample]:
    """Tables of up to 106 tiles, seen from a seat."""
    size = (1600, 1200)
    for number in range(1, CROWDED_SCENES + 1):
        chance = Chance(1_000 + number)
        box = _box(chance, fonts, large_numerals=False)
        arrangement = sets_on_a_table(chance, box, (10, 8), chance.randint(82, 106))
        drawn = iter(chance.sample([*NUMBERED, JOKER] * 2, 106))
        tiles = [[next(drawn) for _ in row] for row in arrangement.rows]
        view = random_view(chance, size, 46, tilt=chance.uniform(0.65, 1), roll=0, bearing=chance.gauss(0, 0.15))
        yield Sample(f"crowded-{number}", "crowded", render(chance, box, arrangement, tiles, view, size))


def staged(fonts: Sequence[Font]) -> Iterator[Sample]:
    """The small scenes that the tests read."""
    size = (640, 480)
    for number, (name, (kind, text)) in enumerate(STAGED.items()):
        chance = Chance(2_000 + number)
        box, layout = _box(chance, fonts, large_numerals=kind == "large"), read_layout(text, may_be_empty=True)
        step = box.height * {"table": 1.3, "rack": 1.05, "large": 0.85}[kind]
        view = random_view(chance, size, 56, tilt=0.9, roll=chance.gauss(0, 0.05), bearing=0)
        yield Sample(name, kind, render(chance, box, _one_under_another(layout, step), layout, view, size))


def label(sample: Sample) -> dict[str, Any]:
    rows = tuple(tuple(label.tile for label in row) for row in sample.scene.rows)
    return {
        "file": f"{sample.name}.jpg",
        "scene": sample.kind,
        "tiles": list(map(str, all_tiles(rows))),
        "sets": [list(map(str, row)) for row in rows],
    }


def _box(chance: Chance, fonts: Sequence[Font], *, large_numerals: bool) -> Box:
    """One without green ink, which has no right reading."""
    while (box := Box(chance, fonts, large_numerals=large_numerals)).green is not None:
        pass
    return box


def _one_under_another(layout: Layout, step: float) -> Arrangement:
    rows = [
        [
            Place(1.03 * (at - (len(tiles) - 1) / 2), step * (line - (len(layout) - 1) / 2), 0)
            for at in range(len(tiles))
        ]
        for line, tiles in enumerate(layout)
    ]
    return Arrangement(rows, [], [])


def main() -> None:
    kinds = {"crowded": crowded, "staged": staged}
    parser = argparse.ArgumentParser(description="Renders labelled photos.")
    parser.add_argument("kind", choices=kinds)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with (arguments.folder / "labels.jsonl").open("w", encoding="utf-8") as labels:
        for sample in kinds[arguments.kind](installed_fonts()):
            Image.fromarray(sample.scene.picture).save(arguments.folder / f"{sample.name}.jpg", quality=85)
            print(json.dumps(label(sample)), file=labels)


if __name__ == "__main__":
    main()
