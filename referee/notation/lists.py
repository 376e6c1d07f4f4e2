"""Takes the bullets and line numbers off a pasted list, so that they do not become jokers and tiles."""

import re

from referee.errors import UnreadableError
from referee.text.cleaning import quoted
from referee.text.messages import Message

_PLAINLY_TYPED = r"(?:[a-zA-Z0-9 ,]|(?<=[0-9])-(?=[0-9]))*"
_RULE = r"[-=_ ]{3,}"
_BULLET = r"(?:(?:[•·‣◦▪●○■☐☑✓✔→>]|-(?= |[^\W\d])|\[[xX]\]) ?)+"
_FIRST_NUMBER = r"""(?x) [(\[]? ([0-9]{1,3})
    ( \.?\) | \] | : | \. (?! [0-9.] | \ (?:[0-9]+|[jJ*][a-z]*)\.(?!\.) ) )  # Not in 3..5, or in 3. 4. 5. red
    (?= \ ? [\w*(\["'] )"""
_EMPHASIS = r"(?<![\w*])\*+\w[^*]*(?<=[\w.])\*+(?![\w*])"
_STRAY_NUMBERS = (
    r"[a-zA-Z][0-9]+[ ,]+([0-9]+\.) ?[\w*]{2}",  # r3 2. k7
    r"(?<![\w.-])(?<![0-9jJ*]\. )([0-9]+\.) [0-9]+\b(?!\.)",  # red 2. 7 8 9 blue
    r"^[^(]*?(?<![\w-])([0-9]+\)) ?[\w*]",  # r3 2) k7
    r"^([0-9]+ -) [0-9]+ ?[a-zA-Z]+, (?:[0-9]+ ?[a-zA-Z]+|j)(?:[,;.]|$| [0-9]+ -)",  # 1 - 4r, 5r
)
_STARS_THAT_MAKE_A_LIST = 3


def list_items(text: str) -> list[str]:
    """The lines that say something, single-spaced and without their list marks."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    if re.fullmatch(_PLAINLY_TYPED, text):  # The usual case need not wait for the other patterns to be compiled.
        return list(filter(None, lines))
    lines = [line for line in lines if line and not re.fullmatch(_RULE, line)]
    items = [item for line in _without_stars(lines) for item in _unnumbered(_without_bullet(line))]
    for item in items:
        _refuse_stray_marks(item)
    return items


def _without_stars(lines: list[str]) -> list[str]:
    """A star is also a joker. It is in doubt only if every line begins with a mark, and a bullet if many do."""
    starred = [line for line in lines if line.startswith("*") and not re.match(_EMPHASIS, line)]
    unmarked = [
        line for line in lines if not (line[0] == "*" or re.match(_BULLET, line) or re.match(_FIRST_NUMBER, line))
    ]
    if not starred or unmarked or len(lines) == 1:
        return lines
    if starred == lines and len(lines) >= _STARS_THAT_MAKE_A_LIST and all(re.match(r"\* .", line) for line in lines):
        return [line.removeprefix("* ") for line in lines]
    raise UnreadableError(
        Message('A "*" that begins a line could be a bullet or a joker. Leave out bullets, and type j for a joker.')
    )


def _without_bullet(line: str) -> str:
    bullet = re.match(_BULLET, line)
    return line[bullet.end() :] if bullet else line


def _unnumbered(line: str) -> list[str]:
    """`1. r1-3 2. kbo7` is two items: a list that starts a line may go on along it."""
    first = re.match(_FIRST_NUMBER, line)
    if not first:
        return [line]
    items = [line[first.end() :].strip()]
    number, punctuation = int(first[1]), re.escape(first[2])
    while mark := re.search(rf"(?<=[ ,;])[(\[]?{number + len(items)}{punctuation}(?=[^\W\d]| .)", items[-1]):
        items[-1:] = items[-1][: mark.start()], items[-1][mark.end() :].strip()
    return items


def _refuse_stray_marks(item: str) -> None:
    if emphasis := re.search(_EMPHASIS, item):
        raise UnreadableError(
            Message(
                "The stars in {text} could be bold type or jokers. Leave them out, or type j for a joker.",
                text=quoted(emphasis[0]),
            )
        )
    for pattern in _STRAY_NUMBERS:
        if number := re.search(pattern, item):
            raise UnreadableError(
                Message(
                    "{word} could be a tile or the number of a set. Type only the tiles, with commas between sets.",
                    word=quoted(number[1]),
                )
            )
