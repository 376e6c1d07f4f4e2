"""The joker rules of a move: was a table joker freed, and if so, properly?

A joker stays a joker-in-place while it stands for a tile that it could stand for before, unless it has left all its
set-mates and such a tile has joined them. Otherwise it was freed, which takes a replacement and a new home.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations, count, permutations, product
from typing import NamedTuple

from referee.judge.change import Change
from referee.judge.joker_assignment import Assignment, Domains, Explanation, find_assignment, intersection
from referee.judge.origins import RACK, Origins
from referee.judge.verdict import Fault, JokerMove, JudgedSet
from referee.ruleset import Ruleset
from referee.text.phrases import count as counted
from referee.tiles import JOKER, Tile, Tiles, named


class _Place(NamedTuple):
    """The first, second... joker of a set."""

    set: int
    nth: int


class _Replacement(NamedTuple):
    """Tiles that could have taken a joker's place, each with the set that it ended in."""

    tiles: frozenset[tuple[int, Tile]]
    needs: Domains
    faults: tuple[Fault, ...] = ()


def explain_jokers(change: Change, origins: Origins, rules: Ruleset, *, unopened: bool) -> Assignment:
    """The explanation of the table's jokers that breaks the fewest rules."""
    old, new = _places(change.before), _places(change.after)
    ends: list[_Place | None] = [*new, *[None] * (len(old) - len(new))]
    candidates = []
    for order in dict.fromkeys(permutations(ends, len(old))):
        destinations = dict(zip(old, order, strict=True))
        candidates.append([_Joker(place, destinations, change, origins, rules).explanations(unopened) for place in old])
    candidates.sort(key=lambda choices: sum(explanations[0].move.freed for explanations in choices))
    # This ends: every joker has an explanation that needs nothing and admits its faults.
    assignments = (find_assignment(choices, faults) for faults in count() for choices in candidates)
    return next(assignment for assignment in assignments if assignment)


def _places(sets: Mapping[int, JudgedSet]) -> list[_Place]:
    return [_Place(number, nth) for number, judged in sets.items() for nth in range(judged.typed.count(JOKER))]


def _readings_by_face(judged: JudgedSet, nth: int) -> dict[Tile, frozenset[int]]:
    """Each tile that a joker can stand for, with the readings in which it does."""
    faces = [reading.jokers[nth] for reading in judged.readings]
    return {face: frozenset(at for at, other in enumerate(faces) if other == face) for face in sorted(set(faces))}


def could_be(judged: JudgedSet, nth: int) -> Tiles:
    """Where order does not fix a set's jokers, any of them could be any of the tiles."""
    if len(judged.readings) == 1 and judged.kind == "run":
        return (judged.readings[0].jokers[nth],)
    return tuple(sorted({face for reading in judged.readings for face in reading.jokers}))


