"""Reads the `NAME=RACK` words of one round."""

from collections.abc import Sequence

from referee.errors import RefusedError, UnreadableError
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.text.names import find_name, name_key

MAX_WORDS = 1_000
_LONGEST_NAME_IN_WORDS = 6


def read_entries(arguments: Sequence[str], names: Sequence[str]) -> dict[str, str]:
    """Each named player's rack as typed. A word without `=` continues the rack before it."""
    arguments = [argument.replace("\uff1d", "=") for argument in arguments]
    words = [word for argument in arguments for word in (argument.split() if argument.count("=") > 1 else [argument])]
    if len(words) > MAX_WORDS:
        raise UnreadableError(Message("That is more than {limit:,} words. Score one round at a time.", limit=MAX_WORDS))
    racks: dict[str, list[str]] = {}
    stray: list[str] = []  # The words before the first name.
    loose = stray  # Where a word without `=` goes. It is the rest of a rack, unless it proves to begin a name.
    for word in words:
        typed, equals, rack = word.partition("=")
        if not equals:
            loose.append(word)
            continue
        name = _take_name(typed, loose, names)
        if name in racks:
            raise RefusedError(Message("{name} is named twice. Give each player one rack.", name=name))
        loose = racks[name] = [rack]
    keys = {name_key(name): name for name in names if name not in racks and name.isalpha() and len(name) > 1}
    if forgotten := [keys[key] for rack in racks.values() for key in map(name_key, rack[1:]) if key in keys]:
        raise UnreadableError(Message('{name} needs an "=" before the rack, as in {name}=17.', name=forgotten[0]))
    if stray:
        raise UnreadableError(
            # Translators: "out" is typed. Use a word from `out` in tile-words.toml.
            Message("Cannot read {text}. Type each rack as NAME=RACK: Ann=out Bob=17.", text=quoted(" ".join(stray)))
        )
    return {name: " ".join(rack).strip(" ,;") for name, rack in racks.items()}


def _take_name(typed: str, loose: list[str], names: Sequence[str]) -> str:
    """Find the player, taking from `loose` the words of a name typed without quotes or with a space before `=`."""
    keys = {name_key(name): name for name in names}
    for taken in range(min(len(loose), _LONGEST_NAME_IN_WORDS), 0, -1):
        if name := keys.get(name_key(" ".join([*loose[-taken:], typed]))):
            del loose[-taken:]
            return name
    return find_name(typed if typed.strip() or not loose else loose.pop(), names)
