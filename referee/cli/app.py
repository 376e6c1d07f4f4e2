"""The root command. It imports only the subcommand that was asked for, and turns every error into one message."""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Annotated, Any

import typer

from referee import __version__
from referee.cli.advice import advice
from referee.cli.arguments import Command, choice_in, with_options_last
from referee.cli.common import Db, GameId, Speak, at_terminal, open_games
from referee.cli.help import BaseGroup, described
from referee.cli.language import default_language, take_language
from referee.errors import RefereeError, UnreadableError
from referee.text.cleaning import printable, quoted
from referee.text.language import language, speaking
from referee.text.messages import Joined, Message, worded
from referee.views.errors import error_text

COMMANDS = {
    "ask": "questions:ask",
    "rules": "questions:rules",
    "check": "check:check",
    "rescue": "solve:rescue",
    "best": "solve:best",
    "read": "read:read",
    "timer": "timer:timer",
    "serve": "serve:serve",
    "game": "game:app",
    "score": "score:score",
    "undo": "score:undo",
    "redo": "score:redo",
    "sheet": "score:sheet",
    "house": "house:house",
    "stats": "stats:stats",
    "tournament": "tournament:app",
    "export": "export:export",
    "import": "import_:import_",
}
_LIKENESS = 0.74
"""How like a command a word must be, to be taken for a slip. One wrong letter in four is 0.75."""


class _Subcommands(BaseGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if (target := COMMANDS.get(cmd_name.lower())) is None:
            if ctx.resilient_parsing:
                return None
            raise _unknown_command(cmd_name)
        module, attribute = target.split(":")
        found = getattr(import_module(f"referee.cli.{module}"), attribute)
        if not isinstance(found, typer.Typer):
            function, found = found, typer.Typer(add_completion=False, rich_markup_mode=None)
            found.command(cmd_name.lower(), cls=Command)(function)
        return typer.main.get_command(found)


def _unknown_command(typed: str) -> UnreadableError:
    from difflib import get_close_matches

    from referee.cli.game import app as game

    under_game = {name: f"game {name}" for name in typer.main.get_group(game).commands}
    known = {name: name for name in COMMANDS} | under_game
    near = [known[name] for name in get_close_matches(typed.lower()[:50], known, n=1, cutoff=_LIKENESS)]
    missing = Message("There is no command {typed}.", typed=quoted(typed))
    if near:
        return UnreadableError(Joined(" ", [missing, Message("Did you mean: referee {command}", command=near[0])]))
    return UnreadableError(Joined(" ", [missing, Message("For a question: referee ask QUESTION. Or: referee --help")]))


app = typer.Typer(cls=_Subcommands, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]})


@app.callback(invoke_without_command=True)
@described(
    Message("A referee for a real game of Rummikub. With no command, it opens the table screen for tonight's game.")
)
def root(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=Message("Show the version."))] = False,
    speak: Speak = False,
    game_id: GameId = None,
    db: Db = None,
) -> None:
    if version:
        print(f"referee {__version__}")
        raise typer.Exit
    if ctx.invoked_subcommand:
        if game_id is not None or db is not None:
            raise UnreadableError(Message("Put the options after the command."))
        return
    if not at_terminal():
        print(ctx.get_help())
        return
    from referee.screen.app import TableApp
    from referee.system.speech import Speaker

    raise typer.Exit(TableApp(open_games(db), game_id, Speaker(on=speak)).exit_status())


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and return its exit status."""
    as_json = "--json" in arguments
    with speaking(default_language(as_json=as_json)):
        try:
            chosen, rest = take_language(arguments)
        except RefereeError as error:
            return _refuse(error.message, as_json=as_json)
        with speaking(chosen or language()):
            return _run(rest, as_json=as_json)


def _run(arguments: Sequence[str], *, as_json: bool) -> int:
    try:
        command = typer.main.get_command(app)
        status = command.main(with_options_last(arguments), "referee", standalone_mode=False, windows_expand_args=False)
        return status or 0
    except RefereeError as error:
        message = error_text(error, partial(advice, which=choice_in(arguments)))
    except typer.Abort:
        message = Message("Stopped. Nothing was changed.")
    except typer.TyperException as error:
        from referee.cli.usage_errors import usage_message

        message = usage_message(error)
    return _refuse(message, as_json=as_json)


def _refuse(message: str, *, as_json: bool) -> int:
    text = printable(worded(message))
    if as_json:
        with suppress(OSError):
            print(json.dumps({"error": text}), flush=True)
    print(text, file=sys.stderr)
    return 2
