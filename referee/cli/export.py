"""`referee export`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from referee.cli.common import (
    Db,
    GameId,
    Json,
    chosen_game,
    open_games,
    require_consent,
    save_asking,
)
from referee.cli.help import described
from referee.cli.output import emit, printing
from referee.errors import RefusedError, UnreadableError
from referee.service import transfer
from referee.service.transfer import Backup
from referee.system.saving import is_file, save_file
from referee.text.cleaning import printable, quoted
from referee.text.messages import Joined, Message, Plural, worded
from referee.views.html.sheet import page_html
from referee.views.terminal.layout import Paragraph

_FORMATS = {"csv": "csv", "xlsx": "xlsx", "json": "json", "html": "html", "htm": "html"}


@described(Message("Save a game as a sheet or a page, or all as JSON."))
def export(
    kind: Annotated[
        str | None,
        typer.Option("--format", metavar="csv|xlsx|json|html", help=Message("By default, that of --output, or csv.")),
    ] = None,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar=Message("FILE"), help=Message("By default, stdout."))
    ] = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    output = None if output == "-" else output
    typed = kind or Path(output or "").suffix.removeprefix(".") or ("json" if as_json else "csv")
    if (kind := _FORMATS.get(typed.lower())) is None:
        raise UnreadableError(
            Message("There is no format {name}. Give --format csv, xlsx, json or html.", name=quoted(typed))
        )
    if kind == "xlsx" and not output and (as_json or sys.stdout.isatty()):
        raise RefusedError(Message("A workbook cannot be printed. Add --output scores.xlsx."))
    games = open_games(db)
    if kind == "json":
        _back_up(transfer.backup(games, game_id), output, as_json=as_json)
        return
    game = games.game(chosen_game(games, game_id))
    content = page_html(game) if kind == "html" else transfer.spreadsheet(game, "csv" if kind == "csv" else "xlsx")
    remarks = [] if kind == "html" else list(transfer.not_in_a_sheet(game))
    if output:
        save_asking(output, content, as_json=as_json)
        _report(kind, output, [game.id], remarks, as_json=as_json)
    elif as_json:
        _print(json.dumps({"format": kind, "text": content, "remarks": remarks}) + "\n", remarks)
    else:
        _print(content, remarks)


def _back_up(backup: Backup, output: str | None, *, as_json: bool) -> None:
    """A partial export has status 1, and replaces a file, which may be a whole one, only if someone says so."""
    remarks = [backup.loss] if backup.loss else []
    if not output:
        _print(backup.text, remarks)
    elif backup.loss and is_file(output):
        file = printable(output)
        require_consent(
            Message("{loss} Replace {file} all the same?", loss=backup.loss, file=file),
            Message(
                "{loss} {file} may hold more, so it was not replaced. Give another name.", loss=backup.loss, file=file
            ),
            as_json=as_json,
        )
        save_file(output, backup.text)
    else:
        save_asking(output, backup.text, as_json=as_json)
    if output:
        _report("json", output, backup.games, remarks, as_json=as_json)
    if backup.loss:
        raise typer.Exit(1)


def _print(content: str | bytes, remarks: list[str]) -> None:
    with printing():  # As bytes, so that it is UTF-8 wherever it is redirected.
        sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
    for remark in remarks:
        print(printable(worded(remark)), file=sys.stderr)


def _report(kind: str, output: str, ids: list[int], remarks: list[str], *, as_json: bool) -> None:
    emit(
        as_json,
        lambda: {"format": kind, "output": output, "games": ids, "remarks": remarks},
        lambda: Paragraph(Joined(" ", [_saved(ids, printable(output)), *remarks])),
    )


def _saved(ids: list[int], file: str) -> str:
    if len(ids) == 1:
        return Message("Saved game {number} as {file}.", number=ids[0], file=file)
    return Plural("Saved {count} game as {file}.", "Saved {count} games as {file}.", len(ids), file=file)
