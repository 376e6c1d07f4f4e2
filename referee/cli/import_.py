"""`referee import`."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import typer

from referee.cli.common import (
    Db,
    Json,
    at_terminal,
    open_games,
    prompt,
)
from referee.cli.help import described
from referee.cli.output import emit
from referee.errors import UnreadableError
from referee.service import transfer
from referee.service.transfer import AmbiguousError, Import, Merged, Options
from referee.system.textfile import read_bytes
from referee.text.cleaning import quoted
from referee.text.messages import Joined, Message, Plural, worded
from referee.text.phrases import listed
from referee.views.json.imported import imported_json
from referee.views.terminal.imported import imported_view


@described(
    Message("Read in a JSON export or a spreadsheet."),
    Message("How a sheet is laid out is worked out from its numbers. The options settle what they leave open."),
)
def import_(
    file: Annotated[
        str, typer.Argument(metavar=Message("FILE"), help=Message("A JSON export, CSV, .xlsx or .ods; - is stdin."))
    ],
    cells: Annotated[
        Literal["scores", "running", "racks"] | None,
        typer.Option("--cells", case_sensitive=False, help=Message("Round scores, running totals or losers' racks.")),
    ] = None,
    players: Annotated[
        Literal["across", "down"] | None,
        typer.Option("--players", case_sensitive=False, help=Message("Where the names are.")),
    ] = None,
    split: Annotated[
        str | None,
        # Translators: "date" is typed as it stands. Translate only COLUMN.
        typer.Option(
            "--split", metavar=Message("date|COLUMN"), help=Message("Make a game of each night, or each value.")
        ),
    ] = None,
    dates: Annotated[
        Literal["dmy", "mdy"] | None,
        typer.Option("--dates", case_sensitive=False, help=Message("How to read 01/02/2024.")),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option("--encoding", metavar=Message("NAME"), help=Message("Such as cp1250."))
    ] = None,
    worksheet: Annotated[
        str | None, typer.Option("--worksheet", metavar=Message("NAME"), help=Message("Read only this one."))
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help=Message("Show how it reads, and store nothing."))] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    options = Options(cells, players, dates, split, encoding, worksheet)
    found = _read_asking(read_bytes(file, limit=transfer.MAX_IMPORT_BYTES), file, options, as_json=as_json)
    merged = None if dry_run else transfer.store_import(open_games(db), found)
    remarks = list(_remarks(found))
    emit(
        as_json,
        lambda: imported_json(found, merged, remarks),
        lambda: imported_view(found, merged, [*remarks, *_ways_back(found, merged or [])]),
        saved=not dry_run,
    )


def _read_asking(data: bytes, file: str, options: Options, *, as_json: bool) -> Import:
    """Where two readings fit, someone at a terminal is asked. Anyone else is told which option to add."""
    can_ask = at_terminal(as_json=as_json) and file != "-"
    while True:
        try:
            found = transfer.read_import(data, file, options)
            question = found.spreadsheet.date_question if found.spreadsheet else None
            if question is None or not can_ask:
                return found
        except AmbiguousError as error:
            if not can_ask:
                raise UnreadableError(Joined(" ", [error.message, _add_an_option(error)])) from error
            question = error
        answer: dict[str, Any] = {question.option: _ask(question)}
        options = options._replace(**answer)


def _ask(question: AmbiguousError) -> str:
    print(worded(Message("This sheet can be read in two ways:")))
    answers: dict[str, str] = {}
    for number, choice in enumerate(question.choices, start=1):
        print(f"  {number}. {worded(choice.meaning)}")
        answers |= {str(number): choice.value, choice.value: choice.value}
    while (typed := prompt(Message("Which is right, 1 or 2")).lower()) not in answers:
        pass
    return answers[typed]


def _add_an_option(question: AmbiguousError) -> str:
    choices = [
        Message("--{option} {value} ({meaning})", option=question.option, value=value, meaning=meaning)
        for value, meaning in question.choices
    ]
    return Message("Add {choices}.", choices=listed(choices, "or"))


def _remarks(found: Import) -> Iterator[str]:
    if found.spreadsheet:
        yield from found.spreadsheet.remarks
        if question := found.spreadsheet.date_question:
            problem = Message("The dates were not kept: {problem}", problem=question.message)
            yield Joined(" ", [problem, _add_an_option(question)])
    if titles := [quoted(tournament.title) for tournament in found.archive.tournaments]:
        yield Plural(
            "The file holds the tournament {titles}.",
            "The file holds {count} tournaments, the last of them {titles}.",
            len(titles),
            titles=titles[-1],
        )
    if found.guessed_encoding:
        yield Message(
            "The text was read as {encoding}. If a name is garbled, give another --encoding, such as cp1250.",
            encoding=found.guessed_encoding,
        )


def _ways_back(found: Import, merged: list[Merged]) -> Iterator[str]:
    if not found.spreadsheet:
        return
    if any(len({played.played.astimezone().date() for played in game.rounds}) > 1 for game in found.archive.games):
        yield Message("A game here spans several days. With --split date, each night is a game.")
    added = [game.id for game, fate in merged if fate == "added"]
    if len(added) == 1:
        yield Message("If it was misread: referee game delete {number}", number=added[0])
    elif added:
        yield Message(
            "If it was misread, use referee game delete on games {first} to {last}.", first=added[0], last=added[-1]
        )
