"""Notices a question that is only tiles in a frame, such as "is red 12 13 1 ok?", so that they can be judged."""

import re
from itertools import takewhile

from referee.errors import UnreadableError
from referee.judge import Position
from referee.notation import read_layout
from referee.text.cleaning import plain
from referee.tiles import all_tiles

_FRAME = re.compile(
    r"""is|are|isn'?t|was|would|will|be|do|does|can|could|may|am|i|we|you|u|he|she|my|me|this|that|these|it|a|an|the
    |ok|okay|legal|illegal|valid|allowed|permitted|fine|good|right|correct|alright|acceptable|possible|proper|real
    |works?|counts?|makes?|as|runs?|groups?|sets?|melds?|sequence|straight|combination|combo|tiles|move|turn
    |play|lay|put|place|use|have|got|down|with|to|for|on|in|of|table|what|about|how|much|many|worth|points?|enough
    |check|please|pls|so|and|or|not|hey|yes|no|rummikub|open|opening|opener|initial|first|start|come|go|break""",
    re.VERBOSE,
)
_KIND = r"(run|group|set|sequence|straight|combination|combo)s?\b"
_OPENING = re.compile(rf"\b(open|initial|first|go down|break in|come in|start(?! an? {_KIND})|enough(?!.*{_KIND}))")
_ONTO_A_SET = re.compile(rf"\b(on|to|with|of) (an?|the|this|that|my) {_KIND}")
_LAID_ON_THE_TABLE = re.compile(r"\b(lay|put|place|play)\b.* on the table$")
_COLOUR_WORDS = ("black", "blue", "orange", "yellow", "red", "joker", "green")
_SHORT_TILE = re.compile(r"([a-z]{1,3}[0-9]+|j|joker),?")


def position_in(question: str) -> Position | None:
    """The position that the question asks about, or None if it says anything more than "are these tiles legal?"."""
    text = re.sub(r"\b(com(?:e|ing)) out\b", "open", plain(question).lower())
    text = re.sub(r"\b(?:the |my )?(?:30|thirty)\b", "enough", text)
    words = re.sub(r"[?!\"]|[.:](?=\s|$)", " ", text).split()
    start = _frame_length(words)
    end = len(words) - _frame_length(words[start:][::-1])
    middle = [word for word in words[start:end] if word not in ("a", "an")]
    try:
        layout = read_layout(" ".join(middle))
    except UnreadableError:
        if len(middle) >= 3 and _is_a_slip(middle):
            raise  # Plainly tiles, with a slip in one of them: say which.
        return None
    tiles = all_tiles(layout)
    frame = " ".join(words[:start] + words[end:])
    opening = bool(_OPENING.search(frame))
    involves_the_table = "table" in frame and (opening or not _LAID_ON_THE_TABLE.search(frame))
    # Two tiles are judged as a pair only if asked about outright: "can I use a joker and red 5" is about more.
    fewest = 3 if re.search(r"\b(use|have|got|worth|how|in|on|to)\b", frame) else 2
    if involves_the_table or _ONTO_A_SET.search(frame) or len(tiles) < fewest or all(tile.is_joker for tile in tiles):
        return None
    return Position(layout, opening=opening)


def kind_asked(question: str) -> str | None:
    """`run` or `group`, if the question names just one of them."""
    named = set(re.findall(r"\b(run|group)\b", question.lower()))
    return named.pop() if len(named) == 1 else None


def _frame_length(words: list[str]) -> int:
    return len(list(takewhile(lambda word: _FRAME.fullmatch(word.strip(",")), words)))


def _is_a_slip(words: list[str]) -> bool:
    """Whether unreadable words are all tiles, or else numbers and colours with one colour misspelt."""
    from difflib import get_close_matches

    names = [word.strip(",") for word in words if not re.fullmatch(r"[0-9][0-9,-]*", word)]
    if len(names) == len(words):
        return all(map(_SHORT_TILE.fullmatch, words))
    odd = [name for name in names if name not in _COLOUR_WORDS[:-1] and not _SHORT_TILE.fullmatch(name)]
    return (
        len(words) > 3
        and len(odd) == 1
        and not odd[0].endswith("s")
        and bool(get_close_matches(odd[0], _COLOUR_WORDS, cutoff=0.85))
    )
