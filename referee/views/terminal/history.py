"""Statistics and the list of games."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.text import Text

from referee.game.stats import PlayerStats
from referee.text.phrases import count, day, listed, signed
from referee.views.terminal.grid import Grid, Row
from referee.views.terminal.layout import BLANK, FAINT, Paragraph

if TYPE_CHECKING:
    from referee.store.repository import GameSummary

_MOST_IN_A_CROSS_TABLE = 8


def stats_view(everyone: Sequence[PlayerStats], player: PlayerStats | None) -> RenderableType:
    if not everyone:
        return Paragraph("No games in that time. Start one with: referee game new Ann Bob")
    shown = [player] if player else everyone
    figures = [_figures(record, timed=any(other.turns for other in shown)) for record in shown]
    rows = [Row(Text(record.name), list(map(Text, row.values()))) for record, row in zip(shown, figures, strict=True)]
    return Group(Grid("Player", list(figures[0]), rows), *_head_to_head(everyone, player))


def _figures(record: PlayerStats, *, timed: bool) -> dict[str, str]:
    figures = {
        "Rating": f"{record.rating:.0f}",
        "Games won": f"{record.games_won}/{record.games}",
        "Rounds won": f"{record.rounds_won}/{record.rounds}",
        "Per round": "" if record.points_per_round is None else f"{record.points_per_round:+.1f}",
        "Best round": "" if record.best_round is None else signed(record.best_round),
    }
    if timed:
        figures["Avg turn"] = "" if record.average_turn is None else f"{record.average_turn:.0f} s"
        figures["Time-outs"] = str(record.timeouts) if record.turns else ""
    return figures


def _head_to_head(everyone: Sequence[PlayerStats], player: PlayerStats | None) -> list[RenderableType]:
    met = [record for record in everyone if any(any(record.against(other)) for other in everyone)]
    if not met or (player and player not in met):
        return []
    heading: list[RenderableType] = [
        BLANK,
        Paragraph(("Head to head", "bold"), (": games finished ahead-behind(-level)", FAINT)),
    ]
    if player:
        duels = [(other.name, _duel(player, other)) for other in met]
        return [*heading, *(Paragraph(f"{duel} against {name}", label="  ") for name, duel in duels if duel)]
    if len(met) > _MOST_IN_A_CROSS_TABLE:
        return [BLANK, Paragraph("For head to head: referee stats NAME", style=FAINT)]
    rows = [Row(Text(record.name), [Text(_duel(record, other)) for other in met]) for record in met]
    return [*heading, Grid("", [record.name for record in met], rows)]


def _duel(record: PlayerStats, other: PlayerStats) -> str:
    ahead, behind, level = record.against(other)
    return f"{ahead}-{behind}{f'-{level}' if level else ''}" if ahead or behind or level else ""


def games_view(games: Sequence["GameSummary"], current: int | None, hidden: int) -> RenderableType:
    if not games:
        return Paragraph("There is no game yet. Start one with: referee game new Ann Bob")
    lines = [Paragraph(f"{count(hidden, 'earlier game')} not shown: add --all.", style=FAINT)] if hidden else []
    width = len(str(max(game.id for game in games)))
    for game in games:
        totals = ", ".join(f"{standing.name} {signed(standing.total)}" for standing in game.standings)
        won = f"won by {listed(game.leaders)}" if game.leaders else "ended"
        state = f"{count(game.rounds, 'round')}, {won if game.finished else 'unfinished'}"
        mark = (" (current)" if game.id == current else "", "bold")
        lines.append(
            Paragraph((f"{day(game.started)}  ", FAINT), f"{totals}; {state}", mark, label=f"{game.id:>{width}}  ")
        )
    return Group(*lines)
