"""The judge's front door: a position and the rules go in, and a verdict with every fault comes out."""

from collections import Counter
from collections.abc import Iterator

from referee.errors import RefusedError
from referee.judge.box import box_faults
from referee.judge.change import Change, compare
from referee.judge.opening import meld_points, opening_faults
from referee.judge.readings import readings, readings_in_any_order
from referee.judge.sets import set_faults
from referee.judge.verdict import Fault, JudgedSet, Position, Verdict
from referee.ruleset import CLASSIC, Ruleset
from referee.tiles import JOKER, Layout, all_tiles, named, short


def judge(position: Position, rules: Ruleset = CLASSIC, *, story: bool = True) -> Verdict:
    """Judge a table, an initial meld or a move. Raises `RefusedError` if the table before it is illegal.

    With `story=False` it is quicker, and does not say which table tiles moved.
    """
    if position.rack is not None and position.before is None and not position.opening:
        raise RefusedError("A rack only matters for a move. Add --before with the table as it was, or --opening.")
    if position.before:
        require_legal(position.before, rules, "The table before the move")
    verdict = _judged(position, rules, story=story)
    return verdict if verdict.legal else _with_better_order(verdict, position, rules)


def require_legal(layout: Layout, rules: Ruleset, called: str) -> None:
    """Refuse to start from a table that is not legal itself, saying what is wrong with it."""
    if faults := _judged(Position(layout), rules).faults:
        reasons = "; ".join(
            f"set {fault.set} ({short(layout[fault.set - 1][:15])}): {fault.message}" if fault.set else fault.message
            for fault in faults[:10]
        )
        raise RefusedError(f"{called} is not legal itself: {reasons}. Correct it and try again.")


def _read(layout: Layout, rules: Ruleset) -> tuple[JudgedSet, ...]:
    return tuple(JudgedSet(tiles, readings(tiles, rules)) for tiles in layout)


def _judged(position: Position, rules: Ruleset, *, story: bool = False) -> Verdict:
    sets = _read(position.layout, rules)
    faults = [
        fault
        for number, judged in enumerate(sets, start=1)
        if not judged.readings
        for fault in set_faults(judged.typed, number, rules)
    ]
    if position.before is None and not position.opening:
        return Verdict(sets, (*faults, *box_faults(all_tiles(position.layout), rules)))
    return _judged_move(Verdict(sets, tuple(faults)), position, rules, story=story)


def _judged_move(verdict: Verdict, position: Position, rules: Ruleset, *, story: bool) -> Verdict:
    change = compare(_read(position.before or (), rules), verdict.sets)
    unplayed = Counter(position.rack or ()) - Counter(change.played)
    impossible = box_faults((*all_tiles(position.layout), *unplayed.elements()), rules)
    faults = [*verdict.faults, *impossible, *_tile_faults(change, position)]
    if position.before is not None:
        verdict = verdict._replace(played=change.played)
    unopened = False
    if position.opening:
        points = meld_points(change, rules) if not (impossible and change.before) else 0
        verdict = verdict._replace(points=points)
        if rules.opening_points:
            faults += opening_faults(change, points, rules)
            unopened = points < rules.opening_points or not rules.opening_then_table
    disturbed = change.before if story else any(JOKER in judged.typed for judged in change.before.values())
    if disturbed and not box_faults(all_tiles(position.layout), rules):
        # Imported here so that judging a plain table, the commonest request, starts sooner.
        from referee.judge.jokers import explain_jokers
        from referee.judge.origins import Origins

        origins = Origins(change)
        assignment = explain_jokers(change, origins, rules, unopened=unopened)
        faults += assignment.faults
        jokers = tuple(sorted((explained.move for explained in assignment.explanations), key=lambda joker: joker.was))
        verdict = verdict._replace(moved=origins.moves(assignment.domains) if story else (), jokers=jokers)
    return verdict._replace(faults=tuple(dict.fromkeys(faults)))


def _tile_faults(change: Change, position: Position) -> Iterator[Fault]:
    if change.gone:
        yield Fault("no-take-back", f"tiles on the table stay there, and this leaves out {named(change.gone)}")
    if not change.played:
        yield Fault("must-play-a-tile", "a move must play at least one tile from the rack")
    if position.rack is not None and (absent := Counter(change.played) - Counter(position.rack)):
        yield Fault("not-on-rack", f"the move uses {named(absent.elements())}, which the rack did not hold")


def _with_better_order(verdict: Verdict, position: Position, rules: Ruleset) -> Verdict:
    """Where only the places of the jokers are at fault, show the order that would have been legal."""
    if any(not fault.rule.startswith(("opening-", "joker-")) for fault in verdict.faults):
        return verdict
    for layout in _other_orders(position.layout, rules):
        if _judged(position._replace(layout=layout), rules).legal:
            changed = ", ".join(short(new) for new, old in zip(layout, position.layout, strict=True) if new != old)
            first = verdict.faults[0]._replace(repair=f'laid as "{changed}" it would be legal')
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
