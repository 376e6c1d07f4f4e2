"""`referee stats`."""

import re
from datetime import datetime, timedelta
from typing import Annotated

import typer

from referee import system
from referee.cli.common import Db, Json, open_store
from referee.cli.output import emit
from referee.errors import UnreadableError
from referee.game.stats import player_stats
from referee.text.cleaning import plain, quoted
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
        raise UnreadableError("Name one player, either as an argument or with --player.")
    start = None if since is None else read_since(since, system.now())
    with open_store(db).reading() as repository:
        games = repository.summaries(start)
    everyone = player_stats((game.finished, game.standings) for game in games)
    by_name = {record.name: record for record in everyone}
    typed = " ".join(words) if words else player
    one = None if typed is None else by_name[find_name(typed, list(by_name))]
    emit(as_json, lambda: stats_json(everyone, one), lambda: stats_view(everyone, one))


def read_since(typed: str, now: datetime) -> datetime:
    """The local midnight that starts a day, a month or a year, or that was so many days ago."""
    text = plain(typed).strip().lower()
    midnight = now.astimezone().replace(hour=0, minute=0, second=0, microsecond=0)
    if match := re.fullmatch(r"today|([0-9]{1,4}) ?d(?:ays?)?", text):
        return midnight - timedelta(days=int(match[1] or 0))
    if match := re.fullmatch(r"((?:19[7-9]|2[0-9]{2})[0-9])(?:[-/.]([0-9]{1,2})(?:[-/.]([0-9]{1,2}))?)?", text):
        try:
            return datetime(int(match[1]), int(match[2] or 1), int(match[3] or 1)).astimezone()
        except (ValueError, OSError):
            pass
    raise UnreadableError(f"Cannot read the date {quoted(typed)}. Type the year first, as in 2026-03-01, or 30d.")
