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
_TRIAL_ROWS = 100


class SheetReading(NamedTuple):
    layout: SheetLayout
    style: Style
    readings: list[TableReading]
    """One for each table that holds a game."""
    weight: float
    fits: bool

    @property
    def scores(self) -> list[list[int]]:
        """Two readings with the same scores differ in nothing that matters."""
        return [sorted(filter(None, played.scores)) for reading in self.readings for played in reading.rounds]


def sheet_readings(layout: SheetLayout, options: Options) -> Iterator[SheetReading]:
    surveys = [(table, survey_columns(table), nights_of(table, options.split)) for table in layout.tables]
    for style in (SCORES,) if layout.is_list else STYLES:
        if options.cells not in (None, style.cells) or (style.nightly and all(len(set(n)) < 2 for *_, n in surveys)):
            continue
        if style != SCORES and not options.cells and _starts_badly(layout.tables[0], surveys[0][2], style):
            continue
        best = [found for each in surveys if (found := _best_reading(*each, style, options.split))]
        sound = {name for fit, _, reading in best if fit for name in reading.table.names(reading.players)}
        # Beside games that fit, a table that does not and has none of their players is something else.
        kept = [each for each in best if not sound or sound & set(each[2].table.names(each[2].players))]
        if kept:
            readings = [reading for *_, reading in kept]
            rounds_fitting = sum(len(reading.rounds) if fit else -len(reading.rounds) for fit, _, reading in kept)
            yield SheetReading(layout, style, readings, sum(weight for _, weight, _ in kept), rounds_fitting >= 0)


def _starts_badly(table: Table, nights: list[str], style: Style) -> bool:
    """Saves reading a long table in a style that its first rows rule out."""
    if len(table.rows) <= _TRIAL_ROWS:
        return False
    start = table._replace(rows=table.rows[:_TRIAL_ROWS])
    found = _best_reading(start, survey_columns(start), nights, style, None)
    return found is None or not found[0] or found[1] <= 0


def _best_reading(
    table: Table, columns: Columns, nights: list[str], style: Style, split: str | None
) -> tuple[bool, float, TableReading] | None:
    """Whether it fits, its weight, and the reading. If no choice of players fits, the plainest is taken."""
    split_at = column_named(table, split)
    candidates = [tuple(at for at in players if at != split_at) for players in _candidates(table, columns, style)]
    readings = [read_table(table, players, style, nights) for players in dict.fromkeys(candidates) if len(players) > 1]
    weighed = [(fits(reading), weigh(reading, columns), reading) for reading in readings if reading.rounds]
    return max(weighed, key=lambda each: (each[0], each[1] if each[0] else 0), default=None)


def _candidates(table: Table, columns: Columns, style: Style) -> Iterator[tuple[int, ...]]:
    """Racks have no sum to check, so there everybody is a player whose column is not something else."""
    plain = columns.likely_players
    yield plain
    if not style.racks:
        yield from balancing(columns)
    elif plain and all(columns.numeric[at][0] for at in plain):  # Whoever won every round may have only blanks.
        empty = [at for at in columns.empty if plain[0] < at < plain[-1]]
        if len(table.rows) <= _LONGEST_WINNING_STREAK:
            empty += [at for at in (plain[-1] + 1, plain[0] - 1) if at in columns.empty]
        yield from (tuple(sorted((*plain, at))) for at in empty if not suggests_no_player(table.header.cells[at]))
