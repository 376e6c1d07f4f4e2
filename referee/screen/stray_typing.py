"""Notices when keys pressed at a screen of hot keys are really the beginning of a sentence."""

import math
import re

PAUSE_SECONDS = 3.0
"""Keys further apart than this have nothing to do with each other."""


class Typing:
    """The characters of one spell of typing."""

    def __init__(self) -> None:
        self.text = ""
        self._last = -math.inf
        self._stray = False

    def clear(self) -> None:
        self.text, self._stray = "", False

    def begins_anew(self, now: float) -> bool:
        """Whether a character typed now would be the first of a spell."""
        return not self.text or now - self._last > PAUSE_SECONDS

    def add(self, character: str, now: float, *, meant_something: bool) -> None:
        """A space begins no sentence, so one that passed the turn just before someone types is left to stand."""
        if self.begins_anew(now):
            self.clear()
        self._last = now
        self.text = (self.text + character).lstrip()
        self._stray = self._stray or bool(self.text and not meant_something)

    @property
    def is_words(self) -> bool:
        """One wrong key may be an elbow. With another letter beside it, or as a row of numbers, it is typing."""
        if not self.text[-1:].isalnum():
            return False
        return (self._stray and sum(map(str.isalnum, self.text)) > 1) or bool(re.search(r"\d +\d", self.text))
