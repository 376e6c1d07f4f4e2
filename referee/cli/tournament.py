"""`referee tournament ...`: starting, finding and ending one. Its stages and its players have modules of their own."""

from typing import Annotated, Literal

import typer
from rich.console import Group

from referee.cli import tournament_players as players
from referee.cli import tournament_stages as stages
from referee.cli.advice import advice
from referee.cli.arguments import Command
from referee.cli.common import Db, EditionName, House, Json, Yes, open_games, require_consent, with_options
from referee.cli.help import BaseCommand, BaseGroup, described
from referee.cli.output import emit
from referee.cli.tournament_common import Which, emit_change, open_tournament
from referee.cli.tournament_serve import serve
from referee.errors import UnreadableError
from referee.hints import Hint
from referee.service.people import likely_slips
from referee.service.rules_in_force import RulesInForce
from referee.service.tournaments import TournamentService
from referee.text.cleaning import quoted
from referee.text.messages import Message, Plural
from referee.text.names import listed_names
from referee.text.phrases import listed
from referee.tournament.settings import TournamentSettings, read_points
from referee.views.json.tournament import standings_json, tournament_json, tournaments_json
from referee.views.terminal.layout import FAINT, Paragraph, notes
from referee.views.terminal.tournament import standings_view, tournament_view, tournaments_view

app = typer.Typer(
    cls=BaseGroup,
    name="tournament",
    help=Message("Run a club night: seating and standings."),
    add_completion=False,
    rich_markup_mode=None,
)

Stages = Annotated[int | None, typer.Option("--stages", metavar="N", help=Message("How many, not counting a final."))]
Rounds = Annotated[
    int | None, typer.Option(metavar="N", help=Message("At each table. By default, one for each player."))
]
Seating = Annotated[
    Literal["mix", "standing"] | None,
    typer.Option(case_sensitive=False, help=Message("Mix everyone, or seat by rank.")),
]
Points = Annotated[str | None, typer.Option(metavar="1,0,0,0", help=Message("The big points for each place."))]
PointsFor = Annotated[
    Literal["round", "table"] | None,
    typer.Option(case_sensitive=False, help=Message("The place in each round, or at a table.")),
]
Named = Annotated[str | None, typer.Argument(metavar="[ID]", help=Message("By default, the newest."))]


@app.command(cls=BaseCommand)
@described(Message("Start a tournament."))
def new(
    title: Annotated[str, typer.Argument(metavar=Message("TITLE"), help=Message("In quotes, if it has spaces."))],
    names: Annotated[
        list[str] | None, typer.Argument(metavar=Message("NAMES..."), help=Message("6 to 200 players."))
    ] = None,
    file: Annotated[
        str | None, typer.Option(metavar=Message("ROSTER"), help=Message("A list, CSV or workbook; - is stdin."))
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar=Message("NAME"), help=Message("The roster's, such as cp1250."))
    ] = None,
    stage_count: Stages = None,
    rounds: Rounds = None,
    seating: Seating = None,
    points: Points = None,
    points_for: PointsFor = None,
    edition: EditionName = None,
    house: House = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    games, entered, remarks = open_games(db), listed_names(names or []), list[str]()
    if file is not None:
        from referee.service.rosters import roster_in

        roster = roster_in(file, encoding)
        entered = roster.names + entered
        remarks += [Message("{line} was not taken for a name.", line=quoted(line)) for line in roster.left_out]
    settings = _with_options(TournamentSettings(), stage_count, rounds, seating, points, points_for)
    agreement = with_options(RulesInForce(games.defaults()), edition, house).agreement
    tournament = TournamentService(games).start(title, entered, agreement, settings)
    remarks += [
        Message(
            "{new} has not played before. If you meant {known}, use: referee tournament rename", new=new, known=known
        )
        for new, known in likely_slips(games, tournament.names).items()
    ]
    emit(
        as_json,
        lambda: tournament_json(tournament) | {"remarks": remarks},
        lambda: Group(tournament_view(tournament), *notes(remarks), Paragraph(advice(Hint.SEAT_A_STAGE), style=FAINT)),
        saved=True,
    )


app.command(cls=Command)(stages.seat)
app.command(cls=Command)(stages.unseat)
app.command(cls=Command)(stages.tables)
app.command(cls=Command)(stages.standings)
app.command(cls=Command)(serve)
app.command(cls=BaseCommand)(players.join)
app.command(cls=BaseCommand)(players.leave)
app.command(cls=BaseCommand)(players.pin)
app.command(cls=BaseCommand)(players.swap)
app.command(cls=BaseCommand)(players.rename)


