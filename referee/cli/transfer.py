"""`referee export` and `referee import`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from referee import system
from referee.cli.common import Db, GameId, Json, open_store, save_asking
from referee.cli.output import emit, printing
from referee.errors import RefereeError, UnreadableError
from referee.files.archive import Archive, archive_record, read_archive
from referee.files.csv_out import BYTE_ORDER_MARK, sheet_csv
from referee.files.merge import merge
from referee.files.spreadsheet import read_spreadsheet
from referee.system.textfile import read_text
from referee.text.cleaning import printable, quoted
from referee.text.phrases import count
from referee.views.html.sheet import page_html
from referee.views.json.sheet import sheet_json
from referee.views.terminal.imported import imported_view
from referee.views.terminal.layout import Paragraph

MAX_IMPORT_BYTES = 250_000_000

_FORMATS = {"csv": "csv", "json": "json", "html": "html", "htm": "html"}


def export(
    kind: Annotated[
        str | None, typer.Option("--format", metavar="csv|json|html", help="By default, that of --output, or csv.")
    ] = None,
    output: Annotated[str | None, typer.Option("--output", "-o", metavar="FILE", help="By default, stdout.")] = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Save a game as CSV or HTML, or all as JSON."""
    output = None if output == "-" else output
    typed = kind or Path(output or "").suffix.removeprefix(".") or ("json" if as_json else "csv")
    if (kind := _FORMATS.get(typed.lower())) is None:
        raise UnreadableError(f"There is no format {quoted(typed)}. Give --format csv, json or html.")
    with open_store(db).reading() as repository:
        games = repository.games() if kind == "json" and game_id is None else [repository.game(game_id)]
        archive = Archive(games, repository.current_id(), repository.defaults())
    if kind == "json":
        text = json.dumps(archive_record(archive), indent=1 if len(games) < 100 else None, ensure_ascii=False) + "\n"
    else:
        text = BYTE_ORDER_MARK + sheet_csv(games[0]) if kind == "csv" else page_html(games[0])
    if output:
        save_asking(output, text, as_json=as_json)
        what = f"game {games[0].id}" if len(games) == 1 else count(len(games), "game")
        record = {"format": kind, "output": output, "games": [game.id for game in games]}
        emit(as_json, lambda: record, lambda: Paragraph(printable(f"Saved {what} as {output}.")))
        return
    with printing():
        data = json.dumps({"format": kind, "text": text}) + "\n" if as_json and kind != "json" else text
        sys.stdout.buffer.write(data.encode())  # As bytes, so that it is UTF-8 wherever it is redirected.


def import_(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A JSON export or a spreadsheet's CSV; - is stdin.")],
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Read in a JSON export or a spreadsheet.

    A spreadsheet has the players across and the rounds down.
    """
    text = read_text(file, limit=MAX_IMPORT_BYTES)
    remarks: list[str] = []
    try:
        if not text.strip():
            raise UnreadableError("it is empty.")
        if text.lstrip().startswith("{") or file.lower().endswith(".json"):
            archive = read_archive(text)
        else:
            game, remarks = read_spreadsheet(text, system.new_uid(), system.now())
            archive = Archive([game], current=game.id)
    except RefereeError as error:
        raise UnreadableError(f"Nothing was imported from {file}: {error}") from error
    with open_store(db).writing() as repository:
        merged = merge(archive, repository)
    games = [{"game": game.id, "fate": fate} for game, fate in merged]
    emit(
        as_json,
        lambda: (sheet_json(merged[0].game) if len(merged) == 1 else {}) | {"games": games, "remarks": remarks},
        lambda: imported_view(merged, remarks),
        saved=True,
    )
