"""Whole commands against the least that a Typer command printing through Rich can cost."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import EMPTY, REFEREE, ratios, seconds


def report() -> None:
    with TemporaryDirectory() as folder:
        none, game = (["--db", Path(folder) / name] for name in ("none.db", "game.db"))
        seconds([*REFEREE, "game", "new", "Ann", "Bob", "--house", "opening-points=20", *game])
        table = [*REFEREE, "check", "r1 r2 r3, k7 b7 j, o12 o13 o1"]
        quick = {
            "check, no game": [*table, *none],
            "check, game under way": [*table, *game],
            "check of a move with a joker": [*REFEREE, "check", "r3-5, j b8 b9", "--before", "r3 j r5", *game],
            "ask": [*REFEREE, "ask", "gran says i cant use the smiley to come out", *game],
            "ask about a play": [*REFEREE, "ask", "can i swap my red 5 for the joker in blue 5 black 5 joker", *game],
            "ask in German": [*REFEREE, "ask", "--lang", "de", "darf ich mit dem Joker rauskommen", *game],
        }
        for name, ratio in ratios(EMPTY, quick).items():
            print(f"{name}: {ratio:.2f} times the empty command")
        score = ratios([*EMPTY, "sqlmodel"], {"score": [*REFEREE, "score", "Ann=out", "Bob=5", *game]})["score"]
        print(f"score: {score:.2f} times the empty command importing sqlmodel")
