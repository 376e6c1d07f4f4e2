"""Turns games into rows. Statements are in bulk, as an import may hold thousands of games."""

import json
from dataclasses import asdict
from typing import Any

from sqlmodel import Session, col, delete, insert, update

from referee.game.log import shared_length
from referee.game.rounds import Hand, Round
from referee.game.serialise import contents_record, reversal_record
from referee.game.state import Game, LogEntry
from referee.ruleset import Agreement
from referee.store.tables import GameRow, HandRow, LogRow, PartRow, RoundRow, SeatRow, TurnRow

Values = dict[str, Any]


def rules_text(agreement: Agreement) -> str:
    return json.dumps(agreement.to_json())


def insert_game(session: Session, game: Game) -> Game:
    """Store a game under its own number, or under the next one if that is 0."""
    result = session.connection().execute(insert(GameRow), {**_header(game), "id": game.id or None})
    game = game._replace(id=result.lastrowid)
    for model, (_, rows) in _changed_parts(game._replace(rounds=(), log=(), turns=()), game).items():
        if rows:
            session.connection().execute(insert(model), rows)
    return game


def update_game(session: Session, old: Game, new: Game) -> None:
    """Rewrite each of the game's sequences from its first difference on."""
    connection = session.connection()
    connection.execute(update(GameRow).where(col(GameRow.id) == old.id), _header(new))
    for model, (start, rows) in _changed_parts(old, new).items():
        connection.execute(delete(model).where(col(model.game_id) == old.id, col(model.position) >= start))
        if rows:
            connection.execute(insert(model), rows)


def update_turns(session: Session, game: Game, start: int) -> None:
    """Rewrite only the turns, from a position on. A tap on the clock waits for this, so it is plain SQL."""
    execute = session.connection().exec_driver_sql
    execute("DELETE FROM turn WHERE game_id = ? AND position >= ?", (game.id, start))
    for position, turn in enumerate(game.turns[start:], start):
        execute(
            "INSERT INTO turn (game_id, position, round, seat, seconds, timed_out) VALUES (?, ?, ?, ?, ?, ?)",
            (game.id, position, *turn),
        )
    execute(
        """UPDATE seat SET (turns, turn_seconds, timeouts) = (
            SELECT count(*), total(seconds), total(timed_out) FROM turn
            WHERE turn.game_id = seat.game_id AND turn.seat = seat.position
        ) WHERE game_id = ?""",
        (game.id,),
    )
    execute("UPDATE game SET updated = ? WHERE id = ?", (game.updated.isoformat(), game.id))


def _header(game: Game) -> Values:
    return {
        "uid": game.uid,
        "started": game.started.isoformat(),
        "updated": game.updated.isoformat(),
        "rules": rules_text(game.agreement),
        "target": game.ending.target,
        "round_limit": game.ending.rounds,
        "called": game.ending.called,
        "finished": game.finished,
        "round_count": len(game.rounds),
    }


def _changed_parts(old: Game, new: Game) -> dict[type[PartRow], tuple[int, list[Values]]]:
    """For each table, the first position that changed and the rows from there on."""

    def row(position: int, values: Values) -> Values:
        return {"game_id": new.id, "position": position, **values}

    first_round, first_entry = shared_length(old.rounds, new.rounds), shared_length(old.log, new.log)
    first_turn = shared_length(old.turns, new.turns)
    rounds = list(enumerate(new.rounds))[first_round:]
    seats = enumerate(zip(new.seats, new.standings(), strict=True))
    return {
        SeatRow: (0, [row(at, seat._asdict() | standing._asdict()) for at, (seat, standing) in seats]),
        RoundRow: (first_round, [row(at, _round_values(played)) for at, played in rounds]),
        HandRow: (first_round, [row(at, _hand_values(hand)) for at, played in rounds for hand in played.hands]),
        LogRow: (first_entry, [row(at, _log_values(e)) for at, e in enumerate(new.log[first_entry:], first_entry)]),
        TurnRow: (first_turn, [row(at, turn._asdict()) for at, turn in enumerate(new.turns[first_turn:], first_turn)]),
    }


def _round_values(played: Round) -> Values:
    return {
        "blocked": played.blocked,
        "rules": rules_text(played.agreement),
        "played": played.played.isoformat(),
        "corrected": played.corrected,
    }


def _hand_values(hand: Hand) -> Values:
    return hand._asdict() | {"contents": hand.contents and json.dumps(contents_record(hand.contents))}


def _log_values(entry: LogEntry) -> Values:
    return {
        "at": entry.at.isoformat(),
        "text": "",
        "event": json.dumps(asdict(entry.event)),
        "reversal": entry.reversal and json.dumps(reversal_record(entry.reversal)),
        "undone": entry.undone and entry.undone.isoformat(),
    }
