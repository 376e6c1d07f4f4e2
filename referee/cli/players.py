"""`referee game join`, `leave` and `rename`."""

import shlex
from collections.abc import Mapping
from typing import Annotated

import typer

from referee.cli.common import Db, GameId, Json, Yes, chosen_game, open_games, require_consent
from referee.cli.help import described
from referee.cli.output import emit
from referee.cli.score import emit_sheet
from referee.errors import RefusedError
from referee.game.state import Game
from referee.service import people
from referee.service.games import GameService
from referee.text.messages import Message, Plural
from referee.views.terminal.layout import NOTE, Paragraph

Name = Annotated[list[str], typer.Argument(metavar=Message("NAME"), help=Message("One player."))]


@described(Message("Seat a latecomer, or someone who is back."))
def join(name: Name, game_id: GameId = None, as_json: Json = False, db: Db = None) -> None:
    games, typed = open_games(db), " ".join(name)
    game = games.game(chosen_game(games, game_id))
    slips = people.likely_slips(games, [*game.names, typed])
    _emit_change(games.join(game.id, typed), as_json, *slip_notes(slips, game.id))


@described(Message("Let a player go home or sit out. Their total stays."))
def leave(name: Name, game_id: GameId = None, as_json: Json = False, db: Db = None) -> None:
    games = open_games(db)
    _emit_change(games.leave(chosen_game(games, game_id), " ".join(name)), as_json)


@described(Message("Correct a player's name, in one game or in all."))
def rename(
    old: Annotated[str, typer.Argument(metavar=Message("OLD"), help=Message("The player."))],
    new: Annotated[str, typer.Argument(metavar=Message("NEW"), help=Message("Their name from now on."))],
    everywhere: Annotated[
        bool,
        typer.Option("--all-games", help=Message("In every game. If NEW has played too, the two become one person.")),
    ] = False,
    yes: Yes = False,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    games = open_games(db)
    if not everywhere:
        _emit_change(games.rename(chosen_game(games, game_id), old, new), as_json)
    elif game_id is None:
        _rename_everywhere(games, old, new, yes, as_json)
    else:
        raise RefusedError(Message("Give --all-games or --game, not both."))


def _rename_everywhere(games: GameService, old: str, new: str, yes: bool, as_json: bool) -> None:
    plan = people.plan_renaming(games, old, new)
    if plan.merges and not yes:
        require_consent(
            Message("Make {old} and {new} one person? This cannot be undone.", old=plan.old, new=plan.new),
            Message(
                "Making {old} and {new} one person cannot be undone. Add --yes to confirm.", old=plan.old, new=plan.new
            ),
            as_json=as_json,
        )
    done = people.rename_everywhere(games, plan.old, plan.new)
    said = Plural(
        "{old} is now {new} in {count} game.",
        "{old} is now {new} in {count} games.",
        len(done.games),
        old=done.old,
        new=done.new,
    )
    record = {"old": done.old, "new": done.new, "games": done.games, "merged": done.merges}
    emit(as_json, lambda: record, lambda: Paragraph(said), saved=True)


def slip_notes(slips: Mapping[str, str], game_id: int) -> list[Paragraph]:
    """Point out each new name that is very like a known one."""
    return [
        Paragraph(
            Message(
                "{new} has not played before. If you meant {known}: referee game rename {names} --game {number}",
                new=new,
                known=known,
                names=shlex.join([new, known]),
                number=game_id,
            ),
            style=NOTE,
        )
        for new, known in slips.items()
    ]


def _emit_change(game: Game, as_json: bool, *notes: Paragraph) -> None:
    emit_sheet(game, as_json, Paragraph(game.log[-1].event.message, "."), *notes)
