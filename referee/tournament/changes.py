"""Starting a tournament, seating its stages and ending it. Each function returns the changed tournament."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from referee.errors import RefusedError, UnreadableError
from referee.game.changes import new_game
from referee.game.ending import Ending
from referee.hints import Hint
from referee.ruleset import Agreement
from referee.text.cleaning import is_control, quoted
from referee.text.messages import Message, Plural
from referee.text.names import clean_names
from referee.text.phrases import listed
from referee.tournament.seating import final_seating, next_seating
from referee.tournament.settings import MAX_STAGES, TournamentSettings, require_playable
from referee.tournament.state import MAX_PLAYERS, MIN_PLAYERS, Entrant, Table, Tournament

MAX_TITLE_LENGTH = 100


def new_tournament(
    title: str, names: Iterable[str], agreement: Agreement, settings: TournamentSettings, uid: str, now: datetime
) -> Tournament:
    entrants = tuple(map(Entrant, clean_names(names)))
    if not MIN_PLAYERS <= len(entrants) <= MAX_PLAYERS:
        raise RefusedError(
            Message(
                "A tournament takes {fewest} to {most} players, and {title} has {players}.",
                fewest=MIN_PLAYERS,
                most=MAX_PLAYERS,
                title=quoted(title),
                players=len(entrants),
            ),
            hint=Hint.START_A_GAME if 1 < len(entrants) < MIN_PLAYERS else None,
        )
    require_playable(settings)
    return Tournament(uid, clean_title(title), now, now, agreement, settings, entrants)


def clean_title(typed: str) -> str:
    title = " ".join(typed.split())
    if not 1 <= len(title) <= MAX_TITLE_LENGTH or any(map(is_control, title)):
        raise UnreadableError(Message("A title is plain text, of 1 to {most} characters.", most=MAX_TITLE_LENGTH))
    return title


def seat(
    tournament: Tournament, new_uid: Callable[[], str], now: datetime, *, final: bool = False, force: bool = False
) -> Tournament:
    """Add a stage, with a new game for each table. `force` does so while tables are playing, and they play on."""
    _require_another_stage(tournament, final=final)
    if not force and (unfinished := [table.number for table in tournament.unfinished_tables]):
        raise RefusedError(
            Plural(
                "Table {numbers} has not finished.",
                "Tables {numbers} have not finished.",
                len(unfinished),
                numbers=listed(unfinished),
            ),
            hint=Hint.SEAT_ANYWAY,
        )
    agreement, settings, tables = tournament.agreement, tournament.settings, []
    if final and settings.counts_only_rounds_won:
        agreement = agreement.with_house({"match-winner": "wins"})  # So that its sheet names the tournament's winner.
    for number, players in (final_seating(tournament) if final else next_seating(tournament)).items():
        ending = Ending(rounds=settings.rounds or len(players))
        # An import takes games that started at the same instant for versions of one game.
        game = new_game(players, agreement, ending, new_uid(), now + timedelta(microseconds=number))
        tables.append(Table(tournament.stage + 1, number, final, game.names, game))
    return tournament._replace(tables=(*tournament.tables, *tables))


def unseat(tournament: Tournament) -> Tournament:
    """Take back the last stage, with its games. Scores are never thrown away like this."""
    require_not_ended(tournament)
    if not tournament.tables:
        raise RefusedError(Message("No stage has been seated yet."), hint=Hint.SEAT_A_STAGE)
    if scored := [table.number for table in tournament.tables_of(tournament.stage) if table.game.rounds]:
        raise RefusedError(
            Plural(
                "Table {numbers} has scores, so the stage stays.",
                "Tables {numbers} have scores, so the stage stays.",
                len(scored),
                numbers=listed(scored),
            ),
            hint=Hint.SWAP_PLAYERS,
        )
    return tournament._replace(tables=tuple(table for table in tournament.tables if table.stage < tournament.stage))


def configure(tournament: Tournament, title: str, settings: TournamentSettings, agreement: Agreement) -> Tournament:
    """The points apply to every stage, past ones too. Rounds, seating and rules apply from the next one on."""
    require_playable(settings)
    return tournament._replace(title=clean_title(title), settings=settings, agreement=agreement)


def end(tournament: Tournament) -> Tournament:
    require_not_ended(tournament)
    return tournament._replace(ended=True)


def resume(tournament: Tournament) -> Tournament:
    return tournament._replace(ended=False)


def require_not_ended(tournament: Tournament) -> None:
    if tournament.ended:
        raise RefusedError(Message("{title} is over.", title=quoted(tournament.title)), hint=Hint.RESUME_TOURNAMENT)


def _require_another_stage(tournament: Tournament, *, final: bool) -> None:
    require_not_ended(tournament)
    if tournament.final:
        raise RefusedError(Message("The final has been seated, and nothing comes after it."))
    if final and not any(table.game.rounds for table in tournament.tables):
        raise RefusedError(Message("A final is for the best four, and nobody has a score yet."))
    if not final and not tournament.has_stages_left:
        raise RefusedError(Message("Stage {number} was the last.", number=tournament.stage), hint=Hint.FINAL_OR_END)
    if not final and tournament.stage >= MAX_STAGES:
        raise RefusedError(Message("A tournament can have at most {most} stages.", most=MAX_STAGES))
