"""`referee timer`."""

import sys
from typing import Annotated

import typer

from referee.cli.advice import advice
from referee.cli.common import Db, EditionName, GameId, House, Json, Speak, at_terminal, in_force
from referee.cli.output import emit, printing
from referee.errors import UnreadableError
from referee.game.clock import Clock, Player, penalty
from referee.ruleset.switches import SWITCHES
from referee.service.rules_in_force import RulesInForce
from referee.system.speech import NO_VOICE, Speaker, voice
from referee.text.names import clean_names, listed_names
from referee.views.errors import error_text

TIMER_SWITCHES = ("turn-seconds", "timeout-tiles", "idle-timeout-tiles")
MAX_PLAYERS = 50


def timer(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAMES]...", help="By default, the current game's. NAME=120 gives a limit of their own."
        ),
    ] = None,
    seconds: Annotated[str | None, typer.Option(metavar="N", help="The limit for a turn. 0 counts up.")] = None,
    speak: Speak = False,
    edition: EditionName = None,
    house: House = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> int:
    """Run the turn clock.

    Space or Enter passes the turn. Without a terminal, a line of stdin does, and the lines pause, back, more and quit
    do what they say.
    """
    rules = in_force(db, game_id, edition, house)
    limit = None if seconds is None else int(SWITCHES["turn-seconds"].read(seconds))
    clock = Clock(_players(names or [], rules, limit))
    cost = penalty(rules.rules)
    if as_json:
        record = {"players": [{"name": name, "seconds": own} for name, own in clock.players], "penalty": cost}
        emit(as_json, lambda: record, str, warning=rules.warning)
        return 0
    notes = [departure.message for departure in rules.departures(TIMER_SWITCHES[limit is not None :])]
    notes += [error_text(rules.warning, advice)] if rules.warning else []
    notes += [NO_VOICE] if speak and not voice() else []
    speaker = Speaker(on=speak)
    if at_terminal():
        from referee.screen.base import TimerApp
        from referee.service.clock_holder import ClockHolder

        return TimerApp(ClockHolder(clock, cost, notes), speaker).exit_status()
    from referee.cli.plain_timer import run_plain

    with printing():
        run_plain(clock, cost, notes, speaker, sys.stdin or [])
    return 0


def _players(words: list[str], rules: RulesInForce, limit: int | None) -> tuple[Player, ...]:
    """A limit after the name comes first, then the player's own rule, then `--seconds`, then the table's rule."""
    if len(words) > MAX_PLAYERS:
        raise UnreadableError(f"The timer takes at most {MAX_PLAYERS} names.")
    typed = [word.partition("=") for word in listed_names(words)]
    typed = typed or [(name, "", "") for name in rules.players or ("Your turn",)]
    agreement = rules.agreement if limit is None else rules.agreement.with_house({"turn-seconds": limit})
    return tuple(
        Player(name, int(SWITCHES["turn-seconds"].read(own)) if equals else agreement.rules(name).turn_seconds)
        for name, (_, equals, own) in zip(clean_names(name for name, _, _ in typed), typed, strict=True)
    )
