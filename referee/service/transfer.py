"""Games out to files and in from them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from referee import system
from referee.errors import RefereeError, UnreadableError
from referee.files.archive import Archive, archive_text, read_archive, sample_game
from referee.files.csv_out import BYTE_ORDER_MARK, sheet_csv
from referee.files.merge import Merged, merge
from referee.files.saving import save as save_file
from referee.files.spreadsheet.delimited import read_delimited
from referee.files.spreadsheet.importing import Spreadsheet, read_spreadsheet
from referee.files.spreadsheet.options import AmbiguousError, Options
from referee.files.spreadsheet.workbook import is_workbook, read_workbook
from referee.files.xlsx_out import sheet_xlsx
from referee.game.state import Game
from referee.store.database import Store
from referee.system.textfile import decode, label_of
from referee.text.messages import Message, Plural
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
    "sample_game",
    "save_file",
    "spreadsheet",
    "store_import",
]

MAX_IMPORT_BYTES = 250_000_000
MAX_SHEET_BYTES = 20_000_000


class Import(NamedTuple):
    """What a file holds, before any of it is stored."""

    archive: Archive
    spreadsheet: Spreadsheet | None = None
    guessed_encoding: str | None = None
    """Set if the text was not Unicode, so that another encoding could have been meant."""


class Backup(NamedTuple):
    text: str
    games: list[int]


def read_import(data: bytes, name: str, options: Options) -> Import:
    """Read a JSON export, a workbook or a sheet in text. Raises `AmbiguousError` if an option must settle it."""
    decoded = None if is_workbook(data) else decode(data, label_of(name), options.encoding)
    try:
        if decoded is None:
            return _from_sheet(
                read_spreadsheet(read_workbook(data, options.worksheet), options, system.new_uid, system.now())
            )
        found = _from_text(decoded.text, name, options)
    except RefereeError as error:
        raise error.reworded(_nothing_imported(name, error.message)) from error
    except MemoryError as error:
        raise UnreadableError(_nothing_imported(name, Message("there is too little memory to read it."))) from error
    is_guess = options.encoding is None and not decoded.encoding.startswith("utf")
    return found._replace(guessed_encoding=decoded.encoding if is_guess else None)


def _from_text(text: str, name: str, options: Options) -> Import:
    if not text or text.isspace():
        raise UnreadableError(Message("it is empty."))
    if text.lstrip().startswith("{") or name.lower().endswith(".json"):
        return Import(read_archive(text))
    if len(text) > MAX_SHEET_BYTES:
        raise UnreadableError(Message("a sheet can have at most {limit:,} characters.", limit=MAX_SHEET_BYTES))
    return _from_sheet(read_spreadsheet({"": read_delimited(text)}, options, system.new_uid, system.now()))


def _from_sheet(sheet: Spreadsheet) -> Import:
    return Import(Archive(sheet.games, current=0), sheet)


def _nothing_imported(name: str, problem: str) -> str:
    return Message("Nothing was imported from {file}: {problem}", file=name, problem=problem)


def store_import(store: Store, found: Import) -> list[Merged]:
    """All of its games are stored, or none."""
    with store.writing() as repository:
        return merge(found.archive, repository)


def backup(store: Store, game_id: int | None = None) -> Backup:
    """The JSON export of one game, or else of all."""
    with store.reading() as repository:
        games = repository.games() if game_id is None else [repository.game(game_id)]
        archive = Archive(games, repository.current_id(), repository.defaults())
    return Backup(archive_text(archive), [game.id for game in games])


def spreadsheet(game: Game, kind: Literal["csv", "xlsx"]) -> str | bytes:
    return sheet_xlsx(game) if kind == "xlsx" else BYTE_ORDER_MARK + sheet_csv(game)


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
