"""Everything that can be done to a game. Each function returns the changed game, with the change in its log."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from referee.errors import RefusedError
from referee.game.ending import Ending
from referee.game.log import logged, noted
from referee.game.rounds import Round, read_racks, score_hands
from referee.game.state import MAX_POINTS, MAX_ROUNDS, Game, Seat, TimedTurn
from referee.ruleset import Agreement
from referee.ruleset.switches import spelled
from referee.text.names import clean_name, clean_names, name_key
from referee.text.phrases import listed

MAX_SEATS = 50


def new_game(names: Iterable[str], agreement: Agreement, ending: Ending, uid: str, now: datetime) -> Game:
    seats = tuple(map(Seat, clean_names(names)))
    if len(seats) < 2:
        raise RefusedError("A game needs at least two players. Name each by itself, without quotes around them all.")
    game = Game(uid, now, now, seats, agreement, _checked(ending))
    keys = set(map(name_key, game.names))
    personal = {name: own for name, own in agreement.personal.items() if name_key(name) in keys}
    game = game._replace(agreement=agreement._replace(personal=personal))
    _require_room(game)
    return noted(game, f"Game started: {listed(game.names)}", now)


def rematch(game: Game, uid: str, now: datetime) -> Game:
    """A new game for those still at the table, with the same rules and the same way of ending."""
    return new_game(game.present_names, game.agreement, game.ending._replace(called=False), uid, now)


def add_round(game: Game, racks: Mapping[str, str], now: datetime, *, blocked: bool) -> Game:
    """Score the next round from every present player's rack, as typed."""
    require_under_way(game)
    if len(game.rounds) >= MAX_ROUNDS:
        raise RefusedError(f"A game can have at most {MAX_ROUNDS:,} rounds. Carry on with: referee game rematch")
    typed = {game.seat_of(name): rack for name, rack in racks.items()}
    if left := [game.names[seat] for seat in typed if seat not in game.present]:
        raise RefusedError(f"{left[0]} has left the game. Bring them back first, with: referee game join NAME")
    played = _scored(game, Round((), blocked, game.agreement, now), typed, game.present)
    text = f"Round {len(game.rounds) + 1}: {_summary(game, played)}"
    return logged(game, game._replace(rounds=(*game.rounds, played)), text, now)


def correct_round(game: Game, number: int, racks: Mapping[str, str], now: datetime, *, blocked: bool | None) -> Game:
    """Score a round again, under the rules that it was played by. Players who are not named keep their racks.

    With `blocked` None, it is blocked if nobody went out.
    """
    old = game.round_number(number)
    typed = old.typed_racks() | {game.seat_of(name): rack for name, rack in racks.items()}
    if blocked is None:
        read = read_racks(typed, game.names, old.agreement.rules())
        blocked = all(rack.kind != "out" for rack in read.values())
    new = _scored(game, old._replace(blocked=blocked, corrected=True), typed, [hand.seat for hand in old.hands])
    if new._replace(corrected=old.corrected) == old:
        return game
    rounds = (*game.rounds[: number - 1], new, *game.rounds[number:])
    text = f"Round {number} corrected: {_summary(game, new)} (was {_summary(game, old)})"
    return logged(game, game._replace(rounds=rounds), text, now)


def delete_round(game: Game, number: int, now: datetime) -> Game:
    text = f"Round {number} deleted (was {_summary(game, game.round_number(number))})"
    return logged(game, game._replace(rounds=(*game.rounds[: number - 1], *game.rounds[number:])), text, now)


def rename(game: Game, old: str, new: str, now: datetime) -> Game:
    seat = game.seat_of(old)
    old, new = game.names[seat], clean_name(new)
    renamed = _with_seat(game, seat, game.seats[seat]._replace(name=new))
    clean_names(renamed.names)
    return logged(game, renamed._replace(agreement=game.agreement.renamed(old, new)), f"{old} renamed to {new}", now)


def join(game: Game, typed: str, now: datetime, defaults: Agreement | None = None) -> Game:
    """Seat a newcomer, with any rules of their own in `defaults`, or bring back someone who left.

    Only a whole name counts, so that Ann may join a table where Anna sits.
    """
    require_under_way(game)
    name = clean_name(typed)
    keys = [name_key(known) for known in game.names]
    if name_key(name) not in keys:
        agreement = game.agreement.with_personal(name, defaults.own_rules(name) if defaults else {})
        joined, text = game._replace(seats=(*game.seats, Seat(name)), agreement=agreement), f"{name} joined"
    elif (seat := keys.index(name_key(name))) in game.present:
        raise RefusedError(f"{game.names[seat]} is already at the table.")
    else:
        joined, text = _with_seat(game, seat, Seat(game.names[seat])), f"{game.names[seat]} came back"
    _require_room(joined)
    return logged(game, joined, text, now)


