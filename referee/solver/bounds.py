"""One colour's tiles from some number upwards, and the least that the colour must leave out of them.

That floor is what steers and prunes the sweep. It takes the colour alone, supposing that it gets all the jokers, and
all the help with groups that the other colours could give.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import repeat
from typing import NamedTuple

from referee.solver.groups import Tally, shortfalls
from referee.solver.runs import Move, Runs, covers, moves
from referee.solver.stock import Stock
from referee.tiles import COLOURS, HIGHEST, NUMBERS, Tiles

IMPOSSIBLE = 10**9


class Cell(NamedTuple):
    """The copies of one tile."""

    required: int
    held: int
    price: int
    shortfall: tuple[int, ...]
    """The jokers that it takes to put 0, 1, 2... of them in groups."""


Option = tuple[int, int, int, Move]
"""A move's floor, its jokers, its grouped tiles and the move. A plain tuple, for the sweep's innermost loop."""


class Outlook:
    """The open runs, and the jokers left. There is one object for each, as hashing by identity is much the quickest."""

    __slots__ = ("jokers", "runs")

    def __init__(self, runs: Runs, jokers: int) -> None:
        self.runs, self.jokers = runs, jokers


outlook_of = cache(Outlook)


class Lane:
    """A linked list of cells, which remembers what it has worked out. Lanes with the same tail share that work."""

    __slots__ = ("_floors", "_options", "_without", "cell", "rest")

    def __init__(self, cell: Cell, rest: "Lane | None") -> None:
        """The end of a lane has no `rest`, and stands as its own."""
        self.cell, self.rest = cell, rest or self
        self._floors: dict[Outlook, int] = {}
        self._options: dict[tuple[Runs, int, int], list[Option]] = {}
        self._without: dict[tuple[bool, ...], Lane | None] = {}

    def without(self, taken: tuple[bool, ...]) -> "Lane | None":
        """The lane with a tile taken from some of its first cells, or None if it lacks one."""
        if not taken:
            return self
        if taken not in self._without:
            required, held, price, shortfall = self.cell
            rest = self.rest.without(taken[1:]) if taken[0] <= held else None
            cell = Cell(max(0, required - taken[0]), held - taken[0], price, shortfall)
            self._without[taken] = rest and Lane(cell, rest)
        return self._without[taken]

    def floor(self, outlook: Outlook) -> int:
        """No arrangement leaves out less of this lane, if it is entered with these runs and jokers."""
        least = self._floors.get(outlook)
        if least is not None:
            return least
        rest = self.rest
        if rest is self:
            return IMPOSSIBLE if any(outlook.runs[:2]) else 0
        required, held, price, shortfall = self.cell
        least = IMPOSSIBLE
        for unplayed, after in _outcomes(outlook, required, held, shortfall):
            cost = unplayed * price
            if cost >= least:
                break
            later = rest._floors.get(after)  # Looking first saves a call in the hottest loop.
            cost += rest.floor(after) if later is None else later
            if cost < least:
                least = cost
        self._floors[outlook] = least
        return least

    def options(self, runs: Runs, spent: int, left: int) -> list[Option]:
        """The moves open to the first cell if its number takes `spent` jokers and leaves `left`, cheapest first."""
        found = self._options.get((runs, spent, left))
        if found is None:
            required, held, price, shortfall = self.cell
            found = self._options[runs, spent, left] = []
            rest = self.rest
            for after, unplayed, jokers, grouped, move in _prospects(runs, required, held, shortfall, spent, left):
                floor = rest._floors.get(after)
                if (floor := rest.floor(after) if floor is None else floor) < IMPOSSIBLE:
                    found.append((floor + unplayed * price, jokers, grouped, move))
            found.sort()
        return found


@cache
def _affordable(runs: Runs, required: int, held: int, shortfall: tuple[int, ...], jokers: int) -> list[Move]:
    return [
        move
        for move in moves(runs, required, held, jokers)
        if move.grouped < len(shortfall) and move.jokers + shortfall[move.grouped] <= jokers
    ]


@cache
def _prospects(
    runs: Runs, required: int, held: int, shortfall: tuple[int, ...], spent: int, left: int
) -> list[tuple[Outlook, int, int, int, Move]]:
    """Each affordable move, with what `Lane.options` wants of it unpacked."""
    return [
        (outlook_of(move.after, left), move.unplayed, move.jokers, move.grouped, move)
        for move in _affordable(runs, required, held, shortfall, spent)
    ]


@cache
def _outcomes(outlook: Outlook, required: int, held: int, shortfall: tuple[int, ...]) -> list[tuple[int, Outlook]]:
    """The tiles unplayed and the outlook after each move that no other beats on all counts, fewest unplayed first."""
    runs, jokers = outlook.runs, outlook.jokers
    found = dict.fromkeys(
        (move.unplayed, move.after, jokers - move.jokers - shortfall[move.grouped])
        for move in _affordable(runs, required, held, shortfall, jokers)
    )
    return [
        (unplayed, outlook_of(after, left))
        for unplayed, after, left in found
        if sum(fewer <= unplayed and more >= left and covers(other, after) for fewer, other, more in found) == 1
    ]


Known = dict[tuple[Cell, Lane], Lane]
"""The lanes made so far, by their first cell and their tail."""

_END = Lane(Cell(0, 0, 0, (0,)), None)


def starting_lanes(stock: Stock, known: Known | None) -> list[list[Lane]]:
    """For each colour, its lane. Under `one-after-13` it has several, one for each way to hold back 1s for the end."""
    required = _tallies(stock.required)
    held = _tallies(stock.required + stock.optional) if stock.optional else required
    columns = [_cells(required[number], held[number], stock.prices.of_number(number)) for number in NUMBERS]
    rows = zip(*columns, strict=True)
    return [[_linked(cells, known) for cells in (_wrapped(row) if stock.one_after_13 else [row])] for row in rows]


def _tallies(tiles: Tiles) -> list[Tally]:
    """The copies of each colour, by number."""
    copies = [[0] * (HIGHEST + 1) for _ in range(len(COLOURS) + 1)]
    for colour, number in tiles:
        copies[colour][number] += 1
    return list(zip(*copies[:-1], strict=True))


@lru_cache(maxsize=4096)
def _cells(required: Tally, held: Tally, price: int) -> list[Cell]:
    return list(map(Cell, required, held, repeat(price), shortfalls(held)))


def _wrapped(cells: tuple[Cell, ...]) -> Iterator[tuple[Cell, ...]]:
    required, held, price, shortfall = cells[0]
    for late in range(held + 1):
        yield Cell(max(0, required - late), held - late, price, shortfall), *cells[1:], Cell(late, late, price, (0,))


def _linked(cells: tuple[Cell, ...], known: Known | None) -> Lane:
    lane = _END
    for cell in reversed(cells):
        lane = Lane(cell, lane) if known is None else known.setdefault((cell, lane), Lane(cell, lane))
    return lane
