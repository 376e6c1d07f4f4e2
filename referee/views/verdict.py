"""The words of a verdict, in whatever form it is shown."""

from collections.abc import Iterator
from itertools import groupby

from referee.judge import JudgedSet, Verdict
from referee.judge.verdict import JokerMove
from referee.service.check import CheckResult
from referee.text.messages import Joined, Message, Plural
from referee.text.phrases import listed
from referee.tiles import Tiles, named, short


def verdict_headline(checked: CheckResult) -> tuple[str, str]:
    """The verdict in a word or two, and a sentence to follow it, which may be empty."""
    verdict, minimum = checked.verdict, checked.rules.opening_points
    if checked.with_commas:
        missing = Message("Missing commas between the sets.")
        if checked.with_commas.legal:
            return missing, Message("With them this is legal; as typed it is illegal.")
        return missing, Message("Even with them this is illegal.")
    word = Message("Legal.") if verdict.legal else Message("Illegal.")
    if verdict.points is None or not minimum:
        return word, ""
    total: str = Plural("{count} point", "{count} points", verdict.points)
    worth = [judged.points for judged in verdict.sets if judged.points]
    if len(worth) > 1 and not checked.position.before:
        total = Joined(" = ", [Joined(" + ", worth), total])
    return word, Message("The initial meld is worth {worth}; it needs {minimum}.", worth=total, minimum=minimum)


def order_notes(verdict: Verdict) -> Iterator[str]:
    for number, judged in enumerate(verdict.sets, start=1):
        if judged.tiles != judged.typed:
            typed = short(judged.typed)
            yield Message('Set {number} was typed "{typed}", and is shown as it counts.', number=number, typed=typed)


def routes(verdict: Verdict) -> Iterator[tuple[Tiles, str]]:
    """The table's tiles that changed sets, with where from and where to."""
    for (source, target), moves in groupby(verdict.moved, key=lambda move: (move.source, move.target)):
        route = Message("from old set {source} to set {target}", source=source, target=target)
        yield tuple(move.tile for move in moves), route


def set_description(judged: JudgedSet) -> str:
    if judged.kind == "run":
        worth = Message("run, {points} points", points=judged.points)
    else:
        worth = Message("group, {points} points", points=judged.points)
    if not judged.jokers:
        return worth
    faces = listed(dict.fromkeys(named(faces, "or") for faces in judged.jokers))
    return Joined(", ", [worth, Plural("joker as {tiles}", "jokers as {tiles}", len(judged.jokers), tiles=faces)])


def joker_move(joker: JokerMove) -> str:
    facts = {"was": _either(joker.was), "now": _either(joker.now), "set": joker.set}
    if joker.set is None:
        return Message("The joker that was {was} is no longer on the table.", **facts)
    if not joker.now:
        return Message("The joker that was {was} is in set {set}, which is not valid.", **facts)
    if not joker.freed:
        still = _either(tuple(tile for tile in joker.was if tile in joker.now))
        return Message("The joker that was {was} still stands for {still}, in set {set}.", still=still, **facts)
    if not joker.replaced_by:
        return Message("The joker that was {was} was freed by rearranging, and is now {now} in set {set}.", **facts)
    tiles = named(joker.replaced_by)
    return Message(
        "The joker that was {was} was replaced by {tiles}, and is now {now} in set {set}.", tiles=tiles, **facts
    )


def _either(tiles: Tiles) -> str:
    return named(tiles, "or") if len(tiles) <= 3 else Message("one of several tiles")
