"""`referee game ...`: starting, ending and finding games. `players.py` has the commands for who sits at one."""

from typing import Annotated

import typer
from rich.console import Group

from referee.cli import players
from referee.cli.advice import advice
from referee.cli.arguments import Command
from referee.cli.common import (
    Db,
    EditionName,
    GameId,
    House,
    Json,
    Yes,
    chosen_game,
    open_games,
    require_consent,
    with_options,
)
from referee.cli.help import BaseCommand, BaseGroup, described
from referee.cli.output import emit
from referee.cli.score import emit_sheet
from referee.game.ending import Ending
from referee.service.games import StartedGame
from referee.service.people import likely_slips
from referee.service.rules_in_force import RulesInForce
from referee.text.messages import Joined, Message, Plural
from referee.text.names import listed_names
from referee.text.phrases import listed
from referee.views.json.history import games_json
from referee.views.json.sheet import sheet_json
from referee.views.outcome import title
from referee.views.terminal.history import games_view
from referee.views.terminal.house import house_view
from referee.views.terminal.layout import FAINT, Paragraph

GAMES_LISTED = 20
"""The help of `--all` gives this number too."""

app = typer.Typer(
    cls=BaseGroup,
    name="game",
    help=Message("Start, find and end games; let players come and go."),
    add_completion=False,
    rich_markup_mode=None,
)

Number = Annotated[int, typer.Argument(metavar="ID", help=Message("The game's number, from: referee game list"))]
Target = Annotated[int | None, typer.Option(metavar="N", help=Message("End when a total reaches N."))]
Rounds = Annotated[int | None, typer.Option(metavar="N", help=Message("End after N rounds."))]


@app.command(cls=BaseCommand)
@described(Message("Start a game, which becomes the current one."))
def new(
    names: Annotated[
        list[str], typer.Argument(metavar=Message("NAMES..."), help=Message("The players, in seat order."))
    ],
    target: Target = None,
    rounds: Rounds = None,
    edition: EditionName = None,
    house: House = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    games, seated = open_games(db), listed_names(names)
    agreement = with_options(RulesInForce(games.defaults()), edition, house).agreement
    slips = likely_slips(games, seated)
    _emit_started(games.start(seated, agreement, Ending(target, rounds)), slips, as_json)


@app.command(cls=Command)
@described(Message("Start a game with the last one's seats and rules."))
def rematch(game_id: GameId = None, as_json: Json = False, db: Db = None) -> None:
    games = open_games(db)
    _emit_started(games.rematch(games.current_or_latest_id() if game_id is None else game_id), {}, as_json)


def _emit_started(started: StartedGame, slips: dict[str, str], as_json: bool) -> None:
    game, shelved = started
    parts = [
        house_view(game.agreement, Message("{game}: {players}", game=title(game), players=listed(game.names))),
        *players.slip_notes(slips, game.id),
        Paragraph(Message("After each round: referee score NAME=out NAME=17 ..."), style=FAINT),
    ]
    if shelved:
        kept = Message(
            "Game {number} is unfinished, and has been shelved. Go back with: referee game resume {number}",
            number=shelved,
        )
        parts.insert(0, Paragraph(kept))
    emit(
        as_json,
        lambda: sheet_json(game) | {"shelved": shelved, "similar_names": slips},
        lambda: Group(*parts),
        saved=True,
    )


@app.command("list", cls=Command)
@described(Message("List the games."))
def list_(
    show_all: Annotated[bool, typer.Option("--all", help=Message("Not only the last 20."))] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    games, current = open_games(db).listing()
    shown = games if show_all else games[-GAMES_LISTED:]
    parts = [games_view(shown, current, advice)]
    if hidden := len(games) - len(shown):
        more = Plural(
            "{count} earlier game not shown: add --all.", "{count} earlier games not shown: add --all.", hidden
        )
        parts.insert(0, Paragraph(more, style=FAINT))
    emit(as_json, lambda: games_json(games, current), lambda: Group(*parts))


@app.command(cls=Command)
@described(Message("End the current game now, and name its winner."))
def end(game_id: GameId = None, as_json: Json = False, db: Db = None) -> None:
    games = open_games(db)
    emit_sheet(games.end(chosen_game(games, game_id)), as_json)


@app.command(cls=Command)
@described(Message("Make a game current again, and play on."))
def resume(game_id: Number, target: Target = None, rounds: Rounds = None, as_json: Json = False, db: Db = None) -> None:
    game = open_games(db).resume(game_id, target=target, rounds=rounds)
    news = [Message("Game {number} is the current game.", number=game.id)]
    if game.finished:
        news.append(Message("It is over: to play on, resume it with a higher --target or --rounds."))
    emit_sheet(game, as_json, Paragraph(Joined(" ", news)))


app.command(cls=BaseCommand)(players.join)
app.command(cls=BaseCommand)(players.leave)
app.command(cls=Command)(players.rename)


@app.command(cls=Command)
@described(Message("Delete a game for good."))
def delete(game_id: Number, yes: Yes = False, as_json: Json = False, db: Db = None) -> None:
    games = open_games(db)
    game = games.game(game_id)
    what = Plural(
        "game {number} ({names}; {count} round)",
        "game {number} ({names}; {count} rounds)",
        len(game.rounds),
        number=game.id,
        names=listed(game.names),
    )
    if not yes:
        question = Message("Delete {game}? This cannot be undone.", game=what)
        require_consent(
            question, Message("Deleting {game} cannot be undone. Add --yes to confirm.", game=what), as_json=as_json
        )
    games.delete(game.id)
    emit(as_json, lambda: {"deleted": game.id}, lambda: Paragraph(Message("Deleted {game}.", game=what)), saved=True)
