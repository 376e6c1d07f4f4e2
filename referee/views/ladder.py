"""A season's ladder."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from referee.game.stats import LadderOrder, PlayerStats, ladder
from referee.text.messages import Message
from referee.text.phrases import day, listed
from referee.views.listing import Listing

_ORDERS = {
    "rating": Message(
        "Ranked by rating, and then by points. A rating starts at 1000, and moves with each finished game."
    ),
    "points": Message("Ranked by points, which are the round scores added up."),
    "wins": Message("Ranked by rounds won, and then by points."),
}


def ladder_listing(
    everyone: Sequence[PlayerStats],
    order: LadderOrder,
    since: datetime | None,
    until: datetime | None,
    titles: Sequence[str],
) -> Listing:
    """`titles` are those of the tournaments that it is drawn from, if it is not from every game."""
    headings = [
        *(Message("Rank"), Message("Name"), Message("Rating"), Message("Games"), Message("Games won")),
        *(Message("Rounds"), Message("Rounds won"), Message("Points")),
    ]
    rows: list[list[str | float]] = [
        [rank, one.name, round(one.rating), one.games, one.games_won, one.rounds, one.rounds_won, one.points]
        for rank, one in ladder((one for one in everyone if one.rounds), order)
    ]
    notes = [_ORDERS[order]]
    if titles:
        notes.append(Message("It counts only the games of {titles}.", titles=listed(dict.fromkeys(titles))))
    return Listing(Message("Rummikub ladder"), _period(since, until), headings, rows, notes)


def _period(since: datetime | None, until: datetime | None) -> str:
    last = until and day(until - timedelta(seconds=1))
    if since and last:
        return Message("From {first} to {last}", first=day(since), last=last)
    if since:
        return Message("Since {first}", first=day(since))
    return Message("Up to {last}", last=last) if last else ""
