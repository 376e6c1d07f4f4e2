"""How each hint is followed on the table screen, where no command or option can be typed."""

from referee.errors import RefereeError
from referee.hints import Hint
from referee.text.messages import Template
from referee.views.errors import error_text

_ADVICE = {
    Hint.BROWSE_RULES: Template("Try other words."),
    Hint.READ_ENTRY: Template("More: type {id}"),
    Hint.GIVE_TABLE_BEFORE: Template('Add "before:" with the table as it was, or "opening".'),
    Hint.TYPE_THE_CASE: Template("Type the sets as they are and as they were: r4-7 before: r5-7"),
    Hint.RESCUE: Template("ctrl+r finds the nearest legal table."),
    Hint.INSTALL_PHOTOS: Template('In the folder that it was installed from, run: pip install ".[photo]"'),
    Hint.GIVE_EVERY_RACK: Template("Type their rack, or away if they sat out."),
    Hint.MARK_AS_OUT: Template("Type out for {name}."),
    Hint.SAY_HOW_IT_ENDED: Template("Type out for the winner."),
    Hint.NOT_BLOCKED: Template("Give {name}'s rack, or go back and choose who went out."),
    Hint.JOIN_OR_END: Template("Let someone join first, or finish the game from the sheet."),
    Hint.NAME_EACH_PLAYER: Template("Put commas between their names."),
    Hint.USE_THE_XP_BOX: Template("The XP box takes 6."),
}


def advice(hint: Hint, **details: object) -> str:
    return _ADVICE[hint](**details) if hint in _ADVICE else ""


def explained(error: RefereeError) -> str:
    return error_text(error, advice)
