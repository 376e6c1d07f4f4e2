"""The ways in which a sheet can be laid out. Each is rearranged into tables with the players across."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from typing import Literal, NamedTuple

from referee.files.spreadsheet.cells import MAX_COLUMNS, SheetLine, is_figure, is_word, number_in
from referee.files.spreadsheet.lists import player_list
from referee.files.spreadsheet.tables import Table, find_tables
from referee.files.spreadsheet.tidying import tidied, without_bracketed_totals

Direction = Literal["across", "down"]

_LOOK_AHEAD = 12


class SheetLayout(NamedTuple):
    players: Direction
    tables: list[Table]
    is_list: bool = False
    """Whether it has a line for each player in each round."""
    is_certain: bool = False
    """Whether the sheet can have no other layout."""


def layouts(lines: Sequence[SheetLine]) -> Iterator[SheetLayout]:
    """Every layout that these lines could have, the commonest first."""
    lines = without_bracketed_totals(lines)
    across = find_tables(lines)
    listed = player_list(lines, across)
    if listed and listed.is_certain:
        yield SheetLayout("down", listed.tables, is_list=True, is_certain=True)
        return
    yield SheetLayout("across", list(map(tidied, across)))
    yield SheetLayout("across", list(map(tidied, _side_by_side(lines))))
    yield SheetLayout("down", [tidied(table) for block in _blocks(lines) for table in _turned(block)])
    if listed:
        yield SheetLayout("down", listed.tables, is_list=True)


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