def leave(game: Game, typed: str, now: datetime) -> Game:
    require_under_way(game)
    seat = game.seat_of(typed)
    name = game.names[seat]
    if seat not in game.present:
        raise RefusedError(f"{name} has already left.")
    if len(game.present) <= 2:
        raise RefusedError("That would leave one player. Let someone join first, or finish with: referee game end")
    return logged(game, _with_seat(game, seat, Seat(name, present=False)), f"{name} left", now)


def end(game: Game, now: datetime) -> Game:
    require_under_way(game)
    return logged(game, game._replace(ending=game.ending._replace(called=True)), "Game ended", now)


def reopen(game: Game, now: datetime, *, target: int | None = None, rounds: int | None = None) -> Game:
    """Play on after the game was ended by hand, or to a new target or number of rounds."""
    ending = game.ending._replace(called=False)
    if target is not None or rounds is not None:
        # The limit that is not named stays, unless it has been reached.
        if target is None and ending.target and max(game.totals) < ending.target:
            target = ending.target
        if rounds is None and ending.rounds and len(game.rounds) < ending.rounds:
            rounds = ending.rounds
        ending = _checked(Ending(target, rounds))
    return game if ending == game.ending else logged(game, game._replace(ending=ending), "Game resumed", now)


def agree(game: Game, agreement: Agreement, now: datetime) -> Game:
    """Change the rules from the next round on."""
    if agreement == game.agreement:
        return game
    changed = game._replace(agreement=agreement)
    if agreement.rules().max_players < game.agreement.rules().max_players:
        _require_room(changed)
    differences = [
        f"{key}={spelled(value)}{f' for {player}' if player else ''}"
        for player in (None, *game.names)
        for key, value in agreement.rules(player).differences(game.agreement.rules(player)).items()
        if not player or key in {*agreement.own_rules(player), *game.agreement.own_rules(player)}
    ]
    what = ", ".join(differences) or f"edition {agreement.edition.name}"
    return noted(changed, f"Rules from round {len(game.rounds) + 1}: {what}", now)


def with_turns(game: Game, taken_back: int, added: Iterable[TimedTurn], now: datetime) -> Game:
    """Record turns from the clock, after dropping the last few. They are not scores, so are not logged."""
    kept = game.turns[: max(0, len(game.turns) - taken_back)]
    return game._replace(turns=(*kept, *(turn for turn in added if turn.seat < len(game.seats))), updated=now)


def require_same_sheet(game: Game, seen: Game) -> None:
    """Racks typed while looking at one sheet must not be added to another, which may already hold them."""
    if game.rounds != seen.rounds:
        raise RefusedError("The sheet has just been changed from another terminal. Look at it before scoring.")


def require_under_way(game: Game) -> None:
    if game.finished:
        raise RefusedError(
            f"Game {game.id} is over. Play again with: referee game rematch. "
            "To correct it, use referee undo, or referee score with --round."
        )


def _scored(game: Game, blank: Round, typed: Mapping[int, str], expected: Iterable[int]) -> Round:
    rules = blank.agreement.rules()
    racks = read_racks(typed, game.names, rules)
    if missing := [game.names[seat] for seat in expected if seat not in typed]:
        raise RefusedError(f"There is no rack for {listed(missing)}. Add NAME=RACK, or NAME=away if they sat out.")
    return blank._replace(hands=score_hands(racks, game.names, rules, blocked=blank.blocked))


def _summary(game: Game, played: Round) -> str:
    racks = ", ".join(f"{game.names[hand.seat]}={hand.typed}" for hand in played.hands)
    return f"{racks}, blocked" if played.blocked else racks


def _with_seat(game: Game, at: int, seat: Seat) -> Game:
    return game._replace(seats=(*game.seats[:at], seat, *game.seats[at + 1 :]))


def _require_room(game: Game) -> None:
    rules = game.agreement.rules()
    if len(game.present) > rules.max_players:
        way_out = "" if rules.tile_set == "xp" else " The XP box takes 6: use the house rule tile-set=xp."
        raise RefusedError(f"This box has tiles for {rules.max_players} players, not {len(game.present)}.{way_out}")
    if len(game.seats) > MAX_SEATS:
        raise RefusedError(f"A game can have at most {MAX_SEATS} names on its sheet. Start a new one.")


def _checked(ending: Ending) -> Ending:
    if ending.target is not None and not 1 <= ending.target <= MAX_POINTS:
        raise RefusedError(f"The target must be from 1 to {MAX_POINTS:,} points.")
    if ending.rounds is not None and not 1 <= ending.rounds <= MAX_ROUNDS:
        raise RefusedError(f"The number of rounds must be from 1 to {MAX_ROUNDS:,}.")
    return ending
