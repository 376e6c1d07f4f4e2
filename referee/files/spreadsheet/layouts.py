"""The ways in which a sheet can be laid out. Each is rearranged into tables with the players across."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from typing import Literal, NamedTuple

from referee.files.spreadsheet.cells import MAX_COLUMNS, SheetLine, is_figure, is_word, number_in
from referee.files.spreadsheet.dates import is_date
from referee.files.spreadsheet.tables import Row, Table, find_tables
from referee.files.spreadsheet.tidying import tidied, without_bracketed_totals

Direction = Literal["across", "down"]

_WIDEST_LIST = 12
_LOOK_AHEAD = 12


class SheetLayout(NamedTuple):
    players: Direction
    tables: list[Table]
    is_list: bool = False
    """Whether it has a line for each player in each round."""


def layouts(lines: Sequence[SheetLine]) -> Iterator[SheetLayout]:
    """Every layout that these lines could have, the commonest first."""
    lines = without_bracketed_totals(lines)
    across = find_tables(lines)
    yield SheetLayout("across", list(map(tidied, across)))
    yield SheetLayout("across", list(map(tidied, _side_by_side(lines))))
    yield SheetLayout("down", [tidied(table) for block in _blocks(lines) for table in _turned(block)])
    if len(across) == 1 and len(across[0].header.cells) <= _WIDEST_LIST:
        table = across[0]
        columns = range(len(table.header.cells))
        for names in (at for at in columns if all(map(is_word, table.column(at)))):
            for scores in (at for at in columns if all(map(is_figure, table.column(at)))):
                yield SheetLayout("down", _pivoted(table, names, scores), is_list=True)


def _side_by_side(lines: Sequence[SheetLine]) -> list[Table]:
    """The games that empty columns divide. Blocks that begin with the same numbers are one game, kept in two ways."""
    used = [any(column) for column in zip(*(line.cells for line in lines), strict=True)]
    spans = [list(span) for is_used, span in groupby(range(len(used)), used.__getitem__) if is_used]
    if len(spans) < 2:
        return []
    tables = []
    for span in spans:
        parts = (line._replace(cells=line.cells[span[0] : span[-1] + 1]) for line in lines)
        tables += find_tables([part for part in parts if part.filled])
    starts = [{abs(number_in(cell) or 0) for cell in table.rows[0].line.cells} - {0, 1} for table in tables]
    if len(tables) < 2 or any(one <= other or other <= one for one, other in combinations(starts, 2)):
        return []
    return tables


def _blocks(lines: Sequence[SheetLine]) -> list[list[SheetLine]]:
    """With the players down the side, a new game follows a gap, or starts with the same cell as the last one did."""
    blocks: list[list[SheetLine]] = [[]]
    scored = 0
    for at, line in enumerate(lines):
        repeats = scored > 1 and line.cells[0] == blocks[-1][0].cells[0] and len(lines) - at > 1
        if repeats or (scored > 1 and line.after_gap and sum(map(_has_figures, lines[at : at + _LOOK_AHEAD])) > 1):
            blocks.append([])
            scored = 0
        blocks[-1].append(line)
        scored += _has_figures(line) and any(map(is_word, line.cells))
    return blocks


def _turned(block: list[SheetLine]) -> list[Table]:
    start = next((at for at, line in enumerate(block) if _has_figures(line) or _labels_rounds(line)), 0)
    if len(block) > MAX_COLUMNS:
        return []
    columns = zip(*(line.cells for line in block[start:]), strict=True)
    lines = [SheetLine(number, cells, turned=True) for number, cells in enumerate(columns, start=1) if any(cells)]
    return [table._replace(titles=(*block[:start], *table.titles)) for table in find_tables(lines)]


def _has_figures(line: SheetLine) -> bool:
    return any(map(is_figure, line.cells))


def _labels_rounds(line: SheetLine) -> bool:
    return len(line.filled) > 1 or (bool(line.filled) and not line.cells[0])


def _pivoted(table: Table, names: int, scores: int) -> list[Table]:
    """Lines that agree in their date, and in all that is left of the name, are a round, until a name comes again."""
    first = table.rows[0].line.cells
    keys = [at for at, cell in enumerate(first) if at != scores and (at < names or is_date(cell))]
    rounds: list[dict[str, SheetLine]] = []
    key = None
    for line in (row.line for row in table.rows):
        previous, key = key, [line.cells[at] for at in keys]
        if key != previous or line.cells[names] in rounds[-1]:
            rounds.append({})
        rounds[-1][line.cells[names]] = line
    if min(map(len, rounds)) < 2 or set(table.column(names)) & set(table.header.cells):  # The dealers, say.
        return []
    games: dict[tuple[frozenset[str], tuple[str, ...]], list[dict[str, SheetLine]]] = defaultdict(list)
    for played in rounds:
        games[frozenset(played), tuple(filter(is_date, next(iter(played.values())).cells))].append(played)
    tables = []
    for game in games.values():
        players = list(game[0])
        header = table.header._replace(cells=(*(table.header.cells[at] for at in keys), *players))
        rows = []
        for played in game:
            line = played[players[0]]
            cells = (*(line.cells[at] for at in keys), *(played[name].cells[scores] for name in players))
            rows.append(Row(SheetLine(line.number, cells)))
        tables.append(Table((), header, tuple(rows)))
    return tables
