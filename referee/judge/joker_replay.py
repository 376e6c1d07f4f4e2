"""Where a freed joker may be played again: `joker-reuse-tiles` and `joker-new-set`."""

from collections.abc import Collection, Iterator
from itertools import combinations

from referee.judge.change import TableChange
from referee.judge.joker_assignment import Alternatives, Explanation, Replacement, intersection
from referee.judge.origins import RACK, Origins
from referee.judge.table_joker import Outcome, Route, TableJoker
from referee.judge.verdict import Fault
from referee.ruleset import Ruleset
from referee.text.messages import Message, Plural
from referee.tiles import JOKER, Tile


class Replay:
    """The set in which a table joker ended, and what that must hold if the joker was freed."""

    def __init__(
        self, joker: TableJoker, route: Route, outcomes: Collection[Outcome], change: TableChange, origins: Origins
    ) -> None:
        self._joker, self._target, self._origins = joker, route.set, origins
        self._table_jokers = route.table_jokers
        self._tiles, self._played = change.after[route.set].typed, change.played
        self._replacements = [outcome for outcome in outcomes if outcome is not None]
        self._stayed = [Explanation(joker.had(None))] if None in outcomes else []

    def choices(self, rules: Ruleset) -> Iterator[Alternatives]:
        """For each rule in force: the joker was not freed, or it meets the rule, or it breaks it."""
        if rules.joker_reuse_tiles:
            yield [*self._stayed, *self._with_rack_tiles(rules.joker_reuse_tiles)]
        if rules.joker_new_set:
            yield [*self._stayed, *self._in_a_new_set()]

    def _with_rack_tiles(self, wanted: int) -> Iterator[Explanation]:
        played = sorted(set(self._tiles).intersection(self._played) - {JOKER})
        rack_jokers = self._tiles.count(JOKER) - self._table_jokers
        barred = {replacement: self._not_counted(replacement) for replacement in self._replacements}
        for company in combinations(played, max(0, wanted - rack_jokers)):
            if besides := [replacement for replacement, tiles in barred.items() if tiles.isdisjoint(company)]:
                yield Explanation({**self._origins.all_went(company, RACK, self._target), **self._joker.had(*besides)})
        message = Plural(
            "{joker} was freed, so its new set needs {count} tile from the rack, besides any that replaced it",
            "{joker} was freed, so its new set needs {count} tiles from the rack, besides any that replaced it",
            wanted,
            joker=self._joker.name,
        )
        yield Explanation({}, (Fault("joker-reuse", message, self._target),))

    def _not_counted(self, replacement: Replacement) -> set[Tile]:
        if not replacement and set(self._joker.mates) & set(self._tiles):
            return set(self._joker.was)  # Such a tile has taken the joker's place, needed or not.
        return self._inside(replacement)

    def _inside(self, replacement: Replacement) -> set[Tile]:
        return {tile for number, tile in replacement if number == self._target}

    def _in_a_new_set(self) -> Iterator[Explanation]:
        """A second table joker is a table tile like any other, and so is a replacement once it has been laid."""
        if self._table_jokers == 1:
            numbered = [tile for tile in self._tiles if not tile.is_joker]
            elsewhere = [replacement for replacement in self._replacements if not self._inside(replacement)]
            from_rack = self._origins.all_went(numbered, RACK, self._target)
            if (needs := intersection((from_rack, self._joker.had(*elsewhere)))) is not None:
                yield Explanation(needs)
        message = Message(
            "{joker} was freed, so it must start a new set whose other tiles all come from the rack",
            joker=self._joker.name,
        )
        yield Explanation({}, (Fault("joker-new-set", message, self._target),))
