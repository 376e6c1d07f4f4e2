"""The names of the months, as they are typed."""

from collections.abc import Iterable

from referee.text.cleaning import folded
from referee.text.typed_words import unambiguous, word_file

_SHORT_LENGTHS = (3, 4)


def month_numbers(codes: Iterable[str]) -> dict[str, int]:
    """Each month's `folded` names in these languages, whole and cut short. What could be two months is left out."""
    return unambiguous(
        (name[:length], number)
        for code in codes
        for number, names in enumerate(word_file("typed-words", code)["dates"]["months"], start=1)
        for name in map(folded, names)
        for length in (*_SHORT_LENGTHS, len(name))
    )
