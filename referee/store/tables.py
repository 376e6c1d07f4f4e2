"""The latest format's tables. `migrations.py` creates them, and a test holds the two together.

Times are ISO 8601 in UTC, and rules are `Agreement` records in JSON.
"""

from sqlmodel import Field, SQLModel


class GameRow(SQLModel, table=True):
    __tablename__ = "game"

    id: int | None = Field(default=None, primary_key=True)
    uid: str
    started: str
    updated: str
    rules: str
    target: int | None
    round_limit: int | None
    called: bool
    # These two follow from the rest, and are stored so that no reader has to add up the rounds.
    finished: bool
    round_count: int
    clock: str | None


class PartRow(SQLModel):
    """One item of a sequence that belongs to a game."""

    game_id: int = Field(primary_key=True)
    position: int = Field(primary_key=True)


class SeatRow(PartRow, table=True):
    """A seat with its `Standing`, which is rewritten at every change so that `stats` need not read any round."""

    __tablename__ = "seat"

    present: bool
    name: str
    total: int
    rounds: int
    rounds_won: int
    best_round: int | None
    place: int | None
    turns: int
    turn_seconds: float
    timeouts: int


class RoundRow(PartRow, table=True):
    __tablename__ = "round"

    blocked: bool
    rules: str
    played: str
    corrected: bool


class HandRow(PartRow, table=True):
    """`position` is that of its round."""

    __tablename__ = "hand"

    seat: int = Field(primary_key=True)
    typed: str
    rack: int | None
    score: int
    won: bool
    contents: str | None
    """The rack as it was understood, in JSON."""


class LogRow(PartRow, table=True):
    __tablename__ = "log"

    at: str
    text: str
    """Empty, except in a row of format 1, which has no event."""
    event: str | None
    reversal: str | None
    undone: str | None


class TurnRow(PartRow, table=True):
    __tablename__ = "turn"

    round: int
    seat: int
    seconds: float
    timed_out: bool


class FamilyRow(SQLModel, table=True):
    """The one row that says which game is current, and what the family plays by between games."""

    __tablename__ = "family"

    id: int = Field(primary_key=True)
    current_game: int | None
    rules: str | None
    rules_at_last_start: str | None
    """What `rules` was when the last game began. Changes since then are offered for the next."""


class DraftRackRow(SQLModel, table=True):
    """A rack that has been entered on a phone, for a round that is not yet saved."""

    __tablename__ = "draft_rack"

    game_id: int = Field(primary_key=True)
    draft: str = Field(primary_key=True)
    seat: int = Field(primary_key=True)
    typed: str


class LinkRow(SQLModel, table=True):
    """What the token of a join link lets a phone do."""

    __tablename__ = "link"

    token: str = Field(primary_key=True)
    role: str
    game_id: int | None
    tournament_id: int | None


class TournamentRow(SQLModel, table=True):
    __tablename__ = "tournament"

    id: int | None = Field(default=None, primary_key=True)
    uid: str
    title: str
    started: str
    updated: str
    rules: str
    settings: str
    """Stages, rounds, seating and points, in JSON."""
    ended: bool


class EntrantRow(SQLModel, table=True):
    __tablename__ = "entrant"

    tournament_id: int = Field(primary_key=True)
    position: int = Field(primary_key=True)
    name: str
    present: bool
    fixed_table: int | None


class TournamentTableRow(SQLModel, table=True):
    """Makes an ordinary game one table of a stage."""

    __tablename__ = "tournament_table"

    game_id: int = Field(primary_key=True)
    tournament_id: int
    stage: int
    number: int
    final: bool
    players: str
    """Who has each seat, by their name on the roster, in JSON."""
