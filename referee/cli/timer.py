"""`referee timer`."""

import sys
from typing import Annotated

import typer

from referee.cli.advice import advice
from referee.cli.common import Db, EditionName, GameId, House, Json, Speak, at_terminal, in_force
from referee.cli.help import described
from referee.cli.output import emit, printing
from referee.service.timer import set_up_timer
from referee.system.speech import NO_VOICE, Speaker, voice
from referee.text.messages import Message
from referee.views.errors import error_text


@described(
    Message("Run the turn clock."),
    # Translators: name the words that you give for "p pause resume", "b back", "+ more" and "q quit".
    Message(
        "Space or Enter passes the turn. Without a terminal, a line of stdin does, and the lines pause, back, "
        "more and quit do what they say."
    ),
)
def timer(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=Message("[NAMES]..."),
            help=Message("By default, the current game's. NAME=120 gives a limit of their own."),
        ),
    ] = None,
    seconds: Annotated[
        str | None, typer.Option(metavar="N", help=Message("The limit for a turn. 0 counts up."))
    ] = None,
    speak: Speak = False,
    edition: EditionName = None,
    house: House = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> int:
    rules = in_force(db, game_id, edition, house)
    clock, penalty, rule_notes = set_up_timer(names or [], seconds, rules)
    if as_json:
        record = {"players": [{"name": name, "seconds": own} for name, own in clock.players], "penalty": penalty}
        emit(as_json, lambda: record, lambda: "", warning=rules.warning)
        return 0
    notes = list(rule_notes)
    if rules.warning:
        notes.append(error_text(rules.warning, advice))
    if speak and not voice():
        notes.append(NO_VOICE)
    speaker = Speaker(on=speak)
    if at_terminal():
        from referee.screen.apps import TimerApp
        from referee.service.clock_holder import ClockHolder

        return TimerApp(ClockHolder(clock, penalty, notes), speaker, rules).exit_status()
    from referee.cli.plain_timer import run_plain

    with printing():
        run_plain(clock, penalty, notes, speaker, sys.stdin or [])
    return 0
