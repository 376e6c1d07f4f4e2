"""Reads one table in one way: these columns are the players, and their cells are in this style."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.files.spreadsheet import arithmetic
from referee.files.spreadsheet.arithmetic import Numbers
from referee.files.spreadsheet.cells import SheetLine, is_blank, is_figure, points_in
from referee.files.spreadsheet.headings import suggests_totals
from referee.files.spreadsheet.labels import RowLabel, read_labels
from referee.files.spreadsheet.reading import ReadRound, ReadTotals, TableReading
from referee.files.spreadsheet.row_kinds import RowFacts, RowKind, kind_of
from referee.files.spreadsheet.styles import Fit, Style
from referee.files.spreadsheet.tables import Table
from referee.text.cleaning import quoted
from referee.text.messages import Message


class _NumberRow(NamedTuple):
    at: int
    """Its position in the table."""
    line: SheetLine
    label: RowLabel
    cells: list[str]
    numbers: Numbers


class _Sum:
    """Adds up rounds, both as they are typed and as they score. With racks, a row of totals may hold either."""

    def __init__(self, players: int) -> None:
        self.rounds, self.typed, self.scores = 0, [0] * players, [0] * players

    def add(self, typed: Numbers, scores: Numbers) -> None:
        self.rounds += 1
        self.typed, self.scores = arithmetic.added(self.typed, typed), arithmetic.added(self.scores, scores)

    def matches(self, numbers: Numbers) -> bool:
        return self.rounds > 0 and (arithmetic.equal(numbers, self.typed) or arithmetic.equal(numbers, self.scores))


def read_table(table: Table, players: tuple[int, ...], style: Style, nights: Sequence[str]) -> TableReading:
    """`nights` has a value for each row, which changes where running totals might start again."""
    reading = TableReading(table, players, style)
    rows = []
    for at, (row, label) in enumerate(zip(table.rows, read_labels(table, players), strict=True)):
        cells = [row.line.cells[column] for column in players]
        if any(map(is_figure, cells)) or (label.numbered and not all(map(is_blank, cells))):
            rows.append(_NumberRow(at, row.line, label, cells, list(map(points_in, cells))))
    if _totals_come_first(rows):
        reading.totals.append(ReadTotals(rows.pop(0).line, None, borne_out=True))
    _Reader(reading, rows, nights).read()
    return reading


def _totals_come_first(rows: list[_NumberRow]) -> bool:
    if len(rows) < 3 or rows[0].label.numbered:
        return False
    if len(rows[0].numbers) == 2 and not (rows[0].label.lacks_number or rows[0].label.words):
        return False  # With two players, it could be chance.
    columns = zip(*(row.numbers for row in rows[1:]), strict=True)
    return arithmetic.equal(rows[0].numbers, list(map(arithmetic.total, columns)))


class _Reader:
    """Goes down the rows, adding up the rounds so that it knows their totals when it meets them."""

    def __init__(self, reading: TableReading, rows: list[_NumberRow], nights: Sequence[str]) -> None:
        self._reading, self._rows, self._nights, self._style = reading, rows, nights, reading.style
        self._zero_wins = reading.style.running or 2 * sum(0 in row.numbers for row in rows) > len(rows)
        self._size = len(reading.players)
        # A row of totals may add up the whole table, this game, or only the part since the last such row.
        self._table, self._game, self._part = _Sum(self._size), _Sum(self._size), _Sum(self._size)
        self._sound_rounds = 0
        # What has come between the last round and the row in hand.
        self._after_totals = self._after_break = self._after_title = False

    def read(self) -> None:
        for row, following in zip(self._rows, [*self._rows[1:], None], strict=False):
            self._after_break |= row.label.after_break
            self._after_title |= row.label.after_title
            starts_game = self._starts_game(row)
            typed = row.numbers
            if self._style.running and not starts_game:
                typed = arithmetic.differences(typed, self._game.typed)
            scores, fit = self._style.scored(typed, row.cells, zero_wins=self._zero_wins)
            if not any(typed) and not row.label.numbered:
                fit = Fit.NONE
            kind = self._kind(row, fit, following)
            if kind is RowKind.ROUND:
                self._add_round(row, ReadRound(row.at, typed, scores, fit, starts_game))
            elif kind is RowKind.OTHER:
                self._reading.others.append(row.line)
            else:
                self._add_totals(row, doubtful=kind is RowKind.DOUBTFUL)

    def _starts_game(self, row: _NumberRow) -> bool:
        """Whether the row would be the first round of a game, were it a round."""
        rounds, step = self._reading.rounds, row.label.step
        if not rounds or (self._style.nightly and self._nights[row.at] != self._nights[rounds[-1].row]):
            return True
        if step is not None and step != 0:
            return step < 0
        return self._after_title or self._after_totals or (step == 0 and self._after_break)

    def _kind(self, row: _NumberRow, fit: Fit, following: _NumberRow | None) -> RowKind:
        numbers, label, game = row.numbers, row.label, self._game
        matched = self._sums_matching(numbers)
        if self._style.running and matched and not (label.numbered and following):
            return RowKind.TOTALS  # No round leaves every total as it was.
        if any(is_figure(cell) and points_in(cell) is None for cell in row.cells) and self._stands_apart(label):
            return RowKind.OTHER  # Averages.
        may_be_totals = not label.numbered and (not self._style.running or not fit.is_round or label.lacks_number)
        is_near = may_be_totals and any(arithmetic.nearly_equal(numbers, found.typed) for found in (game, self._part))
        facts = RowFacts(
            is_round=fit.is_round,
            resembles_round=fit.is_round or fit is Fit.SLIP or (fit is Fit.BALANCED and not matched),
            is_sum=bool(matched),
            nearly_sum=is_near,
            rounds_above=max((found.rounds for found in matched), default=game.rounds),
            sound_above=2 * self._sound_rounds >= self._table.rounds > 0,
            after_totals=self._after_totals,
            ends_block=following is None or following.label.after_break or following.label.lacks_number,
            players=sum(map(bool, numbers)),
        )
        return kind_of(facts, label)

    def _sums_matching(self, numbers: Numbers) -> list[_Sum]:
        """The sums that a row equals; failing that, those that it would equal but for one mistyped round."""
        if self._after_totals:  # Only a grand total can follow another.
            return [self._table] if self._table.matches(numbers) else []
        if exact := [found for found in (self._game, self._part, self._table) if found.matches(numbers)]:
            return exact
        if self._style.racks or not self._sound_rounds:
            return []
        return [found for found in (self._game, self._part) if arithmetic.equal_but_for_one_slip(numbers, found.typed)]

    def _stands_apart(self, label: RowLabel) -> bool:
        return label.lacks_number or (not label.numbered and bool(label.words) and self._table.rounds > 0)

    def _add_round(self, row: _NumberRow, played: ReadRound) -> None:
        if played.starts_game:
            self._game, self._part = _Sum(self._size), _Sum(self._size)
        for running in (self._table, self._game, self._part):
            running.add(played.typed, played.scores)
        self._sound_rounds += played.fit.is_round
        self._after_totals = self._after_break = self._after_title = False
        self._reading.rounds.append(played)
        for column, cell in zip(self._reading.players, row.cells, strict=True):
            if points_in(cell) is None and not is_blank(cell):
                problem = Message(
                    "{cell}, under {name}, is not a whole number. Correct it, or leave the cell empty.",
                    cell=quoted(cell),
                    name=quoted(self._reading.table.header.cells[column]),
                )
                self._reading.problems.append(row.line.error(problem))
        if self._style.racks and played.fit is Fit.NONE:
            problem = Message("these racks do not show who went out. Give the winner a 0, and nobody else.")
            self._reading.problems.append(row.line.error(problem))

    def _add_totals(self, row: _NumberRow, *, doubtful: bool) -> None:
        numbers, game = row.numbers, self._game
        right = any(found.matches(numbers) for found in (self._table, game, self._part))
        near = arithmetic.equal_but_for_one_slip(numbers, game.typed) or arithmetic.nearly_equal(numbers, game.typed)
        # Two players often score the same twice, so a row that only repeats the last says nothing for running totals.
        repeats = (
            self._style.running and self._size == 2 and not (row.label.lacks_number or suggests_totals(row.label.words))
        )
        borne_out = (right or near) and not repeats
        self._reading.totals.append(ReadTotals(row.line, None if right else game.typed, borne_out))
        self._part, self._after_totals = _Sum(self._size), True
        if doubtful:
            problem = Message("this could be a round or the totals. Add a first column with 1, 2 or Total.")
            self._reading.problems.append(row.line.error(problem))
