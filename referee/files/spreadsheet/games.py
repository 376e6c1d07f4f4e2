"""Makes finished games of the reading that was chosen."""

from collections.abc import Callable, Sequence
from datetime import datetime

from referee.errors import RefereeError, UnreadableError
from referee.files.spreadsheet import arithmetic
from referee.files.spreadsheet.cells import is_blank, points_in
from referee.files.spreadsheet.headings import suggests_no_player
from referee.files.spreadsheet.nights import can_split, nights_of
from referee.files.spreadsheet.reading import ReadRound, TableReading
from referee.files.spreadsheet.styles import Fit
from referee.game.ending import Ending
from referee.game.rounds import Hand, Round
from referee.game.state import MAX_ROUNDS, MAX_SEATS, Game, Seat
from referee.ruleset import CLASSIC, Agreement
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.text.names import clean_names


def games_of(
    reading: TableReading,
    dates: Sequence[datetime | None],
    split: str | None,
    new_uid: Callable[[], str],
    now: datetime,
) -> list[Game]:
    """`dates` has one for each row of the table. A game with none is dated `now`."""
    groups = _grouped(reading, split)
    idle = _idle_players(reading) if len(groups) == 1 else []
    columns = sorted({*reading.players, *idle})
    names = dict(zip(columns, _names(reading, columns), strict=True))
    if reading.problems:
        raise reading.problems[0]
    games = []
    for group in groups:
        if len(group) > MAX_ROUNDS:
            raise reading.table.header.error(Message("a game can have at most {limit:,} rounds.", limit=MAX_ROUNDS))
        scores = [dict(zip(reading.players, played.scores, strict=True)) for played in group]
        seated = [at for at in columns if any(row.get(at) is not None for row in scores)]
        if len(groups) == 1 or len(seated) < 2:
            seated = columns
        agreement = Agreement().with_house({"tile-set": "xp"} if len(seated) > CLASSIC.max_players else {})
        started = min(filter(None, (dates[played.row] for played in group)), default=now)
        rounds = tuple(
            Round(_hands(reading, played, seated), played.fit is Fit.BLOCKED, agreement, dates[played.row] or started)
            for played in group
        )
        seats = tuple(Seat(names[at]) for at in seated)
        games.append(Game(new_uid(), started, now, seats, agreement, Ending(called=True), rounds))
    return games


def _grouped(reading: TableReading, split: str | None) -> list[list[ReadRound]]:
    if split and not can_split(reading.table, split):
        raise UnreadableError(Message("it has no column {name} to be split by.", name=quoted(split)))
    nights = nights_of(reading.table, split) if split else [""] * len(reading.table.rows)
    groups: dict[tuple[int, str], list[ReadRound]] = {}
    number = 0
    for played in reading.rounds:
        if played.starts_game:
            number += 1
        groups.setdefault((number, nights[played.row]), []).append(played)
    return list(groups.values())


def _idle_players(reading: TableReading) -> list[int]:
    """Those who sat out every round: no column of theirs is needed to balance, but the totals give them a 0."""
    rows = [reading.table.rows[played.row].line for played in reading.rounds]
    return [
        at
        for at, heading in enumerate(reading.table.header.cells)
        if heading and not suggests_no_player(heading) and all(is_blank(line.cells[at]) for line in rows)
        if any(points_in(totals.line.cells[at]) == 0 for totals in reading.totals)
    ]


def _names(reading: TableReading, columns: list[int]) -> tuple[str, ...]:
    table = reading.table
    names = table.names(columns)
    if len(names) > MAX_SEATS:
        raise table.header.error(Message("a game can have at most {limit} players.", limit=MAX_SEATS))
    if "" in names:
        at = columns[names.index("")]
        line = next(row.line for row in table.rows if row.line.cells[at])
        raise line.error(Message("{cell} has no player's name. Add the name.", cell=quoted(line.cells[at])))
    try:
        return clean_names(names)
    except RefereeError as error:
        problem = Message("it should hold the players' names, once each. {problem}", problem=error.message)
        raise table.header.error(problem) from error


def _hands(reading: TableReading, played: ReadRound, seated: list[int]) -> tuple[Hand, ...]:
    cells, winners = reading.table.rows[played.row].line.cells, arithmetic.winners(played.scores)
    seats = {at: seat for seat, at in enumerate(seated)}
    return tuple(
        Hand(seats[at], cells[at] if reading.style.cells == "scores" else str(score), None, score, player in winners)
        for player, (at, score) in enumerate(zip(reading.players, played.scores, strict=True))
        if score is not None
    )
