"""A sheet with a line for each player, as clubs keep them: date, table, name, score.

Which columns say who played together is found by trial. The grouping in which most rounds add up to zero is taken.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

from referee.files.spreadsheet.cells import SheetLine, is_blank, is_figure, is_word, points_in
from referee.files.spreadsheet.dates import is_date
from referee.files.spreadsheet.headings import suggests_no_player, suggests_summary, suggests_totals
from referee.files.spreadsheet.tables import Row, Table
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.text.names import name_key

_WIDEST = 12
_MOST_KEYS = 3
_MOST_AT_A_TABLE = 6
_NEARLY_ALL = 0.85

_Round = dict[str, SheetLine]
"""Each player's line, by the key of their name."""


class PlayerList(NamedTuple):
    tables: list[Table]
    """One for each game, with the players across."""
    is_certain: bool
    """Whether the sheet can be nothing else."""


class _Grouping(NamedTuple):
    names: int
    scores: int
    keys: tuple[int, ...]
    """The columns in which the lines of one round agree."""
    rounds: list[_Round]
    in_runs: bool
    """Whether the lines of each round follow each other."""

    @property
    def fits_the_tables(self) -> bool:
        return max(map(len, self.rounds)) <= _MOST_AT_A_TABLE

    @property
    def balanced(self) -> int:
        rounds = ([points_in(line.cells[self.scores]) or 0 for line in played.values()] for played in self.rounds)
        return sum(any(scores) and not sum(scores) for scores in rounds)


def player_list(lines: Sequence[SheetLine], tables: Sequence[Table]) -> PlayerList | None:
    """`tables` are those that the lines have with the players across."""
    table = tables[0] if len(tables) == 1 else None if tables else _without_headings(lines)
    if table is None or len(table.header.cells) > _WIDEST:
        return None
    rows = tuple(row for row in table.rows if not any(map(suggests_totals, row.line.filled)))
    groupings = list(_groupings(table := table._replace(rows=rows)))
    if not groupings:
        return None
    best = max(groupings, key=lambda one: (one.balanced, one.fits_the_tables, one.in_runs, len(one.rounds)))
    adds_up = best.balanced > 1 and 2 * best.balanced > len(best.rounds)
    says_so = (
        suggests_no_player(table.header.cells[best.names])
        and any(is_date(table.rows[0].line.cells[at]) for at in best.keys)
        and all((other.names, other.scores) == (best.names, best.scores) for other in groupings)
        and best.fits_the_tables
    )
    if alone := [line for played in best.rounds if len(played) == 1 for line in played.values()]:
        if not (adds_up or says_so):
            return None
        name = quoted(alone[0].cells[best.names])
        raise alone[0].error(Message("{name} has nobody to play with. Check the date and the table.", name=name))
    return PlayerList(list(_games(table, best)), adds_up or says_so)


def _without_headings(lines: Sequence[SheetLine]) -> Table | None:
    rows = tuple(Row(line) for line in lines if any(map(is_figure, line.cells)))
    return Table((), rows[0].line._replace(cells=("",) * len(rows[0].line.cells)), rows) if rows else None


def _groupings(table: Table) -> Iterator[_Grouping]:
    headings, columns = table.header.cells, range(len(table.header.cells))
    figures = [
        at for at in columns if _nearly_all([is_figure(cell) for cell in table.column(at) if not is_blank(cell)])
    ]
    figures = [at for at in figures if not suggests_no_player(headings[at])]
    for names in (at for at in columns if all(map(is_word, table.column(at)))):
        if set(table.column(names)) & set(headings):  # The dealers, say.
            continue
        for scores in [at for at in figures if not suggests_summary(headings[at])] or figures:
            lines = _filled_down([row.line for row in table.rows], (names, scores))
            lines = [line for line in lines if not is_blank(line.cells[scores])]
            for keys in _possible_keys(lines, headings, names, scores):
                for grouped in (_in_runs, _gathered):
                    rounds = grouped(lines, names, keys)
                    if _nearly_all([len(played) > 1 for played in rounds for _ in played]):
                        yield _Grouping(names, scores, keys, rounds, grouped is _in_runs)


def _nearly_all(facts: list[bool]) -> bool:
    return sum(facts) >= _NEARLY_ALL * len(facts) > 0


def _filled_down(lines: list[SheetLine], but: tuple[int, int]) -> list[SheetLine]:
    """A date or a table is often written only on its first line."""

    def filled(above: SheetLine, line: SheetLine) -> SheetLine:
        return line._replace(
            cells=tuple(cell or ("" if at in but else above.cells[at]) for at, cell in enumerate(line.cells))
        )

    return list(accumulate(lines, filled))


def _possible_keys(
    lines: list[SheetLine], headings: Sequence[str], names: int, scores: int
) -> Iterator[tuple[int, ...]]:
    """The dates, with any few other columns whose values repeat. Those with more come first."""
    columns = list(zip(*(line.cells for line in lines), strict=True))
    repeating = [
        at for at, cells in enumerate(columns) if at not in (names, scores) and 2 * len(set(cells)) <= len(cells)
    ]
    dates = [at for at in repeating if is_date(columns[at][0])][:1]
    others = [at for at in repeating if at not in dates and not suggests_summary(headings[at])]
    others = [at for at in others if _nearly_all(list(map(bool, columns[at])))][:_MOST_KEYS]
    for size in reversed(range(len(others) + 1)):
        yield from (tuple(sorted((*dates, *chosen))) for chosen in combinations(others, size))


def _in_runs(lines: list[SheetLine], names: int, keys: tuple[int, ...]) -> list[_Round]:
    """Lines that follow each other and agree are a round, until a name comes again."""
    rounds: list[_Round] = []
    key = None
    for line in lines:
        previous, key, name = key, [line.cells[at] for at in keys], name_key(line.cells[names])
        if key != previous or name in rounds[-1]:
            rounds.append({})
        rounds[-1][name] = line
    return rounds


def _gathered(lines: list[SheetLine], names: int, keys: tuple[int, ...]) -> list[_Round]:
    """For a sheet that has been sorted: among lines that agree, each player's first is one round, and so on."""
    rounds: dict[object, _Round] = defaultdict(dict)
    seen = Counter[object]()
    for line in lines:
        key, name = tuple(line.cells[at] for at in keys), name_key(line.cells[names])
        seen[key, name] += 1
        rounds[key, seen[key, name]][name] = line
    return list(rounds.values())


def _games(table: Table, grouping: _Grouping) -> Iterator[Table]:
    """A game is the rounds of the same players on the same day."""
    names, scores, keys, rounds, _ = grouping
    games: dict[object, list[_Round]] = defaultdict(list)
    for played in rounds:
        first = next(iter(played.values()))
        games[frozenset(played), tuple(first.cells[at] for at in keys if is_date(first.cells[at]))].append(played)
    for game in games.values():
        header = (*(table.header.cells[at] for at in keys), *(line.cells[names] for line in game[0].values()))
        rows = []
        for played in game:
            own = [played[name] for name in game[0]]
            cells = (*(own[0].cells[at] for at in keys), *(line.cells[scores] for line in own))
            rows.append(Row(SheetLine(own[0].number, cells)))
        players = tuple(range(len(keys), len(header)))
        yield Table(table.titles, table.header._replace(cells=header), tuple(rows), players=players)
