"""`referee house`."""

from collections.abc import Callable
from typing import Annotated

import typer

from referee import system
from referee.cli.common import Db, EditionName, Json, at_terminal, complete_switch, confirm, open_store
from referee.cli.output import emit
from referee.editions import load_edition
from referee.errors import RefusedError
from referee.game import changes
from referee.ruleset import Agreement
from referee.ruleset.switches import read_settings
from referee.service.rules_in_force import from_stored
from referee.store.current_rules import StoredRules, read_stored_rules
from referee.store.file import scores_path
from referee.text.names import clean_name, find_name
from referee.views.json.house import house_json
from referee.views.terminal.house import house_view


def house(
    settings: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KEY=VALUE]...", help="Rules to change.", autocompletion=complete_switch),
    ] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Only for this player.")] = None,
    edition: EditionName = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the official rules.")] = False,
    defaults: Annotated[bool, typer.Option("--defaults", help="The family's defaults, even during a game.")] = False,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Show, pick or change tonight's house rules.

    A change applies to the current game from the next round on. Without a game it sets the family's defaults.
    For example: referee house opening-points=20 turn-seconds=0
    """
    values = read_settings(settings or [])
    if player is not None and edition is not None:
        raise RefusedError("An edition is for the whole table. Leave out --player, or give single rules.")
    book = None if edition is None else load_edition(edition)
    found = read_stored_rules(scores_path(db), None, defaults=defaults)
    name = None if player is None else find_name(player, found.players) if found.game else clean_name(player)

    def changed(agreement: Agreement) -> Agreement:
        if name:
            return (agreement.without_personal(name) if reset else agreement).with_personal(name, values)
        agreement = Agreement() if reset else agreement
        return (agreement.with_edition(book) if book else agreement).with_house(values)

    if values or book or reset:
        changed(found.agreement)  # A refusal should come before the scores file is created.
        _save(changed, found, name, as_json, db)
        return
    _emit(found, name, as_json)
    if at_terminal(as_json=as_json) and confirm("Change them?"):
        from referee.screen.base import PickerApp

        picked = PickerApp(found.agreement, found.players or ((name,) if name else ()), name).run()
        if picked is not None:
            _save(lambda _: picked, found, name, as_json, db)


def _save(
    change: Callable[[Agreement], Agreement], found: StoredRules, name: str | None, as_json: bool, db: str | None
) -> None:
    store, now = open_store(db), system.now()
    if found.game:
        game = store.change(lambda game: changes.agree(game, change(game.agreement), now), found.game)
        _emit(
            found._replace(agreement=game.agreement, updated=now),
            name,
            as_json,
            f", from round {len(game.rounds) + 1} on",
        )
        return
    with store.writing() as repository:
        agreement = change(repository.defaults())
        repository.set_defaults(agreement)
    _emit(StoredRules(agreement), name, as_json, "")


def _emit(found: StoredRules, name: str | None, as_json: bool, since: str | None = None) -> None:
    """`since` is given after a change, and says when it takes effect."""
    title = f"Our rules: {from_stored(found).source}{since or ''}"
    emit(
        as_json,
        lambda: house_json(found.agreement, found.game, name),
        lambda: house_view(found.agreement, title),
        saved=since is not None,
    )
