"""The scoresheet."""

from rich.console import Group, RenderableType

from referee.game.state import Game
from referee.ruleset.switches import switches_for
from referee.service.rules_in_force import RulesInForce
from referee.text.messages import Joined, Message, worded
from referee.text.phrases import day, signed
from referee.views.outcome import outcome, title
from referee.views.rounds import TURN_HEADINGS, footnotes, rack_sum, round_marks, turn_times
from referee.views.terminal.chart import Chart
from referee.views.terminal.grid import Cell, Grid, Row
from referee.views.terminal.layout import BLANK, FAINT, GOOD, NOTE, Paragraph, notes


def sheet_view(game: Game, *, last: int | None = None, chart: bool = False) -> RenderableType:
    """The whole sheet, or only its `last` rounds."""
    parts: list[RenderableType] = [Paragraph(title(game), style="bold"), BLANK, _scores(game, last)]
    parts += [Paragraph(footnote, style=FAINT) for footnote in footnotes(game)]
    if chart and game.rounds:
        parts += [BLANK, Chart(game)]
    if chart and game.turns:
        rows = [Row(name, [Cell(worded(figure)) for figure in figures]) for name, figures in turn_times(game).items()]
        parts += [BLANK, Grid("", TURN_HEADINGS, rows)]
    rules = RulesInForce(game.agreement, Message("game {number}", number=game.id))
    unusual = notes(rule.message for rule in rules.departures(switches_for("scoring")))
    return Group(*parts, BLANK, *unusual, Paragraph(outcome(game), style=GOOD if game.finished else "bold"))


def _scores(game: Game, last: int | None) -> Grid:
    """The rounds, each score with the running total."""
    running, first = game.running_totals(), max(0, len(game.rounds) - last) if last else 0
    rows = []
    for number, played in enumerate(game.rounds[first:], start=first + 1):
        cells = [Cell()] * len(game.seats)
        for hand in played.hands:
            cells[hand.seat] = Cell(signed(hand.score), GOOD if hand.won else "none", f"({running[hand.seat][number]})")
        rows.append(Row(Joined("", [number, round_marks(played)]), cells, ends_section=number == len(game.rounds)))
    standings = game.standings()
    rows.append(Row(Message("Total"), [Cell(signed(standing.total), "bold") for standing in standings], "bold"))
    if game.agreement.rules().match_winner == "wins":
        rows.append(Row(Message("Wins"), [Cell(str(standing.rounds_won), "bold") for standing in standings], "bold"))
    return Grid(Message("Round"), game.names, rows)


def round_view(game: Game, number: int) -> RenderableType:
    """One round, with the sum of each rack."""
    played = game.numbered_round(number)
    heading = (
        Message("Round {number}, blocked", number=number)
        if played.blocked
        else Message("Round {number}", number=number)
    )
    lines = [
        Paragraph(
            Message(
                "{name}: {rack}, scores {score}",
                name=game.names[hand.seat],
                rack=rack_sum(hand, played),
                score=signed(hand.score),
            ),
            label="  ",
            style=GOOD if hand.won else "",
        )
        for hand in played.hands
    ]
    return Group(Paragraph(heading, style="bold"), *lines)


def log_view(game: Game) -> RenderableType:
    return Group(
        *(
            Paragraph(
                (f"{worded(day(entry.at))} {entry.at.astimezone():%H:%M}  ", FAINT),
                entry.event.message,
                (f" {worded(Message('(undone)'))}" if entry.undone else "", NOTE),
                label="- ",
            )
            for entry in game.log
        )
    )
