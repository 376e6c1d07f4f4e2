"""`referee score`, `undo`, `redo` and `sheet`."""

from typing import Annotated, Any

import typer
from rich.console import Group, RenderableType

from referee.cli.advice import repeated
from referee.cli.common import Db, GameId, Json, at_terminal, chosen_game, open_games, save_asking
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


def score(
    racks: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="NAME=RACK...", help='out, a total (17), numbers ("4 13 j"), tiles ("r4 k13 j") or a photo.'
        ),
    ] = None,
    blocked: Annotated[bool, typer.Option("--blocked", help="The pool ran out and nobody could play.")] = False,
    number: Annotated[int | None, typer.Option("--round", metavar="N", help="Correct round N.")] = None,
    delete: Annotated[bool, typer.Option("--delete", help="With --round: delete that round.")] = False,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Record a round, or correct one.

    For example: referee score Ann=out Bob=17 Cy="4 13 j". Someone who sat the round out is NAME=away.
    """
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


def undo(game_id: GameId = None, as_json: Json = False, db: Db = None) -> None:
    """Take back the last change to the scoresheet."""
    games = open_games(db)
    game = games.undo(chosen_game(games, game_id))
    emit_sheet(game, as_json, Paragraph(game.log[-1].event.message))


def redo(game_id: GameId = None, as_json: Json = False, db: Db = None) -> None:
    """Put back what undo took away."""
    games = open_games(db)
    game = games.redo(chosen_game(games, game_id))
    emit_sheet(game, as_json, Paragraph(game.log[-1].event.message))


def sheet(
    game_id: GameId = None,
    with_log: Annotated[bool, typer.Option("--log", help="Also show every change.")] = False,
    html: Annotated[str | None, typer.Option(metavar="FILE", help="Save it as a printable page.")] = None,
    sample: Annotated[bool, typer.Option("--sample", help="Show the sample game. Nothing is stored.")] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Show the scoresheet, with running totals."""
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
