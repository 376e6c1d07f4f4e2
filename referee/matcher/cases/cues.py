"""Cues: what the words round some tiles say about them. Each language's words are in its `cues.toml`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cache
from itertools import product
from typing import NamedTuple

from referee.notation.vocabulary import TileWords, tile_words
from referee.text.cleaning import folded
from referee.text.language import language as current_language
from referee.text.typed_words import word_file


class Cue(Enum):
    """A word may have several: "left" is `RESULT` in a move, and `LEFTOVER` at the end of a round."""

    # Found by the tokeniser, and not listed in the file.
    COLOUR = auto()
    NUMBER = auto()  # One tile's number.
    PLURAL = auto()  # "8s"
    COUNT = auto()  # The two of "two 8s".
    AMOUNT = auto()  # A number that no tile has.
    SPELT = auto()  # A number in letters.
    WRITTEN = auto()  # Part of a tile in notation, such as r7.
    UNREADABLE = auto()  # Nearly a tile, such as bl7.
    PERHAPS_OPENED = auto()
    CAPITAL = auto()
    COMMA = auto()
    STOP = auto()
    # Naming tiles.
    JOKER = auto()
    JOKERS = auto()
    STRANGE_COLOUR = auto()
    A = auto()
    THE = auto()
    AND = auto()
    IN = auto()  # Ties a colour to the numbers before it.
    UP_TO = auto()
    PRONOUN = auto()  # "the red one"
    ONE_OF = auto()
    OF_A_KIND = auto()
    POINTS = auto()
    MORE = auto()  # It may stand between a count and its tiles.
    UNIT = auto()  # The number before it counts something else.
    LABEL = auto()  # So does the number after it: "round 3".
    RUN = auto()
    GROUP = auto()
    SET = auto()
    SETS = auto()  # Several of any kind.
    ONE_SET = auto()  # The tiles are offered as a single set.
    EACH_COLOUR = auto()
    DIFFERENT_COLOURS = auto()
    SAME_COLOUR = auto()
    COLOUR_TALK = auto()
    TWICE = auto()
    FIRST = auto()
    MIDDLE = auto()
    LAST = auto()
    # Whose they are, and where.
    MINE = auto()
    ANOTHER = auto()  # Not the tile that was named before.
    HAVE = auto()
    RACK = auto()
    ON_RACK = auto()  # Where a tile lies, and not where it came from.
    TABLE = auto()
    LIES = auto()  # After some sets, they are on the table: "with red 4 5 6 down".
    EMPTY = auto()  # Nothing is on the table.
    ABSENT = auto()  # The tile is named because it is not there.
    AS = auto()  # What a joker stands for.
    FOR = auto()
    WITH = auto()
    BETWEEN = auto()
    ONTO = auto()
    AFTER = auto()
    BEFORE = auto()
    END = auto()
    FROM = auto()
    # What was done.
    PUT = auto()
    TAKE = auto()
    WANT = auto()  # Taking, if it is said of a tile on the table.
    SWAP = auto()
    SPLIT = auto()
    MERGE = auto()  # Two sets are made one.
    SLIDE = auto()
    RESULT = auto()  # What follows is the table afterwards.
    CHANGED = auto()  # "from ... to ..."
    STAYS = auto()  # The joker is left where it is.
    KEEP = auto()  # A tile goes to the rack.
    IT = auto()  # It may be the joker that was freed.
    ALONE = auto()
    BY_ITSELF = auto()
    STRANDED = auto()  # A tile is left lying outside any set.
    STILL = auto()
    NO_TILE = auto()  # Nothing came from the rack.
    NEGATION = auto()
    # When, and what else bears on it.
    OPENING = auto()
    START = auto()  # It may mean the initial meld, or the front of a run.
    ENOUGH = auto()
    UNOPENED = auto()
    OPENED = auto()
    ALREADY = auto()  # In a clause about opening, it was in an earlier turn.
    DONE = auto()  # It is over, but may be the play that is told.
    UNTIL_NOW = auto()
    JUST_NOW = auto()
    SUBJECTLESS = auto()  # No name can be its subject: "haven't opened".
    EXCEPT = auto()
    BUT = auto()  # After "everyone", it may mean "except".
    SAME_TURN = auto()
    EARLIER = auto()
    LATER = auto()
    DREW = auto()
    HOUSE = auto()  # Rules other than those in force.
    ELSEWHERE = auto()  # The question is not about a play.
    PERHAPS_ELSEWHERE = auto()  # Likewise, unless it spells out a set.
    UNTOLD = auto()  # There are more tiles than those that are named.
    DOUBT = auto()
    OR = auto()
    REQUIRED = auto()
    EXACTLY = auto()
    ADDS_UP = auto()
    # The end of a round.
    COULD = auto()
    COULD_HAVE = auto()
    GO_OUT = auto()
    WON = auto()
    OUT = auto()  # After a name, that player won.
    BLOCKED = auto()
    SCORE = auto()
    GAIN = auto()  # The number after it is a score that somebody claims.
    COST = auto()
    HOW_MUCH = auto()
    LEFTOVER = auto()
    PERSON = auto()
    ME = auto()
    EACH = auto()  # "Pat and I both have 6"
    THE_OTHER = auto()  # A player who is not named.
    SEVERAL = auto()  # "the others have 12, 30 and 7"
    ANYONE = auto()  # It takes in the asker too: "we", "everyone", "you".
    NOBODY = auto()  # Also "neither" and "nor".
    HIM = auto()  # "I saw him add"
    # The shape of the line.
    QUESTION = auto()
    IF = auto()
    ALSO = auto()
    BACK_REFERENCE = auto()
    FOLLOW_UP = auto()
    WHY = auto()
    SAYS = auto()
    THINK = auto()  # Its subject does not make the play that follows.
    WHO_LEADS = auto()
    WHOSE_TURN = auto()
    FILLER = auto()


class Vocabulary(NamedTuple):
    """One language's words."""

    tiles: TileWords
    phrases: Mapping[str, frozenset[Cue]]
    endings: tuple[str, ...]
    amounts: Mapping[str, int]
    plurals: Mapping[str, int]
    plural_ending: str
    """With `|` between them, if there are several."""
    counts: Mapping[str, int]
    sound_alikes: Mapping[str, int]
    colour_sound_alikes: Mapping[str, str]
    elisions: Mapping[str, str] = {}
    """The word that the letters before an apostrophe are short for."""
    hyphens_join: bool = False
    """Whether a hyphen between two words is the same as a space."""
    word_order: tuple[str, ...] = ()
    kinds: Mapping[str, str] = {}
    """Names that the rules of `word_order` have for sets of cues."""


