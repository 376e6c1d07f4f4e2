"""How well and how fast photos are read: `python -m benchmarks.photo [FOLDER...]`, with the `photo` extra.

A folder holds photos and `labels.jsonl`, with a line for each: `file`, `scene` (any word to group by), `tiles`, and
for a table its `sets`. Without a folder, the tests' few rendered scenes are read.
"""

import io
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from PIL import Image

from benchmarks.timing import EMPTY, REFEREE, ratios
from referee.service.photos import read_photo

SCENES = Path(__file__).parent.parent / "tests" / "photo" / "scenes"
TWELVE_MEGAPIXELS = (4032, 3024)


def report(folders: Sequence[Path] = (SCENES,)) -> None:
    labelled = [
        (folder / label["file"], label)
        for folder in folders
        for label in map(json.loads, (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines())
    ]
    tallies = defaultdict(Counter)
    for file, label in labelled:
        tallies[label["scene"]].update(_tally(file, label))
    print("| Scene | Photos | Tiles | Found | Right | Wholly right | Doubtful | Wrong, not doubtful |")
    print("|---|---|---|---|---|---|---|---|")
    for scene, tally in tallies.items():
        found, right, doubtful = (
            f"{tally[part] / max(tally[whole], 1):.1%}"
            for part, whole in (("right", "tiles"), ("right", "read"), ("doubtful", "read"))
        )
        cells = (scene, tally["photos"], tally["tiles"], found, right, tally["wholly"], doubtful, tally["silent"])
        print("|", " | ".join(map(str, cells)), "|")
    fullest, label = max(labelled, key=lambda pair: len(pair[1]["tiles"]))
    print(f"\nAt 12 megapixels, with {len(label['tiles'])} tiles:")
    _report_speed(fullest)


def _tally(file: Path, label: dict) -> dict[str, int]:
    """Labels give no places, so tiles are matched as multisets. A misread tile is both not found and not right."""
    reading = read_photo(file.read_bytes())
    truth, read = Counter(label["tiles"]), Counter(str(seen.tile) for seen in reading.tiles)
    sure = Counter(str(seen.tile) for seen in reading.tiles if not seen.doubtful)
    same_sets = "sets" not in label or _either_way(label["sets"]) == _either_way(reading.sets)
    return {
        "photos": 1,
        "tiles": truth.total(),
        "read": read.total(),
        "right": (truth & read).total(),
        "wholly": truth == read and same_sets,
        "doubtful": read.total() - sure.total(),
        "silent": (sure - truth).total(),
    }


def _either_way(sets: Iterable[Iterable[object]]) -> list[list[str]]:
    rows = [list(map(str, tiles)) for tiles in sets]
    return sorted(min(row, row[::-1]) for row in rows)


def _report_speed(file: Path) -> None:
    enlarged = io.BytesIO()
    Image.open(file).resize(TWELVE_MEGAPIXELS).save(enlarged, "JPEG", quality=92)
    times = []
    for _ in range(9):
        start = process_time()
        read_photo(enlarged.getvalue())
        times.append(process_time() - start)
    print(f"warm: {median(times):.2f} s of CPU")
    with TemporaryDirectory() as folder:
        photo = Path(folder) / "photo.jpg"
        photo.write_bytes(enlarged.getvalue())
        commands = {name: [*REFEREE, name, photo, "--db", Path(folder) / "none.db"] for name in ("read", "check")}
        for name, ratio in ratios(EMPTY, commands).items():
            print(f"{name}: {ratio:.1f} times the empty command")


if __name__ == "__main__":
    report([Path(name) for name in sys.argv[1:]] or [SCENES])
