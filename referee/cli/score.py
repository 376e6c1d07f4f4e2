"""`referee score`, `undo` and `sheet`."""

from typing import Annotated

import typer
from rich.console import Group, RenderableType

from referee import system
from referee.cli.common import Db, GameId, Json, at_terminal, open_store, save_asking
from referee.cli.output import emit
from referee.errors import RefusedError
from referee.game import changes, log
from referee.game.entries import read_entries
from referee.game.state import Game
from referee.text.cleaning import printable
from referee.views.json.sheet import log_json, sheet_json
from referee.views.terminal.layout import BLANK, Paragraph
from referee.views.terminal.sheet import log_view, round_view, sheet_view

ROUNDS_AFTER_A_CHANGE = 10


def score(
    racks: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME=RACK...", help='out, a total (17), numbers ("4 13 j") or tiles ("r4 k13 j").'),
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
    store = open_store(db)
    if delete:
        if number is None or racks or blocked:
            raise RefusedError("To delete a round, give only its number: referee score --round N --delete")
        game = store.change(lambda game: changes.delete_round(game, number, system.now()), game_id)
        emit_sheet(game, as_json, Paragraph(f"{game.log[-1].text}. To bring it back: referee undo"))
        return
    asked: dict[str, str] = {}
    seen: Game | None = None
    if at_terminal(as_json=as_json):
        from referee.cli.score_prompts import ask_for_missing

        seen = store.game(game_id)
        game_id = seen.id
        asked, blocked = ask_for_missing(seen, read_entries(racks or [], seen.names), number, blocked=blocked)

    def scored(game: Game) -> Game:
        if seen:
            changes.require_same_sheet(game, seen)
        typed = read_entries(racks or [], game.names) | asked
        if number is None:
            return changes.add_round(game, typed, system.now(), blocked=blocked)
        was_blocked = game.round_number(number).blocked
        if not typed and not blocked:
            raise RefusedError(f"Say what to correct, as in: referee score --round {number} NAME=17")
        return changes.correct_round(
            game, number, typed, system.now(), blocked=blocked or (None if was_blocked else False)
        )

    game = store.change(scored, game_id)
    emit_sheet(game, as_json, round_view(game, number or len(game.rounds)))


def undo(game_id: GameId = None, as_json: Json = False, db: Db = None) -> None:
    """Take back the last change to the scoresheet."""
    game = open_store(db).change(lambda game: log.undo(game, system.now()), game_id)
    emit_sheet(game, as_json, Paragraph(game.log[-1].text))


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
        from referee.files.archive import sample_game

        game = sample_game()
    else:
        game = open_store(db).game(game_id)
    after: list[RenderableType] = [BLANK, log_view(game)] if with_log else []
    if html is not None:
        from referee.views.html.sheet import page_html

        save_asking(html, page_html(game), as_json=as_json)
        after += [BLANK, Paragraph(printable(f"Saved as {html}."))]
    emit(
        as_json,
        lambda: sheet_json(game) | ({"log": log_json(game)} if with_log else {}),
        lambda: Group(sheet_view(game, chart=True), *after),
    )


def emit_sheet(game: Game, as_json: bool, *news: RenderableType) -> None:
    """Say what has just changed, above the end of the sheet."""
    above = [*news, BLANK] if news else []
    emit(
        as_json,
        lambda: sheet_json(game),
        lambda: Group(*above, sheet_view(game, last=ROUNDS_AFTER_A_CHANGE)),
        saved=True,
    )
