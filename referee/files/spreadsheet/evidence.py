"""How well a table's numbers bear out a reading of it. The unit is one number that passes a check."""

from referee.files.spreadsheet.cells import points_in
from referee.files.spreadsheet.columns import Columns
from referee.files.spreadsheet.reading import TableReading
from referee.files.spreadsheet.styles import Fit

_WORTH = {Fit.SOUND: 1.0, Fit.TIED: 0.5, Fit.BALANCED: 0.4, Fit.SLIP: 0.5, Fit.BLOCKED: 0.0, Fit.NONE: 0.0}
"""For each score in a round, by how well the round fits."""
_UNSOUND_DIFFERENCE = -2.0
"""The differences of balanced rows always balance, so they must do more to pass for rounds."""
_TOTALS = 1.5
"""For each number in a row of totals that the rounds bear out."""
_ACCOUNTED_FOR = 0.2
"""For each row of a column that is left out with good reason, such as the round's number."""
_LOSS_LEFT_OUT = -1.0
"""For each negative number in a column that is left out with none. It is probably a player's."""


def fits(reading: TableReading) -> bool:
    """Whether at least half of its rounds pass their check."""
    rounds = [played for played in reading.rounds if any(played.scores)]
    passed = sum(played.fit.is_round or played.fit is Fit.BALANCED for played in rounds)
    return 2 * passed >= len(rounds) > 0 and (not reading.style.racks or _could_be_racks(reading))


def _could_be_racks(reading: TableReading) -> bool:
    """Racks all have one sign, but for a slip. Nothing but 1s is a tally of wins."""
    numbers = [number for played in reading.rounds for number in played.typed if number]
    positive = sum(number > 0 for number in numbers)
    return 5 * min(positive, len(numbers) - positive) < len(numbers) and set(numbers) != {1}


def weigh(reading: TableReading, columns: Columns) -> float:
    worth = _WORTH | {Fit.BALANCED: _UNSOUND_DIFFERENCE} if reading.style.running else _WORTH
    weight = sum(worth[played.fit] * sum(map(bool, played.scores)) for played in reading.rounds)
    for line in (totals.line for totals in reading.totals if totals.borne_out):
        weight += _TOTALS * sum(points_in(line.cells[at]) is not None for at in reading.players)
    for at, values in columns.numeric.items():
        if at in reading.players:
            continue
        if at in columns.not_players:
            weight += _ACCOUNTED_FOR * len(values)
        else:
            weight += _LOSS_LEFT_OUT * sum(value < 0 for value in filter(None, values))
    return weight / 2 if reading.names_are_numbered else weight
