"""Games out to files and in from them."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from referee import system
from referee.errors import RefereeError, UnreadableError
from referee.files.archive import Archive, archive_text, read_archive, sample_game
from referee.files.csv_out import BYTE_ORDER_MARK, rows_csv, sheet_csv
from referee.files.merge import Merged, merge
from referee.files.merge_tournaments import merge_tournaments
from referee.files.spreadsheet.delimited import read_delimited
from referee.files.spreadsheet.importing import Spreadsheet, read_spreadsheet
from referee.files.spreadsheet.options import AmbiguousError, Options
from referee.files.spreadsheet.workbook import is_workbook, read_workbook
from referee.files.xlsx_out import rows_xlsx, sheet_xlsx
from referee.game.state import Game
from referee.service.games import GameService
from referee.store.failures import DamagedError
from referee.store.salvage import Salvage
from referee.store.tournaments import TournamentRepository
from referee.system.textfile import decode, label_of
from referee.text.messages import Joined, Message, Plural
from referee.text.phrases import listed

__all__ = [
    "MAX_IMPORT_BYTES",
    "AmbiguousError",
    "Backup",
    "Import",
    "Merged",
    "Options",
    "backup",
    "not_in_a_sheet",
    "read_import",
    "rows_file",
    "sample_game",
    "spreadsheet",
    "store_import",
]

MAX_IMPORT_BYTES = 150_000_000
MAX_SHEET_CHARACTERS = 5_000_000


class Import(NamedTuple):
    """What a file holds, before any of it is stored."""

    archive: Archive
    spreadsheet: Spreadsheet | None = None
    guessed_encoding: str | None = None
    """Set if the text was not Unicode, so that another encoding could have been meant."""


class Backup(NamedTuple):
    text: str
    games: list[int]
    loss: str | None = None
    """If the scores file is damaged, what is missing from this export."""


def read_import(data: bytes, name: str, options: Options) -> Import:
    """Read a JSON export, a workbook or a sheet in text. Raises `AmbiguousError` if an option must settle it."""
    try:
        return _read(data, name, options)
    except MemoryError as error:
        raise UnreadableError(_nothing_imported(name, Message("there is too little memory to read it."))) from error


def _read(data: bytes, name: str, options: Options) -> Import:
    decoded = None if is_workbook(data) else decode(data, label_of(name), options.encoding)
    try:
        if decoded is None:
            return _from_sheet(
                read_spreadsheet(read_workbook(data, options.worksheet), options, system.new_uid, system.now())
            )
        found = _from_text(decoded.text, name, options)
    except RefereeError as error:
        raise error.reworded(_nothing_imported(name, error.message)) from error
    is_guess = options.encoding is None and not decoded.encoding.startswith("utf")
    return found._replace(guessed_encoding=decoded.encoding if is_guess else None)


def _from_text(text: str, name: str, options: Options) -> Import:
    if not text or text.isspace():
        raise UnreadableError(Message("it is empty."))
    if text.lstrip().startswith("{") or name.lower().endswith(".json"):
        return Import(read_archive(text))
    if len(text) > MAX_SHEET_CHARACTERS:
        raise UnreadableError(Message("a sheet can have at most {limit:,} characters.", limit=MAX_SHEET_CHARACTERS))
    return _from_sheet(read_spreadsheet({"": read_delimited(text)}, options, system.new_uid, system.now()))


def _from_sheet(sheet: Spreadsheet) -> Import:
    return Import(Archive(sheet.games, current=0), sheet)


def _nothing_imported(name: str, problem: str) -> str:
    return Message("Nothing was imported from {file}: {problem}", file=name, problem=problem)


def store_import(games: GameService, found: Import) -> list[Merged]:
    """All of its games and tournaments are stored, or none."""
    with games.store.writing() as repository:
        merged = merge(found.archive, repository)
        stored = {game.id: result.game for game, result in zip(found.archive.games, merged, strict=True)}
        merge_tournaments(found.archive.tournaments, stored, repository)
    return merged


def backup(games: GameService, game_id: int | None = None) -> Backup:
    """The JSON export of one game, or else of all. A damaged file gives up those that can still be read."""
    loss = None
    try:
        with games.store.reading() as repository:
            chosen = repository.games() if game_id is None else [repository.game(game_id)]
            tournaments = TournamentRepository(repository).tournaments() if game_id is None else []
            archive = Archive(chosen, repository.current_id(), repository.defaults(), tournaments)
    except DamagedError as error:
        if game_id is not None:
            raise
        salvage = games.store.salvage()
        if not salvage.games:
            problem = Message("{damaged} None of its games can be read. Restore a copy of it.", damaged=error.message)
            raise DamagedError(problem) from error
        archive = Archive(salvage.games, salvage.current, salvage.defaults, salvage.tournaments)
        loss = Joined(" ", [error.message, *_losses(salvage)])
    return Backup(archive_text(archive), [game.id for game in archive.games], loss)


def _losses(salvage: Salvage) -> Iterator[str]:
    if lost := salvage.lost:
        yield Plural(
            "Game {numbers} cannot be read, and is left out.",
            "Games {numbers} cannot be read, and are left out.",
            len(lost),
            numbers=listed(lost),
        )
    for number in salvage.lost_tournaments:
        yield Message(
            "Tournament {number} cannot be read whole, so its tables are saved as ordinary games.", number=number
        )
    if not salvage.complete:
        yield Message("Its list of games is damaged, so games may be missing that cannot be named.")
    elif not lost:
        yield Message("Every game could be read, but check the default rules.")


def spreadsheet(game: Game, kind: Literal["csv", "xlsx"]) -> str | bytes:
    return sheet_xlsx(game) if kind == "xlsx" else BYTE_ORDER_MARK + sheet_csv(game)


def rows_file(rows: Sequence[Sequence[str | float]], kind: Literal["csv", "xlsx"]) -> str | bytes:
    return rows_xlsx(rows) if kind == "xlsx" else BYTE_ORDER_MARK + rows_csv(rows)


def not_in_a_sheet(game: Game) -> Iterator[str]:
    """What bears on who wins, and would be lost if the game came back from a spreadsheet."""
    if left := [seat.name for seat in game.seats if not seat.present]:
        yield Plural(
            "A spreadsheet cannot say that {names} left, and so cannot win. The JSON export can.",
            "A spreadsheet cannot say that {names} left, and so cannot win. The JSON export can.",
            len(left),
            names=listed(left),
        )
    if game.agreement.rules().match_winner == "wins":
        yield Message("A spreadsheet cannot say that this game goes to the most rounds won. The JSON export can.")
    if any(hand.won and hand.score <= 0 for played in game.rounds for hand in played.hands):
        yield Message("A spreadsheet cannot say who won a round without gaining points. The JSON export can.")
