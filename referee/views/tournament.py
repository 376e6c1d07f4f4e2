"""The words and figures of a tournament, in whatever form they are shown."""

from collections.abc import Iterator

from referee.text.messages import Joined, Message, Plural
from referee.text.phrases import listed
from referee.tournament.ranking import Placing, standings
from referee.tournament.seating import level_with_a_finalist
from referee.tournament.settings import TournamentSettings
from referee.tournament.state import Table, Tournament
from referee.views.listing import Listing


def stage_name(tournament: Tournament, stage: int) -> str:
    if tournament.final and tournament.final.stage == stage:
        return Message("Final")
    if tournament.settings.stages and stage <= tournament.settings.stages:
        return Message("Stage {number} of {stages}", number=stage, stages=tournament.settings.stages)
    return Message("Stage {number}", number=stage)


def table_name(table: Table) -> str:
    return Message("Table {number}", number=table.number)


def progress(table: Table) -> str:
    game = table.game
    if game.finished:
        return Message("Finished")
    if game.ending.rounds:
        return Message("Round {number} of {rounds}", number=len(game.rounds) + 1, rounds=game.ending.rounds)
    return Message("Round {number}", number=len(game.rounds) + 1)


def state_of(tournament: Tournament) -> str:
    """How far it has got, or who won."""
    if tournament.finished:
        winners = [one.name for one in standings(tournament) if one.rank == 1 and (one.points.rounds or one.final)]
        if not winners:
            return Message("Ended before any round was played.")
        return Plural("{names} wins.", "{names} share the win.", len(winners), names=listed(winners))
    if not tournament.tables:
        return Message("No stage has been seated yet.")
    stage, playing = stage_name(tournament, tournament.stage), len(tournament.unfinished_tables)
    if not playing:
        return Message("{stage}: every table has finished.", stage=stage)
    return Plural("{stage}: {count} table is playing.", "{stage}: {count} tables are playing.", playing, stage=stage)


def format_of(settings: TournamentSettings) -> Iterator[str]:
    if settings.stages:
        yield Plural("There is {count} stage.", "There are {count} stages.", settings.stages)
    if settings.rounds:
        yield Plural("Each table plays {count} round.", "Each table plays {count} rounds.", settings.rounds)
    else:
        yield Message("Each table plays one round for each of its players.")
    if settings.seating == "mix":
        yield Message("The seating mixes everyone.")
    else:
        yield Message("The first stage is drawn, and the others are seated by standing.")


def scoring_of(settings: TournamentSettings) -> Iterator[str]:
    points = Joined(", ", settings.points)
    if settings.points_for == "table":
        yield Message("Big points go by place at the table, once its game is over: {points}.", points=points)
    elif settings.counts_only_rounds_won and settings.points[0] == 1:
        yield Message("A round won is one big point.")
    else:
        yield Message("Big points go by place in each round: {points}.", points=points)
    yield Message("Players who tie for a place each get its points, and a table of three has no fourth place.")
    yield Message("Small points are the round scores. Big points rank first, then small; then a rank is shared.")


def ranking_rules(tournament: Tournament) -> str:
    rules = list(scoring_of(tournament.settings))
    if tournament.final:
        rules.append(Message("The final decides the top places. A tie in it goes to the better standing before it."))
    return Joined(" ", rules)


def standings_listing(tournament: Tournament) -> Listing:
    placings = standings(tournament)
    headings = [Message("Rank"), Message("Name"), Message("Big points"), Message("Small points"), Message("Rounds")]
    rows: list[list[str | float]] = [[one.rank, one.name, *one.points] for one in placings]
    if tournament.final:
        headings += [Message("Final: big"), Message("Final: small")]
        for row, one in zip(rows, placings, strict=True):
            row += [one.final.big, one.final.small] if one.final else ["", ""]
    return Listing(
        tournament.title, state_of(tournament), headings, rows, [*_who_left(placings), ranking_rules(tournament)]
    )


def _who_left(placings: list[Placing]) -> Iterator[str]:
    if left := [one.name for one in placings if not one.present]:
        yield Plural("{names} is no longer playing.", "{names} are no longer playing.", len(left), names=listed(left))


def seating_listing(tournament: Tournament, stage: int) -> Listing:
    """A row for each player."""
    headings = [
        Message("Stage"),
        Message("Table", "heading: its number"),
        Message("Game"),
        Message("Seat", "heading: its number"),
        Message("Name"),
    ]
    rows: list[list[str | float]] = [
        [stage, table.number, table.game.id or "", seat, name]
        for table in tournament.tables_of(stage)
        for seat, name in enumerate(table.attending, start=1)
    ]
    rows += [[stage, "", "", "", name] for name in tournament.resting(stage)]
    return Listing(tournament.title, stage_name(tournament, stage), headings, rows)


def seating_notes(tournament: Tournament, stage: int) -> Iterator[str]:
    if resting := tournament.resting(stage):
        yield Plural("{names} sits this stage out.", "{names} sit this stage out.", len(resting), names=listed(resting))
    if tournament.final and tournament.final.stage == stage and (level := level_with_a_finalist(tournament)):
        yield Plural(
            "{names} has the same points as a finalist, who is in by coming earlier on the roster.",
            "{names} have the same points as a finalist, who is in by coming earlier on the roster.",
            len(level),
            names=listed(level),
        )
