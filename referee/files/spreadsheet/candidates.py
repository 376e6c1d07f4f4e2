"""Lists the readings that a sheet could have: each layout, in each style, with the likeliest players."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.files.spreadsheet.columns import Columns, balancing, survey_columns
from referee.files.spreadsheet.evidence import fits, weigh
from referee.files.spreadsheet.headings import suggests_no_player
from referee.files.spreadsheet.layouts import SheetLayout
from referee.files.spreadsheet.nights import column_named, nights_of
from referee.files.spreadsheet.options import Options
from referee.files.spreadsheet.reading import TableReading
from referee.files.spreadsheet.styles import SCORES, STYLES, Style
from referee.files.spreadsheet.table_reader import read_table
from referee.files.spreadsheet.tables import Table

_LONGEST_WINNING_STREAK = 6
"""In a table with more rows, an empty column at the edge is not taken for someone who won them all."""
_TRIAL_ROWS = 100


class SheetReading(NamedTuple):
    layout: SheetLayout
    style: Style
    readings: list[TableReading]
    """One for each table that holds a game."""
    weight: float
    fits: bool
    """Whether at least half of its rounds are in tables that fit."""

    @property
    def scores(self) -> list[list[int]]:
        """Two readings with the same scores differ in nothing that matters."""
        return [sorted(filter(None, played.scores)) for reading in self.readings for played in reading.rounds]

    @property
    def unread_tables(self) -> list[Table]:
        read = {reading.table for reading in self.readings}
        return [table for table in self.layout.tables if table not in read]


class _Surveyed(NamedTuple):
    """A table, with what is the same in every style."""

    table: Table
    columns: Columns
    nights: list[str]


class _Weighed(NamedTuple):
    reading: TableReading
    fits: bool
    weight: float


def sheet_readings(layout: SheetLayout, options: Options) -> Iterator[SheetReading]:
    """The best reading of this layout in each style."""
    tables = [_Surveyed(table, survey_columns(table), nights_of(table, options.split)) for table in layout.tables]
    for style in _styles_of(layout):
        if not _is_worth_trying(style, tables, options):
            continue
        best = [found for table in tables if (found := _best_reading(table, style, options.split))]
        if kept := best if layout.is_certain else _without_strangers(best):
            rounds = sum(len(each.reading.rounds) for each in kept)
            fitting = sum(len(each.reading.rounds) for each in kept if each.fits)
            weight = sum(each.weight for each in kept)
            yield SheetReading(layout, style, [each.reading for each in kept], weight, fits=2 * fitting >= rounds)


def _styles_of(layout: SheetLayout) -> tuple[Style, ...]:
    if not layout.is_list:
        return STYLES
    return (SCORES, Style(racks=True)) if layout.is_certain else (SCORES,)


def _is_worth_trying(style: Style, tables: list[_Surveyed], options: Options) -> bool:
    if style.nightly and all(len(set(table.nights)) < 2 for table in tables):
        return False
    if options.cells:
        return style.cells == options.cells
    return style == SCORES or not _starts_badly(tables[0], style)


def _starts_badly(surveyed: _Surveyed, style: Style) -> bool:
    """Saves reading a long table in a style that its first rows rule out."""
    table, _, nights = surveyed
    if len(table.rows) <= _TRIAL_ROWS:
        return False
    start = table._replace(rows=table.rows[:_TRIAL_ROWS])
    found = _best_reading(_Surveyed(start, survey_columns(start), nights), style, None)
    return found is None or not found.fits or found.weight <= 0


def _without_strangers(tables: list[_Weighed]) -> list[_Weighed]:
    """Beside games that fit, a table that does not and has none of their players is something else."""
    players = {name for each in tables if each.fits for name in each.reading.names}
    if not players:
        return tables
    return [each for each in tables if players.intersection(each.reading.names)]


def _best_reading(surveyed: _Surveyed, style: Style, split: str | None) -> _Weighed | None:
    """The heaviest choice of players that fits. If none does, the first, which is the plainest."""
    table, columns, nights = surveyed
    split_at = column_named(table, split)
    guesses = [tuple(at for at in players if at != split_at) for players in _possible_players(table, columns, style)]
    readings = [read_table(table, players, style, nights) for players in dict.fromkeys(guesses) if len(players) > 1]
    weighed = [_Weighed(reading, fits(reading), weigh(reading, columns)) for reading in readings if reading.rounds]
    if fitting := [each for each in weighed if each.fits]:
        return max(fitting, key=lambda each: each.weight)
    return weighed[0] if weighed else None


def _possible_players(table: Table, columns: Columns, style: Style) -> Iterator[tuple[int, ...]]:
    """Racks have no sum to check, so there everybody is a player whose column is not something else."""
    if table.players:
        yield table.players
        return
    likely = columns.likely_players
    yield likely
    if not style.racks:
        yield from balancing(columns)
    elif likely and all(columns.numeric[at][0] for at in likely):  # Whoever won every round may have only blanks.
        empty = [at for at in columns.empty if likely[0] < at < likely[-1]]
        if len(table.rows) <= _LONGEST_WINNING_STREAK:
            empty += [at for at in (likely[-1] + 1, likely[0] - 1) if at in columns.empty]
        yield from (tuple(sorted((*likely, at))) for at in empty if not suggests_no_player(table.header.cells[at]))