def cue_named(name: str) -> Cue:
    return Cue[name.upper().replace("-", "_")]


def load_vocabulary(language: str | None = None) -> Vocabulary:
    """That of the request's language, unless another is named."""
    return _vocabulary(language or current_language())


def _phrases_in(listed: str) -> Iterator[str]:
    """`get|got in, enter` is three."""
    for written in " ".join(listed.split()).split(","):
        if "|" in written:
            yield from map(" ".join, product(*(word.split("|") for word in written.split())))
        else:
            yield written.strip()


@cache
def _vocabulary(language: str) -> Vocabulary:
    table = word_file("cues", language)
    numbers = table["numbers"]
    phrases: dict[str, frozenset[Cue]] = defaultdict(frozenset)
    for name, listed in table["cues"].items():
        cue = frozenset([cue_named(name)])
        for phrase in _phrases_in(folded(listed)):
            phrases[phrase] = phrases[phrase] | cue if phrase in phrases else cue
    amounts, plurals, counts, sound_alikes = (
        {folded(phrase): number for phrase, number in numbers[name].items()}
        for name in ("amounts", "plurals", "counts", "sound-alikes")
    )
    for phrase in counts:
        phrases[phrase] |= {Cue.COUNT}
    for phrase in filter(lambda phrase: " " in phrase, amounts):
        phrases.setdefault(phrase, frozenset())
    return Vocabulary(
        tile_words(language),
        dict(phrases),
        tuple(table["endings"]),
        amounts,
        plurals,
        numbers["plural-ending"],
        counts,
        sound_alikes,
        table["colours"]["sound-alikes"],
        table.get("elisions", {}),
        table.get("hyphens-join", False),
        tuple(table.get("word-order", {}).get("rules", ())),
        table.get("word-order", {}).get("kinds", {}),
    )
