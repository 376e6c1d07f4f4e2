"""`referee score`, `undo`, `redo` and `sheet`."""

from typing import Annotated, Any

import typer
from rich.console import Group, RenderableType

from referee.cli.advice import repeated
from referee.cli.common import Db, GameId, Json, at_terminal, chosen_game, open_games, save_asking
from referee.cli.help import described
from referee.cli.output import emit
from referee.cli.tiles_or_photo import Photos
from referee.errors import RefusedError
from referee.game.entries import read_entries
from referee.game.state import Game
from referee.service.games import RoundEntry
from referee.text.cleaning import printable
from referee.text.messages import Message
from referee.views.json.sheet import log_json, sheet_json
from referee.views.terminal.layout import BLANK, Paragraph
from referee.views.terminal.sheet import log_view, round_view, sheet_view

ROUNDS_AFTER_A_CHANGE = 10


@described(
    Message("Record a round, or correct one."),
    Message('For example: referee score Ann=out Bob=17 Cy="4 13 j". Someone who sat the round out is NAME=away.'),
)
def score(
    racks: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=Message("NAME=RACK..."),
            help=Message('out, a total (17), numbers ("4 13 j"), tiles ("r4 k13 j") or a photo.'),
        ),
    ] = None,
    blocked: Annotated[
        bool, typer.Option("--blocked", help=Message("The pool ran out and nobody could play."))
    ] = False,
    number: Annotated[int | None, typer.Option("--round", metavar="N", help=Message("Correct round N."))] = None,
    delete: Annotated[bool, typer.Option("--delete", help=Message("With --round: delete that round."))] = False,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    which = repeated("--game", game_id)
    if delete and (number is None or racks or blocked):
        raise RefusedError(
            Message("To delete a round, give only its number: referee score --round N --delete{which}", which=which)
        )
    games = open_games(db)
    game = games.game(chosen_game(games, game_id))
    if delete and number is not None:
        game = games.delete_round(game.id, number)
        said = Message(
            "{change}. To bring it back: referee undo{which}", change=game.log[-1].event.message, which=which
        )
        emit_sheet(game, as_json, Paragraph(said))
        return
    photos = Photos(may_ask=at_terminal(as_json=as_json))
    typed = {name: photos.rack_to_score(name, rack) for name, rack in read_entries(racks or [], game.names).items()}
    entry, seen = RoundEntry(typed, blocked, number), None
    if at_terminal(as_json=as_json):
        from referee.cli.score_prompts import completed

        entry, seen = completed(entry, game, photos), game
    if number is not None and not entry.racks and not blocked:
        game.numbered_round(number)
        raise RefusedError(
            Message(
                "Say what to correct, as in: referee score --round {number} NAME=17{which}", number=number, which=which
            )
        )
    game = games.score(game.id, entry, seen)
    emit_sheet(game, as_json, photos.view(round_view(game, number or len(game.rounds))), more=photos.record({}))


@described(Message("Take back the last change to the scoresheet."))
def undo(game_id: GameId = None, as_json: Json = False, db: Db = None) -> None:
    games = open_games(db)
    game = games.undo(chosen_game(games, game_id))
    emit_sheet(game, as_json, Paragraph(game.log[-1].event.message))


@described(Message("Put back what undo took away."))
def redo(game_id: GameId = None, as_json: Json = False, db: Db = None) -> None:
    games = open_games(db)
    game = games.redo(chosen_game(games, game_id))
    emit_sheet(game, as_json, Paragraph(game.log[-1].event.message))


@described(Message("Show the scoresheet, with running totals."))
def sheet(
    game_id: GameId = None,
    with_log: Annotated[bool, typer.Option("--log", help=Message("Also show every change."))] = False,
    html: Annotated[
        str | None, typer.Option(metavar=Message("FILE"), help=Message("Save it as a printable page."))
    ] = None,
    sample: Annotated[bool, typer.Option("--sample", help=Message("Show the sample game. Nothing is stored."))] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    if sample:
        from referee.service.transfer import sample_game

        game = sample_game()
    else:
        games = open_games(db)
        game = games.game(chosen_game(games, game_id))
    after: list[RenderableType] = [BLANK, log_view(game)] if with_log else []
    if html is not None:
        from referee.views.html.sheet import page_html

        save_asking(html, page_html(game), as_json=as_json)
        after += [BLANK, Paragraph(Message("Saved as {file}.", file=printable(html)))]
    emit(
        as_json,
        lambda: sheet_json(game) | ({"log": log_json(game)} if with_log else {}),
        lambda: Group(sheet_view(game, chart=True), *after),
    )


def emit_sheet(game: Game, as_json: bool, *news: RenderableType, more: dict[str, Any] | None = None) -> None:
    """Say what has just changed, above the end of the sheet. `more` is added to the JSON."""
    above = [*news, BLANK] if news else []
    emit(
        as_json,
        lambda: sheet_json(game) | (more or {}),
        lambda: Group(*above, sheet_view(game, last=ROUNDS_AFTER_A_CHANGE)),
        saved=True,
    )
