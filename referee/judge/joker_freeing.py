"""Whether a table joker stayed or was freed, and whether what freed it is allowed.

A joker stays while it stands for a tile that it could stand for before, unless it has left all its set-mates and such
a tile has joined them. Otherwise it was freed, which takes a replacement unless `joker-retrieval` is `free`.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

from referee.judge.change import TableChange
from referee.judge.joker_assignment import Domains, Explanation, Replacement, intersection
from referee.judge.joker_locks import unlocked_before
from referee.judge.origins import RACK, Origins
from referee.judge.table_joker import MOST_FACES_NAMED, Route, TableJoker, readings_by_face
from referee.judge.verdict import Fault
from referee.ruleset import Ruleset
from referee.text.messages import Message
from referee.tiles import JOKER, Tile, named

_TOO_EARLY = Fault("joker-before-opening", Message("a joker cannot be taken from the table before the initial meld"))
_NOTHING: Replacement = frozenset()


class Freeing:
    """The ways in which one joker can have kept or left its old place. Each settles the joker's outcome."""

    def __init__(self, joker: TableJoker, change: TableChange, origins: Origins, rules: Ruleset) -> None:
        self._joker, self._home = joker, joker.start.set
        self._change, self._origins, self._rules = change, origins, rules

    def explanations(self, route: Route | None, *, unopened: bool) -> list[Explanation]:
        joker = self._joker
        if route is None:
            kept = Fault("joker-reuse", Message("{joker} must be played again in the same turn", joker=joker.name))
            return [Explanation(joker.had(_NOTHING), (kept, _TOO_EARLY) if unopened else (kept,))]
        if not route.now:  # Its set is invalid, and has faults of its own.
            return [Explanation(joker.had(None))]
        stayed = list(self._stayed(route))
        if unopened:
            return [*stayed, Explanation(joker.had(_NOTHING), (_TOO_EARLY,))]
        return [*stayed, *(_with_faults_in(route.set, freed) for freed in self._freed)]

    def _stayed(self, route: Route) -> Iterator[Explanation]:
        """It keeps a face, and either it has a mate beside it or no such tile has joined any of them."""
        joker = self._joker
        new_faces = readings_by_face(self._change.after[route.set], route.nth)
        filled = {number for face in joker.was for number in self._origins.targets[face]}
        unreplaced = [self._origins.avoided(mate, self._home, filled) for mate in joker.mates]
        beside_a_mate = [{}] if route.with_joker_mate else self._a_mate_in(route.set)
        for face in sorted(joker.faces.keys() & new_faces.keys()):
            same: Domains = {("before", self._home): joker.faces[face], ("after", route.set): new_faces[face]}
            for condition in (*([way] for way in beside_a_mate), unreplaced):
                if (needs := intersection((same, *condition, joker.had(None)))) is not None:
                    yield Explanation(needs)

    @cached_property
    def _freed(self) -> list[Explanation]:
        """These are the same wherever the joker ended, so their faults do not name a set yet."""
        found = (one._replace(needs={**one.needs, **self._joker.had(one.replacement)}) for one in self._replacements())
        return sorted(found, key=lambda explanation: len(explanation.faults))

    def _replacements(self) -> Iterator[Explanation]:
        """What could have taken its place. The last is nothing at all, which is always possible."""
        joker, needs_swap = self._joker, self._rules.joker_retrieval != "free"
        group_of_three = joker.home.kind == "group" and len(joker.home.typed) == 3 and len(joker.mates) == 2
        one_colour: tuple[Fault, ...] = ()
        if needs_swap and group_of_three and self._rules.joker_both_colours:
            message = Message("freeing a joker from a group of three takes both {tiles}", tiles=named(joker.was))
            one_colour = (Fault("joker-group-colour", message),)
            for first, second in product(*map(self._replacements_by, joker.was)):
                if (needs := intersection((first.needs, second.needs))) is not None:
                    yield Explanation(needs, first.faults or second.faults, first.replacement | second.replacement)
        for face, readings in joker.faces.items():
            for needs, faults, replacement in self._replacements_by(face):
                yield Explanation({**needs, ("before", self._home): readings}, faults + one_colour, replacement)
        yield Explanation({}, (self._unreplaced(),) if needs_swap else ())

    def _unreplaced(self) -> Fault:
        if len(self._joker.was) > MOST_FACES_NAMED:
            message = Message("a joker was freed without a tile that it stood for taking its place")
        else:
            message = Message("{joker} was freed without that tile taking its place", joker=self._joker.name)
        return Fault("joker-retrieval", message)

    def _replacements_by(self, face: Tile) -> Iterator[Explanation]:
        """The copies of a tile that could have replaced the joker.

        The table may be rearranged after the swap, so a tile from the rack counts wherever it ends. One from another
        set must have joined the joker's set-mates, or at least left its own: borrowing it is no replacement.
        """
        before, after, origins = self._change.before, self._change.after, self._origins
        targets = dict.fromkeys(origins.targets[face])
        if RACK in origins.sources[face]:
            for target in targets:
                yield Explanation(origins.went(face, RACK, target), (), frozenset({(target, face)}))
        sources = [number for number in origins.sources[face] if number not in (RACK, self._home)]
        faults = self._from_the_table(face)
        for source, target in product(sources, targets):
            moved = [origins.went(face, source, target)]
            if self._rules.joker_locks_set and JOKER in before[source].typed:
                moved.append(unlocked_before(source, self._home, self._change))
            has_old_mates = (set(before[source].typed) - {face, JOKER}) & set(after[target].typed)
            for way in self._a_mate_in(target) if has_old_mates else [{}]:
                if (needs := intersection((*moved, way))) is not None:
                    yield Explanation(needs, faults, frozenset({(target, face)}))

    def _from_the_table(self, face: Tile) -> tuple[Fault, ...]:
        if self._rules.joker_retrieval != "rack-swap":
            return ()
        message = Message("the {tile} that frees a joker must come from the rack, not the table", tile=face.name)
        return (Fault("joker-retrieval", message),)

    def _a_mate_in(self, target: int) -> list[Domains]:
        """The ways in which one of the joker's numbered set-mates can have ended in a set."""
        present = [mate for mate in self._joker.mates if mate in self._change.after[target].typed]
        return [self._origins.went(mate, self._home, target) for mate in present]


def _with_faults_in(number: int, explanation: Explanation) -> Explanation:
    needs, faults, replacement = explanation
    if not faults:
        return explanation
    return Explanation(needs, tuple(Fault(fault.rule, fault.message, number) for fault in faults), replacement)
