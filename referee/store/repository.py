"""What can be read and written within one transaction."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from sqlalchemy import CursorResult
from sqlmodel import Session, col, delete, exists, func, select, update

from referee.errors import RefusedError
from referee.game.state import Game, GameSummary
from referee.hints import Hint
from referee.ruleset import Agreement
from referee.store.failures import no_such_game
from referee.store.file import LARGEST_ID
from referee.store.read_rows import UnreadableRowsError, read_games, read_rules, read_summaries, table_of, typed_rows
from referee.store.saved_clock import SavedClock, clock_text, read_clock
from referee.store.tables import FamilyRow, GameRow, LogRow, SeatRow, TournamentRow, TournamentTableRow
from referee.store.write_rows import insert_game, rules_text, update_game, update_turns
from referee.text.messages import Message

_PLAYED_HERE = exists().where(col(LogRow.game_id) == GameRow.id)
"""An imported spreadsheet has no log, and says nothing of the rules that it was played by."""
_THE_FAMILYS = ~exists().where(col(TournamentTableRow.game_id) == GameRow.id)
"""A tournament's table says nothing of who plays at home, or how."""


class GameRepository:
    """The games in the scores file, the current one, and the family's default rules."""

    def __init__(self, session: Session) -> None:
        self.session = session
        """For the store's other repositories, which share the transaction."""

    def current_id(self) -> int | None:
        current: int | None = self._family().current_game
        return current

    def current(self) -> Game | None:
        game_id = self.current_id()
        return None if game_id is None else self.game(game_id)

    def required_current_id(self) -> int:
        if (game_id := self.current_id()) is not None:
            return game_id
        if self.session.exec(select(TournamentRow.id).limit(1)).first():
            raise RefusedError(Message("No game is current."), hint=Hint.NAME_THE_TABLE)
        if self.latest_id():
            raise RefusedError(Message("No game is current."), hint=Hint.RESUME_A_GAME)
        raise RefusedError(Message("There is no game yet."), hint=Hint.START_A_GAME)

    def under_way_id(self) -> int | None:
        """The current game, unless it is over."""
        query = "SELECT game.id FROM game, family WHERE game.id = current_game AND NOT finished"
        return self._plain_sql(query).scalar()

    def latest_id(self) -> int | None:
        return self.session.exec(select(func.max(GameRow.id)).where(_THE_FAMILYS)).one()

    def last_played_id(self) -> int | None:
        """The current game, or else the newest. One that was played here comes before any imported sheet."""
        is_current = col(GameRow.id) == self.current_id()
        query = select(GameRow.id).order_by(_PLAYED_HERE.desc(), is_current.desc(), col(GameRow.started).desc())
        return self.session.exec(query.where(_THE_FAMILYS).limit(1)).first()

    def game(self, game_id: int) -> Game:
        found = read_games(self.session, [game_id]) if abs(game_id) <= LARGEST_ID else []
        if not found:
            raise no_such_game(game_id)
        return found[0]

    def games(self) -> list[Game]:
        return read_games(self.session)

    def ids_by_uid(self) -> dict[str, int]:
        return {uid: game_id or 0 for uid, game_id in self.session.exec(select(GameRow.uid, GameRow.id))}

    def summaries(self, since: datetime | None = None, until: datetime | None = None) -> list[GameSummary]:
        """Every game started between two times, in the order played."""
        return read_summaries(self.session, since, until)

    def tournament_of(self, game_id: int) -> int | None:
        """The tournament in which a game is a table."""
        query = select(TournamentTableRow.tournament_id).where(TournamentTableRow.game_id == game_id)
        return self.session.exec(query).first()

    def names(self) -> list[str]:
        """Every spelling of every player's name."""
        query = table_of(SeatRow).select().with_only_columns(table_of(SeatRow).c.name).distinct()
        return [name for (name,) in typed_rows(self.session, query)]

    def game_ids_of(self, spellings: list[str]) -> list[int]:
        """The games in which someone sat under one of these names."""
        return list(self.session.exec(select(SeatRow.game_id).where(col(SeatRow.name).in_(spellings))))

    def last_rules_of(self, spellings: list[str]) -> Agreement | None:
        """The rules of the last game that someone played under one of these names."""
        query = select(GameRow.rules).where(
            GameRow.id == SeatRow.game_id, col(SeatRow.name).in_(spellings), _PLAYED_HERE, _THE_FAMILYS
        )
        stored = self.session.exec(query.order_by(col(GameRow.started).desc()).limit(1)).first()
        return read_rules(stored) if stored else None

    def add(self, game: Game) -> Game:
        """Store a new game, and return it with its number."""
        return insert_game(self.session, game)

    def change(self, change: Callable[[Game], Game], game_id: int) -> Game:
        """Apply a pure change to the game as it is stored now."""
        old = self.game(game_id)
        new = change(old)
        if new != old:
            update_game(self.session, old, new)
        return new

    def set_turns(self, game: Game, start: int) -> None:
        """Store a game whose turns have changed from a position on, and nothing else, without reading it again."""
        update_turns(self.session, game, start)

    def delete(self, game_id: int) -> None:
        self.session.exec(delete(GameRow).where(col(GameRow.id) == game_id))

    def make_current(self, game_id: int) -> None:
        self.session.exec(update(FamilyRow).values(current_game=game_id))

    def defaults(self) -> Agreement:
        stored = self._family().rules
        return read_rules(stored) if stored else Agreement()

    def set_defaults(self, agreement: Agreement) -> None:
        earlier = rules_text(self.defaults_at_last_start())
        self.session.exec(update(FamilyRow).values(rules=rules_text(agreement), rules_at_last_start=earlier))

    def defaults_at_last_start(self) -> Agreement:
        stored = self._family().rules_at_last_start
        return read_rules(stored) if stored else self.defaults()

    def note_start(self) -> None:
        """A game is beginning, so the defaults have not changed since the last one did."""
        self.session.exec(update(FamilyRow).values(rules_at_last_start=None))

    def updated_and_clock(self, game_id: int) -> tuple[str, SavedClock | None]:
        """When a game last changed, and its clock. This is cheap enough to poll."""
        row = self._plain_sql("SELECT updated, clock FROM game WHERE id = ?", game_id).first()
        if row is None:
            raise no_such_game(game_id)
        return row.updated, read_clock(row.clock)

    def set_clock(self, game_id: int, saved: SavedClock) -> None:
        self._plain_sql("UPDATE game SET clock = ? WHERE id = ?", clock_text(saved), game_id)

    def _plain_sql(self, statement: str, *values: object) -> CursorResult[Any]:
        """For what a running clock does every second, where building a statement would cost more than running it."""
        return self.session.connection().exec_driver_sql(statement, values)

    def _family(self) -> Any:
        rows = typed_rows(self.session, table_of(FamilyRow).select())
        if len(rows) != 1:
            raise UnreadableRowsError
        return rows[0]
