"""Statistics, and the list of games."""

from collections.abc import Sequence

from rich.console import Group, RenderableType

from referee.game.state import GameSummary
from referee.game.stats import PlayerStats
from referee.hints import Advice, Hint
from referee.text.messages import COLON, SEMICOLON, Message, worded
from referee.text.phrases import day, signed
from referee.views.history import duel, game_result, stats_figures
from referee.views.terminal.grid import Cell, Grid, Row
from referee.views.terminal.layout import BLANK, FAINT, Paragraph

_MOST_IN_A_CROSS_TABLE = 8


def stats_view(everyone: Sequence[PlayerStats], player: PlayerStats | None, advice: Advice) -> RenderableType:
    if not everyone:
        return Paragraph(Message("No games in that time."), " ", advice(Hint.START_A_GAME))
    shown = [player] if player else everyone
    figures = [stats_figures(one, timed=any(other.turns for other in shown)) for one in shown]
    rows = [
        Row(one.name, [Cell(worded(figure)) for figure in row.values()])
        for one, row in zip(shown, figures, strict=True)
    ]
    return Group(Grid(Message("Player"), list(figures[0]), rows), *_head_to_head(everyone, player, advice))


def _head_to_head(everyone: Sequence[PlayerStats], player: PlayerStats | None, advice: Advice) -> list[RenderableType]:
    met = [one for one in everyone if any(any(one.against(other)) for other in everyone)]
    if not met or (player and player not in met):
        return []
    heading = Paragraph(
        (Message("Head to head"), "bold"), COLON, (Message("games finished ahead-behind(-level)"), FAINT)
    )
    if player:
        duels = {other.name: result for other in met if (result := duel(player, other))}
        lines = (Message("{result} against {name}", result=result, name=name) for name, result in duels.items())
        return [BLANK, heading, *(Paragraph(line, label="  ") for line in lines)]
    if len(met) > _MOST_IN_A_CROSS_TABLE:
        return [BLANK, Paragraph(advice(Hint.ONE_PLAYERS_STATS), style=FAINT)]
    rows = [Row(one.name, [Cell(duel(one, other)) for other in met]) for one in met]
    return [BLANK, heading, Grid("", [one.name for one in met], rows)]


def games_view(games: Sequence[GameSummary], current: int | None, advice: Advice) -> RenderableType:
    if not games:
        return Paragraph(Message("There is no game yet."), " ", advice(Hint.START_A_GAME))
    width = len(str(max(game.id for game in games)))
    return Group(
        *(
            Paragraph(
                (f"{worded(day(game.started))}  ", FAINT),
                ", ".join(f"{standing.name} {signed(standing.total)}" for standing in game.standings),
                SEMICOLON,
                game_result(game),
                (f" {worded(Message('(current)'))}" if game.id == current else "", "bold"),
                label=f"{game.id:>{width}}  ",
            )
            for game in games
        )
    )
