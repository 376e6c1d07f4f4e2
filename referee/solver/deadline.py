"""How a search is told to stop."""

from collections.abc import Callable

OutOfTime = Callable[[], bool]
"""Asked at every step of a search, so it must be cheap."""


class TimeUpError(Exception):
    """Unwinds a search to the caller that holds its best answer so far. It never leaves the solver."""


def never() -> bool:
    return False


class StepLimit:
    """A deadline counted in steps, which comes to the same on every machine."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def is_reached(self) -> bool:
        self.steps -= 1
        return self.steps < 0
