"""What can go wrong, as the user hears of it. An illegal move is a verdict, never an error."""

from typing import Self

from referee.hints import Hint

__all__ = ["RefereeError", "RefusedError", "StoreError", "UnreadableError"]


class RefereeError(Exception):
    """A message that names the cause. Where the way out differs between front ends, `hint` says which it is."""

    def __init__(self, *args: object, hint: Hint | None = None, **details: object) -> None:
        super().__init__(*args)
        self.hint, self.details = hint, details

    @property
    def message(self) -> str:
        """Equal to `str(error)`, but it can still be worded in another language."""
        return self.args[0] if len(self.args) == 1 and isinstance(self.args[0], str) else str(self)

    def reworded(self, message: str) -> Self:
        """The same error with another message, which usually quotes this one and says where it arose."""
        return type(self)(message, hint=self.hint, **self.details)


class UnreadableError(RefereeError):
    """Typed text or a file could not be understood, or could mean two things."""


class RefusedError(RefereeError):
    """The request was understood, but cannot be carried out."""


class StoreError(RefereeError):
    """The scores file cannot be used. It has been left as it was."""
