"""The joker rules by brute force: every physical tile is labelled, and every labelling and reading is tried.

It follows docs/checking.md, and shares only the reading of single sets with the judge.
"""

from collections import Counter
from itertools import permutations, product
from typing import NamedTuple

from referee.judge.readings import readings
from referee.tiles import JOKER, Tile, all_tiles

RACK = None
STAYED, UNREPLACED = "stayed", "unreplaced"


class Piece(NamedTuple):
    """One physical tile."""

    tile: Tile
    old_set: int | None
    old_nth: int
    new_set: int
    new_nth: int


def jokers_allow(before, after, rules):
    """Whether a move between two legal tables keeps the joker rules. `joker-both-colours` is taken to be off."""
    before, after = _without_twins(before, after, rules)
    return any(
        Move(pieces, before, after, old_readings, new_readings, rules).is_legal()
        for pieces in _labellings(before, after)
        for old_readings in _each_reading(before, rules)
        for new_readings in _each_reading(after, rules)
    )


def _without_twins(before, after, rules):
    touched, after = [], list(after)
    for tiles in before:
        meanings = set(readings(tiles, rules))
        if twins := [other for other in after if meanings & set(readings(other, rules))]:
            after.remove(twins[0])
        else:
            touched.append(tiles)
    return touched, after


def _each_reading(layout, rules):
    return product(*(readings(tiles, rules) for tiles in layout))


def _places(layout, tile):
    return [(at, nth) for at, tiles in enumerate(layout) for nth in range(tiles.count(tile))]


def _labellings(before, after):
    played = Counter(all_tiles(after)) - Counter(all_tiles(before))
    by_tile = [
        [
            [Piece(tile, *old, *new) for old, new in zip(order, _places(after, tile), strict=True)]
            for order in set(permutations(_places(before, tile) + [(RACK, 0)] * played[tile]))
        ]
        for tile in set(all_tiles(after))
    ]
    return (all_tiles(chosen) for chosen in product(*by_tile))


class Move:
    """A move in which it is known which tile went where, and what each joker stands for."""

    def __init__(self, pieces, before, after, old_readings, new_readings, rules):
        self.pieces, self.before, self.after, self.rules = pieces, before, after, rules
        self.old_readings, self.new_readings = old_readings, new_readings
        self.jokers = [piece for piece in pieces if piece.tile == JOKER and piece.old_set is not RACK]

    def is_legal(self):
        for chosen in product(*map(self.outcomes, self.jokers)):
            swaps = [outcome for outcome in chosen if isinstance(outcome, Piece)]
            outcomes = dict(zip(self.jokers, chosen, strict=True))
            if len(set(swaps)) == len(swaps) and (not self.rules.joker_locks_set or self.keeps_locks(outcomes)):
                return True
        return False

    def outcomes(self, joker):
        face = self.old_readings[joker.old_set].jokers[joker.old_nth]
        stays = face == self.new_readings[joker.new_set].jokers[joker.new_nth] and not self.was_displaced(joker)
        freeing = [piece for piece in self.pieces if piece.tile == face and self.can_replace(piece, joker)]
        if self.rules.joker_retrieval == "free":
            freeing.append(UNREPLACED)
        replayed = [outcome for outcome in freeing if self.is_replayed(joker, outcome)]
        return [STAYED, *replayed] if stays else replayed

    def mates(self, joker):
        return [piece for piece in self.pieces if piece.old_set == joker.old_set and piece != joker]

    def sets_of_numbered_mates(self, joker):
        return {mate.new_set for mate in self.mates(joker) if mate.tile != JOKER}

    def faces(self, joker):
        possible = readings(self.before[joker.old_set], self.rules)
        if len(possible) == 1 and possible[0].kind == "run":
            return {possible[0].jokers[joker.old_nth]}
        return {face for reading in possible for face in reading.jokers}

    def was_displaced(self, joker):
        if any(mate.new_set == joker.new_set for mate in self.mates(joker)):
            return False
        return any(self.faces(joker) & set(self.after[at]) for at in self.sets_of_numbered_mates(joker))

    def can_replace(self, piece, joker):
        if piece.old_set is RACK:
            return True
        if piece.old_set == joker.old_set or self.rules.joker_retrieval == "rack-swap":
            return False
        its_mates = set(self.before[piece.old_set]) - {piece.tile, JOKER}
        return piece.new_set in self.sets_of_numbered_mates(joker) or not its_mates & set(self.after[piece.new_set])

    def is_replayed(self, joker, outcome):
        others = [piece for piece in self.pieces if piece.new_set == joker.new_set and piece != joker]
        from_rack = [piece for piece in others if piece.old_set is RACK and piece != outcome]
        if self.rules.joker_new_set and from_rack != others:
            return False
        if outcome == UNREPLACED and (set(self.before[joker.old_set]) - {JOKER}) & set(self.after[joker.new_set]):
            from_rack = [piece for piece in from_rack if piece.tile not in self.faces(joker)]
        return len(from_rack) >= self.rules.joker_reuse_tiles

    def keeps_locks(self, outcomes):
        swaps = {joker: outcome for joker, outcome in outcomes.items() if isinstance(outcome, Piece)}
        for home in {joker.old_set for joker in outcomes if joker not in swaps}:
            if len({swaps.get(piece, piece).new_set for piece in self.pieces if piece.old_set == home}) > 1:
                return False
        return any(
            all(
                order.index(piece.old_set) < order.index(joker.old_set)
                for joker, piece in swaps.items()
                if piece.old_set in order
            )
            for order in permutations({joker.old_set for joker in outcomes})
        )
