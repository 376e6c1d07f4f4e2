"""The scoresheet."""

from collections.abc import Iterator

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.text import Text

from referee.game.racks import read_rack
from referee.game.rounds import Hand, Round
from referee.game.state import Game
from referee.service.rules_in_force import RulesInForce
from referee.text.phrases import count, day, listed, signed
from referee.tiles import named
from referee.views.terminal.chart import Chart
from referee.views.terminal.grid import Grid, Row
from referee.views.terminal.layout import BLANK, FAINT, GOOD, NOTE, Paragraph, notes

SCORING_SWITCHES = ("joker-penalty", "unopened-penalty", "match-winner")
CORRECTED, BLOCKED, UNBALANCED = "*", "b", "!"


def title(game: Game) -> str:
    """`Game 3, 5 Dec 2026, to 200 points`."""
    name = f"Game {game.id}" if game.id else "Sample game"
    return f"{name}, {day(game.started)}" + (f", ending at {game.ending}" if str(game.ending) else "")


def outcome(game: Game) -> str:
    """Who leads, or who has won."""
    leaders = [standing for standing in game.standings() if standing.place == 1]
    if not leaders:
        return "The game ended with no rounds played." if game.finished else "No rounds yet."
    names, several = listed(leader.name for leader in leaders), len(leaders) > 1
    merit = signed(leaders[0].total)
    if game.agreement.rules().match_winner == "wins":
        merit = f"{count(leaders[0].rounds_won, 'round')} won and {merit}"
    if game.finished:
        return f"{names} {'share the win' if several else 'wins the game'} with {merit}."
    return f"{names} {'share the lead' if several else 'leads'} with {merit}."


def round_marks(played: Round) -> str:
    return BLOCKED * played.blocked + CORRECTED * played.corrected + UNBALANCED * bool(played.imbalance)


def footnotes(game: Game) -> Iterator[str]:
    marks = "".join(map(round_marks, game.rounds))
    if BLOCKED in marks:
        yield f"{BLOCKED} blocked: the pool ran out"
    if CORRECTED in marks:
        yield f"{CORRECTED} corrected"
    if UNBALANCED in marks:
        yield f"{UNBALANCED} does not add up to zero; kept as typed"
    if left := [seat.name for seat in game.seats if not seat.present]:
        yield f"{listed(left)} left the game"


class Scores:
    """The table of rounds, each score with the running total beside it, or under it in a narrow window."""

    def __init__(self, game: Game, last: int | None = None) -> None:
        self._game, self._first = game, max(0, len(game.rounds) - last) if last else 0

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        wide = self._grid(stacked=False)
        yield wide if wide.width() <= options.max_width else self._grid(stacked=True)

    def _grid(self, *, stacked: bool) -> Grid:
        game, running = self._game, self._game.running_totals()
        pads = [0 if stacked else max(len(f"({total})") for total in totals) for totals in running]
        rows = [
            Row(
                Text(f"{number}{round_marks(played)}"),
                [_cell(played.hand(seat), totals[number], pads[seat]) for seat, totals in enumerate(running)],
                number == len(game.rounds),
            )
            for number, played in enumerate(game.rounds[self._first :], start=self._first + 1)
        ]
        standings = game.standings()
        rows.append(Row(Text("Total", "bold"), [Text(signed(standing.total), "bold") for standing in standings]))
        if game.agreement.rules().match_winner == "wins":
            rows.append(Row(Text("Wins", "bold"), [Text(str(standing.rounds_won), "bold") for standing in standings]))
        return Grid("Round", game.names, rows)


def _cell(hand: Hand | None, total: int, pad: int) -> Text:
    if hand is None:
        return Text()
    running = f" {f'({total})':>{pad}}" if pad else f"\n({total})"
    return Text.assemble((signed(hand.score), GOOD if hand.won else ""), (running, FAINT))


def sheet_view(game: Game, *, last: int | None = None, chart: bool = False) -> RenderableType:
    """The whole sheet, or only its `last` rounds."""
    parts: list[RenderableType] = [Paragraph(title(game), style="bold"), BLANK, Scores(game, last)]
    parts += [Paragraph(footnote, style=FAINT) for footnote in footnotes(game)]
    if chart and game.rounds:
        parts += [BLANK, Chart(game)]
    if chart and game.turns:
        parts += [BLANK, *(Paragraph(line, style=FAINT) for line in turn_times(game))]
    rules = notes(rule.message for rule in RulesInForce(game.agreement, f"game {game.id}").departures(SCORING_SWITCHES))
    return Group(*parts, BLANK, *rules, Paragraph(outcome(game), style=GOOD if game.finished else "bold"))


def turn_times(game: Game) -> Iterator[str]:
    for standing in game.standings():
        if standing.turns:
            average = standing.turn_seconds / standing.turns
            yield f"{standing.name}: average turn {average:.0f} s, {count(standing.timeouts, 'time-out')}"


def round_view(game: Game, number: int) -> RenderableType:
    """One round, with the sum of each rack."""
    played = game.round_number(number)
    lines = [
        Paragraph(
            f"{game.names[hand.seat]}: {rack_sum(hand, played)}, scores ",
            (signed(hand.score), GOOD if hand.won else "bold"),
            label="  ",
        )
        for hand in played.hands
    ]
    return Group(Paragraph(f"Round {number}{', blocked' * played.blocked}", style="bold"), *lines)


def rack_sum(hand: Hand, played: Round) -> str:
    """`4 + 13 + 30 = 47`, `17` or `out`."""
    if hand.rack is None:
        return "rack unknown"
    rules = played.agreement.rules()
    rack = read_rack(hand.typed, rules)
    if rack.kind == "out":
        return "out"
    if rack.kind == "unopened":
        return f"{rack.typed} = {rack.points}"
    if len(rack.values) > 1:
        return f"{' + '.join(str(value or rules.joker_penalty) for value in rack.values)} = {rack.points}"
    return f"{named(rack.tiles)} = {rack.points}" if rack.tiles else f"{rack.points} on the rack"


def log_view(game: Game) -> RenderableType:
    return Group(
        *(
            Paragraph(
                (f"{day(entry.at)} {entry.at.astimezone():%H:%M}  ", FAINT),
                entry.text,
                (" (undone)" if entry.undone else "", NOTE),
                label="- ",
            )
            for entry in game.log
        )
    )
