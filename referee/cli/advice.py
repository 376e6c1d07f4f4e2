"""How each hint is followed at the command line.

`{which}` repeats the `--game` or `--tournament` that was typed. Without it, the advice would change another game.
"""

from referee.hints import Hint
from referee.text.cleaning import quoted
from referee.text.messages import Template

_ADVICE = {
    Hint.ASK_SOMETHING: Template('Try: referee ask "how much is a joker"'),
    Hint.BROWSE_RULES: Template("Try other words, or browse it with: referee rules"),
    Hint.READ_ENTRY: Template("More: referee rules {id}"),
    Hint.GIVE_TABLE_BEFORE: Template("Add --before with the table as it was, or --opening."),
    Hint.TYPE_THE_CASE: Template('Type the sets as they are and as they were: referee check "r4-7" --before "r5-7"'),
    Hint.RESCUE: Template("referee rescue, given the same tiles, finds the nearest legal table."),
    Hint.CHOOSE_EDITION: Template("Did you mean --edition {name}?"),
    Hint.CHOOSE_LANGUAGE: Template("For the initials of another language, add --lang {codes}."),
    Hint.INSTALL_PHOTOS: Template('In the folder that it was installed from, run: pip install ".[photo]"'),
    Hint.CORRECT_THE_READING: Template(
        "If the reading is right, that stands. If not, take another photo, or type the tiles in its place."
    ),
    Hint.GIVE_EVERY_RACK: Template("Add NAME=RACK, or NAME=away if they sat out."),
    Hint.MARK_AS_OUT: Template("Type {name}=out."),
    Hint.SAY_HOW_IT_ENDED: Template("Type NAME=out for the winner, or add --blocked if the pool ran out."),
    Hint.NOT_BLOCKED: Template("Give {name}'s rack, or leave out --blocked."),
    Hint.START_A_GAME: Template("Start one with: referee game new Ann Bob"),
    Hint.RESUME_A_GAME: Template("See referee game list, then: referee game resume ID"),
    Hint.LIST_GAMES: Template("See them all with: referee game list"),
    Hint.ONE_PLAYERS_STATS: Template("For head to head: referee stats NAME"),
    Hint.PLAY_AGAIN: Template("Carry on with: referee game rematch{which}"),
    Hint.PLAY_AGAIN_OR_CORRECT: Template(
        "Play again with: referee game rematch{which}. "
        "To correct it, use referee undo{which}, or referee score{which} with --round."
    ),
    Hint.JOIN_OR_END: Template("Let someone join first, or finish with: referee game end{which}"),
    Hint.BRING_BACK: Template("Bring them back first, with: referee game join NAME{which}"),
    Hint.NAME_EACH_PLAYER: Template("Name each by itself, without quotes around them all."),
    Hint.USE_THE_XP_BOX: Template("The XP box takes 6: use the house rule tile-set=xp."),
    Hint.START_A_TOURNAMENT: Template('Start one with: referee tournament new "Club night" --file roster.txt'),
    Hint.LIST_TOURNAMENTS: Template("See them all with: referee tournament list"),
    Hint.RESUME_TOURNAMENT: Template("To play on: referee tournament resume{which}"),
    Hint.SEAT_A_STAGE: Template("Seat the first stage with: referee tournament seat{which}"),
    Hint.SEAT_ANYWAY: Template(
        "See them with: referee tournament tables{which}. To seat the next stage anyway, add --force."
    ),
    Hint.FINAL_OR_END: Template(
        "Play a final with: referee tournament seat --final{which}. "
        "Or use tournament end{which}, or tournament set --stages N{which}."
    ),
    Hint.SAVE_THE_SEATING: Template(
        "The stage is seated. Save it with: referee tournament tables --output FILE{which}"
    ),
    Hint.SWAP_PLAYERS: Template("If two people sat in the wrong places: referee tournament swap NAME NAME{which}"),
    Hint.NAME_THE_TABLE: Template("Add --game ID. A tournament's games are shown by: referee tournament tables"),
    Hint.USE_ANOTHER_FILE: Template("Name another file with --db or REFEREE_DB."),
    Hint.RESTORE_THE_FILE: Template(
        "Restore a copy of it, or name another file with --db or REFEREE_DB. "
        "To save the games that can still be read: referee export --output games.json"
    ),
}


def advice(hint: Hint, which: str = "", **details: object) -> str:
    return _ADVICE[hint](which=which, **details)


def repeated(option: str, value: object) -> str:
    """An option as it would be typed again after a command, or nothing if it was not given."""
    if value is None:
        return ""
    return f" {option} {value if str(value).isalnum() else quoted(str(value))}"
