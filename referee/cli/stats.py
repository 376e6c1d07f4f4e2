"""`referee stats`."""

from typing import Annotated

import typer

from referee import system
from referee.cli.advice import advice
from referee.cli.common import Db, Json, open_games
from referee.cli.output import emit
from referee.errors import UnreadableError
from referee.service.people import statistics
from referee.text.dates import read_since
from referee.text.messages import Message
from referee.text.names import find_name
from referee.views.json.history import stats_json
from referee.views.terminal.history import stats_view


def stats(
    words: Annotated[list[str] | None, typer.Argument(metavar="[NAME]", help="One player.")] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="The same as NAME.")] = None,
    since: Annotated[str | None, typer.Option(metavar="DATE", help="2026-03-01, 2026-03, 2026 or 30d.")] = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Show wins, ratings and head to head."""
    if words and player:
        raise UnreadableError(Message("Name one player, either as an argument or with --player."))
    start = None if since is None else read_since(since, system.now())
    everyone = statistics(open_games(db), start)
    by_name = {record.name: record for record in everyone}
    typed = " ".join(words) if words else player
    one = None if typed is None else by_name[find_name(typed, list(by_name))]
    emit(as_json, lambda: stats_json(everyone, one), lambda: stats_view(everyone, one, advice))
