"""What the commands share: options, the rules in force, the scores file and prompts."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from referee.errors import RefusedError
from referee.text.cleaning import printable
from referee.text.messages import Message, worded

if TYPE_CHECKING:
    from referee.service.games import GameService
    from referee.service.rules_in_force import RulesInForce


def complete_edition(incomplete: str) -> list[str]:
    from referee.editions import edition_names

    return [name for name in edition_names() if name.startswith(incomplete)]


def complete_switch(incomplete: str) -> list[str]:
    from referee.ruleset.switches import SWITCHES

    return [f"{key}=" for key in SWITCHES if key.startswith(incomplete)]


Json = Annotated[bool, typer.Option("--json", help=Message("Print one JSON object, and never prompt."))]
Db = Annotated[
    str | None, typer.Option("--db", metavar=Message("FILE"), help=Message("The scores file. Also set by REFEREE_DB."))
]
EditionName = Annotated[
    str | None,
    typer.Option(
        "--edition",
        metavar=Message("NAME"),
        help=Message("A shipped edition, or your own TOML file."),
        autocompletion=complete_edition,
    ),
]
House = Annotated[
    list[str] | None,
    typer.Option(
        "--house",
        metavar=Message("KEY=VALUE"),
        help=Message("A house rule. Repeatable."),
        autocompletion=complete_switch,
    ),
]
Player = Annotated[
    str | None, typer.Option("--player", metavar=Message("NAME"), help=Message("Apply this player's own rules."))
]
Speak = Annotated[bool, typer.Option("--speak", help=Message("Say whose turn it is."))]
Yes = Annotated[bool, typer.Option("--yes", "-y", help=Message("Do not ask for confirmation."))]
GameId = Annotated[int | None, typer.Option("--game", metavar="ID", help=Message("A game other than the current one."))]


def in_force(
    db: str | None, game_id: int | None, edition: str | None, house: Sequence[str] | None, player: str | None = None
) -> "RulesInForce":
    from referee.service.rules_in_force import rules_in_force
    from referee.service.scores_file import scores_path

    return with_options(rules_in_force(scores_path(db), game_id), edition, house).for_player(player)


def with_options(rules: "RulesInForce", edition: str | None, house: Sequence[str] | None) -> "RulesInForce":
    return rules.with_edition(edition, "--edition").with_house(house or (), "--house")


def open_games(db: str | None) -> "GameService":
    from referee.service.games import GameService
    from referee.service.scores_file import scores_path

    return GameService(scores_path(db))


def chosen_game(games: "GameService", game_id: int | None) -> int:
    """The game that `--game` names, or else the current one."""
    return games.current_id() if game_id is None else game_id


def at_terminal(*, as_json: bool = False) -> bool:
    """Whether there is someone to ask."""
    return not as_json and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def prompt(question: str, default: str = "") -> str:
    """One line from the user. A terminal shows it as it is: no shell has eaten any of it."""
    return str(typer.prompt(worded(question), default, show_default=bool(default))).strip() or default


def confirm(question: str) -> bool:
    """No is the default."""
    from referee.text.answers import NO, YES, YES_OR_NO, meaning_of, shortest

    yes, no = shortest(YES), shortest(NO)
    while typed := prompt(f"{worded(question)} [{yes}/{no.upper()}]"):
        if (answer := meaning_of(typed, YES_OR_NO)) is not None:
            return answer
        print(worded(Message("Type {yes} or {no}.", yes=yes, no=no)))
    return False


def require_consent(question: str, refusal: str, *, as_json: bool) -> None:
    """Go on only if someone says yes to the question. With nobody to ask, refuse."""
    if not at_terminal(as_json=as_json):
        raise RefusedError(refusal)
    if not confirm(question):
        raise typer.Abort


def save_asking(name: str, content: str | bytes, *, as_json: bool) -> None:
    """Write a file. Where there is someone to ask, an existing one is replaced only with their consent."""
    from referee.system.saving import is_file, save_file

    question = Message("{file} exists. Replace it?", file=printable(name))
    if is_file(name) and at_terminal(as_json=as_json) and not confirm(question):
        raise typer.Abort
    save_file(name, content)