class _Joker:
    """One table joker, given where every table joker ended up."""

    def __init__(
        self,
        place: _Place,
        destinations: Mapping[_Place, _Place | None],
        change: Change,
        origins: Origins,
        rules: Ruleset,
    ) -> None:
        self.place, self.destinations, self.change, self.origins, self.rules = (
            place,
            destinations,
            change,
            origins,
            rules,
        )
        self.home = change.before[place.set]
        self.mates = [tile for tile in self.home.typed if not tile.is_joker]
        self.was = could_be(self.home, place.nth)
        self.label = f"the joker that stood for {named(self.was, 'or')}" if len(self.was) <= 2 else "a joker"

    def explanations(self, unopened: bool) -> list[Explanation]:
        """Every way to explain it, those with the fewest faults first."""
        end = self.destinations[self.place]
        now = could_be(self.change.after[end.set], end.nth) if end else ()
        move = JokerMove(self.was, now, end.set if end else None, freed=True)
        early = Fault("joker-before-opening", "a joker cannot be taken from the table before the initial meld")
        if end is None:
            kept = Fault("joker-reuse", f"{self.label} must be played again in the same turn")
            return [Explanation(move, {}, (kept, early) if unopened else (kept,))]
        if not now:  # Its set is invalid, and has faults of its own.
            return [Explanation(move._replace(freed=False), {})]
        found = [Explanation(move._replace(freed=False), needs) for needs in self._stayed(end)]
        found += [Explanation(move, {}, (early,))] if unopened else self._freed(end, move)
        return sorted(found, key=lambda explanation: len(explanation.faults))

    def _stayed(self, end: _Place) -> Iterator[Domains]:
        before, after = (
            _readings_by_face(self.home, self.place.nth),
            _readings_by_face(self.change.after[end.set], end.nth),
        )
        filled = {number for number, judged in self.change.after.items() if set(judged.typed) & set(self.was)}
        unreplaced = [self.origins.avoided(mate, self.place.set, filled) for mate in self.mates]
        for face in sorted(before.keys() & after.keys()):
            same: Domains = {("before", self.place.set): before[face], ("after", end.set): after[face]}
            for company in (*([way] for way in self._beside_a_mate(end.set, joker_itself=True)), unreplaced):
                if (needs := intersection((same, *company))) is not None:
                    yield needs

    def _beside_a_mate(self, target: int, *, joker_itself: bool = False) -> list[Domains]:
        """The ways in which one of the joker's old set-mates can be in a set."""
        others = [
            end for place, end in self.destinations.items() if place.set == self.place.set and place != self.place
        ]
        if joker_itself and any(end and end.set == target for end in others):
            return [{}]
        present = [mate for mate in self.mates if mate in self.change.after[target].typed]
        return [self.origins.went(mate, self.place.set, target) for mate in present]

    def _freed(self, end: _Place, move: JokerMove) -> Iterator[Explanation]:
        wanted = self.rules.joker_reuse_tiles
        alone = Fault(
            "joker-reuse",
            f"{self.label} was freed, so its new set needs {counted(wanted, 'tile')} from the rack, "
            "besides any that replaced it",
            end.set,
        )
        for replacement in self._replacements(end):
            replaced = move._replace(replaced_by=tuple(sorted(tile for _, tile in replacement.tiles)))
            for company in self._rack_company(end.set, replacement):
                if (needs := intersection((replacement.needs, *company))) is not None:
                    yield Explanation(replaced, needs, replacement.faults, replacement.tiles)
            if wanted:
                yield Explanation(replaced, replacement.needs, (*replacement.faults, alone), replacement.tiles)

    def _rack_company(self, target: int, replacement: _Replacement) -> Iterator[tuple[Domains, ...]]:
        """The ways in which the joker's new set can hold enough tiles from the rack."""
        typed = self.change.after[target].typed
        excluded = {tile for number, tile in replacement.tiles if number == target}
        if not replacement.tiles and set(self.mates) & set(typed):
            excluded = set(self.was)  # Such a tile has taken the joker's place, needed or not.
        played = (set(typed) & set(self.change.played)) - excluded - {JOKER}
        rack_jokers = typed.count(JOKER) - sum(1 for end in self.destinations.values() if end and end.set == target)
        ways = [self.origins.went(tile, RACK, target) for tile in sorted(played)]
        return combinations(ways, max(0, self.rules.joker_reuse_tiles - rack_jokers))

    def _replacements(self, end: _Place) -> Iterator[_Replacement]:
        needs_swap = self.rules.joker_retrieval != "free"
        group_of_three = self.home.kind == "group" and len(self.home.typed) == 3 and len(self.mates) == 2
        one_colour: tuple[Fault, ...] = ()
        if needs_swap and group_of_three and self.rules.joker_both_colours:
            message = f"freeing a joker from a group of three takes both {named(self.was)}"
            one_colour = (Fault("joker-group-colour", message, end.set),)
            for first, second in product(*(self._replacements_by(face, end) for face in self.was)):
                if (needs := intersection((first.needs, second.needs))) is not None:
                    yield _Replacement(first.tiles | second.tiles, needs, first.faults or second.faults)
        for face, readings in _readings_by_face(self.home, self.place.nth).items():
            for arrival in self._replacements_by(face, end):
                needs = {**arrival.needs, ("before", self.place.set): readings}
                yield _Replacement(arrival.tiles, needs, arrival.faults + one_colour)
        slid = Fault(
            "joker-retrieval",
            f"{self.label} was freed without that tile taking its place"
            if len(self.was) <= 2
            else "a joker was freed without a tile that it stood for taking its place",
            end.set,
        )
        yield _Replacement(frozenset(), {}, (slid,) if needs_swap else ())

    def _replacements_by(self, face: Tile, end: _Place) -> Iterator[_Replacement]:
        """The copies of a tile that could have replaced the joker.

        The table may be rearranged after the swap, so a tile from the rack counts wherever it ends. One from another
        set must have joined the joker's set-mates, or at least left its own: borrowing it is no replacement.
        """
        from_table: tuple[Fault, ...] = ()
        if self.rules.joker_retrieval == "rack-swap":
            message = f"the {face.name} that frees a joker must come from the rack, not the table"
            from_table = (Fault("joker-retrieval", message, end.set),)
        sources = [n for n, judged in self.change.before.items() if n != self.place.set and face in judged.typed]
        targets = [number for number, judged in self.change.after.items() if face in judged.typed]
        for source, target in product([RACK] * (face in self.change.played) + sources, targets):
            old_mates = set() if source == RACK else set(self.change.before[source].typed) - {face, JOKER}
            ways = self._beside_a_mate(target) if old_mates & set(self.change.after[target].typed) else [{}]
            for way in ways:
                if (needs := intersection((self.origins.went(face, source, target), way))) is not None:
                    yield _Replacement(frozenset({(target, face)}), needs, () if source == RACK else from_table)
