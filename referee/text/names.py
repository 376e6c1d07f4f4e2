"""Players' names: what makes one acceptable, when two are the same person, and how a typed one is found."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

from referee.errors import RefusedError, UnreadableError
from referee.text.cleaning import is_control, plain, quoted, unaccented
from referee.text.messages import Message
from referee.text.phrases import listed
from referee.text.typed_words import means, pattern_for

MAX_NAME_LENGTH = 60
_LONG_NAME = 5
_MOST_NAMES_LISTED = 12

_PUNCTUATION = r"[-&+/|;*•·]"
_NUMBER = r"(?:0|[1-9][0-9]*)(?:[:.,][0-9]+)?"


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for the same person, whatever the letter case, the spacing or the way an accent is encoded."""
    return unicodedata.normalize("NFKC", " ".join(plain(name).split()).casefold()).casefold()


def clean_name(typed: str) -> str:
    """A new player's name as it will be kept."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    key = name_key(name)
    if not key:
        raise UnreadableError(Message("A name cannot be empty."))
    if len(name) > MAX_NAME_LENGTH:
        raise UnreadableError(
            Message(
                "The name {name} is longer than {limit} characters. Shorten it.",
                name=quoted(name),
                limit=MAX_NAME_LENGTH,
            )
        )
    if "=" in key or key.startswith("-"):
        raise UnreadableError(
            Message('The name {name} cannot hold "=" or begin with "-". Choose another.', name=quoted(name))
        )
    if any(map(is_control, name)):
        raise UnreadableError(Message("The name {name} holds a control character. Type it again.", name=quoted(name)))
    return name


def clean_names(typed: Iterable[str]) -> tuple[str, ...]:
    """Names for the seats of one table."""
    names = tuple(map(clean_name, typed))
    seen: set[str] = set()
    for name in names:
        if name_key(name) in seen:
            raise RefusedError(
                Message("Two players are called {name}. Add an initial to one of them.", name=quoted(name))
            )
        seen.add(name_key(name))
    return names


def split_names(line: str) -> tuple[str, ...]:
    """Names typed on one line: with commas between them, or else with spaces."""
    return clean_names(listed_names([line] if "," in line else line.split()))


def listed_names(words: Sequence[str]) -> list[str]:
    """Names given as arguments, where `Ann,Bob and Cy` is three. Among others, a quoted `Smith, J` is one."""
    if len(words) == 1 and "," in words[0]:
        words = re.split(f",| {pattern_for('names', 'and')} ", words[0])
    parts = [name for word in words for name in (word.split(",") if word.replace(",", "").isalpha() else [word])]
    names = [name for part in parts if (name := part.strip().rstrip(","))]
    names = [
        name
        for at, name in enumerate(names)
        if not re.fullmatch(_PUNCTUATION, plain(name)) and not (0 < at < len(names) - 1 and _joins_names(name))
    ]
    _refuse_amounts(names)
    return names


def _joins_names(word: str) -> bool:
    return means(word, "names", "and") or means(word, "names", "against")


def _amount() -> str:
    """A regular expression for `90`, `first to 200` and `four rounds`."""
    unit = "|".join(pattern_for("units", kind) for kind in ("seconds", "minutes", "rounds", "points"))
    limit, amount = pattern_for("names", "limit"), pattern_for("names", "amount")
    return rf"(?:{limit} )?{_NUMBER} ?(?:{unit})?[.):]?|(?:[^\W\d]+ )?{amount}"


def _refuse_amounts(names: Sequence[str]) -> None:
    """`90` and `4 rounds` are nobody, though a whole table may go by numbers: `1 2 3`."""
    keys = [name_key(name).partition("=")[0] for name in names]
    if len(keys) > 1 and all(key.isdigit() for key in keys):
        return
    amount = _amount()
    for name, key in zip(names, keys, strict=True):
        if re.fullmatch(amount, key):
            raise UnreadableError(
                Message("{word} is not a name. A target or a time limit has an option of its own.", word=quoted(name))
            )


def find_name(typed: str, names: Sequence[str]) -> str:
    """The player meant: the exact name, else the only one that begins so, else the same without accents."""
    for key in (name_key, _without_accents):
        wanted = key(typed)
        found = [name for name in names if key(name) == wanted]
        found = found or [name for name in names if wanted and key(name).startswith(wanted)]
        if len(found) == 1:
            return found[0]
        if found:
            raise UnreadableError(
                Message(
                    "{name} could be {names}. Type more of the name.", name=quoted(typed), names=listed(found, "or")
                )
            )
    if 0 < len(names) <= _MOST_NAMES_LISTED:
        raise UnreadableError(
            Message("Nobody is called {name}. The players are {names}.", name=quoted(typed), names=listed(names))
        )
    raise UnreadableError(Message("Nobody is called {name}. Check the name, or leave it out.", name=quoted(typed)))


def similar_names(name: str, known: Iterable[str]) -> list[str]:
    """The known people whom a new name is probably a slip for: `Fin` for Finn, `Bbo` for Bob, `Zoe` for Zoë."""
    typed = _without_accents(name)
    others = [other for other in known if name_key(other) != name_key(name)]
    return [other for other in others if _is_slip(typed, _without_accents(other))]


def _is_slip(typed: str, name: str) -> bool:
    """Short names lie close together (Tim and Tom, Jan and Joan), so the shorter they are, the less is a slip."""
    if _without_doubles(typed) == _without_doubles(name):
        return True
    start = _shared_length(typed, name)
    end = _shared_length(typed[start:][::-1], name[start:][::-1])
    typed_part, name_part = typed[start : len(typed) - end], name[start : len(name) - end]
    if not (typed_part + name_part).isalpha():
        return False
    if len(typed_part) == 2 and typed_part == name_part[::-1]:
        return len(name) > 2
    # Another first or last letter makes another name: Jenny and Penny, Daniel and Daniela, Ann B and Ann C.
    one_letter_inside = start > 0 and end > 0 and len(typed_part) <= 1 and len(name_part) <= 1
    return one_letter_inside and max(len(typed), len(name)) >= _LONG_NAME


def _shared_length(one: str, other: str) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _without_doubles(name: str) -> str:
    """`Mary-Ann` is `maryan`."""
    return re.sub(r"(\D)\1+", r"\1", re.sub(r"[ .'-]", "", name))


def _without_accents(name: str) -> str:
    return unaccented(name_key(name))
