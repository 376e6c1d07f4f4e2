"""Measures `best` and `rescue` on seeded positions, beside the integer-programming `rummikub-solver`.

Run it with `python -m benchmarks.solver`, after installing the `bench` extra. Times are CPU times, and the two solvers
take turns, so that the ratios hold on a busy machine.
"""

import compileall
import os
import subprocess
import sys
import sysconfig
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple, TypeVar

import referee
from referee.editions import shipped_edition, shipped_editions
from referee.ruleset import Ruleset
from referee.service.solve import SEARCH_SECONDS
from referee.solver import Play, best, rescue
from referee.system import deadline
from referee.tiles import COLOURS, HIGHEST, JOKER, NUMBERED, Layout, Tile, Tiles, all_tiles, short

STAGES = {"early": ((6, 25), (8, 20)), "mid": ((25, 55), (5, 16)), "late": ((55, 90), (2, 12))}
"""The fewest and most tiles on the table, and on the rack."""

PEER_COMMAND = """
import sys
from rummikub_solver import RuleSet, SolverMode
rules = RuleSet()
game = rules.new_game()
game.add_rack(*map(int, sys.argv[1].split()))
game.add_table(*map(int, sys.argv[2].split()))
print(rules.solve(game, SolverMode.TILE_COUNT))
"""

# A child's peak memory starts from its parent's, so commands are started by a small process and not by this one.
METER = """
import resource, subprocess, sys
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(status > 1)
"""

T = TypeVar("T")


class Deal(NamedTuple):
    rack: Tiles
    table: Layout
    opening: bool = False


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def box(rules: Ruleset) -> list[Tile]:
    return [*NUMBERED * rules.copies, *[JOKER] * rules.jokers]


def deals(count: int, seed: int, rules: Ruleset) -> Iterator[Deal]:
    """Early, middle and late positions in turn. In a third of the early ones the player has yet to open."""
    random = Random(seed)
    for at in range(count):
        on_table, on_rack = list(STAGES.values())[at % len(STAGES)]
        pool = Counter(box(rules))
        table = _table(random, pool, random.randint(*on_table))
        rack = random.sample(sorted(pool.elements()), random.randint(*on_rack))
        yield Deal(tuple(rack), table, opening=at % 9 == 0)


def _table(random: Random, pool: Counter[Tile], size: int) -> Layout:
    """Random sets taken from the pool, of about so many tiles. Jokers reach the table as often as other tiles do."""
    table: list[Tiles] = []
    for _ in range(1000):
        if random.random() < 0.5:
            number = random.randint(1, HIGHEST)
            tiles = [Tile(colour, number) for colour in sorted(random.sample(COLOURS, random.choice((3, 3, 4))))]
        else:
            colour, length = random.choice(COLOURS), random.choice((3, 3, 3, 4, 4, 5, 6))
            first = random.randint(1, HIGHEST - length + 1)
            tiles = [Tile(colour, number) for number in range(first, first + length)]
        tiles = [JOKER if random.random() < pool[JOKER] / pool.total() else tile for tile in tiles]
        if Counter(tiles) <= pool and tiles.count(JOKER) < len(tiles) and sum(map(len, table)) + len(tiles) <= size:
            pool.subtract(tiles)
            table.append(tuple(tiles))
    return tuple(table)


def broken_table(deal: Deal, random: Random) -> Layout:
    """The table after a failed rearrangement: some tiles moved between sets, and up to two added from the rack."""
    sets = [list(tiles) for tiles in deal.table] + [[], []]
    for _ in range(random.randint(2, 8)):
        source = random.choice([tiles for tiles in sets if tiles])
        tile = source.pop(random.randrange(len(source)))
        random.choice(sets).append(tile)
    for tile in deal.rack[: random.randint(0, 2)]:
        random.choice(sets).append(tile)
    return tuple(tuple(tiles) for tiles in sets if tiles)


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """What the work returns, and the milliseconds that it took."""
    start = process_time()
    return work(), (process_time() - start) * 1000


def p95(values: Sequence[float]) -> float:
    return quantiles(values, n=20)[-1]


def spread(times: Sequence[float]) -> str:
    return f"median {median(times):.1f} ms, p95 {p95(times):.1f} ms, worst {max(times):.0f} ms"


def solve(deal: Deal, rules: Ruleset) -> Play:
    return best(deal.rack, deal.table, rules, opening=deal.opening, out_of_time=deadline(SEARCH_SECONDS))


def peer_numbers(tiles: Sequence[Tile]) -> list[int]:
    """The peer numbers its tiles from 1, colour by colour, with the joker last."""
    return [len(NUMBERED) + 1 if tile.is_joker else NUMBERED.index(tile) + 1 for tile in tiles]


def peer_solver() -> Callable[[Deal], int]:
    """A function giving the most tiles that the peer can play."""
    from rummikub_solver import RuleSet, SolverMode

    rules = RuleSet()

    def most(deal: Deal) -> int:
        game = rules.new_game()
        game.add_rack(*peer_numbers(deal.rack))
        if not deal.opening:  # Shown the table, it would go on to use it in the opening turn.
            game.add_table(*peer_numbers(all_tiles(deal.table)))
        solution = rules.solve(game, SolverMode.INITIAL if deal.opening else SolverMode.TILE_COUNT)
        return len(solution.tiles) if solution else 0

    return most


