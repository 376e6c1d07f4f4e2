"""The words that tiles are typed with, and the slips of the finger that are safe to forgive."""

from referee.errors import UnreadableError
from referee.tiles import Colour

JOKER_WORDS = ("j", "*", "joker", "jk", "jkr", "wild", "smiley")

_LETTERS = {"k": Colour.BLACK, "b": Colour.BLUE, "o": Colour.ORANGE, "y": Colour.ORANGE, "r": Colour.RED}
_WORDS = {
    "black": Colour.BLACK,
    "blue": Colour.BLUE,
    "orange": Colour.ORANGE,
    "yellow": Colour.ORANGE,
    "red": Colour.RED,
    "joker": Colour.WILD,
}
_SHORT_WORDS = {
    **dict.fromkeys(("blk", "bla"), Colour.BLACK),
    **dict.fromkeys(("ora", "org", "orng", "yel", "ylw"), Colour.ORANGE),
    **dict.fromkeys(JOKER_WORDS, Colour.WILD),
}
_AMBIGUOUS = {
    "bl": "black or blue. Type k for black, b for blue",
    "bk": "black, or a blue and a black. Type k for black, b for blue",
    "or": "orange, or an orange and a red. Type o for orange, r for red",
}
_LARGEST_GROUP_TYPED = 6

NUMBER_WORDS = {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
        start=1,
    )
}


def colours_in(letters: str, shown: str) -> tuple[Colour, ...]:
    """The colours that lower-case letters name: one for `red`, three for `kbo`, `WILD` for a joker."""
    if letters in _AMBIGUOUS:
        raise UnreadableError(f"{shown} could mean {_AMBIGUOUS[letters]}.")
    if letters in _SHORT_WORDS:
        return (_SHORT_WORDS[letters],)
    if len(letters) <= _LARGEST_GROUP_TYPED and set(letters) <= _LETTERS.keys():
        return tuple(_LETTERS[letter] for letter in letters)
    meant = {colour for word, colour in _WORDS.items() if letters in _slips(word)}
    if len(meant) == 1:
        return tuple(meant)
    raise UnreadableError(
        f"Cannot read {shown}. A tile is a colour (k black, b blue, o orange, r red) and a number, "
        "as in r7, or j for a joker."
    )


def _slips(word: str) -> set[str]:
    """The word itself, and with one letter after the first dropped, doubled or swapped with the next."""
    slips = {word}
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        slips |= {head + tail, head + letter * 2 + tail, head + tail[:1] + letter + tail[1:]}
    return slips
