"""Lists the readings that a sheet could have, and takes the one that its numbers bear out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.files.spreadsheet.cells import SheetLine, is_figure, pattern
from referee.files.spreadsheet.columns import Columns, balancing, survey_columns
from referee.files.spreadsheet.evidence import fits, weigh
from referee.files.spreadsheet.headings import suggests_no_player
from referee.files.spreadsheet.layouts import SheetLayout, layouts
from referee.files.spreadsheet.nights import column_named, nights_of
from referee.files.spreadsheet.options import AmbiguousError, Answer, Options
from referee.files.spreadsheet.reading import TableReading, read_table
from referee.files.spreadsheet.styles import SCORES, STYLES, Style
from referee.files.spreadsheet.tables import Table
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.text.phrases import listed

_CLOSE = 0.45
"""Two readings both fit if less than this share of a round's evidence lies between them."""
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


class NoTableError(UnreadableError):
    """The sheet has no names with numbers under or beside them."""


def choose(lines: Sequence[SheetLine], options: Options) -> SheetReading:
    found = [
        reading
        for layout in layouts(lines)
        if layout.tables and options.players in (None, layout.players)
        for reading in _sheet_readings(layout, options)
    ]
    fitting = sorted((reading for reading in found if reading.fits), key=lambda reading: -reading.weight)
    if not fitting or fitting[0].style.racks:
        _require_no_list(found)
    if not fitting:
        return _as_typed(found, lines, options)
    best = fitting[0]
    margin = _CLOSE * min(len(best.readings[0].players), 4)
    close = [reading for reading in fitting if best.weight - reading.weight < margin]
    if all(len(reading.players) == 2 for reading in best.readings) and any(other.style == SCORES for other in close):
        close = [reading for reading in close if not reading.style.running]  # With two players, both always fit.
    if options.split:  # A night that is a game of its own most likely starts from zero.
        close.sort(key=lambda reading: not reading.style.nightly)
    _require_agreement(close[0], [reading for reading in close if reading.scores != close[0].scores])
    return close[0]


def _sheet_readings(layout: SheetLayout, options: Options) -> Iterator[SheetReading]:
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


def _require_no_list(found: list[SheetReading]) -> None:
    """With a line for each player, `Score` and `Points` would pass for players wherever there is no sum to check."""
    for sheet in found:
        if sheet.layout.is_list and len(sheet.scores) > 1 and min(map(len, sheet.scores)) > 1:
            names = [set(reading.table.names(reading.players)) for reading in sheet.readings]
            if len(sheet.scores) > len(names) or sum(map(len, names)) > len(set().union(*names)):
                problem = Message("it seems to have a line for each player, but their scores do not add up to zero.")
                raise sheet.readings[0].table.header.error(problem)


def _as_typed(found: list[SheetReading], lines: Sequence[SheetLine], options: Options) -> SheetReading:
    """Nothing fits, so the cells are what the user says, or else scores."""
    plain = [each for each in found if each.style.cells == (options.cells or "scores") and not each.layout.is_list]
    if not plain:
        where = next(
            (line for line in lines if any(map(is_figure, line.cells))), lines[0] if lines else SheetLine(1, ())
        )
        problem = Message("a sheet needs the names of two or more players, with their scores under or beside them.")
        raise NoTableError(where.error(problem).message)
    return min(plain, key=lambda each: len(set(map(pattern, _names(each)))) == 1)


def _require_agreement(best: SheetReading, rivals: list[SheetReading]) -> None:
    for rival in rivals:
        if rival.layout.players != best.layout.players:
            choices = [Answer(each.layout.players, _who_played(each)) for each in (best, rival)]
            raise AmbiguousError(Message("the players could be across the top or down the side."), "players", choices)
    for rival in rivals:
        if rival.style.cells != best.style.cells:
            choices = [Answer(each.style.cells, _first_game(each)) for each in (best, rival)]
            raise AmbiguousError(Message("its numbers can be read in two ways."), "cells", choices)


def _names(sheet: SheetReading) -> list[str]:
    return sheet.readings[0].table.names(sheet.readings[0].players)


def _who_played(sheet: SheetReading) -> str:
    return Message("the players are {names}", names=listed(map(quoted, _names(sheet)[:6])))


def _first_game(sheet: SheetReading) -> str:
    """A style, with the first player's total to know it by."""
    name, total = quoted(_names(sheet)[0]), sum(played.scores[0] or 0 for played in sheet.readings[0].rounds)
    if sheet.style.running:
        return Message("running totals, so that {name} has {total:+}", name=name, total=total)
    if sheet.style.racks:
        return Message("points left on racks, so that {name} has {total:+}", name=name, total=total)
    return Message("each round's scores, so that {name} has {total:+}", name=name, total=total)
