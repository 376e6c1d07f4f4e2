"""Takes the reading that a sheet's numbers bear out, or asks if two do."""

from collections.abc import Sequence

from referee.errors import UnreadableError
from referee.files.spreadsheet.candidates import SheetReading, sheet_readings
from referee.files.spreadsheet.cells import SheetLine, is_figure, pattern
from referee.files.spreadsheet.layouts import layouts
from referee.files.spreadsheet.options import AmbiguousError, Answer, Options
from referee.files.spreadsheet.styles import SCORES
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.text.phrases import listed

_CLOSE = 0.45
"""Two readings both fit if less than this share of a round's evidence lies between them."""


class NoTableError(UnreadableError):
    """The sheet has no names with numbers under or beside them."""


def choose(lines: Sequence[SheetLine], options: Options) -> SheetReading:
    found = [
        reading
        for layout in layouts(lines)
        if layout.tables and options.players in (None, layout.players)
        for reading in sheet_readings(layout, options)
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