def report_warm(rules: Ruleset, count: int = 360) -> None:
    peer = peer_solver()
    for deal in deals(30, 1, rules):  # Both warm up on other positions than they are timed on.
        solve(deal, rules)
        peer(deal)
    ours, theirs, leads = [], [], []
    for deal in deals(count, 2, rules):
        play, our_time = timed(partial(solve, deal, rules))
        most, their_time = timed(partial(peer, deal))
        ours.append(our_time)
        theirs.append(their_time)
        leads.append(len(play.played) - most)
    print(f"best, warm, on {count} positions under publisher-2019")
    print(f"  referee          {spread(ours)}")
    print(f"  rummikub-solver  {spread(theirs)}")
    print(f"  times faster     {median(theirs) / median(ours):.1f} at the median (target 8), ", end="")
    print(f"{p95(theirs) / p95(ours):.1f} at p95 (target 15)")
    print(f"  plays more tiles referee on {sum(lead > 0 for lead in leads)}, ", end="")
    print(f"rummikub-solver on {sum(lead < 0 for lead in leads)}")


def run(*arguments: str) -> Usage:
    """What a Python process uses, with no saved game in sight."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", METER, sys.executable, *arguments]
        printed = subprocess.check_output(command, env={**os.environ, "REFEREE_DB": str(Path(folder, "none.db"))})
    return Usage(*map(float, printed.split()))


def run_best(deal: Deal, edition: str) -> Usage:
    table = ["--table", "; ".join(map(short, deal.table))] if deal.table else []
    return run("-m", "referee", "best", "--rack", short(deal.rack), *table, "--edition", edition)


def run_peer(deal: Deal) -> Usage:
    rack, table = (" ".join(map(str, peer_numbers(tiles))) for tiles in (deal.rack, all_tiles(deal.table)))
    return run("-c", PEER_COMMAND, rack, table)


def report_commands(rules: Ruleset, count: int = 9) -> None:
    compileall.compile_dir(Path(referee.__file__).parent, quiet=1)
    compileall.compile_dir(sysconfig.get_path("purelib"), quiet=2)
    ours, theirs = zip(
        *((run_best(deal, "publisher-2019"), run_peer(deal)) for deal in deals(count, 3, rules)), strict=True
    )
    our_time, their_time = (median(usage.seconds for usage in usages) for usages in (ours, theirs))
    print(f"best, as a whole command, on {count} positions")
    print(f"  referee          median {our_time * 1000:.0f} ms, peak {max(u.megabytes for u in ours):.0f} MB")
    print(f"  rummikub-solver  median {their_time * 1000:.0f} ms, peak {max(u.megabytes for u in theirs):.0f} MB")
    print(f"  times faster     {their_time / our_time:.1f} (target 5)")


def report_worst_memory() -> None:
    usages = []
    for edition in ("classic", "xp"):
        rules = shipped_edition(edition).rules
        tiles = box(rules)
        Random(4).shuffle(tiles)
        for size in (len(tiles) // 2, len(tiles)):
            heaps = "; ".join(short(tiles[at : at + 4]) for at in range(0, size, 4))
            usages.append(run("-m", "referee", "rescue", heaps, "--edition", edition))
            usages.append(run_best(Deal(tuple(tiles[:size]), ()), edition))
        for seed in range(3):  # A large table with a heap of loose tiles can use up the whole time limit.
            pool, random = Counter(tiles), Random(seed)
            table = _table(random, pool, len(tiles) * 3 // 4)
            layout = "; ".join(map(short, (*table, random.sample(sorted(pool.elements()), 22))))
            usages.append(run("-m", "referee", "rescue", layout, "--edition", edition, "--house", "one-after-13=yes"))
    print("rescue and best, as whole commands, on shuffled boxes and tables with a heap, classic and xp")
    print(f"  worst {max(u.seconds for u in usages):.1f} s, peak {max(u.megabytes for u in usages):.0f} MB (target 50)")


def report_proved(count: int = 300) -> None:
    print(f"best, proved within {SEARCH_SECONDS:g} s, on {count} positions each")
    for edition in shipped_editions():
        plays, times = zip(
            *(timed(partial(solve, deal, edition.rules)) for deal in deals(count, 5, edition.rules)), strict=True
        )
        print(f"  {edition.name:16} {sum(play.optimal for play in plays) / count:.1%}, {spread(times)}")


def report_rescue(count: int = 150) -> None:
    print(f"rescue, proved within {SEARCH_SECONDS:g} s, on {count} broken tables each")
    for edition in ("classic", "xp"):
        rules, random = shipped_edition(edition).rules, Random(6)
        layouts = [broken_table(deal, random) for deal in deals(count, 7, rules)]
        found, times = zip(
            *(timed(partial(rescue, layout, rules, deadline(SEARCH_SECONDS))) for layout in layouts), strict=True
        )
        print(f"  {edition:16} {sum(one.optimal for one in found) / count:.1%}, {spread(times)}")


def report() -> None:
    rules = shipped_edition("publisher-2019").rules
    report_warm(rules)
    report_commands(rules)
    report_worst_memory()
    report_proved()
    report_rescue()


if __name__ == "__main__":
    report()
