"""`referee stats`."""

from typing import Annotated

import typer
from rich.console import Group

from referee import system
from referee.cli.advice import advice
from referee.cli.common import Db, Json, open_games
from referee.cli.help import described
from referee.cli.listings import Output, save_listing
from referee.cli.output import emit
from referee.errors import RefusedError, UnreadableError
from referee.game.stats import LadderOrder, ladder
from referee.service.people import statistics
from referee.service.tournaments import TournamentService
from referee.text.dates import read_since, read_until
from referee.text.messages import Message
from referee.text.names import find_name
from referee.views.json.history import stats_json
from referee.views.ladder import ladder_listing
from referee.views.terminal.history import stats_view


@described(Message("Show wins, ratings and head to head."))
def stats(
    words: Annotated[list[str] | None, typer.Argument(metavar=Message("[NAME]"), help=Message("One player."))] = None,
    player: Annotated[str | None, typer.Option(metavar=Message("NAME"), help=Message("The same as NAME."))] = None,
    since: Annotated[
        str | None, typer.Option(metavar=Message("DATE"), help=Message("2026-03-01, 2026-03, 2026 or 30d."))
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar=Message("DATE"), help=Message("The last day, month or year to count."))
    ] = None,
    which: Annotated[
        list[str] | None,
        typer.Option("--tournament", metavar=Message("ID|TITLE"), help=Message("Only its games. Repeatable.")),
    ] = None,
    order: Annotated[
        LadderOrder | None, typer.Option("--by", case_sensitive=False, help=Message("What ranks first."))
    ] = None,
    output: Output = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    if words and player:
        raise UnreadableError(Message("Name one player, either as an argument or with --player."))
    typed = " ".join(words) if words else player
    if typed is not None and output is not None:
        raise RefusedError(Message("A ladder shows everyone. Leave out the name, or --output."))
    start = None if since is None else read_since(since, system.now())
    end = None if until is None else read_until(until, system.now())
    if start and end and end <= start:
        raise RefusedError(Message("--until comes before --since. Swap them."))
    games = open_games(db)
    tournaments = [found for name in which or () for found in TournamentService(games).find_all(name)]
    everyone = statistics(games, start, end, [tournament.id for tournament in tournaments])
    if order:
        everyone = [record for _, record in ladder(everyone, order)]
    by_name = {record.name: record for record in everyone}
    one = None if typed is None else by_name[find_name(typed, list(by_name))]
    saved = []
    if output is not None:
        listing = ladder_listing(everyone, order or "rating", start, end, [found.title for found in tournaments])
        saved.append(save_listing(output, listing, as_json=as_json))
    emit(as_json, lambda: stats_json(everyone, one), lambda: Group(stats_view(everyone, one, advice), *saved))
