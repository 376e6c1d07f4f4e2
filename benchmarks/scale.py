"""Commands on a file of 10,000 games, against the same on a file with only the game under way."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.timing import REFEREE, ratios, seconds
from referee.game import changes
from referee.game.ending import Ending
from referee.ruleset import Agreement
from referee.store.database import Store

GAMES, ROUNDS = 10_000, 5
CLUB = [f"Member {number}" for number in range(30)]


def fill(path: Path) -> None:
    random, start = Random(1), datetime(2016, 1, 1, tzinfo=UTC)
    with Store(path).writing() as repository:
        for number in range(GAMES):
            now = start + timedelta(hours=8 * number)
            game = changes.new_game(random.sample(CLUB, 4), Agreement(), Ending(rounds=ROUNDS), str(number), now)
            for _ in range(ROUNDS):
                racks = {name: str(random.randint(1, 60)) for name in game.names} | {random.choice(game.names): "out"}
                game = changes.add_round(game, racks, now, blocked=False)
            repository.add(game)


def report() -> None:
    with TemporaryDirectory() as folder:
        empty, full = Path(folder) / "empty.db", Path(folder) / "full.db"
        fill(full)
        print(f"{GAMES:,} games of {ROUNDS} rounds: {full.stat().st_size / 1e6:.0f} MB")
        for path in (empty, full):
            seconds([*REFEREE, "game", "new", "Ann", "Bob", "--db", path])
        for command in (["score", "Ann=out", "Bob=5"], ["sheet"], ["stats"]):
            ratio = ratios([*REFEREE, *command, "--db", empty], {"full": [*REFEREE, *command, "--db", full]})["full"]
            print(f"{command[0]}: {ratio:.2f} times its time on an empty file")
