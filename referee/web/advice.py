"""How each hint is followed on a phone, where no command or option can be typed."""

from referee.errors import RefereeError
from referee.hints import Hint
from referee.text.messages import Template
from referee.views.errors import error_text

_ADVICE = {
    Hint.BROWSE_RULES: Template("Try other words, or look in the rulebook."),
    # Translators: Table and Move are the tabs of those names.
    Hint.GIVE_TABLE_BEFORE: Template("Enter the table as it was under Table, and then rearrange it under Move."),
    # Translators: Tiles is the tab of that name.
    Hint.TYPE_THE_CASE: Template("Enter the sets under Tiles, for an exact verdict."),
    # Translators: "Sat out" is the button of that name.
    Hint.GIVE_EVERY_RACK: Template("Enter their rack, or tap Sat out."),
    # Translators: "Went out" is the button of that name.
    Hint.MARK_AS_OUT: Template("Tap Went out for {name}."),
    Hint.SAY_HOW_IT_ENDED: Template("Say who went out, or that the pool ran out."),
    Hint.PLAY_AGAIN_OR_CORRECT: Template("Play again, or correct a round on the sheet."),
    Hint.JOIN_OR_END: Template("Let someone join first, or end the game."),
    Hint.BRING_BACK: Template("Bring them back first, under Players."),
    Hint.SWAP_PLAYERS: Template("If two people sat in the wrong places, swap them under Players."),
    Hint.USE_THE_XP_BOX: Template("The XP box takes 6: choose it under House rules."),
}


def advice(hint: Hint, **details: object) -> str:
    return _ADVICE[hint](**details) if hint in _ADVICE else ""


def explained(error: RefereeError) -> str:
    return error_text(error, advice)
