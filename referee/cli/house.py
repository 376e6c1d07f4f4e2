"""`referee house`."""

from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Group

from referee.cli.common import Db, EditionName, GameId, Json, at_terminal, complete_switch, confirm, open_games
from referee.cli.help import described
from referee.cli.output import emit
from referee.editions import load_edition
from referee.errors import RefusedError
from referee.ruleset.switches import read_settings
from referee.service.house import HouseRequest, player_meant, suits_one_player
from referee.service.rules_in_force import RulesInForce, family_rules, rules_of, stored_rules
from referee.service.scores_file import scores_path
from referee.text.messages import Message
from referee.views.json.house import house_json
from referee.views.terminal.house import house_view
from referee.views.terminal.layout import NOTE, Paragraph

if TYPE_CHECKING:
    from referee.service.games import GameService, RulesChange


@described(
    Message("Show, pick or change tonight's house rules."),
    Message(
        "A change applies to the current game from the next round on. Without a game it sets the family's "
        "defaults. For example: referee house opening-points=20 turn-seconds=0"
    ),
)
def house(
    settings: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=Message("[KEY=VALUE]..."), help=Message("Rules to change."), autocompletion=complete_switch
        ),
    ] = None,
    player: Annotated[str | None, typer.Option(metavar=Message("NAME"), help=Message("Only for this player."))] = None,
    edition: EditionName = None,
    reset: Annotated[bool, typer.Option("--reset", help=Message("Go back to the official rules."))] = False,
    defaults: Annotated[
        bool, typer.Option("--defaults", help=Message("The family's defaults, even during a game."))
    ] = False,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    if defaults and game_id is not None:
        raise RefusedError(Message("The defaults belong to no game. Give --defaults or --game, not both."))
    request = HouseRequest(reset, None if edition is None else load_edition(edition), read_settings(settings or []))
    if player is not None and request.edition and not suits_one_player(request.edition):
        raise RefusedError(Message("That edition is for the whole table. Leave out --player, or give single rules."))
    rules = family_rules(scores_path(db)) if defaults else stored_rules(scores_path(db), game_id)
    name = None if player is None else player_meant(player, rules.players)
    if request.changes_something:
        _save(open_games(db), rules, request._replace(player=name).applied_to, name, as_json)
        return
    _emit(rules, name, as_json, Message("Our rules: {source}", source=rules.source))
    if at_terminal(as_json=as_json) and confirm(Message("Change them?")):
        from referee.screen.apps import PickerApp

        players = rules.players or ([name] if name else [])
        if (picked := PickerApp(rules, players, name).run()) is not None:
            _save(open_games(db), rules, lambda _: picked, name, as_json)


def _save(games: "GameService", rules: RulesInForce, change: "RulesChange", player: str | None, as_json: bool) -> None:
    if rules.game is None:
        rules = RulesInForce(games.change_defaults(change))
        _emit(
            rules,
            player,
            as_json,
            Message("Our rules: {source}", source=rules.source),
            _rematch_note(games, change),
            saved=True,
        )
        return
    game = games.change_rules(rules.game, change)
    rules = rules_of(game)
    title = Message("Our rules: {source}, from round {number} on", source=rules.source, number=len(game.rounds) + 1)
    _emit(rules, player, as_json, title, saved=True)


def _rematch_note(games: "GameService", change: "RulesChange") -> str | None:
    last = games.last_finished()
    if last is None or change(last.agreement) == last.agreement:
        return None
    return Message(
        "Game {number} is over, and a rematch copies its rules, without this change. "
        "To make it, run referee game rematch and then this command again, or start with referee game new.",
        number=last.id,
    )


def _emit(
    rules: RulesInForce, player: str | None, as_json: bool, title: str, note: str | None = None, *, saved: bool = False
) -> None:
    emit(
        as_json,
        lambda: house_json(rules.agreement, rules.game, player) | ({"note": note} if note else {}),
        lambda: Group(house_view(rules.agreement, title), *([Paragraph(note, style=NOTE)] if note else [])),
        saved=saved,
    )
