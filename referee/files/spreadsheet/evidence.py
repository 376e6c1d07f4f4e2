"""How well a table's numbers bear out a reading of it. The unit is one number that passes a check."""

from referee.files.spreadsheet.cells import shape
from referee.files.spreadsheet.columns import Columns
from referee.files.spreadsheet.reading import Reading
from referee.files.spreadsheet.styles import Fit

_WORTH = {Fit.SOUND: 1.0, Fit.TIED: 0.5, Fit.BALANCED: 0.4, Fit.SLIP: 0.5, Fit.BLOCKED: 0.0, Fit.NONE: 0.0}
_UNSOUND_DIFFERENCE = -2.0
"""The differences of balanced rows always balance, so they must do more to pass for rounds."""
_TOTALS = 1.5
_EXPLAINED = 0.2
_UNEXPLAINED_LOSS = -1.0


def fits(reading: Reading) -> bool:
    """Whether at least half of its rounds pass their check."""
    rounds = [played for played in reading.rounds if any(played.scores)]
    passed = sum(played.fit.is_round or played.fit is Fit.BALANCED for played in rounds)
    only_ones = all(score >= -1 for played in rounds for score in filter(None, played.scores))  # A tally of wins.
    return 2 * passed >= len(rounds) > 0 and not (reading.style.racks and only_ones)


def weigh(reading: Reading, columns: Columns) -> float:
    worth = _WORTH | {Fit.BALANCED: _UNSOUND_DIFFERENCE} if reading.style.running else _WORTH
    weight = sum(worth[played.fit] * sum(map(bool, played.scores)) for played in reading.rounds)
    weight += _TOTALS * len(reading.players) * sum(totals.borne_out for totals in reading.totals)
    for at, values in columns.numeric.items():
        if at in reading.players:
            continue
        if at in columns.explained:
            weight += _EXPLAINED * len(reading.rounds)
        else:
            weight += _UNEXPLAINED_LOSS * sum(value < 0 for value in filter(None, values))
    names = reading.table.names(reading.players)
    if len(set(map(shape, names))) == 1:  # `Game 1` and `Game 2` are seldom people.
        return weight / 2
    return weight
