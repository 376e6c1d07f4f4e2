"""`referee tournament join`, `leave`, `pin`, `swap` and `rename`."""

from typing import Annotated

import typer

from referee.cli.advice import repeated
from referee.cli.common import Db, Json
from referee.cli.help import described
from referee.cli.tournament_common import Which, emit_change, open_tournament
from referee.text.messages import Message
from referee.text.names import clean_name, similar_names
from referee.text.phrases import listed
from referee.tournament.ranking import standings
from referee.tournament.roster import table_of
from referee.tournament.state import Tournament
from referee.views.terminal.layout import FAINT, Paragraph, notes
from referee.views.terminal.tournament import seating_view

Name = Annotated[list[str], typer.Argument(metavar=Message("NAME"), help=Message("One player."))]


@described(Message("Enter a latecomer, or someone who is back."))
def join(
    name: Name,
    table: Annotated[
        int | None, typer.Option(metavar="N", help=Message("Take a free chair at this table now."))
    ] = None,
    which: Which = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    tournaments, number = open_tournament(db, which)
    tournament = tournaments.join(number, " ".join(name), table)
    joined = tournament.entrant(" ".join(name)).name
    alike = notes(
        Message("{known} is on the roster too. Are they two people?", known=known)
        for known in similar_names(joined, tournament.names)
    )
    seat = table_of(tournament, joined)
    if seat and joined in seat.present and not seat.game.finished:
        news = Message("{name} plays at table {number}.", name=joined, number=seat.number)
        emit_change(tournament, as_json, news, *alike)
    else:
        news = Message("{name} plays from the next stage.", name=joined)
        emit_change(tournament, as_json, news, *alike, *_free_chairs(tournament, which), *_reseating(tournament, which))


@described(Message("Let a player drop out. Their points stay."))
def leave(name: Name, which: Which = None, as_json: Json = False, db: Db = None) -> None:
    tournaments, number = open_tournament(db, which)
    tournament = tournaments.leave(number, " ".join(name))
    leaver = tournament.entrant(" ".join(name)).name
    if any(placing.name == leaver for placing in standings(tournament)):
        news = Message("{name} has left, and keeps the points so far.", name=leaver)
    else:
        news = Message("{name} has left without playing, and is not ranked.", name=leaver)
    emit_change(tournament, as_json, news, *_reseating(tournament, which))


@described(Message("Keep a player who cannot move easily at one table."))
def pin(
    name: Name,
    table: Annotated[int, typer.Option(metavar="N", help=Message("Their table. 0 lets them move again."))] = 1,
    which: Which = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    tournaments, number = open_tournament(db, which)
    tournament = tournaments.pin(number, " ".join(name), table or None)
    pinned = tournament.entrant(" ".join(name)).name
    if table:
        news = Message("From the next stage on, {name} stays at table {number}.", name=pinned, number=table)
    else:
        news = Message("{name} can sit at any table.", name=pinned)
    emit_change(tournament, as_json, news, *_reseating(tournament, which))


@described(Message("Swap two people who sat in the wrong places."))
def swap(
    one: Annotated[str, typer.Argument(metavar=Message("NAME"), help=Message("One player."))],
    other: Annotated[
        str, typer.Argument(metavar=Message("OTHER"), help=Message("Someone at another table, or resting."))
    ],
    which: Which = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    tournaments, number = open_tournament(db, which)
    tournament = tournaments.swap(number, one, other)
    news = Message(
        "{one} and {other} have swapped chairs, each with any scores made in the new one. Swap again to undo it.",
        one=tournament.entrant(one).name,
        other=tournament.entrant(other).name,
    )
    emit_change(tournament, as_json, news, seating_view(tournament, tournament.stage))


@described(Message("Correct a name, on the roster and at every table."))
def rename(
    old: Annotated[str, typer.Argument(metavar=Message("OLD"), help=Message("The player."))],
    new: Annotated[str, typer.Argument(metavar=Message("NEW"), help=Message("Their name from now on."))],
    which: Which = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    tournaments, number = open_tournament(db, which)
    former = tournaments.tournament(number).entrant(old).name
    news = Message("{old} is now {new}.", old=former, new=clean_name(new))
    emit_change(tournaments.rename(number, former, new), as_json, news)


def _free_chairs(tournament: Tournament, which: str | None) -> list[Paragraph]:
    free = [table.number for table in tournament.tables_with_room]
    if not free or tournament.final:
        return []
    advice = Message(
        "To take a free chair now, at table {numbers}: referee tournament join NAME --table N{which}",
        numbers=listed(free, "or"),
        which=repeated("--tournament", which),
    )
    return [Paragraph(advice, style=FAINT)]


def _reseating(tournament: Tournament, which: str | None) -> list[Paragraph]:
    tables = tournament.tables_of(tournament.stage)
    if not tables or any(table.game.rounds for table in tables):
        return []
    advice = Message(
        "This stage has no scores yet. To seat it afresh: referee tournament unseat{which}, and then seat{which}.",
        which=repeated("--tournament", which),
    )
    return [Paragraph(advice, style=FAINT)]
