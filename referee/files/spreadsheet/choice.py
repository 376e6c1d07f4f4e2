"""Takes the reading that a sheet's numbers bear out, or asks if two do."""

from collections.abc import Sequence

from referee.errors import UnreadableError
from referee.files.spreadsheet.candidates import SheetReading, sheet_readings
from referee.files.spreadsheet.cells import SheetLine, is_figure
from referee.files.spreadsheet.layouts import layouts
from referee.files.spreadsheet.options import AmbiguousError, Answer, Options
from referee.files.spreadsheet.styles import SCORES, Style
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.text.phrases import listed

_CLOSE = 0.45
"""Two readings both fit if less than this share of a round's evidence lies between them."""
_FEW_ROUNDS = 3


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
    best, *others = _front_runners(fitting, options)
    _require_agreement(best, [other for other in others if other.scores != best.scores])
    return best


def _front_runners(fitting: list[SheetReading], options: Options) -> list[SheetReading]:
    """The heaviest reading and those close behind it, the likeliest first."""
    best = fitting[0]
    margin = _CLOSE * min(len(best.readings[0].players), 4)
    close = [reading for reading in fitting if best.weight - reading.weight < margin or _runs_throughout(reading, best)]
    if all(len(reading.players) == 2 for reading in best.readings) and any(other.style == SCORES for other in close):
        close = [reading for reading in close if not reading.style.running]  # With two players, both always fit.
    if options.split:  # A night that is a game of its own most likely starts from zero.
        close.sort(key=lambda reading: not reading.style.nightly)
    return close


def _runs_throughout(sheet: SheetReading, best: SheetReading) -> bool:
    """Several differences in a row are seldom all rounds by chance, even if a tied one weighs little."""
    rounds = [played for reading in sheet.readings for played in reading.rounds]
    same_rows = best.style == SCORES and len(rounds) == len(best.scores)
    differences = sum(not played.starts_game for played in rounds)
    return (
        same_rows
        and differences >= _FEW_ROUNDS
        and sheet.style == Style(running=True)
        and all(played.fit.is_round for played in rounds)
    )


def _require_no_list(found: list[SheetReading]) -> None:
    """With a line for each player, `Score` and `Points` would pass for players wherever there is no sum to check."""
    for sheet in found:
        if (
            sheet.layout.is_list
            and not sheet.layout.is_certain
            and len(sheet.scores) > 1
            and min(map(len, sheet.scores)) > 1
        ):
            names = [name for reading in sheet.readings for name in set(reading.names)]
            someone_plays_twice = len(sheet.scores) > len(sheet.readings) or len(names) > len(set(names))
            if someone_plays_twice:
                problem = Message("it seems to have a line for each player, but their scores do not add up to zero.")
                raise sheet.readings[0].table.header.error(problem)


def _as_typed(found: list[SheetReading], lines: Sequence[SheetLine], options: Options) -> SheetReading:
    """Nothing fits, so the cells are what the user says, or else scores."""
    possible = [each for each in found if each.layout.is_certain or not each.layout.is_list]
    plain = [each for each in possible if each.style.cells == (options.cells or "scores")]
    if not plain:
        with_figures = [line for line in lines if any(map(is_figure, line.cells))]
        where = (with_figures or lines or [SheetLine(1, ())])[0]
        problem = Message("a sheet needs the names of two or more players, with their scores under or beside them.")
        raise NoTableError(where.error(problem).message)
    return next((each for each in plain if not each.readings[0].names_are_numbered), plain[0])


def _require_agreement(best: SheetReading, rivals: list[SheetReading]) -> None:
    for rival in rivals:
        # A column of winners or dealers only repeats the names across the top.
        if rival.layout.players != best.layout.players and {*rival.readings[0].names} != {*best.readings[0].names}:
            choices = [Answer(each.layout.players, _who_played(each)) for each in (best, rival)]
            raise AmbiguousError(Message("the players could be across the top or down the side."), "players", choices)
    for rival in rivals:
        if rival.style.cells != best.style.cells:
            choices = [Answer(each.style.cells, _first_game(each)) for each in (best, rival)]
            raise AmbiguousError(Message("its numbers can be read in two ways."), "cells", choices)


def _who_played(sheet: SheetReading) -> str:
    return Message("the players are {names}", names=listed(map(quoted, sheet.readings[0].names[:6])))


def _first_game(sheet: SheetReading) -> str:
    """A style, with the first player's total to know it by."""
    first = sheet.readings[0]
    name, total = quoted(first.names[0]), sum(played.scores[0] or 0 for played in first.rounds)
    if sheet.style.running:
        return Message("running totals, so that {name} has {total:+}", name=name, total=total)
    if sheet.style.racks:
        return Message("points left on racks, so that {name} has {total:+}", name=name, total=total)
    return Message("each round's scores, so that {name} has {total:+}", name=name, total=total)
