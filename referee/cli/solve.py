"""`referee rescue` and `referee best`."""

from typing import Annotated

import typer

from referee.cli.check import LayoutFile, LayoutWords, Opening, typed_layout
from referee.cli.common import Db, EditionName, GameId, House, Json, Player, at_terminal, in_force, prompt
from referee.cli.help import described
from referee.cli.output import emit
from referee.cli.tiles_or_photo import Photos
from referee.errors import UnreadableError
from referee.service import solve as service
from referee.text.messages import Message
from referee.views.json.solution import best_json, rescue_json
from referee.views.terminal.solution import best_view, rescue_view


@described(
    Message("Rebuild a legal table from a broken one."),
    Message('Type the table as it lies, loose tiles too: referee rescue "r1 r2, r3 k7 b7, o7"'),
)
def rescue(
    layout: LayoutWords = None,
    file: LayoutFile = None,
    edition: EditionName = None,
    house: House = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> int:
    rules = in_force(db, game_id, edition, house)
    photos = Photos()
    rescued = service.rescue(typed_layout(layout, file, photos, as_json=as_json), rules)
    emit(
        as_json,
        lambda: photos.record(rescue_json(rescued)),
        lambda: photos.view(rescue_view(rescued)),
        warning=rules.warning,
    )
    return 1 if rescued.found.leftover else 0


@described(
    Message("Find the most tiles that a rack could play."),
    Message('Settles "I could have gone out": referee best --rack "r4 k8 b8" --table "r5-8"'),
)
def best(
    rack: Annotated[
        str | None, typer.Option(metavar=Message("TILES"), help=Message("The tiles on the rack, or a photo."))
    ] = None,
    table: Annotated[
        str,
        typer.Option(metavar=Message("LAYOUT"), help=Message("The sets on the table, or a photo."), show_default=False),
    ] = "",
    opening: Opening = False,
    player: Player = None,
    edition: EditionName = None,
    house: House = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> int:
    rules = in_force(db, game_id, edition, house, player)
    if rack is None and not at_terminal(as_json=as_json):
        raise UnreadableError(Message('Give the rack, as in: referee best --rack "r4 k8 b8" --table "r5-8"'))
    if rack is None:
        rack, table = prompt(Message("The rack")), table or prompt(Message("The table, with commas between sets"))
    photos = Photos()
    found = service.best(photos.rack(rack), photos.layout("table", table, may_be_empty=True), rules, opening=opening)
    emit(as_json, lambda: photos.record(best_json(found)), lambda: photos.view(best_view(found)), warning=rules.warning)
    return 0 if found.play.played else 1
