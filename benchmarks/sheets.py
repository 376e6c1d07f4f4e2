"""How often a randomly laid out sheet is imported rightly, and how long the largest game takes."""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.timing import REFEREE, seconds

SEEDS = range(20_000, 23_000)
"""Not those of the tests, and none has guided a change."""
ROUNDS, PLAYERS = 2_000, 50


def largest_sheet() -> str:
    random, rows = Random(1), [[f"{first}{second}" for first in "ABCDE" for second in "abcdefghij"]]
    for _ in range(ROUNDS):
        scores = [-random.randint(1, 60) for _ in range(PLAYERS - 1)]
        scores.insert(random.randrange(PLAYERS), -sum(scores))
        rows.append(list(map(str, scores)))
    return "\n".join(map(",".join, rows))


def report() -> None:
    sys.path.append(str(Path(__file__).parent.parent / "tests"))
    from sheet_maker import Sheet

    for outcome, count in Counter(Sheet(seed).outcome() for seed in SEEDS).most_common():
        print(f"{outcome}: {count} of {len(SEEDS):,}")
    with TemporaryDirectory() as folder:
        sheet = Path(folder) / "sheet.csv"
        sheet.write_text(largest_sheet())
        taken = seconds([*REFEREE, "import", sheet, "--db", Path(folder) / "scores.db"])
        print(f"{ROUNDS:,} rounds of {PLAYERS} players: {taken:.1f} s")
