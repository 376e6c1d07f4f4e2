"""What a user could do next. The core says which hint applies, and each front end says how that is done there."""

from collections.abc import Callable
from enum import Enum, auto


class Hint(Enum):
    """A comment names the details that a hint comes with."""

    # Disputes.
    ASK_SOMETHING = auto()
    BROWSE_RULES = auto()
    READ_ENTRY = auto()  # id
    GIVE_TABLE_BEFORE = auto()
    TYPE_THE_CASE = auto()
    RESCUE = auto()
    CHOOSE_EDITION = auto()  # name
    CHOOSE_LANGUAGE = auto()  # codes
    # Photos.
    INSTALL_PHOTOS = auto()
    CORRECT_THE_READING = auto()
    # Rounds.
    GIVE_EVERY_RACK = auto()
    MARK_AS_OUT = auto()  # name
    SAY_HOW_IT_ENDED = auto()
    NOT_BLOCKED = auto()  # name
    # Games.
    START_A_GAME = auto()
    RESUME_A_GAME = auto()
    LIST_GAMES = auto()
    ONE_PLAYERS_STATS = auto()
    PLAY_AGAIN = auto()
    PLAY_AGAIN_OR_CORRECT = auto()
    JOIN_OR_END = auto()
    BRING_BACK = auto()
    NAME_EACH_PLAYER = auto()
    USE_THE_XP_BOX = auto()
    # Tournaments.
    START_A_TOURNAMENT = auto()
    LIST_TOURNAMENTS = auto()
    RESUME_TOURNAMENT = auto()
    SEAT_A_STAGE = auto()
    SEAT_ANYWAY = auto()
    FINAL_OR_END = auto()
    SAVE_THE_SEATING = auto()
    SWAP_PLAYERS = auto()
    NAME_THE_TABLE = auto()
    # The scores file.
    USE_ANOTHER_FILE = auto()
    RESTORE_THE_FILE = auto()


Advice = Callable[..., str]
"""A front end's words for a hint, given with its details: `advice(Hint.MARK_AS_OUT, name="Ann")`. May be empty."""
