"""A tournament's roster, seating and standings."""

from collections.abc import Sequence

from rich.console import Group, RenderableType

from referee.hints import Advice, Hint
from referee.text.messages import Joined, Message, Plural, worded
from referee.text.phrases import day, listed
from referee.tournament.state import Tournament, TournamentSummary
from referee.views.terminal.grid import Cell, Grid, Row
from referee.views.terminal.house import house_view
from referee.views.terminal.layout import BLANK, FAINT, Paragraph, notes
from referee.views.tournament import format_of, progress, scoring_of, seating_notes, stage_name, standings_listing

_WIDEST_LABEL = 30


def tournament_view(tournament: Tournament) -> RenderableType:
    title = Message("Tournament {number}: {title}", number=tournament.id, title=tournament.title)
    players = Plural(
        "{count} player: {names}.",
        "{count} players: {names}.",
        len(tournament.present),
        names=listed(tournament.present),
    )
    return Group(
        house_view(tournament.agreement, title),
        BLANK,
        Paragraph(players),
        Paragraph(Joined(" ", format_of(tournament.settings))),
        Paragraph(Joined(" ", scoring_of(tournament.settings))),
    )


def seating_view(tournament: Tournament, stage: int) -> RenderableType:
    tables = tournament.tables_of(stage)
    labels = [
        Message("Table {number}, game {game}", number=table.number, game=table.game.id)
        if table.game.id
        else Message("Table {number}", number=table.number)
        for table in tables
    ]
    columns = [_padded(labels)]
    if any(table.game.rounds or table.game.finished for table in tables):
        columns.append(_padded([progress(table) for table in tables]))
    return Group(
        Paragraph(Joined(": ", [tournament.title, stage_name(tournament, stage)]), style="bold"),
        *(
            Paragraph(", ".join(table.attending), label="".join(cells))
            for table, *cells in zip(tables, *columns, strict=True)
        ),
        *notes(seating_notes(tournament, stage)),
    )


def _padded(column: Sequence[str]) -> list[str]:
    width = max((len(worded(cell)) for cell in column), default=0)
    return [f"{worded(cell):<{width}}  " for cell in column]


def standings_view(tournament: Tournament) -> RenderableType:
    listing = standings_listing(tournament)
    width = len(str(len(listing.rows)))
    rows = [Row(f"{rank:>{width}} {name}", [Cell(str(one)) for one in rest]) for rank, name, *rest in listing.rows]
    return Group(
        Paragraph(listing.title, style="bold"),
        Paragraph(listing.subtitle),
        BLANK,
        Grid("", listing.headings[2:], rows, widest_label=_WIDEST_LABEL),
        BLANK,
        *(Paragraph(note, style=FAINT) for note in listing.notes),
    )


def tournaments_view(every: Sequence[TournamentSummary], advice: Advice) -> RenderableType:
    if not every:
        return Paragraph(Message("There is no tournament yet."), " ", advice(Hint.START_A_TOURNAMENT))
    width = len(str(max(one.id for one in every)))
    return Group(
        *(
            Paragraph((f"{worded(day(one.started))}  ", FAINT), _summary(one), label=f"{one.id:>{width}}  ")
            for one in every
        )
    )


def _summary(one: TournamentSummary) -> str:
    players = Plural("{count} player", "{count} players", one.players)
    if one.finished:
        return Message("{title}: {players}, over", title=one.title, players=players)
    if not one.stage:
        return Message("{title}: {players}, not yet seated", title=one.title, players=players)
    return Message("{title}: {players}, at stage {number}", title=one.title, players=players, number=one.stage)
