"""An error as a user reads it."""

from referee.errors import RefereeError
from referee.hints import Advice
from referee.text.messages import Joined


def error_text(error: RefereeError, advice: Advice) -> str:
    """The cause, and then the way out in the front end's own terms."""
    way_out = advice(error.hint, **error.details) if error.hint else ""
    return Joined(" ", [error.message, way_out]) if way_out else error.message
