"""Every switch, declared once: its name, its type, its words and its classic value.

The command line, edition files, the picker and the notes on non-classic rules all work from this table. A new switch
goes last, because a `Ruleset` is a tuple.
"""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from referee.ruleset.switch import Switch, Value, read_seconds
from referee.text.messages import Message, Plural
from referee.text.phrases import duration


def _by_value(wordings: dict[Value, str]) -> Callable[[Value], str]:
    return wordings.__getitem__


def _yes_no(*, no: str, yes: str) -> Callable[[Value], str]:
    return _by_value({False: no, True: yes})


def _by_amount(*, zero: str, some: Callable[[int], str]) -> Callable[[int], str]:
    return lambda amount: some(amount) if amount else zero


def _tiles(count: int) -> str:
    return Plural("{count} tile", "{count} tiles", count)


_NO_YES: dict[Value, str] = {False: Message("no"), True: Message("yes")}
_DRAWN: dict[Value, str] = {3: _tiles(3), 1: _tiles(1), 0: Message("nothing")}


class SwitchValues(NamedTuple):
    """The fields of a `Ruleset`. A field's name, with `-` for `_`, is its switch's key."""

    opening_points: Annotated[
        int,
        Switch(
            Message("Open on"),
            rule="opening-minimum",
            topic="opening",
            most=200,
            personal=True,
            presets={30: "30", 20: "20", 0: Message("anything")},
            describe=_by_amount(
                zero=Message("There is no initial meld: a first turn is like any other."),
                some=lambda n: Plural(
                    "The initial meld needs {count} point.", "The initial meld needs {count} points.", n
                ),
            ),
            clause=_by_amount(
                zero=Message("has no initial meld"),
                some=lambda n: Plural("opens on {count} point", "opens on {count} points", n),
            ),
        ),
    ] = 30

    opening_then_table: Annotated[
        bool,
        Switch(
            Message("Use table as you open"),
            rule="opening-then-table",
            topic="opening-with-table",
            presets=_NO_YES,
            describe=_yes_no(
                no=Message("The table is off limits until the turn after the initial meld."),
                yes=Message("Once the initial meld is down, the table may be used in the same turn."),
            ),
            clause=_yes_no(
                no=Message("keeps the table closed in the opening turn"),
                yes=Message("lets the table be used in the opening turn"),
            ),
        ),
    ] = False

    play_after_draw: Annotated[
        bool,
        Switch(
            Message("Play after drawing"),
            rule="draw-or-play",
            topic="drawing",
            personal=True,
            presets=_NO_YES,
            describe=_yes_no(no=Message("Drawing ends the turn."), yes=Message("A player may play after drawing.")),
        ),
    ] = False

    one_after_13: Annotated[
        bool,
        Switch(
            Message("1 after 13"),
            rule="no-wrap",
            topic="wrapping",
            presets=_NO_YES,
            describe=_yes_no(
                no=Message("A run stops at 13."), yes=Message("A 1 may end a run after 13. Nothing follows it.")
            ),
            clause=_yes_no(no=Message("stops a run at 13"), yes=Message("lets a 1 follow 13")),
        ),
    ] = False

    turn_seconds: Annotated[
        int,
        Switch(
            Message("Timer"),
            rule="time-limit",
            topic="clock",
            most=3600,
            read_number=read_seconds,
            personal=True,
            presets={60: Message("60 s"), 120: Message("relaxed, 2 min"), 0: Message("off")},
            describe=_by_amount(
                zero=Message("Turns are untimed."), some=lambda n: Message("A turn lasts {time}.", time=duration(n))
            ),
        ),
    ] = 60

    timeout_tiles: Annotated[
        int,
        Switch(
            Message("Unfinished move"),
            rule="failed-move",
            topic="clock",
            most=20,
            presets=_DRAWN,
            describe=_by_amount(
                zero=Message("An unfinished move costs no tiles."),
                some=lambda n: Plural(
                    "An unfinished move costs {count} tile.", "An unfinished move costs {count} tiles.", n
                ),
            ),
        ),
    ] = 3

    idle_timeout_tiles: Annotated[
        int,
        Switch(
            Message("Time-out, no move"),
            rule="time-out-penalty",
            topic="clock",
            most=20,
            presets=_DRAWN,
            describe=_by_amount(
                zero=Message("Running out of time with the table untouched costs no tiles."),
                some=lambda n: Plural(
                    "Running out of time with the table untouched costs {count} tile.",
                    "Running out of time with the table untouched costs {count} tiles.",
                    n,
                ),
            ),
        ),
    ] = 3

    joker_penalty: Annotated[
        int,
        Switch(
            Message("Joker on the rack"),
            rule="joker-value",
            topic="scoring",
            most=1000,
            presets={30: "30", 25: "25", 50: "50", 100: "100"},
            describe=_by_amount(
                zero=Message("A joker left on a rack costs nothing."),
                some=lambda n: Plural(
                    "A joker left on a rack costs {count} point.", "A joker left on a rack costs {count} points.", n
                ),
            ),
        ),
    ] = 30

    joker_retrieval: Annotated[
        str,
        Switch(
            Message("Freeing a joker"),
            rule="joker-retrieval",
            topic="table-joker",
            presets={"swap": Message("swap"), "rack-swap": Message("from the rack"), "free": Message("any way")},
            describe=_by_value(
                {
                    "swap": Message("A joker is freed by a tile it stands for, from the rack or the table."),
                    "rack-swap": Message("A joker is freed only by a tile it stands for, from the rack."),
                    "free": Message("A joker may be freed by any rearrangement."),
                }
            ),
            clause=_by_value(
                {
                    "swap": Message("frees a joker for the tile it stands for, from the rack or the table"),
                    "rack-swap": Message("frees a joker only for a tile from the rack"),
                    "free": Message("lets a joker be freed by rearranging"),
                }
            ),
        ),
    ] = "swap"

    joker_both_colours: Annotated[
        bool,
        Switch(
            Message("Both missing colours"),
            rule="joker-group-colour",
            topic="table-joker",
            presets=_NO_YES,
            describe=_yes_no(
                no=Message("Either missing colour frees a joker from a group of three."),
                yes=Message("Freeing a joker from a group of three takes both missing colours."),
            ),
            clause=_yes_no(
                no=Message("frees a joker for either missing colour"),
                yes=Message("wants both missing colours for a joker"),
            ),
        ),
    ] = False

    joker_reuse_tiles: Annotated[
        int,
        Switch(
            Message("Rack tiles with joker"),
            rule="joker-reuse",
            topic="table-joker",
            most=3,
            presets={1: "1", 2: "2", 0: "0"},
            describe=_by_amount(
                zero=Message("A freed joker may be played again in any set."),
                some=lambda n: Plural(
                    "A freed joker must end up in a set with {count} tile from the rack.",
                    "A freed joker must end up in a set with {count} tiles from the rack.",
                    n,
                ),
            ),
            clause=_by_amount(
                zero=Message("lets a freed joker join any set"),
                some=lambda n: Plural(
                    "wants {count} rack tile with a freed joker", "wants {count} rack tiles with a freed joker", n
                ),
            ),
        ),
    ] = 1

    unopened_penalty: Annotated[
        int,
        Switch(
            Message("Never opening"),
            rule="unopened-penalty",
            topic="scoring",
            most=1000,
            presets={0: Message("the rack"), 100: "100"},
            describe=_by_amount(
                zero=Message("Never opening costs only the rack."),
                some=lambda n: Message(
                    "Never opening costs {points} in place of the rack, or {double} if you could have.",
                    points=n,
                    double=2 * n,
                ),
            ),
        ),
    ] = 0

    match_winner: Annotated[
        str,
        Switch(
            Message("Winner by"),
            rule="match-winner",
            topic="scoring",
            presets={"points": Message("points"), "wins": Message("rounds won")},
            describe=_by_value(
                {
                    "points": Message("The highest total wins the game."),
                    "wins": Message("Most rounds won wins the game, then points."),
                }
            ),
        ),
    ] = "points"

    tile_set: Annotated[
        str,
        Switch(
            Message("Box"),
            rule="tiles-in-box",
            topic="box",
            presets={"classic": Message("classic"), "xp": "XP"},
            describe=_by_value(
                {
                    "classic": Message("The box has two of each tile and 2 jokers, for up to 4 players."),
                    "xp": Message("The XP box has three of each tile and 4 jokers, for up to 6 players."),
                }
            ),
            clause=_by_value(
                {
                    "classic": Message("has 2 of each tile and 2 jokers"),
                    "xp": Message("has 3 of each tile and 4 jokers"),
                }
            ),
        ),
    ] = "classic"

    joker_new_set: Annotated[
        bool,
        Switch(
            Message("Joker starts new set"),
            rule="joker-new-set",
            topic="table-joker",
            presets=_NO_YES,
            describe=_yes_no(
                no=Message("A freed joker may start a new set or join one on the table."),
                yes=Message("A freed joker must start a new set whose other tiles come from the rack."),
            ),
            clause=_yes_no(
                no=Message("lets a freed joker be played with table tiles"),
                yes=Message("wants a freed joker to start a new set from the rack"),
            ),
        ),
    ] = False

    joker_locks_set: Annotated[
        bool,
        Switch(
            Message("Joker locks its set"),
            rule="joker-set-changes",
            topic="table-joker",
            presets=_NO_YES,
            describe=_yes_no(
                no=Message("A set that holds a joker may be split or taken from."),
                yes=Message(
                    "A set that holds a joker may be added to, but no tile may leave it until the joker is replaced."
                ),
            ),
            clause=_yes_no(
                no=Message("lets a set with a joker be split"),
                yes=Message("lets no tile leave a set until its joker is replaced"),
            ),
        ),
    ] = False
