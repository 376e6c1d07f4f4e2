"""Makes more phrasings from the written ones, by wrapping them in other words and by mishearing them."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from referee.matcher.model import NO_ENTRY


class Phrasing(NamedTuple):
    text: str
    label: str
    """An entry's id, or `NO_ENTRY`."""


class Augmentation(NamedTuple):
    """The contents of `augmentation.toml`, which describes each field."""

    frames: Sequence[str] = ("{question}",)
    game_frames: Sequence[str] = ("{question}",)
    this_game: Sequence[str] = ()
    other_games: Sequence[str] = ()
    people: Sequence[str] = ()
    homophones: Mapping[str, Sequence[str]] = {}


_FRAMED = 0.35
_MISHEARD = 0.1
_IN_THIS_GAME = 0.06
_IN_ANOTHER_GAME = 0.02
"""The share of the phrasings that gets a copy of each kind."""


def augmented(phrasings: Sequence[Phrasing], augmentation: Augmentation) -> Iterator[Phrasing]:
    """The phrasings and their copies. Each is seeded by its own text, so that adding one leaves the rest alone."""
    for phrasing in phrasings:
        yield phrasing
        yield from _copies(phrasing, augmentation, Random(phrasing.text))


def _copies(phrasing: Phrasing, words: Augmentation, random: Random) -> Iterator[Phrasing]:
    text, label = phrasing
    if words.people and random.random() < _FRAMED:
        yield Phrasing(random.choice(words.frames).format(question=text, person=random.choice(words.people)), label)
    if words.homophones and random.random() < _MISHEARD:
        heard = (random.choice([word, *words.homophones.get(word, ())]) for word in text.lower().split())
        yield Phrasing(" ".join(heard), label)
    frame = random.choice(words.game_frames)
    if words.this_game and random.random() < _IN_THIS_GAME:
        yield Phrasing(frame.format(question=text, game=random.choice(words.this_game)), label)
    if label != NO_ENTRY and words.other_games and random.random() < _IN_ANOTHER_GAME:
        yield Phrasing(frame.format(question=text, game=random.choice(words.other_games)), NO_ENTRY)
