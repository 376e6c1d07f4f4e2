"""The words and figures of statistics and of past games, in whatever form they are shown."""

from referee.game.state import GameSummary
from referee.game.stats import PlayerStats
from referee.text.messages import Message, Plural
from referee.text.phrases import listed, signed


def stats_figures(player: PlayerStats, *, timed: bool) -> dict[str, str]:
    """A player's figures, by their headings."""
    mean = player.points_per_round
    figures: dict[str, str] = {
        Message("Rating"): f"{player.rating:.0f}",
        Message("Games won"): f"{player.games_won}/{player.games}",
        Message("Rounds won"): f"{player.rounds_won}/{player.rounds}",
        Message("Points"): signed(player.points),
        Message("Per round"): "" if mean is None else Message("{points:+.1f}", "an average", points=mean),
        Message("Best round"): "" if player.best_round is None else signed(player.best_round),
    }
    if timed:
        average = player.average_turn
        figures[Message("Avg turn")] = "" if average is None else Message("{seconds:.0f} s", seconds=average)
        figures[Message("Time-outs")] = str(player.timeouts) if player.turns else ""
    return figures


def duel(player: PlayerStats, other: PlayerStats) -> str:
    """`3-1`, or with games that ended level, `3-1-2`. Empty if they have not met."""
    ahead, behind, level = player.against(other)
    if level:
        return f"{ahead}-{behind}-{level}"
    return f"{ahead}-{behind}" if ahead or behind else ""


def game_result(game: GameSummary) -> str:
    if not game.finished:
        return Plural("{count} round, unfinished", "{count} rounds, unfinished", game.rounds)
    if not game.leaders:
        return Plural("{count} round, ended", "{count} rounds, ended", game.rounds)
    return Plural(
        "{count} round, won by {names}", "{count} rounds, won by {names}", game.rounds, names=listed(game.leaders)
    )
