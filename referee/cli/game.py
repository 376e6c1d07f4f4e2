"""`referee game ...`: starting, ending and finding games, and who sits at the table."""

from typing import Annotated

import typer
from rich.console import Group

from referee import system
from referee.cli.common import Db, EditionName, GameId, House, Json, at_terminal, confirm, open_store, with_options
from referee.cli.output import emit
from referee.cli.score import emit_sheet
from referee.errors import RefusedError
from referee.game import changes
from referee.game.ending import Ending
from referee.game.state import Game
from referee.service.rules_in_force import RulesInForce
from referee.text.names import listed_names
from referee.text.phrases import count, listed
from referee.views.json.history import games_json
from referee.views.json.sheet import sheet_json
from referee.views.terminal.history import games_view
from referee.views.terminal.house import house_view
from referee.views.terminal.layout import FAINT, Paragraph
from referee.views.terminal.sheet import title

GAMES_LISTED = 20

app = typer.Typer(
    name="game", help="Start, find and end games; let players come and go.", add_completion=False, rich_markup_mode=None
)

Number = Annotated[int, typer.Argument(metavar="ID", help="The game's number, from: referee game list")]
Name = Annotated[list[str], typer.Argument(metavar="NAME", help="One player.")]
Target = Annotated[int | None, typer.Option(metavar="N", help="End when a total reaches N.")]
Rounds = Annotated[int | None, typer.Option(metavar="N", help="End after N rounds.")]


@app.command()
def new(
    names: Annotated[list[str], typer.Argument(metavar="NAMES...", help="The players, in seat order.")],
    target: Target = None,
    rounds: Rounds = None,
    edition: EditionName = None,
    house: House = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Start a game, which becomes the current one."""
    store = open_store(db)
    with store.reading() as repository:
        defaults = repository.defaults()
    agreement = with_options(RulesInForce(defaults), edition, house).agreement
    game = changes.new_game(listed_names(names), agreement, Ending(target, rounds), system.new_uid(), system.now())
    with store.writing() as repository:
        game, shelved = repository.start(game)
    _emit_started(game, shelved, as_json)


@app.command()
def rematch(as_json: Json = False, db: Db = None) -> None:
    """Start a game with the last one's seats and rules."""
    store = open_store(db)
    with store.reading() as repository:
        last = repository.last_played() or repository.game()
    with store.writing() as repository:
        game, shelved = repository.start(changes.rematch(last, system.new_uid(), system.now()))
    _emit_started(game, shelved, as_json)


def _emit_started(game: Game, shelved: Game | None, as_json: bool) -> None:
    kept = (
        shelved
        and f"Game {shelved.id} is unfinished, and has been shelved. Go back with: referee game resume {shelved.id}"
    )
    emit(
        as_json,
        lambda: sheet_json(game) | {"shelved": shelved and shelved.id},
        lambda: Group(
            *([Paragraph(kept)] if kept else []),
            house_view(game.agreement, f"{title(game)}: {listed(game.names)}"),
            Paragraph("After each round: referee score NAME=out NAME=17 ...", style=FAINT),
        ),
        saved=True,
    )


@app.command("list")
def list_(
    show_all: Annotated[bool, typer.Option("--all", help=f"Not only the last {GAMES_LISTED}.")] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """List the games."""
    with open_store(db).reading() as repository:
        games, current = repository.summaries(), repository.current_id()
    shown = games if show_all else games[-GAMES_LISTED:]
    emit(as_json, lambda: games_json(games, current), lambda: games_view(shown, current, len(games) - len(shown)))


@app.command()
def end(as_json: Json = False, db: Db = None) -> None:
    """End the current game now, and name its winner."""
    emit_sheet(open_store(db).change(lambda game: changes.end(game, system.now())), as_json)


@app.command()
def resume(game_id: Number, target: Target = None, rounds: Rounds = None, as_json: Json = False, db: Db = None) -> None:
    """Make a game current again, and play on."""
    store = open_store(db)
    store.game(game_id)
    with store.writing() as repository:
        game = repository.change(lambda game: changes.reopen(game, system.now(), target=target, rounds=rounds), game_id)
        repository.make_current(game.id)
    over = " It is over: to play on, resume it with a higher --target or --rounds." * game.finished
    emit_sheet(game, as_json, Paragraph(f"Game {game.id} is the current game.{over}"))


@app.command()
def join(name: Name, as_json: Json = False, db: Db = None) -> None:
    """Seat a latecomer, or someone who is back."""
    store = open_store(db)
    with store.reading() as repository:
        defaults = repository.defaults()
    _emit_change(store.change(lambda game: changes.join(game, " ".join(name), system.now(), defaults)), as_json)


@app.command()
def leave(name: Name, as_json: Json = False, db: Db = None) -> None:
    """Let a player go home or sit out. Their total stays."""
    _emit_change(open_store(db).change(lambda game: changes.leave(game, " ".join(name), system.now())), as_json)


@app.command()
def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The player.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Their name from now on.")],
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Correct a player's name in one game."""
    _emit_change(open_store(db).change(lambda game: changes.rename(game, old, new, system.now()), game_id), as_json)


def _emit_change(game: Game, as_json: bool) -> None:
    emit_sheet(game, as_json, Paragraph(f"{game.log[-1].text}."))


@app.command()
def delete(
    game_id: Number,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask for confirmation.")] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Delete a game for good."""
    store = open_store(db)
    game = store.game(game_id)
    what = f"game {game.id} ({listed(game.names)}; {count(len(game.rounds), 'round')})"
    if not yes and not at_terminal(as_json=as_json):
        raise RefusedError(f"Deleting {what} cannot be undone. Add --yes to confirm.")
    if not yes and not confirm(f"Delete {what}? This cannot be undone."):
        raise typer.Abort
    with store.writing() as repository:
        repository.delete(game.id)
    emit(as_json, lambda: {"deleted": game.id}, lambda: Paragraph(f"Deleted {what}."), saved=True)
