"""How well `mix` seats a club, and how long the whole command takes for the largest tournament."""

import os
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.timing import REFEREE, seconds
from referee.ruleset import Agreement
from referee.service.games import GameService, RoundEntry
from referee.service.tournaments import TournamentService
from referee.tournament.mixing import mixed
from referee.tournament.seating import table_sizes
from referee.tournament.settings import TournamentSettings

STAGES, DRAWS = 6, 5
SIZES = (6, 7, 8, 10, 11, 12, 13, 14, 18, 25, 33, 50, 199)


def evening(players: int, random: Random) -> tuple[int, int, int]:
    """The stages before anyone meets twice, the most that a pair meets, and the gap in turns at a table of three."""
    names, history, meetings, fresh = list(map(str, range(players))), [], Counter(), 0
    for _ in range(STAGES):
        history.append(mixed(names, table_sizes(players), history, (), random))
        meetings.update(pair for group in history[-1] for pair in combinations(sorted(group), 2))
        fresh += max(meetings.values()) == 1
    threes = [sum(name in group and len(group) == 3 for stage in history for group in stage) for name in names]
    return fresh, max(meetings.values()), max(threes) - min(threes)


def processor_seconds(command: list[object]) -> float:
    before = os.times()
    seconds(command)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def time_the_largest(path: Path) -> None:
    games, random = GameService(path), Random(1)
    tournaments = TournamentService(games)
    number = tournaments.start("Open", (f"Player {at}" for at in range(200)), Agreement(), TournamentSettings()).id
    for stage in range(1, 11):
        if stage in (1, 5, 10):
            times = []
            for _ in range(3):
                times.append(processor_seconds([*REFEREE, "tournament", "seat", "--db", path]))
                tournaments.unseat(number)
            print(f"200 players, stage {stage}: {median(times):.2f} s of processor time")
        for table in tournaments.seat(number).unfinished_tables:
            for winner in table.players:
                racks = {name: str(random.randint(1, 60)) for name in table.players} | {winner: "out"}
                games.score(table.game.id, RoundEntry(racks))


def report() -> None:
    print(f"Over {STAGES} stages, the worst of {DRAWS} draws:")
    for players in SIZES:
        fresh, most, gap = zip(*(evening(players, Random(draw)) for draw in range(DRAWS)), strict=True)
        print(f"{players} players: {min(fresh)} without a repeat, {max(most)} meetings at most, a gap of {max(gap)}")
    with TemporaryDirectory() as folder:
        time_the_largest(Path(folder) / "open.db")
        empty = median(
            processor_seconds([*REFEREE, "game", "list", "--db", Path(folder) / "none.db"]) for _ in range(3)
        )
        print(f"game list with no games: {empty:.2f} s")
