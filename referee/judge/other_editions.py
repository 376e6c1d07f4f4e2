"""Finds out whether a verdict would go the other way under another edition, and why."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.errors import RefusedError
from referee.judge.table import judge
from referee.judge.verdict import Position
from referee.ruleset import Edition, Ruleset
from referee.text.phrases import count, listed


class OtherEdition(NamedTuple):
    """An edition that rules the other way."""

    edition: str
    legal: bool
    reason: str

    @property
    def message(self) -> str:
        return f"{'Legal' if self.legal else 'Illegal'} under {self.edition}, which {self.reason}."


def dissents(position: Position, rules: Ruleset, legal: bool, editions: Iterable[Edition]) -> list[OtherEdition]:
    """The editions under which `legal`, the verdict under `rules`, would be reversed."""
    found = []
    for edition in editions:
        theirs = edition.rules
        clauses = _clauses(theirs)
        deciding = {key: value for key, value in theirs.differences(rules).items() if key in clauses}
        if not deciding or not _reverses(position, theirs, legal):
            continue
        for key in reversed(list(deciding)):
            others = {other: value for other, value in deciding.items() if other != key}
            if others and _reverses(position, rules.changed(others), legal):
                deciding = others
        found.append(OtherEdition(edition.name, not legal, listed(clauses[key] for key in deciding)))
    return found


def _reverses(position: Position, rules: Ruleset, legal: bool) -> bool:
    try:
        return judge(position, rules, story=False).legal != legal
    except RefusedError:  # The table before the move could not have arisen under these rules.
        return False


def _clauses(rules: Ruleset) -> dict[str, str]:
    """What the rules say on each switch that can decide a verdict."""
    reuse = rules.joker_reuse_tiles
    return {
        "opening-points": f"opens on {rules.opening_points} points" if rules.opening_points else "has no initial meld",
        "opening-then-table": "lets the table be used in the opening turn"
        if rules.opening_then_table
        else "keeps the table closed in the opening turn",
        "one-after-13": "lets a 1 follow 13" if rules.one_after_13 else "stops a run at 13",
        "joker-retrieval": {
            "free": "lets a joker be freed by rearranging",
            "swap": "frees a joker for the tile it stands for, from the rack or the table",
            "rack-swap": "frees a joker only for a tile from the rack",
        }[rules.joker_retrieval],
        "joker-both-colours": "wants both missing colours for a joker"
        if rules.joker_both_colours
        else "frees a joker for either missing colour",
        "joker-reuse-tiles": f"wants {count(reuse, 'rack tile')} with a freed joker"
        if reuse
        else "lets a freed joker join any set",
        "tile-set": f"has {rules.copies} of each tile and {rules.jokers} jokers",
    }