@app.command("set", cls=Command)
@described(
    Message("Show or change the settings."),
    Message("New points count for every stage. The rest applies from the next stage on."),
)
def set_(
    title: Annotated[str | None, typer.Option(metavar=Message("TEXT"), help=Message("A new title."))] = None,
    stage_count: Stages = None,
    rounds: Rounds = None,
    seating: Seating = None,
    points: Points = None,
    points_for: PointsFor = None,
    edition: EditionName = None,
    house: House = None,
    which: Which = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    tournaments, number = open_tournament(db, which)
    tournament = tournaments.tournament(number)
    wanted = (
        tournament.title if title is None else title,
        _with_options(tournament.settings, stage_count, rounds, seating, points, points_for),
        with_options(RulesInForce(tournament.agreement), edition, house).agreement,
    )
    if changed := wanted != (tournament.title, tournament.settings, tournament.agreement):
        tournament = tournaments.configure(number, *wanted)
    emit(as_json, lambda: tournament_json(tournament), lambda: tournament_view(tournament), saved=changed)


@app.command("list", cls=Command)
@described(Message("List the tournaments."))
def list_(as_json: Json = False, db: Db = None) -> None:
    every = TournamentService(open_games(db)).listing()
    emit(as_json, lambda: tournaments_json(every), lambda: tournaments_view(every, advice))


@app.command(cls=Command)
@described(Message("End the tournament now, and name its winner."))
def end(named: Named = None, which: Which = None, as_json: Json = False, db: Db = None) -> None:
    tournaments, number = open_tournament(db, _named_once(named, which))
    tournament, remarks = tournaments.end(number), []
    if playing := [table.number for table in tournament.unfinished_tables]:
        remarks.append(
            Plural(
                "Table {numbers} has not finished. Any further scores from it will count.",
                "Tables {numbers} have not finished. Any further scores from them will count.",
                len(playing),
                numbers=listed(playing),
            )
        )
    emit(
        as_json,
        lambda: standings_json(tournament),
        lambda: Group(standings_view(tournament), *notes(remarks)),
        saved=True,
    )


@app.command(cls=Command)
@described(Message("Reopen a tournament that was ended."))
def resume(named: Named = None, which: Which = None, as_json: Json = False, db: Db = None) -> None:
    tournaments, number = open_tournament(db, _named_once(named, which))
    tournament = tournaments.resume(number)
    emit_change(tournament, as_json, Message("{title} is open again.", title=quoted(tournament.title)))


@app.command(cls=Command)
@described(Message("Delete a tournament and its games for good."))
def delete(named: Named = None, which: Which = None, yes: Yes = False, as_json: Json = False, db: Db = None) -> None:
    if yes and named is None and which is None:
        raise UnreadableError(Message("Say which tournament to delete. See: referee tournament list"))
    tournaments, number = open_tournament(db, _named_once(named, which))
    tournament = tournaments.tournament(number)
    what = Plural(
        "tournament {number}, {title}, with its {count} game",
        "tournament {number}, {title}, with its {count} games",
        len(tournament.tables),
        number=number,
        title=quoted(tournament.title),
    )
    if not yes:
        question = Message("Delete {tournament}? This cannot be undone.", tournament=what)
        refusal = Message("Deleting {tournament} cannot be undone. Add --yes to confirm.", tournament=what)
        require_consent(question, refusal, as_json=as_json)
    tournaments.delete(number)
    emit(
        as_json,
        lambda: {"deleted": number},
        lambda: Paragraph(Message("Deleted {tournament}.", tournament=what)),
        saved=True,
    )


def _named_once(named: str | None, which: str | None) -> str | None:
    if named is not None and which is not None:
        raise UnreadableError(Message("Name one tournament, either as an argument or with --tournament."))
    return which if named is None else named


def _with_options(
    settings: TournamentSettings,
    stage_count: int | None,
    rounds: int | None,
    seating: Seating,
    points: str | None,
    points_for: PointsFor,
) -> TournamentSettings:
    return TournamentSettings(
        stages=settings.stages if stage_count is None else stage_count,
        rounds=settings.rounds if rounds is None else rounds,
        seating=seating or settings.seating,
        points=settings.points if points is None else read_points(points),
        points_for=points_for or settings.points_for,
    )
