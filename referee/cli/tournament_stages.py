"""`referee tournament seat`, `unseat`, `tables` and `standings`."""

from typing import Annotated

import typer
from rich.console import Group, RenderableType

from referee.cli.advice import repeated
from referee.cli.common import Db, Json
from referee.cli.help import described
from referee.cli.listings import Output, require_format, save_listing
from referee.cli.output import emit
from referee.cli.tournament_common import Which, emit_change, open_tournament
from referee.errors import RefusedError
from referee.hints import Hint
from referee.text.messages import Message
from referee.tournament.state import Tournament
from referee.views.json.tournament import seating_json, standings_json
from referee.views.terminal.layout import FAINT, Paragraph
from referee.views.terminal.tournament import seating_view, standings_view
from referee.views.tournament import seating_listing, standings_listing


@described(Message("Seat the next stage, with a game for each table."))
def seat(
    final: Annotated[
        bool, typer.Option("--final", help=Message("Seat the best four, to decide the top places."))
    ] = False,
    force: Annotated[bool, typer.Option("--force", help=Message("Even if a table has not finished."))] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help=Message("Only look at it."))] = False,
    output: Output = None,
    which: Which = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    require_format(output)
    tournaments, number = open_tournament(db, which)
    if dry_run:
        tournament = tournaments.preview(number, final=final)
        advice = Message("Nothing was stored. Leave out --dry-run to seat it.")
    else:
        tournament = tournaments.seat(number, final=final, force=force)
        advice = Message("The first named starts. After each round: referee score --game ID NAME=out NAME=17 ...")
    warning = None
    try:
        saved = _saved_seating(tournament, tournament.stage, output, as_json)
    except (RefusedError, typer.Abort) as error:
        if dry_run:
            raise
        # The stage stands, so this must not look like a refusal: whoever ran it would run it again.
        problem = error.message if isinstance(error, RefusedError) else Message("The file was not saved.")
        saved, warning = [], RefusedError(problem, hint=Hint.SAVE_THE_SEATING, which=repeated("--tournament", which))
    emit(
        as_json,
        lambda: seating_json(tournament, tournament.stage),
        lambda: Group(seating_view(tournament, tournament.stage), Paragraph(advice, style=FAINT), *saved),
        warning=warning,
        saved=not dry_run,
    )


@described(Message("Take back a seating before any round is scored."))
def unseat(which: Which = None, as_json: Json = False, db: Db = None) -> None:
    tournaments, number = open_tournament(db, which)
    news = Message(
        "The seating has been taken back. Seat it again with: referee tournament seat{which}",
        which=repeated("--tournament", which),
    )
    emit_change(tournaments.unseat(number), as_json, news)


@described(Message("Show who sits where, and how far each table is. A page has a card for each table."))
def tables(
    stage: Annotated[int | None, typer.Option(metavar="N", help=Message("An earlier stage."))] = None,
    output: Output = None,
    which: Which = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    tournaments, number = open_tournament(db, which)
    tournament = tournaments.tournament(number)
    if not tournament.tables:
        raise RefusedError(Message("No stage has been seated yet."), hint=Hint.SEAT_A_STAGE)
    shown = tournament.stage if stage is None else stage
    if not tournament.tables_of(shown):
        raise RefusedError(
            Message("There is no stage {number}. The last is {last}.", number=shown, last=tournament.stage)
        )
    saved = _saved_seating(tournament, shown, output, as_json)
    emit(as_json, lambda: seating_json(tournament, shown), lambda: Group(seating_view(tournament, shown), *saved))


@described(Message("Rank everyone, by the scores as they are now."))
def standings(output: Output = None, which: Which = None, as_json: Json = False, db: Db = None) -> None:
    tournaments, number = open_tournament(db, which)
    tournament = tournaments.tournament(number)
    saved = [] if output is None else [save_listing(output, standings_listing(tournament), as_json=as_json)]
    emit(as_json, lambda: standings_json(tournament), lambda: Group(standings_view(tournament), *saved))


def _saved_seating(tournament: Tournament, stage: int, output: str | None, as_json: bool) -> list[RenderableType]:
    if output is None:
        return []
    from referee.views.html.tournament import cards_html

    listing = seating_listing(tournament, stage)
    saved = save_listing(output, listing, as_json=as_json, page=lambda: cards_html(tournament, stage))
    return [saved, Paragraph(Message("For cards with QR codes, use: referee tournament serve"), style=FAINT)]
