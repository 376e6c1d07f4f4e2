"""The judge's front door: a position and the rules go in, and a verdict with every fault comes out."""

from collections import Counter
from collections.abc import Iterator

from referee.errors import RefusedError
from referee.hints import Hint
from referee.judge.box import box_faults
from referee.judge.change import TableChange, compare
from referee.judge.opening import meld_points, opening_faults
from referee.judge.readings import readings, readings_in_any_order
from referee.judge.sets import set_faults
from referee.judge.verdict import Fault, JudgedSet, Position, Verdict
from referee.ruleset import CLASSIC, Ruleset
from referee.text.messages import Joined, Message, Template
from referee.tiles import JOKER, Layout, all_tiles, named, short

_ILLEGAL_BEFORE = Template("The table before the move is not legal itself: {reasons}. Correct it and try again.")
_MOST_FAULTS_QUOTED = 10
_MOST_TILES_QUOTED = 15


def judge(position: Position, rules: Ruleset = CLASSIC, *, story: bool = True) -> Verdict:
    """Judge a table, an initial meld or a move. Raises `RefusedError` if the table before it is illegal.

    With `story=False` it is quicker, and does not say which table tiles moved.
    """
    if position.rack is not None and position.before is None and not position.opening:
        raise RefusedError(Message("A rack only matters for a move."), hint=Hint.GIVE_TABLE_BEFORE)
    if position.before:
        require_legal(position.before, rules, _ILLEGAL_BEFORE)
    verdict, change = _apart_from_jokers(position, rules)
    if change and (change.disturbs_a_joker or (story and change.before)):
        verdict = _with_jokers(verdict, change, position, rules, with_moves=story)
    verdict = verdict._replace(faults=tuple(dict.fromkeys(verdict.faults)))
    return verdict if verdict.legal else _with_better_order(verdict, position, rules)


def is_legal(position: Position, rules: Ruleset) -> bool:
    """The verdict without its reasons, which is much quicker. The table before the move is taken to be legal."""
    verdict, change = _apart_from_jokers(position, rules)
    if not verdict.legal or not change or not change.disturbs_a_joker:
        return verdict.legal
    from referee.judge.jokers import jokers_are_legal

    return jokers_are_legal(change, rules)


def require_legal(layout: Layout, rules: Ruleset, refusal: Template) -> None:
    """Refuse to start from a table that is not legal itself. The refusal takes the `reasons`."""
    verdict, _ = _apart_from_jokers(Position(layout), rules)
    if not verdict.legal:
        reasons = (_with_its_set(fault, layout) for fault in verdict.faults[:_MOST_FAULTS_QUOTED])
        raise RefusedError(refusal(reasons=Joined("; ", reasons)))


def _with_its_set(fault: Fault, layout: Layout) -> str:
    if fault.set is None:
        return fault.message
    tiles = short(layout[fault.set - 1][:_MOST_TILES_QUOTED])
    return Message("set {number} ({tiles}): {problem}", number=fault.set, tiles=tiles, problem=fault.message)


def _read(layout: Layout, rules: Ruleset) -> tuple[JudgedSet, ...]:
    return tuple(JudgedSet(tiles, readings(tiles, rules)) for tiles in layout)


def _apart_from_jokers(position: Position, rules: Ruleset) -> tuple[Verdict, TableChange | None]:
    """The verdict by every rule but those on table jokers and, for a move or an initial meld, what it changed."""
    sets = _read(position.layout, rules)
    faults = [
        fault
        for number, judged in enumerate(sets, start=1)
        if not judged.readings
        for fault in set_faults(judged.typed, number, rules)
    ]
    if position.before is None and not position.opening:
        return Verdict(sets, (*faults, *box_faults(all_tiles(position.layout), rules))), None
    change = compare(_read(position.before or (), rules), sets)
    unplayed = Counter(position.rack or ()) - Counter(change.played)
    impossible = box_faults((*all_tiles(position.layout), *unplayed.elements()), rules)
    faults += [*impossible, *_tile_faults(change, position)]
    points = None
    if position.opening:
        points = 0 if impossible and change.before else meld_points(change, rules)
        if rules.opening_points:
            faults += opening_faults(change, points, rules)
    return Verdict(sets, tuple(faults), points, None if position.before is None else change.played), change


def _with_jokers(
    verdict: Verdict, change: TableChange, position: Position, rules: Ruleset, *, with_moves: bool
) -> Verdict:
    """The verdict with the joker rules applied, and with what became of the table's jokers and tiles."""
    if box_faults(all_tiles(position.layout), rules):
        return verdict
    # Imported here so that judging a plain table, the commonest request, starts sooner.
    from referee.judge.jokers import explain_jokers
    from referee.judge.origins import Origins

    unopened = False
    if verdict.points is not None and rules.opening_points:
        unopened = verdict.points < rules.opening_points or not rules.opening_then_table
    origins = Origins(change)
    ruling = explain_jokers(change, origins, rules, unopened=unopened)
    return verdict._replace(
        faults=(*verdict.faults, *ruling.faults),
        moved=origins.moves(ruling.domains) if with_moves else (),
        jokers=tuple(ruling.moves),
    )


def _tile_faults(change: TableChange, position: Position) -> Iterator[Fault]:
    if change.gone:
        message = Message("tiles on the table stay there, and this leaves out {tiles}", tiles=named(change.gone))
        yield Fault("no-take-back", message)
    if not change.played:
        yield Fault("must-play-a-tile", Message("a move must play at least one tile from the rack"))
    if position.rack is not None and (absent := Counter(change.played) - Counter(position.rack)):
        message = Message("the move uses {tiles}, which the rack did not hold", tiles=named(absent.elements()))
        yield Fault("not-on-rack", message)


def _with_better_order(verdict: Verdict, position: Position, rules: Ruleset) -> Verdict:
    """Where only the places of the jokers are at fault, show the order that would have been legal."""
    if any(not fault.rule.startswith(("opening-", "joker-")) for fault in verdict.faults):
        return verdict
    for layout in _other_orders(position.layout, rules):
        if is_legal(position._replace(layout=layout), rules):
            changed = ", ".join(short(new) for new, old in zip(layout, position.layout, strict=True) if new != old)
            first = verdict.faults[0]._replace(repair=Message('laid as "{sets}" it would be legal', sets=changed))
            return verdict._replace(faults=(first, *verdict.faults[1:]))
    return verdict


def _other_orders(layout: Layout, rules: Ruleset) -> list[Layout]:
    """The layout with the jokers at the ends of its runs placed otherwise, the fewest changes first."""
    orders = [layout]
    for at, tiles in enumerate(layout):
        if JOKER in tiles:
            counted = readings(tiles, rules)
            others = [reading.tiles for reading in readings_in_any_order(tiles, rules) if reading not in counted]
            orders += [(*order[:at], other, *order[at + 1 :]) for order in orders for other in others]
    return sorted(orders[1:], key=lambda order: sum(new != old for new, old in zip(order, layout, strict=True)))
