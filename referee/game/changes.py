"""Starting, scoring and ending a game. Each function returns the changed game, with the change in its log."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from referee.errors import RefusedError
from referee.game import events
from referee.game.ending import Ending
from referee.game.limits import require_reachable, require_room, require_under_way
from referee.game.log import logged, noted
from referee.game.racks import Rack
from referee.game.rounds import Round, read_racks, score_hands
from referee.game.state import MAX_ROUNDS, Game, Seat, TimedTurn
from referee.hints import Hint
from referee.ruleset import Agreement
from referee.text.messages import Message
from referee.text.names import clean_names, name_key
from referee.text.phrases import listed


def new_game(names: Iterable[str], agreement: Agreement, ending: Ending, uid: str, now: datetime) -> Game:
    """Of the players' own rules in the agreement, it keeps only those of the players who are seated."""
    seats = tuple(map(Seat, clean_names(names)))
    if len(seats) < 2:
        raise RefusedError(Message("A game needs at least two players."), hint=Hint.NAME_EACH_PLAYER)
    require_reachable(ending)
    seated = {name_key(seat.name) for seat in seats}
    personal = {name: own for name, own in agreement.personal.items() if name_key(name) in seated}
    game = Game(uid, now, now, seats, agreement._replace(personal=personal), ending._replace(called=False))
    require_room(game)
    return noted(game, events.Started(game.names), now)


def add_round(game: Game, racks: Mapping[str, str], now: datetime, *, blocked: bool) -> Game:
    """Score the next round from every present player's rack, as typed."""
    require_under_way(game)
    if len(game.rounds) >= MAX_ROUNDS:
        raise RefusedError(Message("A game can have at most {most:,} rounds.", most=MAX_ROUNDS), hint=Hint.PLAY_AGAIN)
    typed = {game.seat_of(name): rack for name, rack in racks.items()}
    if left := [game.names[seat] for seat in typed if seat not in game.present]:
        raise RefusedError(Message("{name} has left the game.", name=left[0]), hint=Hint.BRING_BACK)
    rules = game.agreement.rules()
    read = read_racks(typed, game.names, rules)
    _require_every_rack(game, typed, game.present)
    played = Round(score_hands(read, game.names, rules, blocked=blocked), blocked, game.agreement, now)
    event = events.Scored(len(game.rounds) + 1, _as_typed(game, played))
    return logged(game, game._replace(rounds=(*game.rounds, played)), event, now)


def correct_round(game: Game, number: int, racks: Mapping[str, str], now: datetime, *, blocked: bool) -> Game:
    """Score a round again, under the rules that it was played by. Players who are not named keep their racks.

    A blocked round stays blocked until someone is out. Any other becomes blocked only if `blocked` says so.
    """
    old = game.numbered_round(number)
    rules = old.agreement.rules()
    typed = old.typed_racks() | {game.seat_of(name): rack for name, rack in racks.items()}
    read = read_racks(typed, game.names, rules, known=old.racks())
    _require_every_rack(game, typed, (hand.seat for hand in old.hands))
    blocked = blocked or (old.blocked and not _someone_is_out(read.values()))
    new = old._replace(hands=score_hands(read, game.names, rules, blocked=blocked), blocked=blocked)
    if new == old:
        return game
    rounds = (*game.rounds[: number - 1], new._replace(corrected=True), *game.rounds[number:])
    event = events.Corrected(number, _as_typed(game, new), _as_typed(game, old))
    return logged(game, game._replace(rounds=rounds), event, now)


def delete_round(game: Game, number: int, now: datetime) -> Game:
    event = events.Deleted(number, _as_typed(game, game.numbered_round(number)))
    return logged(game, game._replace(rounds=(*game.rounds[: number - 1], *game.rounds[number:])), event, now)


def end(game: Game, now: datetime) -> Game:
    require_under_way(game)
    return logged(game, game._replace(ending=game.ending._replace(called=True)), events.EndingChanged("ended"), now)


def reopen(game: Game, now: datetime, *, target: int | None = None, rounds: int | None = None) -> Game:
    """Play on after the game was ended by hand, or to a new target or number of rounds."""
    ending = game.ending._replace(called=False)
    if target is not None or rounds is not None:
        # The limit that is not named stays, unless it has been reached.
        if target is None and ending.target and max(game.totals) < ending.target:
            target = ending.target
        if rounds is None and ending.rounds and len(game.rounds) < ending.rounds:
            rounds = ending.rounds
        ending = Ending(target, rounds)
        require_reachable(ending)
    if ending == game.ending:
        return game
    return logged(game, game._replace(ending=ending), events.EndingChanged("resumed"), now)


def agree(game: Game, agreement: Agreement, now: datetime) -> Game:
    """Change the rules from the next round on."""
    if agreement == game.agreement:
        return game
    changed = game._replace(agreement=agreement)
    if agreement.rules().max_players < game.agreement.rules().max_players:
        require_room(changed)
    differences = tuple(
        events.RuleChange(key, value, player)
        for player in (None, *game.names)
        for key, value in agreement.rules(player).differences(game.agreement.rules(player)).items()
        if not player or key in {*agreement.own_rules(player), *game.agreement.own_rules(player)}
    )
    edition = None if differences else agreement.edition.name
    return noted(changed, events.RulesChanged(len(game.rounds) + 1, differences, edition), now)


def with_turns(game: Game, taken_back: int, added: Iterable[TimedTurn], now: datetime) -> Game:
    """Record turns from the clock, after dropping the last few. They are not scores, so are not logged."""
    kept = game.turns[: max(0, len(game.turns) - taken_back)]
    return game._replace(turns=(*kept, *(turn for turn in added if turn.seat < len(game.seats))), updated=now)


def _require_every_rack(game: Game, typed: Mapping[int, str], expected: Iterable[int]) -> None:
    if missing := [game.names[seat] for seat in expected if seat not in typed]:
        raise RefusedError(Message("There is no rack for {names}.", names=listed(missing)), hint=Hint.GIVE_EVERY_RACK)


def _someone_is_out(racks: Iterable[Rack]) -> bool:
    return any(rack.kind == "out" for rack in racks)


def _as_typed(game: Game, played: Round) -> events.TypedRound:
    return events.TypedRound({game.seats[hand.seat].name: hand.typed for hand in played.hands}, played.blocked)
