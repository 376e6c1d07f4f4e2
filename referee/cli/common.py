"""What the commands share: options, the rules in force, the scores file and prompts."""

import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from referee.text.cleaning import printable

if TYPE_CHECKING:
    from referee.service.rules_in_force import RulesInForce
    from referee.store.database import Store


def complete_edition(incomplete: str) -> list[str]:
    from referee.editions import edition_names

    return [name for name in edition_names() if name.startswith(incomplete)]


def complete_switch(incomplete: str) -> list[str]:
    from referee.ruleset.switches import SWITCHES

    return [f"{key}=" for key in SWITCHES if key.startswith(incomplete)]


Json = Annotated[bool, typer.Option("--json", help="Print one JSON object, and never prompt.")]
Db = Annotated[str | None, typer.Option("--db", metavar="FILE", help="The scores file. Also set by REFEREE_DB.")]
EditionName = Annotated[
    str | None,
    typer.Option(
        "--edition", metavar="NAME", help="A shipped edition, or your own TOML file.", autocompletion=complete_edition
    ),
]
House = Annotated[
    list[str] | None,
    typer.Option("--house", metavar="KEY=VALUE", help="A house rule. Repeatable.", autocompletion=complete_switch),
]
Player = Annotated[str | None, typer.Option("--player", metavar="NAME", help="Apply this player's own rules.")]
Speak = Annotated[bool, typer.Option("--speak", help="Say whose turn it is.")]
GameId = Annotated[int | None, typer.Option("--game", metavar="ID", help="A game other than the current one.")]


def in_force(
    db: str | None, game_id: int | None, edition: str | None, house: Sequence[str] | None, player: str | None = None
) -> "RulesInForce":
    from referee.service.rules_in_force import rules_in_force
    from referee.service.scores_file import scores_path

    return with_options(rules_in_force(scores_path(db), game_id), edition, house).for_player(player)


def with_options(rules: "RulesInForce", edition: str | None, house: Sequence[str] | None) -> "RulesInForce":
    return rules.with_edition(edition, "--edition").with_house(house or (), "--house")


def open_store(db: str | None) -> "Store":
    from referee.store.database import Store
    from referee.store.file import scores_path

    return Store(scores_path(db))


def at_terminal(*, as_json: bool = False) -> bool:
    """Whether there is someone to ask."""
    return not as_json and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def prompt(question: str, default: str = "") -> str:
    """One line from the user. A terminal shows it as it is: no shell has eaten any of it."""
    return input(f"{question}{f' [{default}]' if default else ''}: ").strip() or default


def confirm(question: str) -> bool:
    return input(f"{question} [y/N]: ").strip().lower() in ("y", "yes")


def save_asking(name: str, text: str, *, as_json: bool) -> None:
    """Write a file. Where there is someone to ask, an existing one is replaced only with their consent."""
    from referee.files.saving import save

    exists = os.path.isfile(os.path.expanduser(name))  # noqa: PTH111, PTH113 - `Path` raises for odd names.
    if exists and at_terminal(as_json=as_json) and not confirm(f"{printable(name)} exists. Replace it?"):
        raise typer.Abort
    save(name, text)
