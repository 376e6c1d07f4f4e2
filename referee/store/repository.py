"""What can be read and written within one transaction."""

from collections.abc import Callable
from datetime import UTC, datetime
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sqlmodel import Session, col, delete, func, select, update

from referee.errors import RefusedError
from referee.game.state import Game, Standing
from referee.ruleset import Agreement
from referee.store.rows import decoding, insert_game, read_games, read_rules, rules_text, table_of, update_game
from referee.store.tables import FamilyRow, GameRow, SeatRow

_LARGEST_ID = 2**63 - 1


class GameSummary(NamedTuple):
    """A game without its rounds."""

    id: int
    started: datetime
    finished: bool
    rounds: int
    standings: list[Standing]

    @property
    def leaders(self) -> list[str]:
        return [standing.name for standing in self.standings if standing.place == 1]


class GameRepository:
    """The games in the scores file, the current one, and the family's default rules."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def current_id(self) -> int | None:
        return self._session.exec(select(FamilyRow.current_game)).one()

    def current(self) -> Game | None:
        game_id = self.current_id()
        return None if game_id is None else self.game(game_id)

    def game(self, game_id: int | None = None) -> Game:
        """The game with this number, or else the current one."""
        if game_id is None and (game_id := self.current_id()) is None:
            if self.latest_id():
                raise RefusedError("No game is current. See referee game list, then: referee game resume ID")
            raise RefusedError("There is no game yet. Start one with: referee game new Ann Bob")
        for game in read_games(self._session, game_id) if abs(game_id) <= _LARGEST_ID else ():
            return game
        raise RefusedError(f"There is no game {game_id}. See them all with: referee game list")

    def games(self) -> list[Game]:
        return read_games(self._session)

    def latest_id(self) -> int | None:
        return self._session.exec(select(func.max(GameRow.id))).one()

    def last_played(self) -> Game | None:
        """The current game, or else the newest."""
        game_id = self.current_id() or self.latest_id()
        return self.game(game_id) if game_id else None

    def ids_by_uid(self) -> dict[str, int]:
        return {uid: game_id or 0 for uid, game_id in self._session.exec(select(GameRow.uid, GameRow.id))}

    @decoding()
    def summaries(self, since: datetime | None = None) -> list[GameSummary]:
        """Every game started since a time, in the order played."""
        games, seats = table_of(GameRow).c, table_of(SeatRow).c
        query = (
            table_of(GameRow)
            .join(table_of(SeatRow), seats.game_id == games.id)
            .select()
            .with_only_columns(games.id, games.started, games.finished, games.round_count)
            .add_columns(*(seats[field] for field in Standing._fields))
            .where(games.started >= (since.astimezone(UTC).isoformat() if since else ""))
            .order_by(games.started, games.id, seats.position)
        )
        by_game = groupby(self._session.connection().execute(query).all(), key=itemgetter(0, 1, 2, 3))
        return [
            GameSummary(
                game_id, datetime.fromisoformat(started), finished, rounds, [Standing(*row[4:]) for row in rows]
            )
            for (game_id, started, finished, rounds), rows in by_game
        ]

    def add(self, game: Game) -> Game:
        """Store a new game, and return it with its number."""
        return insert_game(self._session, game)

    def start(self, game: Game) -> tuple[Game, Game | None]:
        """Store a new game and make it current. Also returns the unfinished game that this shelves, if any."""
        previous = self.current()
        game = self.add(game)
        self.make_current(game.id)
        return game, previous if previous and not previous.finished else None

    def change(self, change: Callable[[Game], Game], game_id: int | None = None) -> Game:
        """Apply a pure change to the game as it is stored now."""
        old = self.game(game_id)
        new = change(old)
        if new != old:
            update_game(self._session, old, new)
        return new

    def delete(self, game_id: int) -> None:
        self._session.exec(delete(GameRow).where(col(GameRow.id) == game_id))

    def make_current(self, game_id: int) -> None:
        self._session.exec(update(FamilyRow).values(current_game=game_id))

    def defaults(self) -> Agreement:
        stored = self._session.exec(select(FamilyRow.rules)).one()
        return read_rules(stored) if stored else Agreement()

    def set_defaults(self, agreement: Agreement) -> None:
        self._session.exec(update(FamilyRow).values(rules=rules_text(agreement)))

    def revision(self) -> tuple[int | None, str] | None:
        """Changes whenever the current game does, and is cheap enough to poll."""
        query = select(GameRow.id, GameRow.updated).where(GameRow.id == FamilyRow.current_game)
        return next(((game_id, updated) for game_id, updated in self._session.exec(query)), None)

    def clock(self, game_id: int) -> str | None:
        return self._session.exec(select(GameRow.clock).where(GameRow.id == game_id)).first()

    def set_clock(self, game_id: int, state: str) -> None:
        self._session.exec(update(GameRow).where(col(GameRow.id) == game_id).values(clock=state))
