"""The words around an entry of the rulebook, in whatever form it is shown."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.errors import RefusedError
from referee.judge import judge
from referee.rulebook.entry import Example
from referee.ruleset import Ruleset
from referee.service.entries import EntryInForce
from referee.text.messages import Message
from referee.text.phrases import listed
from referee.tiles import Layout

_BASES = {
    "classic": Message("the classic rules"),
    "publisher": Message("the publisher's rulebook"),
    "suggestion": Message("a suggestion, as no rulebook settles it"),
}


class JudgedExample(NamedTuple):
    legal: bool
    label: str
    rows: list[tuple[str, Layout]]
    """Its tiles, under names such as "before"."""


def basis_lines(explained: EntryInForce) -> Iterator[str]:
    for ruling, editions in explained.editions.items():
        yield Message("Under {editions}: {rule}", editions=listed(editions), rule=ruling)
    basis = Message("this table's rules") if explained.official else _BASES[explained.ruling.basis]
    yield Message("Basis: {basis} ({id})", basis=basis, id=explained.ruling.id)


def judged_example(example: Example, rules: Ruleset) -> JudgedExample | None:
    """None if it cannot arise under these rules."""
    position = example.position()
    try:
        legal = judge(position, rules).legal
    except RefusedError:
        return None
    if example.opening:
        label = Message("Legal opening:") if legal else Message("Illegal opening:")
    else:
        label = Message("Legal:") if legal else Message("Illegal:")
    rows: list[tuple[str, Layout]] = [
        (Message("before"), position.before or ()),
        (Message("rack"), (position.rack,) if position.rack else ()),
        (Message("after") if position.before else "", position.layout),
    ]
    return JudgedExample(legal, label, [(name, layout) for name, layout in rows if layout])
