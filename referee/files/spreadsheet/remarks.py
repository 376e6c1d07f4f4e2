"""Says how a sheet was read, and what was odd about it. Remarks of one kind are counted, not repeated."""

from collections.abc import Iterator, Sequence

from referee.files.spreadsheet import arithmetic
from referee.files.spreadsheet.candidates import SheetReading
from referee.files.spreadsheet.cells import SheetLine
from referee.files.spreadsheet.reading import TableReading
from referee.files.spreadsheet.styles import Fit
from referee.text.cleaning import quoted
from referee.text.messages import Joined, Message, Plural, Sentence
from referee.text.phrases import listed, signed

_MOST_NAMED = 5


def remarks_on(sheets: Sequence[SheetReading], seated: set[str]) -> list[str]:
    """`seated` has the names that became players."""
    remarks = [*map(_how_it_was_read, sheets), *_passed_over(sheets, seated), *_oddities(sheets)]
    return [Sentence(remark) for remark in dict.fromkeys(remarks)]


def _how_it_was_read(sheet: SheetReading) -> str:
    if sheet.layout.is_list:
        layout = Message("Each line was taken as one player's score.")
    elif sheet.layout.players == "down":
        layout = Message("The players are down the side.")
    else:
        layout = Message("The players are across the top.")
    if sheet.style.racks and sheet.style.running:
        cells = Message("The cells were taken as running totals of the points left on racks.")
    elif sheet.style.racks:
        cells = Message("The cells were taken as the points left on the losers' racks.")
    elif sheet.style.nightly:
        cells = Message("The cells were taken as running totals that start again each night.")
    elif sheet.style.running:
        cells = Message("The cells were taken as running totals.")
    elif sheet.fits:
        cells = Message("The cells were taken as each round's scores.")
    else:
        cells = Message("The rounds do not add up to zero, so they are kept as typed, and the highest total wins.")
    return Joined(" ", [layout, cells])


def _passed_over(sheets: Sequence[SheetReading], seated: set[str]) -> Iterator[str]:
    readings = [reading for sheet in sheets for reading in sheet.readings]
    tables = [reading.table for reading in readings]
    if titles := [line for table in tables for line in table.titles]:
        yield Plural(
            "{places} was taken as a title.", "{places} were taken as titles.", len(titles), places=_at(titles)
        )
    if totals := [totals.line for reading in readings for totals in reading.totals]:
        yield Plural("{places} was taken as totals.", "{places} were taken as totals.", len(totals), places=_at(totals))
    others = [line for reading in readings for line in (*reading.others, *reading.table.notes)]
    for table in tables:
        others += [line for row in table.rows for line in row.above if line.cells != table.header.cells]
    others += [row.line for sheet in sheets for table in sheet.unread_tables for row in table.rows]
    if others:
        yield Plural(
            "{places} is not a round, and was left out.",
            "{places} are not rounds, and were left out.",
            len(others),
            places=_at(others),
        )
    headings = (
        cell for reading in readings for at, cell in enumerate(reading.table.header.cells) if at not in reading.players
    )
    if unseated := [quoted(cell) for cell in dict.fromkeys(headings) if cell and cell.removeprefix("'") not in seated]:
        yield Plural("{names} is not a player.", "{names} are not players.", len(unseated), names=_some(unseated))


def _oddities(sheets: Sequence[SheetReading]) -> Iterator[str]:
    readings = [reading for sheet in sheets if sheet.fits for reading in sheet.readings]
    rounds = [
        (reading.table.rows[played.row].line, number, played)
        for reading in readings
        for number, played in enumerate(reading.rounds, start=1)
    ]
    unbalanced = [
        (line, number, total) for line, number, played in rounds if (total := arithmetic.total(played.scores))
    ]
    if len(unbalanced) == 1:
        line, number, total = unbalanced[0]
        yield Message(
            "{place} (round {number}) adds up to {total:+}, not zero. It is kept as typed.",
            place=line.place,
            number=number,
            total=total,
        )
    elif unbalanced:
        places = _at([line for line, _, _ in unbalanced])
        yield Message("{places} do not add up to zero. They are kept as typed.", places=places)
    if blocked := [line for line, _, played in rounds if played.fit is Fit.BLOCKED]:
        yield Message("Nobody went out in {places}, so the lowest rack won.", places=_at(blocked))
    guessed = [reading for reading in readings if not reading.table.players]
    if never_won := [quoted(name) for reading in guessed for name in _never_won(reading)]:
        yield Message(
            "Racks have no sum to check. Make sure that {names}, who never won, played.",
            names=_some(list(dict.fromkeys(never_won))),
        )
    wrong = [totals for sheet in sheets for reading in sheet.readings for totals in reading.totals if totals.expected]
    if len(wrong) == 1:
        yield Message(
            "The totals in {place} are not right. The rounds add up to {sums} instead.",
            place=wrong[0].line.place,
            sums=listed(signed(total or 0) for total in wrong[0].expected or ()),
        )
    elif wrong:
        yield Message("The totals in {places} are not what the rounds add up to.", places=_at([t.line for t in wrong]))


def _never_won(reading: TableReading) -> list[str]:
    """In a sheet of racks, a first or last column that never wins might be anything, such as the minutes taken."""
    if not reading.style.racks:
        return []
    return [reading.names[at] for at in (0, -1) if all((played.scores[at] or 0) <= 0 for played in reading.rounds)]


def _at(lines: Sequence[SheetLine]) -> str:
    """`line 3`, `lines 3 and 7`, `lines 3, 7, 9, 11, 13 and 20 more`."""
    numbers = _some([str(number) for number in sorted(line.number for line in lines)])
    if all(line.turned for line in lines):
        return Plural("column {numbers}", "columns {numbers}", len(lines), numbers=numbers)
    return Plural("line {numbers}", "lines {numbers}", len(lines), numbers=numbers)


def _some(items: Sequence[str]) -> str:
    if len(items) <= _MOST_NAMED + 1:
        return listed(items)
    return listed([*items[:_MOST_NAMED], Message("{number:,} more", number=len(items) - _MOST_NAMED)])
